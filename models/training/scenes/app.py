"""Grids as apps and web pages draw them: themes, tiles, highlights, candidates, a number pad."""

from dataclasses import replace
from random import Random

from .. import classes
from . import fonts
from .app_digits import Digits, vivid
from .houses import BOXES, houses
from .paint import Colour, Page, any_colour, chance, grey, log_uniform, luma, mix, rounded_square
from .puzzles import Game
from .ruling import Layout, Line, rule
from .variants import Variant


def theme_colour(rng: Random) -> Colour:
    if chance(rng, 0.35):
        return grey(rng.uniform(0, 60)) if chance(rng, 0.6) else any_colour(rng, 10, 75)
    return grey(rng.choice([255, 255, 245])) if chance(rng, 0.7) else any_colour(rng, 200, 250)


def _errors(game: Game, written: list[int], with_repeats: bool) -> set[int]:
    """The wrong entries; many apps also mark the digits that those repeat, givens too."""
    wrong = {i for i, entry in enumerate(game.entries) if entry not in (0, game.solution[i])}
    shared = houses(game.rules, game.regions) if with_repeats else []
    return wrong | {
        j for h in shared for i in wrong if i in h for j in h if written[j] == written[i]
    }


class App:
    """One random theme."""

    def __init__(self, rng: Random, page: Page, layout: Layout, held_out: bool) -> None:
        self.rng, self.page, self.layout, self.held_out = rng, page, layout, held_out
        self.digits = Digits(rng, page, layout.cell, held_out)
        self.ink, self.accent = self.digits.plain, self.digits.accent
        self.form = rng.choices(["lines", "tiles", "minimal"], [70, 19, 11])[0]
        side = layout.cell * rng.uniform(0.82, 0.97)
        self.has_discs = self.form == "minimal" and not held_out and chance(rng, 0.5)
        rounding = rng.choice([0.02, 0.02, 0.1, 0.2, 0.5])
        self.tile = rounded_square(side, side * (0.5 if self.has_discs else rounding))
        self.is_embossed = not held_out and chance(rng, 0.08)
        self.has_sunken_lines = not held_out and luma(page.colour) < 128 and chance(rng, 0.25)

    def _backgrounds(self, game: Game, variant: Variant, selected: int) -> list[Colour]:
        rng, base = self.rng, self.page.colour
        if self.form == "tiles":
            base = mix(base, rng.choice([self.ink, self.accent]), rng.uniform(0.08, 0.25))
        elif self.has_sunken_lines:
            base = mix(base, self.ink, rng.uniform(0.08, 0.2))
        elif chance(rng, 0.3):
            base = mix(base, self.ink, rng.uniform(0, 0.1))
        shade = mix(base, rng.choice([self.ink, self.accent]), log_uniform(rng, 0.06, 0.3))
        if chance(rng, 0.2):
            base, shade = shade, base
        is_shaded = [False] * 81
        if self.digits.distinction == "shaded entries":
            is_shaded = list(map(bool, game.entries))
        elif self.digits.distinction == "shaded givens" or chance(rng, 0.1):
            is_shaded = list(map(bool, game.givens))
        elif game.rules == "classic" and chance(rng, 0.25):
            is_shaded = [box % 2 == 0 for box in BOXES]
        shown = variant.backgrounds()
        colours = [shown.get(i, base) for i in range(81)]
        for i in (i for i in range(81) if is_shaded[i]):
            colours[i] = mix(colours[i], shade, 0.5) if i in shown else shade

        glow = rng.choice([self.ink, self.accent, vivid(rng, base)])
        strength = rng.uniform(0.4, 0.7) if chance(rng, 0.1) else log_uniform(rng, 0.06, 0.3)
        lights_box = chance(rng, 0.6)
        is_opaque = not shown and "shaded" not in self.digits.distinction and chance(rng, 0.5)
        for i in range(81 if chance(rng, 0.5) else 0):
            in_line = i // 9 == selected // 9 or i % 9 == selected % 9
            if in_line or (lights_box and game.regions[i] == game.regions[selected]):
                colours[i] = mix(base if is_opaque else colours[i], glow, strength)
        return colours

    def _draw_lines(self, regions: list[int]) -> None:
        rng = self.rng
        colour = rng.choice([self.ink, self.ink, self.accent])
        thin = Line(self.ink, log_uniform(rng, 0.01, 0.035), rng.uniform(0.08, 1))
        thick = Line(colour, thin.width * rng.uniform(1.6, 3.5), rng.uniform(thin.opacity, 1))
        if self.has_sunken_lines:
            thin, thick = (replace(line, colour=grey(0), opacity=1) for line in (thin, thick))
        if self.form == "minimal":
            thin = Line(self.ink, rng.uniform(0.012, 0.03), rng.uniform(0.1, 0.4), "dashes")
            thick = Line(colour, rng.uniform(0.02, 0.05))
            rule(rng, self.page, self.layout, thin, thick, None, regions)
        elif self.form == "lines":
            border = rng.choice([thick] * 3 + [thin, None])
            rule(rng, self.page, self.layout, thin, thick, border, regions)

    def draw_game(self, game: Game, variant: Variant) -> list[int]:
        """Draws the board, and returns each cell's class."""
        rng, page, layout = self.rng, self.page, self.layout
        if game.rules in ("jigsaw", "killer"):
            self.form, self.has_discs = "lines", False
        elif self.form == "tiles" or chance(rng, 0.15):
            layout.box_gap = layout.cell * rng.uniform(0, 0.2 if self.form == "tiles" else 0.07)
        written = [given or entry for given, entry in zip(game.givens, game.entries, strict=True)]
        odds = [1 + 2 * bool(written[i]) + 6 * bool(game.entries[i]) for i in range(81)]
        selected = rng.choices(range(81), odds)[0]
        for i, colour in enumerate(self._backgrounds(game, variant, selected)):
            if self.form == "tiles" or self.has_discs:
                page.stamp_centred(self.tile, *layout.centres()[i], colour)
            elif colour != page.colour:
                layout.fill(page, i, colour)
        self._draw_lines(variant.ruled_regions)
        variant.draw_marks(self.ink)
        page.mark_centres(layout.xs, layout.ys, layout.cell)

        candidate_share = rng.choice([0, 0, 0, 0.08, 0.3, 1])
        spotlight = rng.choices(["none", "tint", "inverse", "frame", "ink"], [26, 42, 16, 12, 4])[0]
        lit_digit = written[selected] if chance(rng, 0.65) else 0
        alarm = rng.choices(["none", "ink", "tint", "ink tint", "inverse"], [20, 45, 12, 18, 5])[0]
        red = (rng.uniform(200, 255), *[rng.uniform(20, 70) + 60 * (luma(self.ink) > 128)] * 2)
        alarmed = _errors(game, written, with_repeats=chance(rng, 0.4))
        dy = rng.gauss(0, 0.025) * layout.cell
        lights_candidates = not self.held_out and chance(rng, 0.15)
        labels = []
        for i, (x, y) in enumerate(layout.centres()):
            digit = written[i]
            style = self.digits.given if game.givens[i] else self.digits.entry
            ink = style.ink
            if i == selected or (digit and digit == lit_digit):
                ink = self._spotlight(spotlight, x, y, ink, self.accent)
            for kind in alarm.split() * (i in alarmed):
                ink = self._spotlight(kind, x, y, ink, (red[0], red[1], red[2]))
            if digit:
                mask = style.face.mask(str(digit))
                if self.is_embossed:
                    page.stamp_centred(mask, x + 1.5, y + dy + 2, grey(0), 0.4)
                page.stamp_centred(mask, x, y + dy, ink)
                labels.append(classes.printed(digit))
            elif chance(rng, candidate_share):
                if lights_candidates and chance(rng, 0.25):
                    self._spotlight(spotlight, x, y, ink, self.accent)
                labels.append(self.digits.draw_candidates(x, y))
            else:
                labels.append(classes.BLANK)
        if game.rules == "classic" and not self.held_out and chance(rng, 0.03):
            self._annotate()
        return labels

    def _annotate(self) -> None:
        """Lays a tint over a row, a column and a box, as a tutorial does."""
        rng, centres, half = self.rng, self.layout.centres(), self.layout.cell * 0.48
        for house in rng.sample(houses("classic", BOXES), 3):
            (left, top), (right, bottom) = centres[min(house)], centres[max(house)]
            box = (left - half, top - half, right + half, bottom + half)
            self.page.rectangle(*box, vivid(rng, self.page.colour), rng.uniform(0.15, 0.35))

    def _spotlight(self, kind: str, x: float, y: float, ink: Colour, light: Colour) -> Colour:
        """Marks a selected or wrong cell, and returns the colour for its digit."""
        if kind == "tint":
            self.page.stamp_centred(self.tile, x, y, light, 0.3)
        elif kind == "inverse":
            self.page.stamp_centred(self.tile, x, y, light)
            return self.page.colour
        elif kind == "frame":
            frame = self.tile.copy()
            frame[3:-3, 3:-3] = 0
            self.page.stamp_centred(frame, x, y, light)
        return light if kind == "ink" else ink

    def draw_number_pad(self) -> None:
        rng, layout = self.rng, self.layout
        per_row = rng.choice([9, 9, 9, 5, 3])
        pitch = layout.cell * (1 if per_row == 9 else rng.uniform(1.3, 1.8))
        top = layout.ys[-1] + layout.cell * rng.uniform(0.55, 1.8) + pitch / 2
        left = layout.left
        if per_row == 3 and chance(rng, 0.5):
            left, top = left + layout.cell * rng.uniform(9.3, 10.2), rng.choice(layout.ys[:5])
        key = rounded_square(pitch * rng.uniform(0.8, 0.95), pitch * rng.choice([0.05, 0.2, 0.4]))
        fill = rng.choice([0, 0.15, 0.3, 1])
        face = fonts.Type(self.digits.font, pitch * rng.uniform(0.3, 0.6))
        for i in range(9):
            x, y = left + (i % per_row + 0.5) * pitch, top + i // per_row * pitch
            self.page.stamp_centred(key, x, y, self.accent, fill)
            ink = self.page.colour if fill == 1 else self.ink
            self.page.stamp_centred(face.mask(str(i + 1)), x, y, ink)
