"""Tests of the installed wheel."""

import multiprocessing
import pickle
import re
import subprocess
import sys
import sysconfig
import threading
from base64 import b64decode
from pathlib import Path

import numpy
import pytest
import sudoku_scan
from PIL import Image

ROOT = Path(__file__).parents[2]
PHOTO = ROOT / "samples/newspaper.jpg"
COMMAND = Path(sysconfig.get_path("scripts")) / "sudoku-scan"
GIVENS = sudoku_scan.read(PHOTO.with_suffix(".txt")).givens
SMALL = "..14...31...23.."


def run(*words):
    return subprocess.run([COMMAND, *words], capture_output=True, text=True, check=False)


def in_mode(mode):
    return Image.open(PHOTO).convert(mode)


SOURCES = {
    "name": lambda: str(PHOTO),
    "path": lambda: PHOTO,
    "bytes": PHOTO.read_bytes,
    "image": lambda: Image.open(PHOTO),
    "palette": lambda: in_mode("P"),
    "cmyk": lambda: in_mode("CMYK"),
    "16 bits": lambda: Image.fromarray(numpy.asarray(in_mode("L")).astype("uint16") * 257),
    "array": lambda: numpy.asarray(in_mode("RGB")),
    "grey array": lambda: numpy.asarray(in_mode("L")),
    "rgba array": lambda: numpy.asarray(in_mode("RGBA")),
    "turned view": lambda: numpy.rot90(numpy.asarray(in_mode("RGB"))[..., ::-1]),
}


@pytest.mark.parametrize("kind", SOURCES)
def test_every_kind_of_source_gives_the_same_puzzle(kind):
    game = sudoku_scan.read(SOURCES[kind]())
    assert (game.status, game.givens) == ("unique", GIVENS)
    assert game.solution[0] == [1, 2, 9, 7, 3, 4, 8, 5, 6]
    assert [game.givens for game in sudoku_scan.read_all(SOURCES[kind]())] == [GIVENS]


def test_text_can_be_played():
    game = sudoku_scan.parse(SMALL)
    assert (game.shape, game.rules, game.givens[0]) == ("4x4", "classic", [0, 0, 1, 4])
    game.enter("r1c1", 4)
    assert (game.mistakes, game.entries[0][0]) == (["r1c1"], 4)
    assert "r1c1" in game.hint()
    assert sudoku_scan.parse(str(game)).entries == game.entries
    for cell, digit in [("r1c3", 2), ("r9c9", 1), ("r1c1", 5), ("r1c1", -1), ("first", 1)]:
        with pytest.raises(ValueError):
            game.enter(cell, digit)


def test_a_doubt_gives_a_question_and_no_solution():
    game = sudoku_scan.parse("#C uncertain r1c3\n...4...31...23..")
    assert (game.status, game.solution, game.question.cell) == ("uncertain", None, "r1c3")
    game.set_clue("r1c3", 1)
    assert (game.question, game.solution[0]) == (None, [3, 2, 1, 4])


def test_a_book_gives_its_puzzles_without_their_answers(tmp_path):
    book = tmp_path / "book.pdf"
    run(PHOTO.with_suffix(".txt"), ROOT / "samples/book.txt", "--print", book, "--answers")
    games = sudoku_scan.read_all(book)
    assert ([game.page for game in games], games[0].givens) == ([1, 1], GIVENS)


def test_a_part_that_is_lost_is_named():
    with pytest.warns(sudoku_scan.ReadWarning, match="line"):
        games = sudoku_scan.read_all(b"Easy\n..14\n...3\n1...\n23..\nCut\n..14\n...3\n1...\n")
    assert len(games) == 1


@pytest.mark.parametrize("read", [sudoku_scan.read, sudoku_scan.read_all])
def test_errors_are_ordinary_and_have_the_words_of_the_command(read, tmp_path):
    cut = tmp_path / "cut.jpg"
    cut.write_bytes(PHOTO.read_bytes()[:100])
    with pytest.raises(ValueError) as error:
        read(cut)
    assert str(error.value) in run(cut).stderr
    assert str(cut) in str(error.value)
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "missing.jpg")
    for source in [None, numpy.zeros((50, 50))]:
        with pytest.raises(TypeError):
            read(source)
    for shape in [(0, 0), (50,), (50, 50, 2), (200, 200)]:
        with pytest.raises(ValueError):
            read(numpy.zeros(shape, "uint8"))


def test_other_threads_run_during_a_scan():
    data, turns = PHOTO.read_bytes(), []
    worker = threading.Thread(target=lambda: turns.append(sudoku_scan.read(data)))
    # With so long an interval, the worker gives way only where it releases the lock itself.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    worker.start()
    turns.append("main")
    sys.setswitchinterval(usual)
    worker.join()
    assert turns[0] == "main"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_worker_can_scan_and_send_its_game_back():
    game = sudoku_scan.read(PHOTO)
    assert pickle.loads(pickle.dumps(game)).solution == game.solution
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(sudoku_scan.read, [PHOTO]).get(60).givens == GIVENS


def test_a_notebook_shows_the_puzzle():
    shown = re.search('base64,([^"]+)', sudoku_scan.read(PHOTO)._repr_html_())[1]
    game = sudoku_scan.read(b64decode(shown))
    assert (game.givens, any(map(any, game.entries))) == (GIVENS, False)


def test_the_wheel_installs_the_command():
    ran = run("2x2:b4c2_1_1_2c4b", "--format", "line")
    assert (ran.returncode, ran.stdout) == (0, "2143432112343412\n")
    assert run("--no-such-option").returncode == 2
    assert run("--version").stdout.split()[-1] == sudoku_scan.__version__


@pytest.mark.parametrize("page", ["README.md", "python/README.md"])
def test_the_examples_run(page, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec("\n".join(re.findall("```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)), {})
    assert "[1, 2, 9, 7, 3, 4, 8, 5, 6]" in capsys.readouterr().out
