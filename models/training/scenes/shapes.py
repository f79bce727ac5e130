"""Which cells a board has, and which belong together: boxes, diagonals, regions and cages."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

SAMURAI_CORNERS = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]


@dataclass(frozen=True)
class Shape:
    """Places are numbered row by row, also those between a samurai's grids."""

    side: int
    box_rows: int
    box_columns: int

    @property
    def name(self) -> str:
        return "samurai" if self == SAMURAI else f"{self.side}x{self.side}"

    @property
    def digit_count(self) -> int:
        return self.box_rows * self.box_columns

    @property
    def places(self) -> range:
        return range(self.side**2)

    @property
    def corners(self) -> list[tuple[int, int]]:
        """The first row and column of each square grid."""
        return SAMURAI_CORNERS if self == SAMURAI else [(0, 0)]

    @cached_property
    def cells(self) -> list[int]:
        span = range(self.digit_count)
        grids = ((top + y, left + x) for top, left in self.corners for y in span for x in span)
        return sorted({y * self.side + x for y, x in grids})

    @cached_property
    def boxes(self) -> list[int]:
        across = self.side // self.box_columns
        rows_and_columns = (divmod(i, self.side) for i in self.places)
        return [y // self.box_rows * across + x // self.box_columns for y, x in rows_and_columns]

    @property
    def diagonals(self) -> list[list[int]]:
        span = range(self.side)
        return [[(self.side + 1) * i for i in span], [(self.side - 1) * (i + 1) for i in span]]

    def beside(self, place: int, dx: int, dy: int) -> int | None:
        y, x = divmod(place, self.side)
        is_inside = 0 <= x + dx < self.side and 0 <= y + dy < self.side
        return place + dy * self.side + dx if is_inside else None

    def neighbours(self, place: int) -> list[int]:
        return [j for step in SIDES if (j := self.beside(place, *step)) is not None]

    def turned(self) -> "Shape":
        return Shape(self.side, self.box_columns, self.box_rows)


SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
"""Steps across and down: above, right, below, left."""
CLASSIC, SAMURAI = Shape(9, 3, 3), Shape(21, 3, 3)
SQUARES = [
    Shape(side, rows, side // rows)
    for side, rows in ((4, 2), (6, 2), (8, 2), (9, 3), (10, 2), (12, 3), (16, 4))
]
SHAPES = {shape.name: shape for shape in [*SQUARES, SAMURAI]}
WINDOWS = [[first + 9 * (i // 3) + i % 3 for i in range(9)] for first in (10, 14, 46, 50)]


def houses(shape: Shape, rules: str, regions: list[int]) -> list[list[int]]:
    """Of the board as one square, which for a samurai is only roughly right."""
    keys = [
        [i // shape.side for i in shape.places],
        [i % shape.side for i in shape.places],
        regions,
    ]
    usual = [[i for i in shape.cells if key[i] == n] for key in keys for n in sorted(set(key))]
    return usual + {"diagonal": shape.diagonals, "hyper": WINDOWS}.get(rules, [])


def _is_connected(shape: Shape, regions: list[int], region: int) -> bool:
    reached = [regions.index(region)]
    for cell in reached:
        reached += [j for j in shape.neighbours(cell) if regions[j] == region and j not in reached]
    return len(reached) == shape.side


def random_regions(rng: Random, shape: Shape) -> list[int]:
    """Boxes after some exchanges of cells; a few leave a jigsaw that is easy to take for boxes."""
    regions, exchanges = shape.boxes, rng.choice([1, 2, 4, 8, 16, 30, 50])
    while exchanges > 0 or regions == shape.boxes:
        first = rng.choice(shape.places)
        own, other = regions[first], regions[rng.choice(shape.neighbours(first))]
        touching = (j for i in shape.places if regions[i] == own for j in shape.neighbours(i))
        second = rng.choice([j for j in touching if regions[j] == other])
        changed = regions.copy()
        changed[first], changed[second] = other, own
        if own != other and all(_is_connected(shape, changed, r) for r in (own, other)):
            regions, exchanges = changed, exchanges - 1
    return regions


def random_cages(rng: Random, shape: Shape, most_steps: int) -> list[list[int]]:
    cages: list[list[int]] = []
    free = set(shape.places)
    for first in rng.sample(shape.places, len(shape.places)):
        cage = [first] if first in free else []
        for _ in range(rng.randint(1, most_steps)):
            near = [j for i in cage for j in shape.neighbours(i) if j in free and j not in cage]
            cage += rng.sample(near, min(len(near), 1))
        free -= set(cage)
        cages += [sorted(cage)] if cage else []
    return cages
