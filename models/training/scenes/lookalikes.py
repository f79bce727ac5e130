"""Grids that are no sudoku: crosswords, kakuros, tables, calendars, keypads, pieces of a 9x9."""

from random import Random

import numpy as np

from ..labels import MARKS, OTHER, PRINTED, SYMBOLS, UNKNOWN_MARKS, Label
from . import fonts
from .paint import Page, chance, polyline
from .paper import draw_lines, printers_ink
from .ruling import Layout
from .shapes import CLASSIC

KEYS = ["123A456B789C*0#D", "789/456x123-0.=+", "123+456-789xC0=/"]


ARABIC_FONTS = ["DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono", "FreeSerif", "FreeSerifBold"]
OTHER_SYMBOLS = {
    "1۲۳۴۵۶۷۸9": ARABIC_FONTS,
    "1٢٣٤٥٦٧٨9": ARABIC_FONTS,
    "一二三四五六七八九": ["ipag", "sawarabi-mincho-medium", "kiloji"],
    "๑๒๓๔๕๖๗๘๙": ["FreeSerif", "Purisa"],
    "●▲■◆★♥♣♠✚": ["DejaVuSans"],
    "ABCDEFHKM": [],
    "RNUWEAPXY": [],
}
"""Each with the fonts that have it, or none if all do. The Arabic 1 and 9 look just like ours."""


def print_other_symbols(rng: Random, page: Page, layout: Layout, held_out: bool) -> list[Label]:
    """A sudoku whose symbols the product doesn't know."""
    ink, (symbols, names) = printers_ink(rng), rng.choice(list(OTHER_SYMBOLS.items()))
    draw_lines(rng, page, layout, ink, layout.shape.boxes)
    font = fonts.named(rng.choice(names)) if names else fonts.print_font(rng, held_out)
    face = fonts.Type(font, layout.cell * rng.uniform(0.35, 0.62), 1, rng.choice([0, 0, 2, 4]))
    labels = [Label() for _ in layout.centres()]
    for label, (x, y) in zip(labels, layout.centres(), strict=True):
        if chance(rng, 0.37):
            text, label.kind = rng.choice(symbols), OTHER
            page.stamp_centred(face.mask(text), x, y, ink)
            if text in SYMBOLS:
                label.show(PRINTED, text)
    return labels


def _texts(rng: Random, kind: str, count: int) -> list[str]:
    first = rng.randint(-5, 1)
    match kind:
        case "calendar":
            return [str((first + i - 1) % 31 + 1) for i in range(count)]
        case "keypad":
            return list(rng.choice(KEYS) * count)[:count]
        case "numbers":
            most = rng.choice([20, 99, 99, 300])
            return [str(rng.randint(1, most)) * chance(rng, 0.85) for _ in range(count)]
        case "piece" | "kakuro":
            share = rng.uniform(0.25, 0.6) if kind == "piece" else rng.choice([0, 0, 0.4])
            return [str(rng.randint(1, 9)) * chance(rng, share) for _ in range(count)]
    share = rng.choice([0, 0, 0.4, 1]) if kind == "crossword" else 0.8
    return [rng.choice("ACDEFHKLMNPRUVWXY") * chance(rng, share) for _ in range(count)]


def print_lookalike(rng: Random, page: Page, layout: Layout, held_out: bool) -> list[Label]:
    ink, cell, side = printers_ink(rng), layout.cell, layout.shape.side
    kinds = ["crossword", "crossword", "kakuro", "letters", "numbers", "numbers", "calendar"]
    kind = rng.choice(kinds + ["piece"] * 3 * (side < 9) + ["keypad"] * 2 * (side == 4))
    centres, (top, left) = layout.centres(), (rng.randint(0, max(9 - side, 0)) for _ in "yx")
    regions = layout.shape.boxes if chance(rng, 0.2) else [0] * len(centres)
    if kind == "piece":
        regions = [
            CLASSIC.boxes[9 * (top + i // side) + left + i % side] for i in range(len(centres))
        ]
    draw_lines(rng, page, layout, ink, regions)
    font = (fonts.hand_font if chance(rng, 0.2) else fonts.print_font)(rng, held_out)
    face = fonts.Type(
        font, cell * rng.uniform(0.3, 0.42 if kind in ("numbers", "calendar") else 0.6)
    )
    clue_face = fonts.Type(font, max(cell * 0.18, 3))
    black_share = rng.uniform(0.06, 0.4) * (kind in ("crossword", "kakuro"))
    labels = [Label() for _ in centres]
    for i, text in enumerate(_texts(rng, kind, len(centres))):
        (x, y), clue = centres[i], clue_face.mask(str(rng.randint(1, 40)))
        if chance(rng, black_share):
            layout.fill(page, i, ink)
            labels[i].kind = OTHER
            if kind == "kakuro":
                polyline(page, np.array([[x, y]] * 2) + [[-cell / 2], [cell / 2]], 1.5, page.colour)
                away = rng.choice([-0.22, 0.22]) * cell
                page.stamp_centred(clue, x + away, y - away, page.colour)
        elif kind == "crossword" and chance(rng, 0.3):
            page.stamp_centred(clue, x - 0.28 * cell, y - 0.32 * cell, ink)
            labels[i].kind, labels[i].marks = MARKS, UNKNOWN_MARKS
        elif text:
            page.stamp_centred(face.mask(text), x, y, ink)
            labels[i].kind = OTHER
            if text in SYMBOLS:
                labels[i].show(PRINTED, text)
    return labels
