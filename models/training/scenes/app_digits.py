"""How an app tells givens, entries and candidates apart."""

from dataclasses import dataclass
from random import Random

from .. import classes
from . import fonts
from .paint import Colour, Page, any_colour, chance, grey, luma, mix, rounded_square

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
}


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
    def __init__(self, rng: Random, page: Page, cell: float, held_out: bool) -> None:
        self.rng, self.page, self.cell = rng, page, cell
        self.plain = mix(grey(255 * (luma(page.colour) < 128)), page.colour, rng.random() ** 2 / 3)
        self.accent = vivid(rng, page.colour)
        self.distinction = rng.choices(list(DISTINCTIONS), list(DISTINCTIONS.values()))[0]
        self.font = fonts.print_font(rng, held_out)
        height = cell * (rng.uniform(0.14, 0.28) if chance(rng, 0.1) else rng.uniform(0.28, 0.66))
        given_ink, entry_ink = self._inks()
        is_bold = self.distinction == "weight" or chance(rng, 0.2)
        self.given = Style(fonts.Type(self.font, height, 1, rng.randint(4, 7) * is_bold), given_ink)
        entry_font = self.font
        if self.distinction == "font" or chance(rng, 0.04):
            entry_font = fonts.hand_font(rng, held_out)
        entry_height = height * (rng.uniform(0.82, 1.12) if chance(rng, 0.12) else 1)
        entry_weight = 4 * (not is_bold and chance(rng, 0.06))
        self.entry = Style(fonts.Type(entry_font, entry_height, 1, entry_weight), entry_ink)
        self.candidates = rng.choices(["slots", "row", "top"], [58, 36, 6])[0]
        largest = 0.24 if self.candidates == "slots" else 0.32
        small = min(cell * rng.uniform(0.12, largest), height * rng.uniform(0.48, 0.7))
        faded = mix(rng.choice([given_ink, entry_ink]), page.colour, rng.random() ** 2 / 2)
        self.candidate = Style(fonts.Type(self.font, max(small, 3)), faded)
        self.candidate_step = cell * rng.uniform(0.26, 0.33)
        self.candidate_counts = rng.choice([[1], [1, 1, 2, 2, 3], [1, 2, 2, 3, 3, 4, 5, 7]])
        self.lit_candidate = rng.randint(1, 9) * chance(rng, 0.3)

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

    def draw_candidates(self, x: float, y: float) -> int:
        """Returns the cell's label."""
        rng, style = self.rng, self.candidate
        digits = sorted(rng.sample(range(1, 10), rng.choice(self.candidate_counts)))
        width = style.face.height * 0.78
        per_row = min(max(int(0.92 * self.cell / width), 3), 5)
        rows = [digits[i : i + per_row] for i in range(0, len(digits), per_row)]
        top = -0.32 * self.cell if self.candidates == "top" else (1 - len(rows)) * width * 0.8
        for level, row in enumerate(rows):
            for i, digit in enumerate(row):
                dx, dy = (i - (len(row) - 1) / 2) * width, top + level * width * 1.6
                if self.candidates == "slots":
                    dx, dy = ((n - 1) * self.candidate_step for n in divmod(digit - 1, 3)[::-1])
                mask = style.face.mask(str(digit))
                if digit == self.lit_candidate and digit % 2:
                    disc = rounded_square(width * 2.2, width * 1.1)
                    self.page.stamp_centred(disc, x + dx, y + dy, self.plain, 0.35)
                elif digit == self.lit_candidate:
                    box = (x + dx - width / 2, y + dy - width, x + dx + width / 2, y + dy + width)
                    self.page.rectangle(*box, self.accent, 0.4)
                self.page.stamp_centred(mask, x + dx, y + dy, style.ink)
        return classes.lone_mark(digits[0]) if len(digits) == 1 else classes.PENCIL_MARKS
