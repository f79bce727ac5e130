"""Grids as printed on paper: puzzles, a player's writing, and things that only look alike."""

from random import Random

import numpy as np

from .. import classes
from . import fonts
from .hand import Hand
from .houses import BOXES, DIAGONALS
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
    smooth_noise,
)
from .puzzles import Game
from .ruling import Layout, Line, rule
from .variants import Variant


def paper_colour(rng: Random) -> Colour:
    return mix(grey(rng.uniform(205, 255)), any_colour(rng, 190, 245), rng.random() ** 2)


def _ink(rng: Random) -> Colour:
    return grey(rng.uniform(0, 60)) if chance(rng, 0.8) else any_colour(rng, 30, 115)


def _draw_lines(rng: Random, page: Page, layout: Layout, ink: Colour, regions: list[int]) -> None:
    colour = ink if chance(rng, 0.8) else any_colour(rng, 20, 150)
    pattern = "dotted" if chance(rng, 0.1) else "solid"
    faintness = rng.uniform(0.2, 0.7) if chance(rng, 0.3) and pattern == "solid" else 1
    thin = Line(colour, log_uniform(rng, 0.014, 0.055), faintness, pattern)
    thick = Line(colour, rng.uniform(thin.width, 0.12))
    if chance(rng, 0.06):
        thick = Line(colour, rng.uniform(0.1, 0.17), 1, "double")
    if regions != BOXES:
        thick = Line(colour, max(thick.width, thin.width * rng.uniform(1.8, 2.6) * faintness))
    elif chance(rng, 0.05):
        thick = thin
    borders = [thick, Line(colour, rng.uniform(0.08, 0.22)), thin, None]
    rule(rng, page, layout, thin, thick, rng.choices(borders, [70, 14, 8, 8])[0], regions)
    page.mark_centres(layout.xs, layout.ys, layout.cell)


def _shade(rng: Random, page: Page, layout: Layout, digits: list[int]) -> None:
    tint = any_colour(rng, 160, 235) if chance(rng, 0.6) else grey(rng.uniform(155, 220))
    kind = rng.choices(["none", "boxes", "givens", "some", "all"], [62, 20, 5, 8, 5])[0]
    boxes = rng.choice([[0, 2, 4, 6, 8], [1, 3, 5, 7], [0, 2, 6, 8], [0, 4, 8], [4]])
    prizes = rng.sample(rng.choice([range(81), DIAGONALS[0] + DIAGONALS[1]]), rng.randint(1, 5))
    prizes += rng.sample(range(81), rng.choice([0, 0, 20]))
    for i, digit in enumerate(digits):
        shaded = {
            "boxes": BOXES[i] in boxes,
            "givens": digit != 0,
            "some": i in prizes,
            "all": True,
        }
        if shaded.get(kind):
            layout.fill(page, i, tint)


def _worn(rng: Random, mask: Array, roughness: float) -> Array:
    """Type as a cheap press or a dry printer leaves it."""
    if not roughness:
        return mask
    return mask * np.clip(0.9 + smooth_noise(rng, 14, *mask.shape[::-1]) * roughness, 0, 1)


def print_grid(rng: Random, page: Page, layout: Layout, game: Game, variant: Variant) -> Colour:
    """Prints the shading and the lines, and returns the ink."""
    ink = grey(rng.uniform(210, 255)) if luma(page.colour) < 128 else _ink(rng)
    if game.rules == "classic" and luma(page.colour) >= 128:
        _shade(rng, page, layout, game.givens)
    for i, colour in variant.backgrounds().items():
        layout.fill(page, i, colour)
    _draw_lines(rng, page, layout, ink, variant.ruled_regions)
    variant.draw_marks(ink)
    return ink


def print_digits(
    rng: Random, page: Page, layout: Layout, digits: list[int], ink: Colour, held_out: bool
) -> list[int]:
    """Prints the digits in a random house style, and returns each cell's class."""
    cell = layout.cell
    face = fonts.Type(
        (fonts.hand_font if chance(rng, 0.06) else fonts.print_font)(rng, held_out),
        cell * rng.triangular(0.26, 0.78, 0.52),
        rng.triangular(0.78, 1.2, 1),
        rng.choice([0, 0, 0, 0, 1, 2, 3, 5]),
    )
    dx, dy = rng.gauss(0, 0.025) * cell, rng.gauss(0, 0.04) * cell
    roughness = rng.uniform(0.1, 0.45) if not held_out and chance(rng, 0.15) else 0
    filler = "" if held_out or chance(rng, 0.95) else rng.choice("000.-")
    second_ink, split = any_colour(rng, 40, 120), rng.choice([3, 4, 5, 6]) * chance(rng, 0.012)
    for i, (x, y) in enumerate(layout.centres()):
        if digits[i] or filler:
            mask = _worn(rng, face.mask(str(digits[i] or filler)), roughness)
            colour = second_ink if split and i % 9 >= split else ink
            page.stamp_centred(mask, x + dx, y + dy, colour, rng.uniform(0.9, 1))
    blank = classes.PENCIL_MARKS if filler else classes.BLANK
    return [classes.printed(digit) if digit else blank for digit in digits]


def copy_by_hand(page: Page, layout: Layout, digits: list[int], hand: Hand) -> list[int]:
    for digit, (x, y) in zip(digits, layout.centres(), strict=True):
        if digit:
            hand.enter(page, digit, x, y, layout.cell)
    return [classes.handwritten(digit) if digit else classes.BLANK for digit in digits]


def rule_squared_paper(rng: Random, page: Page, layout: Layout, hand: Hand) -> None:
    """Faint squares over the whole sheet, and boxes drawn on them with the pen."""
    cell, faint = layout.cell, Line(any_colour(rng, 90, 170), 0.025, rng.uniform(0.3, 0.8))
    sheet = Layout(layout.left - 6 * cell, layout.top - 6 * cell, cell, 21, 21)
    rule(rng, page, sheet, faint, faint, None, BOXES)
    drawn = Line(hand.colour, rng.uniform(0.04, 0.08), hand.opacity)
    rule(rng, page, layout, faint, drawn, drawn, BOXES)
    page.mark_centres(sheet.xs, sheet.ys, cell)


def write_entries(page: Page, layout: Layout, game: Game, hand: Hand, labels: list[int]) -> None:
    rng, cell = hand.rng, layout.cell
    marks_share = rng.choice([0, 0, 0.3, 0.7])
    erased_share = rng.choice([0, 0.1, 0.3]) if hand.is_pencil else 0
    mended_share = 0 if hand.held_out else rng.choice([0, 0, 0.08])
    for i, (x, y) in enumerate(layout.centres()):
        if game.givens[i] or labels[i] == classes.PENCIL_MARKS and not game.entries[i]:
            continue
        if mended_share and chance(rng, mended_share):
            hand.mend(page, game.entries[i], x, y, cell)
            labels[i] = (
                classes.handwritten(game.entries[i]) if game.entries[i] else classes.PENCIL_MARKS
            )
            continue
        if chance(rng, erased_share):
            hand.erase(page, x, y, cell)
        if game.entries[i]:
            if chance(rng, marks_share * 0.25):
                size = rng.uniform(0.15, 0.22) * cell
                for dx in rng.sample([-0.36, 0.36], rng.randint(1, 2)):
                    hand.write(page, rng.randint(1, 9), x + dx * cell, y - 0.33 * cell, size)
            hand.enter(page, game.entries[i], x, y, cell)
            labels[i] = classes.handwritten(game.entries[i])
        elif chance(rng, marks_share):
            marks = hand.pencil_marks(page, x, y, cell, rng.choice([1, 1, 2, 2, 2, 3, 3, 4]))
            labels[i] = classes.lone_mark(marks[0]) if len(marks) == 1 else classes.PENCIL_MARKS


def print_lookalike(rng: Random, page: Page, layout: Layout, held_out: bool) -> list[int]:
    """Prints a crossword or a table of letters or numbers, and returns each cell's class."""
    ink, cell = _ink(rng), layout.cell
    _draw_lines(rng, page, layout, ink, BOXES if chance(rng, 0.3) else [0] * 81)
    font = (fonts.hand_font if chance(rng, 0.25) else fonts.print_font)(rng, held_out)
    black_share, lettered_share = rng.uniform(0.06, 0.35), rng.choice([0, 0, 0.4, 1])
    kind = rng.choice(["crossword", "crossword", "letters", "numbers"])
    face = fonts.Type(font, cell * rng.uniform(0.33, 0.48 if kind == "numbers" else 0.6))
    clue_face = fonts.Type(font, max(cell * 0.18, 3))
    labels = []
    for i, (x, y) in enumerate(layout.centres()):
        label = classes.OTHER
        if kind == "crossword" and chance(rng, black_share):
            layout.fill(page, i, ink)
        elif kind == "crossword" and chance(rng, 0.3):
            number = clue_face.mask(str(rng.randint(1, 30)))
            page.stamp_centred(number, x - 0.28 * cell, y - 0.32 * cell, ink)
            label = classes.PENCIL_MARKS
        elif not chance(rng, lettered_share if kind == "crossword" else 0.8):
            label = classes.BLANK
        else:
            text = rng.randint(10, 99) if kind == "numbers" else rng.choice("ACDEFHKLMNPRUVWXY")
            page.stamp_centred(face.mask(str(text)), x, y, ink)
        labels.append(label)
    return labels
