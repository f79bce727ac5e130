"""How a grid shows its rules: shading, drawn diagonals, windows, coloured regions and cages."""

from random import Random

import cv2
import numpy as np

from . import fonts
from .houses import DIAGONALS, WINDOWS, random_cages
from .paint import Colour, Page, any_colour, chance, grey, log_uniform, luma, mix
from .puzzles import Game
from .ruling import Layout

STYLES = {
    "classic": ["plain"],
    "diagonal": ["shaded", "shaded", "shaded", "crossed", "crossed", "shaded crossed"],
    "hyper": ["shaded"] * 5 + ["shaded framed"],
    "jigsaw": ["ruled"] * 4 + ["ruled coloured", "coloured"],
    "killer": ["dashed"] * 4 + ["solid", "solid", "coloured", "dashed coloured"],
}


class Variant:
    def __init__(self, rng: Random, page: Page, layout: Layout, game: Game) -> None:
        self.rng, self.page, self.layout, self.game = rng, page, layout, game
        self.style = rng.choice(STYLES[game.rules]).split()
        self.cages = random_cages(rng) if game.rules == "killer" else []
        self.is_dark = luma(page.colour) < 128

    @property
    def tags(self) -> list[str]:
        """`crossed` and `caged` are what the cell model must see."""
        return self.style + ["caged"] * bool(self.cages and self.style != ["coloured"])

    @property
    def ruled_regions(self) -> list[int]:
        is_unruled = self.game.rules == "jigsaw" and "ruled" not in self.style
        return [0] * 81 if is_unruled else self.game.regions

    def _tint(self) -> Colour:
        rng = self.rng
        if chance(rng, 0.5) and "coloured" not in self.style:
            return mix(self.page.colour, grey(255 * self.is_dark), log_uniform(rng, 0.06, 0.42))
        hue = any_colour(rng, *((60, 110) if self.is_dark else (150, 230)))
        return mix(self.page.colour, hue, rng.uniform(0.35, 1))

    def backgrounds(self) -> dict[int, Colour]:
        if "coloured" in self.style:
            groups = self.cages or self.game.regions
            tints = [self._tint() for _ in range(81)]
            return {i: tints[group] for i, group in enumerate(groups)}
        houses = {"diagonal": DIAGONALS, "hyper": WINDOWS}.get(self.game.rules, [])
        cells = [i for house in houses for i in house if "shaded" in self.style]
        return dict.fromkeys(cells, self._tint())

    def draw_marks(self, ink: Colour) -> None:
        rng, layout = self.rng, self.layout
        strokes: list[list[tuple[float, float]]] = []
        if "crossed" in self.style:
            corners = layout.corners()
            strokes = [corners[0::2], corners[1::2]]
        elif "framed" in self.style:
            for window in WINDOWS:
                (x0, y0), (x1, y1) = (layout.centres()[window[i]] for i in (0, 8))
                x0, y0, x1, y1 = (
                    np.array([x0, y0, x1, y1]) + np.repeat([-0.5, 0.5], 2) * layout.cell
                )
                strokes.append([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])
        elif "caged" in self.tags:
            strokes = self._cage_outlines()
        if strokes:
            mask = np.zeros(self.page.centres.shape, np.uint8)
            lines = [(np.array(stroke) * 16 - 8).astype(np.int32) for stroke in strokes]
            width = 1 if self.cages else rng.choice([1, 1, 1, 2, 2, 3])
            cv2.polylines(mask, lines, False, 255, width, cv2.LINE_AA, 4)
            if "dashed" in self.style or chance(rng, 0.2):
                ys, xs = np.indices(mask.shape)
                period = rng.randint(4, 8)
                mask[(xs if "crossed" in self.style else xs + ys) % period < period / 2] = 0
            colour = ink if chance(rng, 0.6) else any_colour(rng, 70, 170)
            self.page.stamp(mask / np.float32(255), 0, 0, colour, rng.uniform(0.3, 1))
        if self.cages:
            self._draw_sums(ink)

    def _cage_outlines(self) -> list[list[tuple[float, float]]]:
        cell, strokes = self.layout.cell, []
        inset = cell * self.rng.uniform(0.37, 0.46)
        for i, (x, y) in enumerate(self.layout.centres()):
            is_joined = {
                (dx, dy): 0 <= i % 9 + dx < 9
                and 0 <= i // 9 + dy < 9
                and self.cages[i + dx + 9 * dy] == self.cages[i]
                for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
            }
            for dx, dy in (side for side, is_open in is_joined.items() if not is_open):
                ends = [(s * dy, s * dx) for s in (1, -1)]
                reaches = [np.array(end) * (cell / 2 if is_joined[end] else inset) for end in ends]
                strokes.append([(x + dx * inset + a, y + dy * inset + b) for a, b in reaches])
        return strokes

    def _draw_sums(self, ink: Colour) -> None:
        rng, cell = self.rng, self.layout.cell
        face = fonts.Type(fonts.print_font(rng, False), cell * rng.uniform(0.12, 0.22))
        dx, dy = cell * rng.uniform(0.24, 0.33), cell * rng.uniform(0.27, 0.36)
        for first in set(self.cages):
            total = sum(
                d for d, c in zip(self.game.solution, self.cages, strict=True) if c == first
            )
            x, y = self.layout.centres()[first]
            self.page.stamp_centred(face.mask(str(total)), x - dx, y - dy, ink)
