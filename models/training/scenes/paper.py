"""Puzzles as printed on paper, and a player's writing in them."""

from random import Random

import numpy as np

from ..labels import HANDWRITTEN, MARKS, PRINTED
from . import fonts
from .hand import Hand
from .paint import (
    Array,
    Colour,
    Page,
    any_colour,
    chance,
    grey,
    log_uniform,
    luma,
    mix,
    rounded_square,
    smooth_noise,
)
from .ruling import Layout, Line, rule
from .shapes import CLASSIC, Shape
from .sheet import Sheet
from .variants import Variant


def paper_colour(rng: Random) -> Colour:
    return mix(grey(rng.uniform(205, 255)), any_colour(rng, 190, 245), rng.random() ** 2)


def printers_ink(rng: Random) -> Colour:
    return grey(rng.uniform(0, 60)) if chance(rng, 0.8) else any_colour(rng, 30, 115)


def draw_lines(
    rng: Random, page: Page, layout: Layout, ink: Colour, regions: list[int], finest: bool = False
) -> None:
    """Cages need the `finest` lines, or would be lost under them."""
    colour, scale = ink if chance(rng, 0.8) else any_colour(rng, 20, 150), 0.6 if finest else 1
    pattern = "dotted" if chance(rng, 0.1) and not finest else "solid"
    faintness = rng.uniform(0.2, 0.7) if chance(rng, 0.3) and pattern == "solid" else 1
    thin = Line(colour, log_uniform(rng, 0.014, 0.055) * scale, faintness, pattern)
    thick = Line(colour, rng.uniform(thin.width, 0.12 * scale))
    if chance(rng, 0.06) and not finest:
        thick = Line(colour, rng.uniform(0.1, 0.17), 1, "double")
    if regions == layout.shape.boxes and chance(rng, 0.06 if layout.shape.side >= 9 else 0.16):
        thick = thin
    elif regions != CLASSIC.boxes:
        thick = Line(colour, max(thick.width, thin.width * rng.uniform(1.8, 2.6) * faintness))
    borders = [thick, Line(colour, rng.uniform(0.08, 0.22) * scale**2), thin, None]
    rule(rng, page, layout, thin, thick, rng.choices(borders, [70, 14, 8, 8])[0], regions)
    layout.mark_centres(page)


def _shade(sheet: Sheet) -> None:
    rng, shape = sheet.rng, sheet.game.shape
    tint = any_colour(rng, 160, 235) if chance(rng, 0.6) else grey(rng.uniform(155, 220))
    kind = rng.choices(["none", "boxes", "givens", "some", "all"], [62, 20, 5, 8, 5])[0]
    across, parity = shape.side // shape.box_columns, rng.randrange(2)
    boxes = [box for box in set(shape.boxes) if sum(divmod(box, across)) % 2 == parity]
    if shape == CLASSIC and chance(rng, 0.6):
        boxes = rng.choice([[0, 2, 6, 8], [0, 4, 8], [4]])
    prizes = rng.sample(rng.choice([shape.cells, sum(shape.diagonals, [])]), rng.randint(1, 5))
    prizes += rng.sample(shape.cells, rng.choice([0, 0, len(shape.cells) // 4]))
    for i in shape.cells:
        shaded = {
            "boxes": shape.boxes[i] in boxes,
            "givens": sheet.game.givens[i] != 0,
            "some": i in prizes,
            "all": True,
        }
        if shaded.get(kind):
            sheet.layout.fill(sheet.page, i, tint)


def _worn(rng: Random, mask: Array, roughness: float) -> Array:
    """Type as a cheap press or a dry printer leaves it."""
    if not roughness:
        return mask
    return mask * np.clip(0.9 + smooth_noise(rng, 14, *mask.shape[::-1]) * roughness, 0, 1)


def print_grid(sheet: Sheet) -> Colour:
    """Prints the shading, the lines and the signs of the rules, and returns the ink."""
    rng, page, variant = sheet.rng, sheet.page, Variant(sheet)
    ink = grey(rng.uniform(210, 255)) if luma(page.colour) < 128 else printers_ink(rng)
    may_shade = sheet.game.rules == "classic" and (sheet.game.is_plain or chance(rng, 0.5))
    if may_shade and luma(page.colour) >= 128:
        _shade(sheet)
    for i, colour in variant.backgrounds().items():
        sheet.layout.fill(page, i, colour)
    draw_lines(rng, page, sheet.layout, ink, variant.ruled_regions, bool(sheet.game.cages))
    variant.draw_marks(ink)
    variant.draw_cages(ink)
    return ink


def print_digits(sheet: Sheet, ink: Colour) -> None:
    """Prints the givens in a random house style."""
    rng, game, cell, held_out = sheet.rng, sheet.game, sheet.layout.cell, sheet.held_out
    largest = 0.55 if game.cages or game.has_two_figures else 0.78
    face = fonts.Type(
        (fonts.hand_font if chance(rng, 0.06) else fonts.print_font)(rng, held_out),
        cell * rng.triangular(0.26, largest, largest * 2 / 3),
        rng.triangular(0.78, 1.2, 1),
        rng.choice([0, 0, 0, 0, 1, 2, 3, 5]),
        rng.randint(7, 12) * (not held_out and chance(rng, 0.02)),
    )
    dx, dy = rng.gauss(0, 0.025) * cell, rng.gauss(0, 0.04) * cell
    roughness = rng.uniform(0.1, 0.45) if not held_out and chance(rng, 0.15) else 0
    has_filler = not held_out and game.shape.side <= 9 and not game.cages and chance(rng, 0.08)
    filler = rng.choice("000...-") * has_filler
    dot_side = face.height * rng.uniform(0.12, 0.45)
    dot = rounded_square(dot_side, dot_side * rng.choice([0.5, 0.5, 0.5, 0.1]))
    second_ink, split = any_colour(rng, 40, 120), rng.choice([3, 4, 5, 6]) * chance(rng, 0.012)
    for i, x, y in sheet.cells():
        text = game.spell(game.givens[i]) if game.givens[i] else filler
        if text:
            colour = second_ink if split and i % game.shape.side >= split else ink
            mask = _worn(rng, dot if text == "." else face.mask(text), roughness)
            sheet.page.stamp_centred(mask, x + dx, y + dy, colour, rng.uniform(0.9, 1))
        if text.isalnum():
            sheet.labels[i].show(PRINTED, text)
        elif text:
            sheet.labels[i].kind = MARKS


def copy_by_hand(sheet: Sheet, hand: Hand) -> None:
    for i, x, y in sheet.cells():
        if sheet.game.givens[i]:
            text = sheet.game.spell(sheet.game.givens[i])
            hand.enter(sheet.page, text, x, y, sheet.layout.cell)
            sheet.labels[i].show(HANDWRITTEN, text)


def rule_squared_paper(sheet: Sheet, hand: Hand) -> None:
    """Faint squares over the whole sheet, and boxes drawn on them with the pen."""
    rng, page, layout = sheet.rng, sheet.page, sheet.layout
    cell, faint = layout.cell, Line(any_colour(rng, 90, 170), 0.025, rng.uniform(0.3, 0.8))
    squares = Layout(layout.left - 6 * cell, layout.top - 6 * cell, cell, Shape(22, 22, 22))
    rule(rng, page, squares, faint, faint, None, squares.shape.boxes)
    drawn = Line(hand.colour, rng.uniform(0.04, 0.08), hand.opacity)
    rule(rng, page, layout, faint, drawn, drawn, layout.shape.boxes)
    squares.mark_centres(page)


def write_entries(sheet: Sheet, hand: Hand, has_corrections: bool) -> None:
    rng, page, game, cell = sheet.rng, sheet.page, sheet.game, sheet.layout.cell
    marks_share = rng.choice([0, 0, 0.3, 0.7, 1])
    erased_share = rng.choice([0, 0.1, 0.25]) if hand.is_pencil else 0
    corrected_share, blot_share, pair_share = (
        rng.choice([0, 0, 0.04, 0.12]) * has_corrections for _ in range(3)
    )
    counts = rng.choice([[1, 1, 1, 2, 2, 3], [1, 2, 2, 2, 3, 3, 4], [2, 2, 3, 3, 4, 4, 5, 6]])
    for i, x, y in sheet.cells():
        label, text = sheet.labels[i], game.spell(game.entries[i]) if game.entries[i] else ""
        if game.givens[i] or (label.kind and not text):
            continue
        wrong = rng.choice([symbol for symbol in game.symbols if symbol != text])
        if chance(rng, corrected_share):
            hand.correct(page, wrong, text, x, y, cell)
            label.kind = MARKS
        elif not text and chance(rng, blot_share):
            hand.blot(page, x, y, cell)
            label.kind = MARKS
        elif not text and len(game.symbols) <= 9 and chance(rng, pair_share):
            pair = sorted(rng.sample(game.symbols, 2))
            hand.write_pair(page, pair, x, y, cell)
            label.pencil(pair)
        else:
            if chance(rng, erased_share):
                hand.erase(page, wrong, x, y, cell, 0.48 if has_corrections else 0.2)
            if chance(rng, marks_share * (0.25 if text else 1)):
                marks = rng.sample(
                    game.symbols,
                    rng.randint(1, 2)
                    if text
                    else min(rng.choice(counts), 4 + 2 * (len(game.symbols) > 4)),
                )
                marks.sort(key=game.symbols.index)
                hand.pencil_marks(page, marks, x, y, cell, bool(text), bool(label.sum))
                label.pencil(marks)
            if text:
                hand.enter(page, text, x, y, cell)
        if text:
            label.show(HANDWRITTEN, text)
