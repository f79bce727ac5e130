"""Random puzzles with exactly one solution, and a player's progress on them."""

from dataclasses import dataclass
from functools import cache
from random import Random

SEED_PUZZLES = 24
UNITS = [(i // 9, 9 + i % 9, 18 + i // 27 * 3 + i % 9 // 3) for i in range(81)]


@dataclass
class Game:
    """Three grids of 81 digits, with 0 for blank."""

    givens: list[int]
    solution: list[int]
    entries: list[int]


def _solutions(grid: list[int], limit: int, order: list[int]) -> list[list[int]]:
    used = [0] * 27
    for digit, units in zip(grid, UNITS, strict=True):
        for unit in units:
            used[unit] |= 1 << digit | 1
    taken = {i: used[a] | used[b] | used[c] for i, (a, b, c) in enumerate(UNITS) if not grid[i]}
    if not taken:
        return [grid]
    cell = max(taken, key=lambda i: taken[i].bit_count())
    found: list[list[int]] = []
    for digit in order:
        if not taken[cell] >> digit & 1 and len(found) < limit:
            found += _solutions([*grid[:cell], digit, *grid[cell + 1 :]], limit - len(found), order)
    return found


@cache
def _seed_puzzle(index: int) -> tuple[list[int], list[int]]:
    rng = Random(index)
    order = rng.sample(range(1, 10), 9)
    solution = _solutions(rng.sample(range(1, 10), 9) + [0] * 72, 1, order)[0]
    givens, wanted = solution.copy(), rng.randint(24, 37)
    for cell in rng.sample(range(81), 81):
        fewer = [*givens[:cell], 0, *givens[cell + 1 :]]
        if 81 - fewer.count(0) >= wanted and len(_solutions(fewer, 2, order)) == 1:
            givens = fewer
    return givens, solution


def new_game(rng: Random) -> Game:
    def shuffled_lines() -> list[int]:
        return [3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)]

    rows, columns, names = shuffled_lines(), shuffled_lines(), [0, *rng.sample(range(1, 10), 9)]
    givens, solution = (
        [names[grid[9 * row + column]] for row in rows for column in columns]
        for grid in _seed_puzzle(rng.randrange(SEED_PUZZLES))
    )
    return Game(givens, solution, [0] * 81)


def play(rng: Random, game: Game, share: float, mistakes: int) -> None:
    """Fills that share of the blanks, and gets `mistakes` of them wrong."""
    blanks = [cell for cell in range(81) if not game.givens[cell]]
    filled = rng.sample(blanks, max(round(share * len(blanks)), mistakes))
    for cell in filled:
        game.entries[cell] = game.solution[cell]
    for cell in filled[:mistakes]:
        game.entries[cell] = rng.choice([d for d in range(1, 10) if d != game.solution[cell]])
