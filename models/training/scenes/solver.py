"""A slow solver, which is enough to make the puzzles of the test scenes."""

from collections.abc import Iterator
from itertools import islice

MOST_TRIALS = 1500
"""Some regions have no solution, and proving that takes longer than drawing others."""

Options = dict[int, set[int]]
Cage = tuple[list[int], int]
"""Its places and its sum."""


def solutions(
    count: int, grid: list[int], houses: list[list[int]], order: list[int], cages: list[Cage]
) -> list[list[int]]:
    """The first so many, with the digits tried in this order. None if that takes too long."""
    groups, places = houses + [cells for cells, _ in cages], range(len(grid))
    peers = [{j for group in groups if i in group for j in group} - {i} for i in places]
    trials = iter(range(MOST_TRIALS))

    def placed(options: Options, cell: int, digit: int) -> Options:
        return {i: o - {digit} if i in peers[cell] else o for i, o in options.items() if i != cell}

    def search(grid: list[int], options: Options) -> Iterator[list[int]]:
        if next(trials, None) is None:
            raise TimeoutError
        for cells, total in cages:
            blanks, lacking = [i for i in cells if not grid[i]], total - sum(grid[i] for i in cells)
            if not len(blanks) <= lacking <= len(blanks) * len(order):
                return
            if len(blanks) == 1:
                options[blanks[0]] = options[blanks[0]] & {lacking}
        if not options:
            yield grid
            return
        cell = min(options, key=lambda i: len(options[i]))
        for digit in (digit for digit in order if digit in options[cell]):
            yield from search(
                [*grid[:cell], digit, *grid[cell + 1 :]], placed(options, cell, digit)
            )

    options = {i: set(order) - {grid[j] for j in peers[i]} for i in places if not grid[i]}
    try:
        return list(islice(search(grid, options), count))
    except TimeoutError:
        return []
