"""Where a grid's cells lie, and the lines between them."""

from dataclasses import dataclass
from random import Random

import numpy as np

from .houses import BOXES
from .paint import Colour, Page, coverage


@dataclass
class Layout:
    left: float
    top: float
    cell: float
    columns: int = 9
    rows: int = 9
    box_gap: float = 0
    """Extra pixels between boxes."""

    def _centres(self, start: float, count: int) -> list[float]:
        return [start + (i + 0.5) * self.cell + (i // 3 - 1) * self.box_gap for i in range(count)]

    @property
    def xs(self) -> list[float]:
        return self._centres(self.left, self.columns)

    @property
    def ys(self) -> list[float]:
        return self._centres(self.top, self.rows)

    def centres(self) -> list[tuple[float, float]]:
        xs = self.xs
        return [(x, y) for y in self.ys for x in xs]

    def edges(self, centres: list[float]) -> list[float]:
        inner = [(a + b) / 2 for a, b in zip(centres, centres[1:], strict=False)]
        return [centres[0] - self.cell / 2, *inner, centres[-1] + self.cell / 2]

    def corners(self) -> list[tuple[float, float]]:
        (x0, *_, x1), (y0, *_, y1) = self.edges(self.xs), self.edges(self.ys)
        return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]

    def fill(self, page: Page, index: int, colour: Colour) -> None:
        x, y = self.xs[index % self.columns], self.ys[index // self.columns]
        half = self.cell / 2
        page.rectangle(x - half, y - half, x + half, y + half, colour)


@dataclass
class Line:
    colour: Colour
    width: float
    """In cells."""
    opacity: float = 1
    pattern: str = "solid"
    """solid, dotted, double, or dashes that stop short of every crossing."""


def rule(
    rng: Random,
    page: Page,
    layout: Layout,
    thin: Line,
    thick: Line,
    border: Line | None,
    regions: list[int],
) -> None:
    xs, ys = layout.edges(layout.xs), layout.edges(layout.ys)
    period = max(layout.cell * rng.uniform(0.07, 0.2), 2.5)
    dash = rng.uniform(0.2, 0.4)

    def draw(line: Line, position: float, span: list[float], upright: bool) -> None:
        half = line.width * layout.cell / 2
        along = coverage(span[0] - half, span[-1] + half)
        across = coverage(position - half, position + half)
        steps = np.arange(len(along)) - half
        if line.pattern == "dotted":
            along = along * (steps % period < period / 2)
        elif line.pattern == "dashes":
            pitch = (span[-1] - span[0]) / (len(span) - 1)
            along = along * (np.abs(steps / pitch % 1 - 0.5) < dash)
        elif line.pattern == "double":
            across[max(len(across) // 3, 1) : -max(len(across) // 3, 1)] = 0
        start, side = int(np.floor(span[0] - half)), int(np.floor(position - half))
        if upright:
            page.stamp(np.outer(along, across), side, start, line.colour, line.opacity)
        else:
            page.stamp(np.outer(across, along), start, side, line.colour, line.opacity)

    for line, is_thick in ((thin, False), (thick, True)):
        for positions, span, upright in ((xs, ys, True), (ys, xs, False)):
            for i, position in enumerate(positions[1:-1], 1):
                if regions == BOXES and (i % 3 == 0) == is_thick:
                    draw(line, position, span, upright)
                elif regions != BOXES and not is_thick:
                    draw(line, position, span, upright)
                elif regions != BOXES and any(regions):
                    for j in range(9):
                        cell, step = (9 * j + i, 1) if upright else (9 * i + j, 9)
                        if regions[cell] != regions[cell - step]:
                            draw(line, position, span[j : j + 2], upright)
    if border:
        for end in (0, -1):
            draw(border, xs[end], ys, True)
            draw(border, ys[end], xs, False)
