"""The signs of rules that the product doesn't know: thermometers, arrows, lines, dots, letters."""

import cv2
import numpy as np

from . import fonts
from .paint import Array, Colour, any_colour, chance, grey, luma, mix, polyline, rounded_square
from .sheet import Sheet


def decorate(sheet: Sheet, ink: Colour) -> None:
    kinds = [_lines] * 4 + [_between_cells] * 4 + [_parities] * 2
    # No model sees the numbers outside the grid, so only the test scenes have those.
    kinds += [_outside] * 2 * sheet.held_out
    for draw in sheet.rng.sample(kinds, sheet.rng.choice([1, 1, 1, 2])):
        draw(sheet, ink)
        sheet.tags.append(draw.__name__.strip("_"))


def _tint(sheet: Sheet) -> Colour:
    rng, is_dark = sheet.rng, luma(sheet.page.colour) < 128
    plain = mix(sheet.page.colour, grey(255 * is_dark), rng.uniform(0.15, 0.4))
    return plain if chance(rng, 0.6) else any_colour(rng, *((80, 140) if is_dark else (130, 210)))


def _outline(shape: Array, width: float) -> Array:
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * max(round(width), 1) + 1,) * 2)
    return np.asarray(shape - cv2.erode(shape, kernel, borderValue=0))


def _barbs(tip: Array, step: Array) -> Array:
    """The two strokes of an arrow's head or a `>`, which points along `step`."""
    across = step[::-1] * [0.7, -0.7]
    return np.array([tip - step + across, tip, tip - step - across])


def _lines(sheet: Sheet, ink: Colour) -> None:
    rng, page, cell, centres = sheet.rng, sheet.page, sheet.layout.cell, sheet.layout.centres()
    kind, tint = rng.choice(["thermometer", "arrow", "line"]), _tint(sheet)
    width = cell * (rng.uniform(0.02, 0.09) if kind == "arrow" else rng.uniform(0.07, 0.34))
    side = cell * rng.uniform(0.62, 0.97)
    bulb = rounded_square(side, side / 2)
    if kind == "arrow":
        tint, bulb = mix(tint, ink, rng.uniform(0, 0.7)), _outline(bulb, width)
    for _ in range(rng.randint(3, 10)):
        path, way = [rng.choice(sheet.game.shape.cells)], (0, 0)
        for _ in range(rng.randint(2, 6)):
            way = way if any(way) and chance(rng, 0.5) else (rng.randint(-1, 1), rng.randint(-1, 1))
            step = sheet.game.shape.beside(path[-1], *way)
            path += [step] if step is not None and step not in path else []
        points = np.array([centres[i] for i in path])
        if kind == "arrow" and len(path) > 1:
            first, last = (d / np.hypot(*d) for d in np.diff(points, axis=0)[[0, -1]])
            points[0] += first * side / 2
            polyline(page, _barbs(points[-1], last * cell * 0.22), width, tint)
        polyline(page, points, width, tint)
        if kind != "line":
            page.stamp_centred(bulb, *centres[path[0]], tint)
        for i in path:
            sheet.labels[i].is_decorated = 1


def _between_cells(sheet: Sheet, ink: Colour) -> None:
    rng, page, cell, centres = sheet.rng, sheet.page, sheet.layout.cell, sheet.layout.centres()
    kind, side = (
        rng.choice(["dot", "dot", "letter", "sign", "bar", "bar"]),
        cell * rng.uniform(0.14, 0.3),
    )
    face = fonts.Type(fonts.print_font(rng, sheet.held_out), side * 1.1)
    colour = ink if chance(rng, 0.6) else any_colour(rng, 80, 170)
    reach, width = rng.uniform(0.2, 0.42), cell * rng.uniform(0.05, 0.16)
    filling = rng.choice([colour, page.colour, any_colour(rng, 120, 220)])
    for _ in range(rng.randint(8, 60)):
        first = rng.choice(sheet.game.shape.cells)
        second = rng.choice(sheet.game.shape.neighbours(first))
        step = np.subtract(centres[second], centres[first])
        x, y = middle = centres[first] + step / 2
        if kind == "bar":
            ends = middle + np.outer([-reach, reach], step[::-1])
            polyline(page, ends, width, colour)
            polyline(page, ends, width * 0.6, filling)
        elif kind == "sign":
            polyline(page, _barbs(middle + step * 0.1, step * 0.2), width / 3, colour)
        elif kind == "letter":
            page.stamp_centred(rounded_square(side, side / 2), x, y, page.colour)
            page.stamp_centred(face.mask(rng.choice("XV")), x, y, colour)
        else:
            page.stamp_centred(rounded_square(side, side / 2), x, y, colour)
            if chance(rng, 0.6):
                page.stamp_centred(rounded_square(side * 0.75, side * 0.375), x, y, page.colour)
        sheet.labels[first].is_decorated = sheet.labels[second].is_decorated = 1


def _parities(sheet: Sheet, ink: Colour) -> None:
    rng, tint, cell = sheet.rng, _tint(sheet), sheet.layout.cell
    side = cell * rng.uniform(0.5, 0.85)
    shapes = [rounded_square(side, side * rounding) for rounding in (0.02, 0.5)]
    if chance(rng, 0.5):
        width, tint = cell * rng.uniform(0.01, 0.05), mix(tint, ink, rng.random() ** 2)
        shapes = [_outline(shape, width) for shape in shapes]
    shapes, share = rng.sample(shapes, rng.choice([1, 2])), rng.uniform(0.15, 0.6)
    for i, x, y in sheet.cells():
        if not sheet.game.givens[i] and chance(rng, share):
            sheet.page.stamp_centred(rng.choice(shapes), x, y, tint)
            sheet.labels[i].is_decorated = 1


def _outside(sheet: Sheet, ink: Colour) -> None:
    """As a sandwich or a skyscraper sudoku has."""
    rng, layout = sheet.rng, sheet.layout
    face = fonts.Type(fonts.print_font(rng, True), layout.cell * rng.uniform(0.22, 0.42))
    away, share = layout.cell * rng.uniform(0.8, 1), rng.choice([1, 0.7])
    places = [(x, layout.ys[0] - away) for x in layout.xs]
    for x, y in places + [(layout.xs[0] - away, y) for y in layout.ys]:
        if chance(rng, share):
            sheet.page.stamp_centred(face.mask(str(rng.randint(0, 35))), x, y, ink)
