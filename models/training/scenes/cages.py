"""A killer's cages and sums, in the ways that papers and apps draw them."""

import numpy as np

from . import fonts
from .paint import Colour, any_colour, chance, grey, log_uniform, luma, mix
from .ruling import Line, stroke
from .shapes import SIDES
from .sheet import Sheet

STYLES = {
    "inset": 56,
    "coloured": 17,
    "inset coloured": 10,
    "walls": 6,
    "walls coloured": 3,
    "unruled walls": 2,
    "tiles": 3,
    "inset tiles": 3,
}
PAPER_STYLES = ["inset"] * 8 + ["coloured", "inset coloured"]
"""Those of newspapers and books."""
SUM_CORNERS = {(-1, -1): 86, (1, 1): 6, (1, -1): 4, (-1, 1): 2, (0, -1): 2}


class Cages:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, rng = sheet, sheet.rng
        style = rng.choices(list(STYLES), list(STYLES.values()))[0]
        self.style = (rng.choice(PAPER_STYLES) if sheet.held_out else style).split()
        if sheet.game.rules != "classic":
            self.style = ["inset"]
        self.is_dark = luma(sheet.page.colour) < 128
        self.gap = rng.triangular(0.035, 0.16, 0.08)
        """In cells, between a cage's outline and the grid's lines."""
        self.tints = self._tints()

    def _tints(self) -> list[Colour]:
        """Cages that touch differ, unless the palette runs out."""
        sheet, rng = self.sheet, self.sheet.rng
        count, paper = rng.choice([4, 4, 5, 6, 8, 40]), sheet.page.colour
        span = (45, 115) if self.is_dark else (rng.choice([100, 150, 190, 190]), 240)
        strength = rng.uniform(0.45, 1)
        palette = [mix(paper, any_colour(rng, *span), strength) for _ in range(count)]
        if count < 8 and chance(rng, 0.2):
            step = rng.uniform(0.07, 0.55 / count + 0.02)
            palette = [mix(paper, grey(255 * self.is_dark), step * i) for i in range(count)]
        tints: list[Colour] = []
        for cage in sheet.game.cages:
            near = {sheet.labels[j].cage for i in cage for j in sheet.game.shape.neighbours(i)}
            taken = [tints[number - 1] for number in near if 0 < number <= len(tints)]
            spare = mix(paper, any_colour(rng, *span), strength)
            free = sorted(palette, key=lambda _: rng.random()) if count > 6 else palette
            is_distinct = (
                tint for tint in free if all(np.abs(np.subtract(tint, t)).max() > 9 for t in taken)
            )
            tints.append(next(is_distinct, spare))
        return tints

    def backgrounds(self) -> dict[int, Colour]:
        game = self.sheet.game
        if "unruled" in self.style:
            shade = mix(self.sheet.page.colour, grey(255 * self.is_dark), 0.14)
            return {i: shade for i in game.shape.cells if game.regions[i] % 2}
        cages = zip(game.cages, self.tints, strict=True) if "coloured" in self.style else []
        return {i: tint for cage, tint in cages for i in cage}

    def _is_joined(self, cell: int, dx: int, dy: int) -> bool:
        other, labels = self.sheet.game.shape.beside(cell, dx, dy), self.sheet.labels
        return other is not None and labels[other].cage == labels[cell].cage

    def draw(self, ink: Colour) -> None:
        if "tiles" in self.style:
            self._draw_tiles()
        under = self.sheet.page.pixels.copy()
        if "inset" in self.style or "walls" in self.style:
            self._draw_outlines(ink)
        self._draw_sums(ink, under)

    def _draw_tiles(self) -> None:
        sheet, cell = self.sheet, self.sheet.layout.cell
        for i, x, y in (place for place in sheet.cells() if sheet.labels[place[0]].cage):
            up, right, down, left = (
                cell * (0.5 - self.gap * (not self._is_joined(i, *s))) for s in SIDES
            )
            tint = self.tints[sheet.labels[i].cage - 1]
            sheet.page.rectangle(x - left, y - up, x + right, y + down, tint, 0.55)
            sheet.labels[i].shows_cage = 1

    def _draw_outlines(self, ink: Colour) -> None:
        sheet, rng, cell = self.sheet, self.sheet.rng, self.sheet.layout.cell
        is_inset = "inset" in self.style
        gap = self.gap if is_inset else 0
        width = log_uniform(rng, 0.011, 0.036) if is_inset else rng.uniform(0.035, 0.08)
        colour = (
            ink
            if chance(rng, 0.7)
            else any_colour(rng, *((120, 220) if self.is_dark else (50, 150)))
        )
        is_faint = not sheet.held_out and is_inset and chance(rng, 0.35)
        line = Line(colour, width, rng.uniform(0.25, 0.7) if is_faint else rng.uniform(0.7, 1))
        pattern = rng.choices(["dashed", "dotted", "solid"], [52, 24, 24])[0]
        if "unruled" in self.style:
            line.width = rng.uniform(0.06, 0.1)
        elif pattern == "dotted":
            line.period, line.duty = width * rng.uniform(2, 3.5), rng.uniform(0.35, 0.55)
        elif pattern == "dashed" or not is_inset:
            line.period, line.duty = log_uniform(rng, 0.06, 0.22), rng.uniform(0.45, 0.72)
        has_own_colours = not sheet.held_out and chance(rng, 0.07)
        for i, x, y in (place for place in sheet.cells() if sheet.labels[place[0]].cage):
            if has_own_colours:
                line.colour = mix(self.tints[sheet.labels[i].cage - 1], ink, 0.45)
            sheet.labels[i].shows_cage = int(is_inset)
            for dx, dy in (side for side in SIDES if not self._is_joined(i, *side)):
                reaches = []
                for along in (-1, 1):
                    ex, ey = along * abs(dy), along * abs(dx)
                    turns_out = self._is_joined(i, ex + dx, ey + dy)
                    reaches.append(
                        0.5 + gap * turns_out if self._is_joined(i, ex, ey) else 0.5 - gap
                    )
                middle, across = (
                    (y, x + dx * cell * (0.5 - gap)) if dx else (x, y + dy * cell * (0.5 - gap))
                )
                span = middle - reaches[0] * cell, middle + reaches[1] * cell
                stroke(sheet.page, line, cell, across, span, upright=bool(dx))

    def _draw_sums(self, ink: Colour, under: np.ndarray) -> None:
        sheet, rng, cell = self.sheet, self.sheet.rng, self.sheet.layout.cell
        height = rng.uniform(0.16, 0.27) if sheet.held_out else rng.triangular(0.1, 0.31, 0.17)
        face = fonts.Type(
            fonts.print_font(rng, sheet.held_out),
            cell * height,
            rng.triangular(0.8, 1.15, 1),
            rng.choice([0, 0, 0, 2, 4]),
        )
        corner = rng.choices(list(SUM_CORNERS), list(SUM_CORNERS.values()))[0]
        sx, sy = (-1, -1) if sheet.held_out else corner
        is_inset = "inset" in self.style
        is_on_the_line = is_inset and chance(rng, 0.55)
        inside = self.gap + 0.03 if is_inset and not is_on_the_line else 0.035
        dx, dy = (inside + abs(rng.gauss(0, 0.035)) for _ in "xy")
        has_ground = is_on_the_line and chance(rng, 0.85)
        is_badge = not sheet.held_out and chance(rng, 0.03)
        if chance(rng, 0.2):
            ink = any_colour(rng, *((140, 230) if self.is_dark else (30, 120)))
        is_kenken = "lookalike" in sheet.tags
        for cage, total in zip(sheet.game.cages, sheet.game.sums, strict=True):
            host = max(cage) if sy > 0 else min(cage)
            x, y = sheet.layout.centres()[host]
            mask = face.trimmed(f"{total}{rng.choice('+-x/') * is_kenken}")
            x += sx * (cell * (0.5 - dx) - mask.shape[1] / 2)
            y += sy * cell * (0.5 - dy - height / 2)
            reach_x, reach_y = mask.shape[1] / 2 + cell * 0.025, cell * (height / 2 + 0.025)
            box = (x - reach_x, y - reach_y, x + reach_x, y + reach_y)
            if is_badge:
                sheet.page.rectangle(*box, ink)
            elif has_ground:
                left, top, right, bottom = (max(round(edge), 0) for edge in box)
                sheet.page.pixels[top:bottom, left:right] = under[top:bottom, left:right]
            sheet.page.stamp_centred(mask, x, y, sheet.page.colour if is_badge else ink)
            sheet.labels[host].sum, sheet.labels[host].shows_cage = total, 1
