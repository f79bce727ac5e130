"""How a grid shows its rules: shading, drawn diagonals, windows, coloured regions and cages."""

import cv2
import numpy as np

from .cages import Cages
from .decorations import decorate
from .paint import Colour, any_colour, chance, grey, log_uniform, luma, mix
from .shapes import WINDOWS
from .sheet import Sheet

STYLES = {
    "diagonal": ["shaded", "shaded", "shaded", "crossed", "crossed", "shaded crossed"],
    "hyper": ["shaded"] * 5 + ["shaded framed"],
    "jigsaw": ["ruled"] * 4 + ["ruled coloured", "coloured"],
}


class Variant:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rng, self.page, self.game = sheet, sheet.rng, sheet.page, sheet.game
        self.style = self.rng.choice(STYLES.get(self.game.rules, ["plain"])).split()
        self.cages = Cages(sheet) if self.game.cages else None
        if self.cages and self.game.rules == "jigsaw":
            self.style = ["ruled"]
        self.is_dark = luma(self.page.colour) < 128
        sheet.tags += self.cages.style if self.cages else self.style

    @property
    def ruled_regions(self) -> list[int]:
        is_unruled = self.game.rules == "jigsaw" and "ruled" not in self.style
        if is_unruled or (self.cages and "unruled" in self.cages.style):
            return [0] * len(self.game.regions)
        return self.game.regions

    def _tint(self) -> Colour:
        rng = self.rng
        if chance(rng, 0.5) and "coloured" not in self.style:
            return mix(self.page.colour, grey(255 * self.is_dark), log_uniform(rng, 0.06, 0.42))
        hue = any_colour(rng, *((60, 110) if self.is_dark else (150, 230)))
        return mix(self.page.colour, hue, rng.uniform(0.35, 1))

    def backgrounds(self) -> dict[int, Colour]:
        if self.cages and self.game.rules == "classic":
            return self.cages.backgrounds()
        if "coloured" in self.style:
            tints = [self._tint() for _ in range(self.game.shape.side)]
            return {i: tints[region] for i, region in enumerate(self.game.regions)}
        houses = {"diagonal": self.game.shape.diagonals, "hyper": WINDOWS}.get(self.game.rules, [])
        cells = [i for house in houses for i in house if "shaded" in self.style]
        return dict.fromkeys(cells, self._tint())

    def draw_marks(self, ink: Colour) -> None:
        """All but the cages, which an app draws over its highlights."""
        layout = self.sheet.layout
        if self.game.rules == "foreign":
            decorate(self.sheet, ink)
        elif "crossed" in self.style:
            self._draw_strokes([layout.corners()[0::2], layout.corners()[1::2]], ink)
            for i in sum(self.game.shape.diagonals, []):
                self.sheet.labels[i].is_crossed = 1
        elif "framed" in self.style:
            frames = []
            for window in WINDOWS:
                ends = [*layout.centres()[window[0]], *layout.centres()[window[8]]]
                x0, y0, x1, y1 = np.array(ends) + np.repeat([-0.5, 0.5], 2) * layout.cell
                frames.append([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])
            self._draw_strokes(frames, ink)

    def draw_cages(self, ink: Colour) -> None:
        if self.cages:
            self.cages.draw(ink)

    def _draw_strokes(self, strokes: list[list[tuple[float, float]]], ink: Colour) -> None:
        rng, mask = self.rng, np.zeros(self.page.centres.shape, np.uint8)
        lines = [(np.array(stroke) * 16 - 8).astype(np.int32) for stroke in strokes]
        cv2.polylines(mask, lines, False, 255, rng.choice([1, 1, 1, 2, 2, 3]), cv2.LINE_AA, 4)
        if chance(rng, 0.2):
            ys, xs = np.indices(mask.shape)
            period = rng.randint(4, 8)
            mask[(xs if "crossed" in self.style else xs + ys) % period < period / 2] = 0
        colour = ink if chance(rng, 0.6) else any_colour(rng, 70, 170)
        self.page.stamp(mask / np.float32(255), 0, 0, colour, rng.uniform(0.3, 1))
