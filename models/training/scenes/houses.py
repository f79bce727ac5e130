"""Which cells belong together: boxes, diagonals, windows, jigsaw regions and cages."""

from random import Random

BOXES = [i // 27 * 3 + i % 9 // 3 for i in range(81)]
DIAGONALS = [[10 * i for i in range(9)], [8 * i + 8 for i in range(9)]]
WINDOWS = [[first + 9 * (i // 3) + i % 3 for i in range(9)] for first in (10, 14, 46, 50)]
NEIGHBOURS = [
    [j for j in range(81) if abs(i // 9 - j // 9) + abs(i % 9 - j % 9) == 1] for i in range(81)
]


def houses(rules: str, regions: list[int]) -> list[list[int]]:
    keys = [[i // 9 for i in range(81)], [i % 9 for i in range(81)], regions]
    usual = [[i for i in range(81) if key[i] == n] for key in keys for n in range(9)]
    return usual + {"diagonal": DIAGONALS, "hyper": WINDOWS}.get(rules, [])


def _is_connected(regions: list[int], region: int) -> bool:
    reached = [regions.index(region)]
    for cell in reached:
        reached += [j for j in NEIGHBOURS[cell] if regions[j] == region and j not in reached]
    return len(reached) == 9


def random_regions(rng: Random) -> list[int]:
    """Boxes after some exchanges of cells; a few leave a jigsaw that is easy to take for boxes."""
    regions, exchanges = BOXES, rng.choice([1, 2, 4, 8, 16, 30, 50])
    while exchanges > 0 or regions == BOXES:
        first = rng.randrange(81)
        own, other = regions[first], regions[rng.choice(NEIGHBOURS[first])]
        touching = (j for i in range(81) if regions[i] == own for j in NEIGHBOURS[i])
        second = rng.choice([j for j in touching if regions[j] == other])
        changed = regions.copy()
        changed[first], changed[second] = other, own
        if own != other and _is_connected(changed, own) and _is_connected(changed, other):
            regions, exchanges = changed, exchanges - 1
    return regions


def random_cages(rng: Random) -> list[int]:
    """For each cell, the first cell of its cage."""
    cages, largest = [-1] * 81, rng.choice([2, 3, 4, 6])
    for first in range(81):
        cage = [first] if cages[first] < 0 else []
        for _ in range(rng.randint(1, largest)):
            free = [j for i in cage for j in NEIGHBOURS[i] if cages[j] < 0 and j not in cage]
            cage += rng.sample(free, min(len(free), 1))
        for cell in cage:
            cages[cell] = first
    return cages
