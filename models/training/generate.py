"""Writes a set of generated scenes, with a labels.tsv that the evaluation can read."""

import argparse
import csv
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import cv2
import numpy as np

from .labels import MARKS, encoded
from .scenes.paint import Array
from .scenes.puzzles import FROM_ONE
from .scenes.scene import Recipe, Scene, compose

KINDS = {
    "9x9 classic": 100,
    "9x9 diagonal": 9,
    "9x9 hyper": 5,
    "9x9 jigsaw": 9,
    "9x9 foreign": 16,
    "9x9 classic killer": 34,
    "9x9 diagonal killer": 4,
    "9x9 hyper killer": 2,
    "9x9 jigsaw killer": 3,
    "4x4 classic": 6,
    "4x4 classic killer": 4,
    "6x6 classic": 9,
    "6x6 classic killer": 5,
    "6x6 jigsaw": 1,
    "6x6 diagonal": 1,
    "8x8 classic": 3,
    "10x10 classic": 2,
    "12x12 classic": 4,
    "16x16 classic": 7,
    "samurai classic": 2,
}
TRAINING = Recipe(
    writers="cells",
    app_share=0.4,
    copied_share=0.14,
    symbols_share=0.04,
    played_share=0.68,
    has_corrections=True,
    kinds=tuple(kind for kind, share in KINDS.items() for _ in range(share)),
    lookalike_share=0.06,
    damaged_share=0.42,
    overlaid_share=0.2,
    harshness=1.35,
    room_share=0,
)
HELD_OUT = Recipe(held_out=True)
PLAYED = replace(HELD_OUT, app_share=0.4, played_share=0.3)
BY_HAND = replace(HELD_OUT, writers="test", app_share=0)
OTHER_SIZES = [f"{side}x{side} classic" for side in (4, 4, 6, 6, 8, 10, 12, 16)]
VARIANTS = ("diagonal", "hyper", "jigsaw")
RECIPES = (
    {
        "train": replace(TRAINING, room_share=0.4),
        "fresh": replace(TRAINING, app_share=0.47, writers="grid"),
        "letters": replace(
            TRAINING,
            kinds=("8x8 classic",),
            borrows_symbols=True,
            played_share=0.5,
            lookalike_share=0.015,
            damaged_share=0.25,
            overlaid_share=0.1,
            harshness=1.15,
        ),
        "hands": replace(
            TRAINING,
            kinds=("9x9 classic",),
            app_share=0,
            copied_share=0.25,
            symbols_share=0,
            played_share=1,
            least_filled=1,
            lookalike_share=0,
            damaged_share=0.1,
            harshness=1,
        ),
        "apps": replace(
            TRAINING,
            kinds=("9x9 classic",) * 5 + ("9x9 classic killer",),
            app_share=1,
            symbols_share=0,
            played_share=0.3,
            lookalike_share=0,
            damaged_share=0.05,
            overlaid_share=0.05,
            harshness=1,
        ),
        "cages": replace(
            TRAINING,
            kinds=("9x9 classic killer",) * 19 + ("6x6 classic killer",),
            app_share=0.25,
            played_share=0.45,
            lookalike_share=0,
            damaged_share=0.2,
            overlaid_share=0.1,
            harshness=1.2,
        ),
        "calibrate": replace(TRAINING, writers="calibration"),
        "parity": Recipe(
            writers="cells", app_share=0, played_share=1, room_share=0, only_photos=True
        ),
        "scenes": HELD_OUT,
        "planted": replace(HELD_OUT, app_share=0, played_share=1, mistakes=2, has_corrections=True),
        "played": replace(BY_HAND, played_share=1, mistakes=2, has_corrections=True),
        "copied": replace(BY_HAND, copied_share=1),
        "few-cages": replace(PLAYED, kinds=("9x9 classic few-cages",)),
        "variant-killer": replace(PLAYED, kinds=tuple(f"9x9 {own} killer" for own in VARIANTS)),
        "small-killer": replace(PLAYED, kinds=("4x4 classic killer", "6x6 classic killer")),
        "other-rules": replace(PLAYED, kinds=("9x9 foreign",)),
        "other-symbols": replace(HELD_OUT, app_share=0, symbols_share=1),
        "covered": replace(HELD_OUT, app_share=1, played_share=0.8, overlaid_share=0.8),
        "late": replace(
            HELD_OUT, app_share=1, played_share=1, least_filled=0.7, mistakes=1, has_any_alarm=True
        ),
        "small": replace(
            PLAYED,
            played_share=0.6,
            mistakes=1,
            damaged_share=0.5,
            kinds=("4x4 classic", "6x6 classic", "8x8 classic"),
        ),
        "spoiled": replace(
            PLAYED,
            played_share=0.5,
            mistakes=1,
            damaged_share=1,
            kinds=("9x9 classic",) * 4
            + ("9x9 classic killer",) * 3
            + ("9x9 diagonal", "9x9 jigsaw"),
        ),
        "killer": replace(
            PLAYED, app_share=0, played_share=1 / 3, only_photos=True, kinds=("9x9 classic killer",)
        ),
        "tables": replace(HELD_OUT, app_share=0, lookalike_share=1, kinds=tuple(OTHER_SIZES)),
        "cut-off": replace(PLAYED, cut_off_share=1),
    }
    | {rules: replace(PLAYED, kinds=(f"9x9 {rules}",)) for rules in VARIANTS}
    | {
        shape: replace(PLAYED, kinds=(f"{shape} classic",))
        for shape in ("4x4", "6x6", "8x8", "10x10", "12x12", "16x16", "samurai")
    }
)
COLUMNS = """file set use status shape symbols digits givens solution rules regions cages pencilled
    corners tags places true_solution""".split()


def corners_text(corners: Array) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def read_corners(text: str) -> Array:
    return np.array([point.split(",") for point in text.split()], np.float32)


def write_picture(path: Path, pixels: Array, quality: int) -> None:
    stored = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    cv2.imwrite(str(path), stored, [cv2.IMWRITE_JPEG_QUALITY, quality] * (path.suffix == ".jpg"))


def write_table(path: Path, rows: list[dict[str, str]]) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(
            file, COLUMNS, delimiter="\t", lineterminator="\n", extrasaction="ignore"
        )
        writer.writeheader()
        writer.writerows(rows)


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def described(scene: Scene) -> dict[str, str]:
    game, side = scene.game, scene.game.shape.side
    names = [f"r{i // side + 1}c{i % side + 1}" for i in game.shape.places]
    cages = (",".join(names[i] for i in cage) for cage in game.cages)
    marks = (
        (name, "".join(FROM_ONE[i] for i in range(9) if label.marks >> i & 1))
        for name, label in zip(names, scene.labels, strict=True)
        if label.kind == MARKS and label.marks
    )
    is_sudoku = not {"lookalike", "cut-off"} & set(scene.tags)
    status = "uncertain" if game.rules == "foreign" else "unique"
    rules = [game.rules] * (game.is_plain or game.rules != "classic") + ["killer"] * bool(
        game.cages
    )
    written = [given or entry for given, entry in zip(game.givens, game.entries, strict=True)]
    return {
        "status": status if is_sudoku else "no-grid",
        "shape": game.shape.name,
        "symbols": " ".join(game.symbols).upper(),
        "digits": game.text(written) if is_sudoku else "none",
        "givens": game.text(game.givens) if is_sudoku else "",
        "solution": game.text(game.solution) if is_sudoku else "",
        "true_solution": "" if "lookalike" in scene.tags else game.text(game.solution),
        "rules": ",".join(rules),
        "regions": "".join(chr(ord("a") + r) for r in game.regions) * (game.rules == "jigsaw"),
        "cages": " ".join(
            f"{total}:{cells}" for total, cells in zip(game.sums, cages, strict=True)
        ),
        "pencilled": " ".join(f"{name}={digits or '?'}" for name, digits in marks),
        "corners": corners_text(scene.corners),
        "tags": ",".join(scene.tags),
        "places": encoded(scene.labels),
    }


def write_scene(name: str, recipe: Recipe, folder: Path, index: int) -> dict[str, str]:
    cv2.setNumThreads(1)
    scene, rng = compose(f"{name}-{index}", recipe), Random(index)
    is_lossless = "digital" in scene.tags and rng.random() < 0.55
    file = f"{index:05}.{'png' if is_lossless else 'jpg'}"
    write_picture(folder / file, scene.pixels, rng.randint(35, 95))
    if name == "train":
        halved = cv2.resize(scene.centres, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        cv2.imwrite(str(folder / f"{index:05}.centres.jpg"), halved)
    return {"file": file, "set": name, "use": "dev" if recipe.held_out else "train"} | described(
        scene
    )


def generate(name: str, indices: range, folder: Path, data: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write = partial(write_scene, name, replace(RECIPES[name], data=data), folder)
    with Pool() as pool:
        write_table(folder / "labels.tsv", pool.map(write, indices, chunksize=20))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--data", type=Path, required=True, help="folder with digits/, killer/ and sizes/"
    )
    parser.add_argument("--first", type=int, default=0, help="the first scene's number")
    given = parser.parse_args()
    generate(given.recipe, range(given.first, given.first + given.count), given.folder, given.data)
