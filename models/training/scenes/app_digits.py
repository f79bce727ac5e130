"""How an app tells givens, entries and candidates apart."""

from dataclasses import dataclass
from random import Random

from . import fonts
from .paint import Colour, any_colour, chance, grey, luma, mix, rounded_square
from .sheet import Sheet

DISTINCTIONS = {
    "coloured entries": 42,
    "coloured givens": 7,
    "two colours": 8,
    "paler entries": 8,
    "paler givens": 4,
    "weight": 10,
    "shaded givens": 16,
    "shaded entries": 3,
    "font": 2,
    "size": 2,
}
ARRANGEMENTS = {
    "slots": 50,
    "keypad": 4,
    "row": 20,
    "top": 8,
    "corners": 10,
    "corners and row": 5,
    "bottom": 3,
}
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
"""The order in which marks take the places around a cell's edge."""


def vivid(rng: Random, background: Colour) -> Colour:
    while True:
        colour = any_colour(rng, *((115, 215) if luma(background) < 128 else (50, 160)))
        if max(colour) - min(colour) > 70:
            return colour


@dataclass
class Style:
    face: fonts.Type
    ink: Colour


class Digits:
    def __init__(self, sheet: Sheet) -> None:
        rng, page, cell, held_out = sheet.rng, sheet.page, sheet.layout.cell, sheet.held_out
        self.rng, self.page = rng, page
        self.plain = mix(grey(255 * (luma(page.colour) < 128)), page.colour, rng.random() ** 2 / 3)
        self.accent = vivid(rng, page.colour)
        self.distinction = rng.choices(list(DISTINCTIONS), list(DISTINCTIONS.values()))[0]
        self.font = (fonts.hand_font if chance(rng, 0.03) else fonts.print_font)(rng, held_out)
        is_small = not sheet.game.cages and chance(rng, 0.1)
        height = cell * (rng.uniform(0.14, 0.28) if is_small else rng.uniform(0.28, 0.68))
        height = min(height, cell * 0.52) if sheet.game.has_two_figures else height
        given_ink, entry_ink = self._inks()
        is_bold = self.distinction == "weight" or chance(rng, 0.2)
        pixels = rng.randint(7, 12) * (not held_out and chance(rng, 0.05))
        face = fonts.Type(self.font, height, 1, rng.randint(4, 7) * is_bold, pixels)
        self.given = Style(face, given_ink)
        entry_font = self.font
        if self.distinction == "font" or chance(rng, 0.04):
            entry_font = fonts.hand_font(rng, held_out)
        entry_height = height * (rng.uniform(0.82, 1.12) if chance(rng, 0.12) else 1)
        if self.distinction == "size":
            entry_height = height * rng.uniform(0.65, 0.82)
        entry_weight = 4 * (not is_bold and chance(rng, 0.06))
        self.entry = Style(fonts.Type(entry_font, entry_height, 1, entry_weight, pixels), entry_ink)
        is_colourless = self.distinction in ("weight", "shaded givens", "shaded entries", "size")
        has_rainbow = chance(rng, 0.1 if is_colourless or not any(sheet.game.entries) else 0)
        self.rainbow = [vivid(rng, page.colour) for _ in sheet.game.symbols * has_rainbow]
        """A colour for each digit, or none."""

    def _inks(self) -> tuple[Colour, Colour]:
        rng, plain, accent = self.rng, self.plain, self.accent
        one = plain if chance(rng, 0.8) else accent
        pale = mix(one, self.page.colour, rng.uniform(0.22, 0.55))
        other = vivid(rng, self.page.colour)
        while max(abs(a - b) for a, b in zip(accent, other, strict=True)) < 60:
            other = vivid(rng, self.page.colour)
        return {
            "coloured entries": (plain, mix(accent, plain, rng.random() ** 3 / 2)),
            "coloured givens": (accent, plain),
            "two colours": (other, accent),
            "paler entries": (one, pale),
            "paler givens": (pale, one),
        }.get(self.distinction, (one, one))


class Candidates:
    def __init__(self, sheet: Sheet, digits: Digits) -> None:
        rng, cell, game = sheet.rng, sheet.layout.cell, sheet.game
        self.sheet, self.digits, count = sheet, digits, len(game.symbols)
        self.arrangement = rng.choices(list(ARRANGEMENTS), list(ARRANGEMENTS.values()))[0]
        if count > 9 or (game.cages and self.arrangement in ("top", "corners", "corners and row")):
            self.arrangement = "slots"
        self.columns = 2 if count == 4 else 3 if count <= 9 else 4
        self.rows = 3 if count == 6 and chance(rng, 0.4) else -(-count // self.columns)
        # A killer's sum leaves less room.
        self.room = rng.uniform(0.68, 0.9) if game.cages else 1
        self.drop = cell * (1 - self.room) * rng.uniform(0.1, 0.4)
        self.step = cell * self.room * rng.uniform(0.72, 0.99) / self.columns
        largest = (
            0.82 * self.step if self.arrangement in ("slots", "keypad") else 0.32 * cell * self.room
        )
        height = min(
            rng.uniform(0.42, 1.1) * largest, digits.given.face.height * rng.uniform(0.42, 0.72)
        )
        self.pitch = rng.uniform(0.68, 1.2)
        """From one mark of a row to the next, in their heights."""
        self.has_commas = self.pitch > 1 and chance(rng, 0.4)
        self.has_dots = self.arrangement == "slots" and count == 9 and chance(rng, 0.06)
        """In the slots of the other digits."""
        font = digits.font if chance(rng, 0.6) else fonts.print_font(rng, sheet.held_out)
        self.face = fonts.Type(
            font,
            max(height, min(0.115 * cell, largest)),
            rng.triangular(0.8, 1.2, 1),
            rng.choice([0, 0, 0, 3, 6]),
        )
        ink = rng.choice([digits.given.ink, digits.entry.ink, digits.plain, digits.accent])
        self.ink = mix(ink, sheet.page.colour, rng.random() ** 2 * 0.6)
        self.counts = rng.choice(
            [[1, 1, 1, 2], [1, 1, 2, 2, 3], [1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6], range(1, count + 1)]
        )
        self.lit = rng.randint(1, count) * chance(rng, 0.3)
        self.lit_share = rng.choice([0, 0, 0, 0.1])
        self.light = rng.choice(["disc", "solid disc", "ring", "box", "ink"])
        self.colours = [vivid(rng, sheet.page.colour) for _ in range(3)]
        self.drawn: list[tuple[float, float]] = []

    def _in_rows(self, count: int) -> list[tuple[float, float]]:
        cell, width = self.sheet.layout.cell, self.face.height * self.pitch
        per_row = min(max(int(0.9 * self.room * cell / width), 3), 6)
        width, line = min(width, 0.95 * cell / per_row), self.face.height * 1.24
        lengths = [min(per_row, count - first) for first in range(0, count, per_row)]
        edge, depth = (
            0.42 * cell * self.room - self.face.height / 2,
            (len(lengths) - 1) * line,
        )
        top = {"top": -edge, "bottom": edge - depth}.get(self.arrangement, -depth / 2)
        is_flush_left = self.arrangement == "top" and self.lit % 2 == 0
        return [
            (
                (i - ((per_row if is_flush_left else length) - 1) / 2) * width,
                top + level * line,
            )
            for level, length in enumerate(lengths)
            for i in range(length)
        ]

    def _places(self, digits: list[int]) -> list[tuple[float, float]]:
        if self.arrangement in ("slots", "keypad"):
            down = self.step * (-1 if self.arrangement == "keypad" else 1)
            slots = (divmod(digit - 1, self.columns) for digit in digits)
            return [
                ((x - (self.columns - 1) / 2) * self.step, (y - (self.rows - 1) / 2) * down)
                for y, x in slots
            ]
        is_mixed = self.arrangement == "corners and row"
        if self.arrangement == "corners" or (is_mixed and chance(self.sheet.rng, 0.5)):
            reach = 0.43 * self.sheet.layout.cell - self.face.height / 2
            corners = sorted(CORNERS[: len(digits)], key=lambda corner: corner[::-1])
            return [(x * reach, y * reach) for x, y in corners]
        return self._in_rows(len(digits))

    def draw(self, place: int, x: float, y: float) -> None:
        rng, game = self.sheet.rng, self.sheet.game
        count = min(rng.choice(self.counts), len(game.symbols))
        digits = sorted(rng.sample(range(1, len(game.symbols) + 1), count))
        for digit, (dx, dy) in zip(digits, self._places(digits), strict=True):
            at = x + dx, y + dy + self.drop
            ink = self.digits.rainbow[digit - 1] if self.digits.rainbow else self.ink
            if digit == self.lit or chance(rng, self.lit_share):
                ink = self._light_up(
                    *at, self.colours[0] if digit == self.lit else rng.choice(self.colours)
                )
            self.sheet.page.stamp_centred(self.face.mask(game.spell(digit)), *at, ink)
            self.drawn.append(at)
            if self.has_commas and self.arrangement in ("row", "top") and digit != digits[-1]:
                after = at[0] + self.face.height * self.pitch / 2
                self.sheet.page.stamp_centred(self.face.mask(","), after, at[1], ink)
        for dx, dy in self._places(list({*range(1, 10)} - {*digits})) if self.has_dots else []:
            dot = rounded_square(self.face.height / 5, self.face.height / 10)
            self.sheet.page.stamp_centred(dot, x + dx, y + dy + self.drop, self.ink, 0.5)
        self.sheet.labels[place].pencil([game.spell(digit) for digit in digits])
        if len(game.symbols) > 9:
            self.sheet.labels[place].pencil(["A", "B"])

    def _light_up(self, x: float, y: float, colour: Colour) -> Colour:
        """Returns the ink for the digit."""
        page, side = self.sheet.page, self.face.height * 1.6
        shape = rounded_square(side, side * (0.1 if self.light == "box" else 0.5))
        if self.light == "ink":
            return colour
        if self.light == "ring":
            shape = 4 * shape * (1 - shape)
        page.stamp_centred(shape, x, y, colour, 1 if self.light in ("solid disc", "ring") else 0.45)
        return page.colour if self.light == "solid disc" else self.ink
