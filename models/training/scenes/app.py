"""Grids as apps and web pages draw them: themes, tiles, highlights, candidates, a number pad."""

from dataclasses import replace
from random import Random

from .. import classes
from . import fonts
from .paint import Colour, Page, any_colour, chance, grey, luma, mix, rounded_square
from .puzzles import Game
from .ruling import Layout, Line, rule


def theme_colour(rng: Random) -> Colour:
    if chance(rng, 0.35):
        return grey(rng.uniform(0, 60)) if chance(rng, 0.6) else any_colour(rng, 10, 75)
    return grey(rng.choice([255, 255, 245])) if chance(rng, 0.7) else any_colour(rng, 200, 250)


class App:
    """One random theme."""

    def __init__(self, rng: Random, page: Page, layout: Layout, held_out: bool) -> None:
        self.rng, self.page, self.layout = rng, page, layout
        is_dark = luma(page.colour) < 128
        self.ink = mix(grey(255 if is_dark else 0), page.colour, rng.uniform(0, 0.4) ** 1.3)
        self.accent = self._accent(is_dark)
        self.form = rng.choices(["lines", "tiles", "minimal"], [62, 24, 14])[0]
        if self.form == "tiles" or chance(rng, 0.15):
            layout.box_gap = layout.cell * rng.uniform(0, 0.2 if self.form == "tiles" else 0.07)
        self.font = fonts.print_font(rng, held_out)
        self.digit_height = layout.cell * rng.triangular(0.19, 0.7, 0.42)
        self.candidate_step = layout.cell * rng.uniform(0.26, 0.33)
        side = layout.cell * rng.uniform(0.82, 0.95)
        self.tile = rounded_square(side, side * rng.choice([0.02, 0.1, 0.2, 0.5]))
        self.has_candidates_in_a_row = not held_out and chance(rng, 0.2)
        self.is_embossed = not held_out and chance(rng, 0.12)
        self.has_sunken_lines = not held_out and is_dark and chance(rng, 0.25)

    def _accent(self, is_dark: bool) -> Colour:
        while True:
            colour = any_colour(self.rng, *((130, 200) if is_dark else (60, 135)))
            if max(colour) - min(colour) > 90:
                return colour

    def _backgrounds(self, game: Game, selected: int) -> list[Colour]:
        rng, base = self.rng, self.page.colour
        if self.form == "tiles":
            base = mix(base, rng.choice([self.ink, self.accent]), rng.uniform(0.08, 0.25))
        elif self.has_sunken_lines:
            base = mix(base, self.ink, rng.uniform(0.08, 0.2))
        elif chance(rng, 0.3):
            base = mix(base, self.ink, rng.uniform(0, 0.1))
        shade = mix(base, rng.choice([self.ink, self.accent]), rng.uniform(0.06, 0.24))
        glow = mix(base, rng.choice([self.ink, self.accent]), rng.uniform(0.08, 0.28))
        shading = rng.choices(["none", "givens", "boxes"], [60, 20, 20])[0]
        lights_lines, lights_box = chance(rng, 0.5), chance(rng, 0.6)
        colours = []
        for i in range(81):
            shaded = {"givens": game.givens[i] != 0, "boxes": (i // 27 + i % 9 // 3) % 2 == 0}
            in_line = i // 9 == selected // 9 or i % 9 == selected % 9
            in_box = (i // 27, i % 9 // 3) == (selected // 27, selected % 9 // 3)
            if lights_lines and (in_line or (lights_box and in_box)):
                colours.append(glow)
            else:
                colours.append(shade if shaded.get(shading) else base)
        return colours

    def _draw_lines(self) -> None:
        rng = self.rng
        colour = rng.choice([self.ink, self.ink, self.accent])
        thin = Line(self.ink, rng.uniform(0.012, 0.04), rng.uniform(0.15, 1))
        thick = Line(colour, rng.uniform(0.02, 0.09), rng.uniform(0.5, 1))
        if self.has_sunken_lines:
            thin, thick = (replace(line, colour=grey(0), opacity=1) for line in (thin, thick))
        if self.form == "minimal":
            thin = Line(self.ink, rng.uniform(0.012, 0.03), rng.uniform(0.1, 0.4), "dashes")
            rule(rng, self.page, self.layout, thin, Line(colour, rng.uniform(0.02, 0.05)), None)
        elif self.form == "lines":
            rule(rng, self.page, self.layout, thin, thick, rng.choice([thick] * 3 + [thin, None]))

    def _draw_candidates(self, face: fonts.Type, x: float, y: float, colour: Colour) -> None:
        if self.has_candidates_in_a_row:
            digits = sorted(self.rng.sample("123456789", self.rng.randint(2, 4)))
            self.page.stamp_centred(face.mask("".join(digits)), x, y, colour)
            return
        step = self.candidate_step
        for digit in self.rng.sample(range(9), self.rng.choice([1, 1, 2, 2, 3, 3, 4, 5, 7])):
            dx, dy = (digit % 3 - 1) * step, (digit // 3 - 1) * step
            self.page.stamp_centred(face.mask(str(digit + 1)), x + dx, y + dy, colour)

    def draw_game(self, game: Game) -> list[int]:
        """Draws the board, and returns each cell's class."""
        rng, page, layout = self.rng, self.page, self.layout
        selected = rng.choices(range(81), [3 if digit else 1 for digit in game.givens])[0]
        for i, colour in enumerate(self._backgrounds(game, selected)):
            if self.form == "tiles":
                page.stamp_centred(self.tile, *layout.centres()[i], colour)
            elif colour != page.colour:
                layout.fill(page, i, colour)
        self._draw_lines()
        page.mark_centres(layout.xs, layout.ys, layout.cell)

        by_weight = chance(rng, 0.2)
        given_face = fonts.Type(self.font, self.digit_height, 1, 6 if by_weight else 0)
        entry_face = fonts.Type(self.font, self.digit_height)
        entry_ink = self.ink if by_weight else self.accent
        small = min(layout.cell * rng.uniform(0.14, 0.24), self.digit_height * 0.62)
        candidate_face = fonts.Type(self.font, max(small, 3))
        candidate_ink = mix(rng.choice([self.ink, self.accent]), page.colour, rng.uniform(0, 0.4))
        candidate_share = rng.choice([0, 0, 0.2, 0.9])
        spotlight = rng.choices(["none", "tint", "inverse", "frame"], [28, 30, 30, 12])[0]
        lit_digit = game.givens[selected] if chance(rng, 0.75) else 0
        dy = rng.gauss(0, 0.025) * layout.cell
        labels = []
        for i, (x, y) in enumerate(layout.centres()):
            digit = game.givens[i] or game.entries[i]
            face, ink = (given_face, self.ink) if game.givens[i] else (entry_face, entry_ink)
            if i == selected or (digit and digit == lit_digit):
                ink = self._spotlight(spotlight, x, y, ink)
            if digit:
                if self.is_embossed:
                    page.stamp_centred(face.mask(str(digit)), x + 1.5, y + dy + 2, grey(0), 0.4)
                page.stamp_centred(face.mask(str(digit)), x, y + dy, ink)
                labels.append(classes.printed(digit))
            elif i != selected and chance(rng, candidate_share):
                self._draw_candidates(candidate_face, x, y, candidate_ink)
                labels.append(classes.PENCIL_MARKS)
            else:
                labels.append(classes.BLANK)
        return labels

    def _spotlight(self, kind: str, x: float, y: float, ink: Colour) -> Colour:
        """Marks a selected cell, and returns the colour for its digit."""
        if kind == "tint":
            self.page.stamp_centred(self.tile, x, y, self.accent, 0.35)
        elif kind == "inverse":
            self.page.stamp_centred(self.tile, x, y, self.accent)
            return self.page.colour
        elif kind == "frame":
            frame = self.tile.copy()
            frame[3:-3, 3:-3] = 0
            self.page.stamp_centred(frame, x, y, self.accent)
        return ink

    def draw_number_pad(self) -> None:
        rng, layout = self.rng, self.layout
        per_row = rng.choice([9, 9, 9, 5, 3])
        pitch = layout.cell * (1 if per_row == 9 else rng.uniform(1.3, 1.8))
        top = layout.ys[-1] + layout.cell * rng.uniform(0.7, 1.8) + pitch / 2
        key = rounded_square(pitch * rng.uniform(0.8, 0.95), pitch * rng.choice([0.05, 0.2, 0.4]))
        fill = rng.choice([0, 0.15, 0.3, 1])
        face = fonts.Type(self.font, pitch * rng.uniform(0.3, 0.6))
        for i in range(9):
            x, y = layout.left + (i % per_row + 0.5) * pitch, top + i // per_row * pitch
            self.page.stamp_centred(key, x, y, self.accent, fill)
            ink = self.page.colour if fill == 1 else self.ink
            self.page.stamp_centred(face.mask(str(i + 1)), x, y, ink)
