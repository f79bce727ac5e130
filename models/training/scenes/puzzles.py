"""Puzzles to print, and a player's progress on them."""

import csv
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from ..labels import SYMBOLS
from .shapes import CLASSIC, Shape, houses, random_cages, random_regions
from .solver import solutions

SEED_PUZZLES = {"classic": 24, "diagonal": 8, "hyper": 8, "jigsaw": 12}
FEW_CAGES_SHARE = 0.15
FROM_ONE, FROM_ZERO = "123456789ABCDEFG", "0123456789ABCDEF"
NUMBERS = SYMBOLS[:9] + SYMBOLS[-7:]


@dataclass
class Game:
    """Grids have a digit for each place, with 0 for blank."""

    givens: list[int]
    solution: list[int]
    rules: str = "classic"
    """Apart from the cages."""
    regions: list[int] = field(default_factory=lambda: CLASSIC.boxes)
    shape: Shape = CLASSIC
    cages: list[list[int]] = field(default_factory=list)
    sums: list[int] = field(default_factory=list)
    symbols: list[str] = field(default_factory=lambda: NUMBERS[:9])

    def __post_init__(self) -> None:
        self.entries = [0] * len(self.givens)

    @property
    def is_plain(self) -> bool:
        return self.rules == "classic" and not self.cages

    @property
    def has_two_figures(self) -> bool:
        return any(len(symbol) > 1 for symbol in self.symbols)

    def spell(self, digit: int) -> str:
        return self.symbols[digit - 1]

    def text(self, digits: list[int]) -> str:
        """With one character for each place, as the product spells a grid."""
        characters, cells = FROM_ZERO if "0" in self.symbols else FROM_ONE, set(self.shape.cells)
        return "".join(("." + characters)[d] if i in cells else "-" for i, d in enumerate(digits))


@cache
def _seed_puzzle(rules: str, index: int) -> Game:
    rng = Random(index)
    solved: list[list[int]] = []
    while not solved:
        regions = random_regions(rng, CLASSIC) if rules == "jigsaw" else CLASSIC.boxes
        order, its_houses = rng.sample(range(1, 10), 9), houses(CLASSIC, rules, regions)
        solved = solutions(1, rng.sample(order, 9) + [0] * 72, its_houses, order, [])
    givens, wanted = solved[0], rng.randint(24, 37 if rules == "classic" else 29)
    for cell in rng.sample(range(81), 81):
        fewer = [*givens[:cell], 0, *givens[cell + 1 :]]
        if 81 - fewer.count(0) < wanted:
            break
        if len(solutions(2, fewer, its_houses, order, [])) == 1:
            givens = fewer
    return Game(givens, solved[0], rules, regions)


def _shuffled_lines(rng: Random, side: int, band: int) -> list[int]:
    bands = rng.sample(range(side // band), side // band)
    return [band * first + i for first in bands for i in rng.sample(range(band), band)]


def any_symbols(rng: Random, count: int) -> list[str]:
    letters = rng.choice(
        [FROM_ZERO, FROM_ZERO, FROM_ONE] if count == 16 else [FROM_ONE] * 3 + [FROM_ZERO]
    )
    spelled = list(letters.lower() if rng.random() < 0.25 else letters)
    return (NUMBERS if count <= 9 or rng.random() < 0.42 else spelled)[:count]


def new_game(rng: Random, rules: str = "classic") -> Game:
    """A 9x9 with exactly one solution."""
    rows, columns = (
        _shuffled_lines(rng, 9, 3) if rules == "classic" else list(range(9))[:: rng.choice([1, -1])]
        for _ in "yx"
    )
    names = [0, *rng.sample(range(1, 10), 9)]
    cells = [9 * row + column for row in rows for column in columns]
    seed = _seed_puzzle(rules, rng.randrange(SEED_PUZZLES[rules]))
    givens, solution = ([names[grid[i]] for i in cells] for grid in (seed.givens, seed.solution))
    regions = [seed.regions[i] for i in cells] if rules == "jigsaw" else CLASSIC.boxes
    return Game(givens, solution, rules, regions)


@cache
def _listed(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def listed_killer(rng: Random, data: Path) -> Game:
    row = rng.choice([r for r in _listed(data / "killer/puzzles.tsv") if r["grade"] == "everyday"])
    givens, solution = (
        [int(d) for d in row[key].replace(".", "0")] for key in ("givens", "solution")
    )
    names = (cage.split(":")[1].split(",") for cage in row["cages"].split())
    cages = [[9 * int(name[1]) + int(name[3]) - 10 for name in cage] for cage in names]
    sums = [sum(solution[i] for i in cage) for cage in cages]
    return Game(givens, solution, cages=cages, sums=sums)


def listed_game(rng: Random, data: Path, shape: Shape) -> Game:
    """A listed puzzle of this shape, with its digits exchanged."""
    row = rng.choice([r for r in _listed(data / "sizes/puzzles.tsv") if r["shape"] == shape.name])
    count = shape.digit_count
    names = dict(zip(row["symbols"], rng.sample(range(1, count + 1), count), strict=True))
    givens, solution = ([names.get(d, 0) for d in row[key]] for key in ("givens", "solution"))
    if len(set(zip(shape.boxes, solution, strict=True))) < len(shape.cells):
        shape = shape.turned()
    symbols = any_symbols(rng, count)
    # Without its first or last symbol, no picture shows whether a puzzle runs from 0 or from 1.
    if count > CLASSIC.digit_count and not {1, count} <= set(givens):
        return listed_game(rng, data, shape)
    return Game(givens, solution, "classic", shape.boxes, shape, symbols=symbols)


def any_game(rng: Random, rules: str, shape: Shape, is_killer: bool = False) -> Game:
    """Looks like a puzzle, but needn't be one: the networks know no rules."""
    shape, count = shape.turned() if rng.random() < 0.25 else shape, shape.digit_count
    rows, columns = (
        _shuffled_lines(rng, shape.side, n) for n in (shape.box_rows, shape.box_columns)
    )
    names, cells = rng.sample(range(1, count + 1), count), set(shape.cells)
    shifts = (y % shape.box_rows * shape.box_columns + y // shape.box_rows for y in rows)
    patterned = [names[(shift + x) % count] for shift in shifts for x in columns]
    solution = new_game(rng).solution if shape == CLASSIC else patterned
    usual = rng.triangular(0.21, 0.57, 0.33) if shape == CLASSIC else rng.uniform(0.24, 0.6)
    shares = [usual, 1, rng.uniform(0, 0.2), rng.uniform(0.57, 0.82), 0]
    share = rng.choices(shares, [91, 3, 1, 3.5, 1.5])[0]
    has_few_cages = is_killer and shape == CLASSIC and rng.random() < FEW_CAGES_SHARE
    if is_killer and not has_few_cages:
        share = rng.choice([0, 0, rng.uniform(0, 0.1), rng.uniform(0, 0.7)])
    kept = set(rng.sample(shape.cells, round(share * len(cells))))
    solution = [digit * (i in cells) for i, digit in enumerate(solution)]
    givens = [digit * (i in kept) for i, digit in enumerate(solution)]
    regions = random_regions(rng, shape) if rules == "jigsaw" else shape.boxes
    cages = random_cages(rng, shape, rng.choice([2, 3, 3, 4, 4, 6, 8])) if is_killer else []
    if has_few_cages:
        cages = rng.sample(cages, min(rng.randint(2, 9), len(cages)))
    elif rng.random() < 0.08:
        cages = rng.sample(cages, round(len(cages) * rng.uniform(0.3, 0.95)))
    sums = [
        rng.randint(1, 45) if rng.random() < 0.4 else min(sum(solution[i] for i in cage), 45)
        for cage in cages
    ]
    return Game(givens, solution, rules, regions, shape, cages, sums, any_symbols(rng, count))


def lacking_clues(rng: Random) -> Game:
    """A 9x9 that has several solutions without its other rules."""
    game = new_game(rng)
    filled = [cell for cell, digit in enumerate(game.givens) if digit]
    for cell in rng.sample(filled, len(filled))[rng.randint(6, 20) :]:
        game.givens[cell] = 0
    game.rules = "foreign"
    return game


def play(rng: Random, game: Game, share: float, mistakes: int) -> None:
    """Fills that share of the blanks, and gets `mistakes` of them wrong."""
    blanks = [cell for cell in game.shape.cells if not game.givens[cell]]
    filled = rng.sample(blanks, min(max(round(share * len(blanks)), mistakes), len(blanks)))
    for cell in filled:
        game.entries[cell] = game.solution[cell]
    for cell in filled[:mistakes]:
        others = set(range(1, game.shape.digit_count + 1)) - {game.solution[cell]}
        game.entries[cell] = rng.choice(sorted(others))
