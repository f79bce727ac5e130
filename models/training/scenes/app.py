"""Grids as apps and web pages draw them: themes, tiles, highlights, candidates, a number pad."""

from dataclasses import replace
from random import Random

import numpy as np

from ..labels import PRINTED
from . import fonts
from .app_digits import Candidates, Digits, vivid
from .paint import (
    Colour,
    any_colour,
    chance,
    grey,
    log_uniform,
    luma,
    mix,
    polyline,
    rounded_square,
    smooth_noise,
)
from .puzzles import Game
from .ruling import Line, rule
from .shapes import CLASSIC, SAMURAI, houses
from .sheet import Sheet
from .variants import Variant

SPOTLIGHTS = {"none": 24, "tint": 38, "inverse": 15, "frame": 11, "ink": 12}
ALARMS = {"none": 20, "ink": 45, "tint": 12, "ink tint": 18, "inverse": 5}


def theme_colour(rng: Random) -> Colour:
    if chance(rng, 0.35):
        return grey(rng.uniform(0, 60)) if chance(rng, 0.6) else any_colour(rng, 10, 75)
    return grey(rng.choice([255, 255, 245])) if chance(rng, 0.7) else any_colour(rng, 185, 250)


def _errors(game: Game, written: list[int], with_repeats: bool) -> set[int]:
    """The wrong entries; many apps also mark the digits that those repeat, givens too."""
    wrong = {i for i, entry in enumerate(game.entries) if entry not in (0, game.solution[i])}
    shared = houses(game.shape, game.rules, game.regions) if with_repeats and wrong else []
    return wrong | {
        j for h in shared for i in wrong if i in h for j in h if written[j] == written[i]
    }


class App:
    """One random theme."""

    def __init__(self, sheet: Sheet, has_any_alarm: bool) -> None:
        rng, page, layout, held_out = sheet.rng, sheet.page, sheet.layout, sheet.held_out
        self.has_any_alarm = has_any_alarm
        self.sheet, self.rng, self.page, self.layout, self.game = (
            sheet,
            rng,
            page,
            layout,
            sheet.game,
        )
        self.digits = Digits(sheet)
        self.ink, self.accent = self.digits.plain, self.digits.accent
        is_plain = sheet.game.rules in ("classic", "diagonal", "hyper") and layout.shape != SAMURAI
        is_plain = is_plain and not sheet.game.cages
        self.form = (
            rng.choices(["lines", "tiles", "minimal"], [70, 19, 11])[0] if is_plain else "lines"
        )
        if is_plain and (self.form == "tiles" or chance(rng, 0.15)):
            least = 0.06 * (self.form == "tiles" and layout.shape != CLASSIC)
            layout.box_gap = layout.cell * rng.uniform(least, 0.2 if self.form == "tiles" else 0.07)
        side = layout.cell * rng.uniform(0.82, 0.97)
        self.has_discs = self.form == "minimal" and not held_out and chance(rng, 0.5)
        rounding = rng.choice([0.02, 0.02, 0.1, 0.2, 0.5])
        self.tile = rounded_square(side, side * (0.5 if self.has_discs else rounding))
        self.is_embossed = not held_out and chance(rng, 0.08)
        self.has_sunken_lines = not held_out and luma(page.colour) < 128 and chance(rng, 0.25)
        sheet.tags += [self.form, self.digits.distinction]

    def _peers(self, selected: int) -> list[int]:
        side, regions, lights_box = self.game.shape.side, self.game.regions, chance(self.rng, 0.6)
        return [
            i
            for i in self.game.shape.cells
            if i // side == selected // side
            or i % side == selected % side
            or (lights_box and regions[i] == regions[selected])
        ]

    def _backgrounds(self, variant: Variant, lit: list[int]) -> list[Colour]:
        rng, base, game = self.rng, self.page.colour, self.game
        if self.form == "tiles":
            base = mix(base, rng.choice([self.ink, self.accent]), rng.uniform(0.08, 0.25))
        elif self.has_sunken_lines:
            base = mix(base, self.ink, rng.uniform(0.08, 0.2))
        elif chance(rng, 0.3):
            base = mix(base, self.ink, rng.uniform(0, 0.1))
        shade = mix(base, rng.choice([self.ink, self.accent]), log_uniform(rng, 0.06, 0.4))
        if chance(rng, 0.2):
            base, shade = shade, base
        is_shaded = [False] * len(game.givens)
        if self.digits.distinction == "shaded entries":
            is_shaded = list(map(bool, game.entries))
        elif self.digits.distinction == "shaded givens" or chance(rng, 0.1):
            is_shaded = list(map(bool, game.givens))
        elif game.rules == "classic" and chance(rng, 0.25):
            across = game.shape.side // game.shape.box_columns
            is_shaded = [sum(divmod(box, across)) % 2 == 0 for box in game.shape.boxes]
        shown = variant.backgrounds()
        colours = [shown.get(i, base) for i in game.shape.places]
        for i in (i for i in game.shape.places if is_shaded[i]):
            colours[i] = mix(colours[i], shade, 0.3 if game.cages else 0.5) if i in shown else shade

        glow = rng.choice([self.ink, self.accent, vivid(rng, base)])
        strength = rng.uniform(0.4, 0.7) if chance(rng, 0.1) else log_uniform(rng, 0.06, 0.3)
        is_opaque = not shown and "shaded" not in self.digits.distinction and chance(rng, 0.5)
        for i in lit:
            colours[i] = mix(base if is_opaque else colours[i], glow, strength)
        return colours

    def _draw_ground(self, colours: list[Colour]) -> None:
        rng, page, layout = self.rng, self.page, self.layout
        if layout.shape == SAMURAI and chance(rng, 0.25):
            (left, top), _, (right, bottom), _ = layout.corners()
            page.rectangle(left, top, right, bottom, any_colour(rng, 0, 255))
        for i, x, y in self.sheet.cells():
            if self.form == "tiles" or self.has_discs:
                page.stamp_centred(self.tile, x, y, colours[i])
            elif colours[i] != page.colour or layout.shape == SAMURAI:
                layout.fill(page, i, colours[i])
        if chance(rng, 0.06):
            height, width = page.centres.shape
            texture = smooth_noise(rng, round(log_uniform(rng, 6, 250)), width, height) * 0.3 + 0.5
            page.stamp(
                texture.clip(0, 1),
                0,
                0,
                mix(self.ink, self.accent, rng.random()),
                rng.uniform(0.08, 0.35),
            )

    def _draw_lines(self, regions: list[int]) -> None:
        rng = self.rng
        colour = rng.choice([self.ink, self.ink, self.accent])
        thin = Line(self.ink, log_uniform(rng, 0.01, 0.035), rng.uniform(0.08, 1))
        thick = Line(colour, thin.width * rng.uniform(1.6, 3.5), rng.uniform(thin.opacity, 1))
        if self.has_sunken_lines:
            thin, thick = (replace(line, colour=grey(0), opacity=1) for line in (thin, thick))
        elif not self.sheet.held_out and not self.game.cages and chance(rng, 0.04):
            # As a terminal draws them.
            thin = Line(self.ink, rng.uniform(0.02, 0.05), 1, rng.choice(["dashes", "dotted"]))
            thick = Line(self.ink, rng.uniform(0.08, 0.14), 1, rng.choice(["dashes", "double"]))
        if self.form == "minimal":
            thin = Line(self.ink, rng.uniform(0.012, 0.03), rng.uniform(0.1, 0.4), "dashes")
            thick = Line(colour, rng.uniform(0.02, 0.05))
            rule(rng, self.page, self.layout, thin, thick, None, regions)
        elif self.form == "lines":
            border = rng.choice([thick] * 3 + [thin, None])
            rule(rng, self.page, self.layout, thin, thick, border, regions)

    def draw_game(self, variant: Variant) -> None:
        rng, game, cells = self.rng, self.game, self.game.shape.cells
        odds = [1 + 2 * bool(game.givens[i]) + 8 * bool(game.entries[i]) for i in cells]
        selected = rng.choices(cells, odds)[0]
        peers = self._peers(selected) if chance(rng, 0.5) else []
        is_inverted = not game.cages and chance(rng, 0.08)
        self._draw_ground(self._backgrounds(variant, [] if is_inverted else peers))
        self._draw_lines(variant.ruled_regions)
        variant.draw_marks(self.ink)
        self.layout.mark_centres(self.page)
        self._draw_digits(variant, selected, peers if is_inverted else [])
        if game.is_plain and not self.sheet.held_out and chance(rng, 0.03):
            self._annotate()
        if chance(rng, 0.12):
            self._draw_labels()

    def _draw_digits(self, variant: Variant, selected: int, inverted: list[int]) -> None:
        rng, page, game, digits = self.rng, self.page, self.game, self.digits
        written = [given or entry for given, entry in zip(game.givens, game.entries, strict=True)]
        spotlight = rng.choices(list(SPOTLIGHTS), list(SPOTLIGHTS.values()))[0]
        light = (
            vivid(rng, page.colour)
            if chance(rng, 0.7 if spotlight == "ink" else 0.3)
            else self.accent
        )
        lit_digit = written[selected] if chance(rng, 0.65) else 0
        alarm = rng.choices(list(ALARMS), list(ALARMS.values()))[0]
        level = rng.uniform(20, 70) + 60 * (luma(self.ink) > 128)
        red, alarmed = (
            (rng.uniform(200, 255), level, level),
            _errors(game, written, chance(rng, 0.4)),
        )
        if self.has_any_alarm:
            red = vivid(rng, page.colour)
        candidates, share = (
            Candidates(self.sheet, digits),
            rng.choice([0, 0, 0, 0.08, 0.3, 0.6, 1, 1]),
        )
        lit_share = 0.25 * (not self.sheet.held_out and chance(rng, 0.15))
        inks = {}
        for i, x, y in self.sheet.cells():
            digit, ink = written[i], (digits.given if game.givens[i] else digits.entry).ink
            ink = digits.rainbow[digit - 1] if digit and digits.rainbow else ink
            if i in inverted:
                ink = self._spotlight(
                    "inverse", x, y, ink, self.ink if light == self.accent else light
                )
            elif i == selected or (digit == lit_digit if digit else chance(rng, lit_share * share)):
                ink = self._spotlight(spotlight, x, y, ink, light)
            for kind in alarm.split() * (i in alarmed):
                ink = self._spotlight(kind, x, y, ink, red)
            inks[i] = ink
        variant.draw_cages(self.ink)

        dy = (rng.gauss(0, 0.025) + rng.uniform(0, 0.08) * bool(game.cages)) * self.layout.cell
        for i, x, y in self.sheet.cells():
            if written[i]:
                text = game.spell(written[i])
                mask = (digits.given if game.givens[i] else digits.entry).face.mask(text)
                if self.is_embossed:
                    page.stamp_centred(mask, x + 1.5, y + dy + 2, grey(0), 0.4)
                page.stamp_centred(mask, x, y + dy, inks[i])
                self.sheet.labels[i].show(PRINTED, text)
            elif i not in inverted and chance(rng, share):
                candidates.draw(i, x, y)
            elif i == selected and chance(rng, 0.6):
                self._draw_caret(x, y + dy)
        if len(candidates.drawn) > 30 and chance(rng, 0.12):
            self._draw_chain(candidates.drawn)

    def _draw_caret(self, x: float, y: float) -> None:
        rng, cell = self.rng, self.layout.cell
        reach, width = (
            self.digits.entry.face.height * rng.uniform(0.62, 0.95),
            rng.uniform(0.008, 0.022),
        )
        colour = rng.choice([self.ink, self.ink, self.accent, self.digits.entry.ink])
        x += rng.choice([0, 0, 0, -0.35]) * cell
        self.page.rectangle(x - width * cell, y - reach, x + width * cell, y + reach, colour)

    def _draw_chain(self, marks: list[tuple[float, float]]) -> None:
        """Links candidates, as a solver's diagram does."""
        rng, cell = self.rng, self.layout.cell
        colour, width = vivid(rng, self.page.colour), cell * rng.uniform(0.015, 0.05)
        points = np.array(rng.sample(marks, rng.randint(3, 9)))
        for start, end in zip(points, points[1:], strict=False):
            step = (end - start) / (np.linalg.norm(end - start) + 1e-6) * cell * 0.14
            head = [end - 2 * step + side * step[::-1] * [0.4, -0.4] for side in (1, -1)]
            polyline(
                self.page, np.array([start + step, end - step, *head, end - step]), width, colour
            )

    def _annotate(self) -> None:
        """Lays a tint over a row, a column and a box, as a tutorial does."""
        rng, centres, half = self.rng, self.layout.centres(), self.layout.cell * 0.48
        shown = [house for house in houses(self.game.shape, "classic", self.game.regions) if house]
        for house in rng.sample(shown, 3):
            (left, top), (right, bottom) = centres[min(house)], centres[max(house)]
            box = (left - half, top - half, right + half, bottom + half)
            self.page.rectangle(*box, vivid(rng, self.page.colour), rng.uniform(0.15, 0.35))

    def _draw_labels(self) -> None:
        """Numbers or letters along the top and the left."""
        rng, layout = self.rng, self.layout
        face = fonts.Type(self.digits.font, layout.cell * rng.uniform(0.2, 0.5))
        away, has_letters = layout.cell * rng.uniform(0.8, 1.05), chance(rng, 0.5)
        for i, (x, y) in enumerate(zip(layout.xs, layout.ys, strict=True)):
            self.page.stamp_centred(face.mask(str(i + 1)), x, layout.ys[0] - away, self.ink)
            name = chr(ord("A") + i) if has_letters else str(i + 1)
            self.page.stamp_centred(face.mask(name), layout.xs[0] - away, y, self.ink)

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
        rng, layout, symbols = self.rng, self.layout, self.game.symbols
        per_row = rng.choice([len(symbols)] * 3 + [5, 3])
        pitch = layout.cell * (1 if per_row == len(symbols) else rng.uniform(1.3, 1.8))
        top = layout.ys[-1] + layout.cell * rng.uniform(0.55, 1.8) + pitch / 2
        left = layout.left
        if per_row == 3 and chance(rng, 0.5):
            left += layout.span + layout.cell * rng.uniform(0.3, 1.2)
            top = rng.choice(layout.ys[:5])
        key = rounded_square(pitch * rng.uniform(0.8, 0.95), pitch * rng.choice([0.05, 0.2, 0.4]))
        fill = rng.choice([0, 0.15, 0.3, 1])
        face = fonts.Type(self.digits.font, pitch * rng.uniform(0.3, 0.6))
        for i, symbol in enumerate(symbols):
            x, y = left + (i % per_row + 0.5) * pitch, top + i // per_row * pitch
            self.page.stamp_centred(key, x, y, self.accent, fill)
            ink = self.page.colour if fill == 1 else self.ink
            self.page.stamp_centred(face.mask(symbol), x, y, ink)
