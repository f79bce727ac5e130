"""Random puzzles with exactly one solution, and a player's progress on them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from random import Random

from .houses import BOXES, houses, random_regions

SEED_PUZZLES = {"classic": 24, "diagonal": 8, "hyper": 8, "jigsaw": 12}
MOST_TRIALS = 1500
"""Some regions have no solution, and proving that takes longer than drawing others."""


@dataclass
class Game:
    """Three grids of 81 digits, with 0 for blank."""

    givens: list[int]
    solution: list[int]
    entries: list[int]
    rules: str = "classic"
    regions: list[int] = field(default_factory=lambda: BOXES)


def _solutions(grid: list[int], rules: list[list[int]], order: list[int]) -> Iterator[list[int]]:
    """Raises TimeoutError after MOST_TRIALS."""
    peers = [{j for house in rules if i in house for j in house} - {i} for i in range(81)]
    trials = iter(range(MOST_TRIALS))

    def placed(options: dict[int, set[int]], cell: int, digit: int) -> dict[int, set[int]]:
        return {i: o - {digit} if i in peers[cell] else o for i, o in options.items() if i != cell}

    def search(grid: list[int], options: dict[int, set[int]]) -> Iterator[list[int]]:
        if next(trials, None) is None:
            raise TimeoutError
        if not options:
            yield grid
            return
        cell = min(options, key=lambda i: len(options[i]))
        for digit in (digit for digit in order if digit in options[cell]):
            yield from search(
                [*grid[:cell], digit, *grid[cell + 1 :]], placed(options, cell, digit)
            )

    blanks = (i for i in range(81) if not grid[i])
    return search(grid, {i: set(order) - {grid[j] for j in peers[i]} for i in blanks})


def _first(count: int, solutions: Iterator[list[int]]) -> list[list[int]]:
    try:
        return list(islice(solutions, count))
    except TimeoutError:
        return []


@cache
def _seed_puzzle(rules: str, index: int) -> Game:
    rng = Random(index)
    solved: list[list[int]] = []
    while not solved:
        regions = random_regions(rng) if rules == "jigsaw" else BOXES
        order, its_houses = rng.sample(range(1, 10), 9), houses(rules, regions)
        solved = _first(1, _solutions(rng.sample(order, 9) + [0] * 72, its_houses, order))
    givens, wanted = solved[0], rng.randint(24, 37 if rules == "classic" else 29)
    for cell in rng.sample(range(81), 81):
        fewer = [*givens[:cell], 0, *givens[cell + 1 :]]
        if 81 - fewer.count(0) < wanted:
            break
        if len(_first(2, _solutions(fewer, its_houses, order))) == 1:
            givens = fewer
    return Game(givens, solved[0], [0] * 81, rules, regions)


def new_game(rng: Random, rules: str = "classic") -> Game:
    def shuffled_lines() -> list[int]:
        if rules != "classic":
            return list(range(9))[:: rng.choice([1, -1])]
        return [3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)]

    rows, columns, names = shuffled_lines(), shuffled_lines(), [0, *rng.sample(range(1, 10), 9)]
    cells = [9 * row + column for row in rows for column in columns]
    seed = _seed_puzzle(rules, rng.randrange(SEED_PUZZLES[rules]))
    givens, solution = ([names[grid[i]] for i in cells] for grid in (seed.givens, seed.solution))
    regions = [seed.regions[i] for i in cells] if rules == "jigsaw" else BOXES
    return Game(givens, solution, [0] * 81, rules, regions)


def any_game(rng: Random, rules: str) -> Game:
    """Looks like a puzzle, but needn't be one: the networks know no rules."""
    game = new_game(rng)
    counts = [round(rng.triangular(17, 46, 27)), 81, rng.randint(0, 16), rng.randint(46, 66), 0]
    count = rng.choices(counts, [91, 3, 1, 3.5, 1.5])[0]
    if rules == "killer":
        count = rng.choice([0, 0, rng.randint(1, 32)])
    kept = set(rng.sample(range(81), count))
    givens = [digit if i in kept else 0 for i, digit in enumerate(game.solution)]
    regions = random_regions(rng) if rules == "jigsaw" else BOXES
    return Game(givens, game.solution, game.entries, rules, regions)


def play(rng: Random, game: Game, share: float, mistakes: int) -> None:
    """Fills that share of the blanks, and gets `mistakes` of them wrong."""
    blanks = [cell for cell in range(81) if not game.givens[cell]]
    filled = rng.sample(blanks, min(max(round(share * len(blanks)), mistakes), len(blanks)))
    for cell in filled:
        game.entries[cell] = game.solution[cell]
    for cell in filled[:mistakes]:
        game.entries[cell] = rng.choice([d for d in range(1, 10) if d != game.solution[cell]])
