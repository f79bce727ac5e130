"""A simulated player: one hand, one pen, and digits from scans, fonts or pen paths."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from skimage.morphology import skeletonize

from . import fonts, strokes, writers
from .paint import Array, Colour, Page, any_colour, chance, grey, log_uniform, noise, polyline

CANVAS = 80
BODY = 52
"""Height in pixels of a digit on the square working canvas."""
MNIST_TRAINING_WRITERS = 60_000
"""MNIST's digits from this index on are by other writers, and are kept out of training."""
MARK_HABITS = {"top": 55, "middle": 12, "bottom": 6, "around": 17, "slots": 10}
SOURCES = {"unipen": 46, "strokes": 20, "mnist": 23, "font": 6, "optdigits": 3, "semeion": 2}
THICKEST_PEN = 9
"""Pixels on the canvas. A small digit is written with the same pen as a large one, up to this."""


@cache
def scans(folder: Path, name: str, held_out: bool) -> dict[int, Array]:
    data = np.load(folder / f"{name}.npz")
    part = np.s_[MNIST_TRAINING_WRITERS:] if held_out else np.s_[:MNIST_TRAINING_WRITERS]
    images, labels = data["images"][part], data["labels"][part]
    return {digit: images[labels == digit] for digit in range(10)}


def fit_to_canvas(image: Array, squeeze: float = 1) -> Array:
    x, y, width, height = cv2.boundingRect((image > 60).astype(np.uint8))
    scale = BODY / max(height, width * squeeze * 0.9)
    sx = scale * squeeze
    left, top = CANVAS / 2 - sx * (x + width / 2), CANVAS / 2 - scale * (y + height / 2)
    return cv2.warpAffine(image, np.array([[sx, 0, left], [0, scale, top]]), (CANVAS, CANVAS))


def _with_pen(skeleton: Array, width: int) -> Array:
    return cv2.dilate(skeleton, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))


def _along(paths: list[Array], pen_width: int) -> Array:
    low, high = np.vstack(paths).min(axis=0), np.vstack(paths).max(axis=0)
    scale = BODY / max(high[0] - low[0], 1)
    lines = [((path - (low + high) / 2) * scale + CANVAS / 2).astype(np.int32) for path in paths]
    canvas = np.zeros((CANVAS, CANVAS), np.uint8)
    return _with_pen(cv2.polylines(canvas, lines, False, 255), pen_width)


class Hand:
    def __init__(self, rng: Random, digits_folder: Path | None, held_out: bool, group: str) -> None:
        """`group` is one of `writers.GROUPS`. Without one, a hand is a scan or a font."""
        self.rng, self.folder, self.held_out = rng, digits_folder, held_out
        if digits_folder is None:
            self.source = "strokes"
        elif not group:
            self.source = rng.choice(["mnist", "font"])
        elif group in ("test", "calibration"):
            self.source = "unipen"
        else:
            self.source = rng.choices(list(SOURCES), list(SOURCES.values()))[0]
        self.writer: writers.Writer = {}
        if digits_folder and self.source == "unipen":
            self.writer = writers.any_writer(rng, digits_folder, group)
        self.font = fonts.hand_font(rng, held_out)
        self.shapes = {name: strokes.personal_shape(rng, name) for name in strokes.SHAPES}
        self.keeps_scanned_width = self.source == "mnist" and chance(rng, 0.45)
        self.height = rng.uniform(*((0.32, 0.66) if self.keeps_scanned_width else (0.4, 0.88)))
        self.pen_width = rng.choice([2, 3, 3, 3, 4, 4, 5, 5, 6, 7]) + (self.height < 0.5)
        self.slant = rng.gauss(0.08, 0.14)
        self.stretch = rng.uniform(0.8, 1.2)
        self.scatter = rng.uniform(0.025, 0.08)
        self.is_pencil = chance(rng, 0.4)
        faintest = rng.choice([0.25, 0.45, 0.45]) if self.is_pencil else 0.7
        self.opacity = rng.uniform(faintest, 0.95 if self.is_pencil else 1)
        self.colour = self._ink()
        self.mark_height = rng.uniform(0.19, 0.37)
        self.mark_habit = rng.choices(list(MARK_HABITS), list(MARK_HABITS.values()))[0]
        self.sorts_marks = chance(rng, 0.7)

    def _ink(self) -> Colour:
        if self.is_pencil:
            return grey(self.rng.uniform(30, 85))
        blue, black, red = (25.0, 45.0, 160.0), grey(20), (200.0, 30.0, 35.0)
        return self.rng.choice([blue, blue, black, black, red, any_colour(self.rng, 20, 110)])

    def _outline(self, character: str, pen_width: int) -> Array:
        rng, is_digit = self.rng, character.isdigit()
        if self.source == "font":
            image = fit_to_canvas(fonts.glyph(self.font, character))
        elif character in self.writer:
            paths = strokes.bend(rng, rng.choice(self.writer[character]), 0.025)
            return _along(paths, pen_width)
        elif self.source == "strokes" or self.folder is None or not is_digit:
            knots = strokes.wobble(rng, self.shapes[character], 0.022)
            return _along([strokes.curve(stroke) for stroke in knots], pen_width)
        else:
            pool = scans(self.folder, self.source, self.held_out)[int(character)]
            squeeze = {"semeion": 0.4 if character == "1" else 0.65}.get(self.source, 1)
            image = fit_to_canvas(pool[rng.randrange(len(pool))], squeeze)
        if self.keeps_scanned_width:
            return image
        return _with_pen(skeletonize(image > 110).astype(np.uint8) * 255, pen_width)

    def _mask(self, character: str, height: float, cell: float) -> Array:
        rng, scale = self.rng, height / BODY
        turn, slant = rng.gauss(0, 0.07), self.slant + rng.gauss(0, 0.05)
        if self.source in ("mnist", "unipen"):
            slant *= 0.4  # Real writing leans already.
        linear = np.array([[self.stretch * rng.uniform(0.9, 1.1), -slant - turn], [turn, 1]])
        shift = CANVAS / 2 - linear @ np.full(2, CANVAS / 2)
        pen_width = min(round(self.pen_width * (self.height * cell / height) ** 0.6), THICKEST_PEN)
        outline = self._outline(character, pen_width)
        leaning = cv2.warpAffine(outline, np.c_[linear, shift], (CANVAS, CANVAS))
        mask = cv2.resize(leaning, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        pressure = cv2.resize(noise(rng, 4, 4), mask.shape[::-1]) * 0.17 + 0.92
        if self.is_pencil:
            pressure += noise(rng, *mask.shape) * 0.13
        return np.asarray(mask * np.clip(pressure, 0.3, 1) / 255)

    def write(
        self, page: Page, text: str, x: float, y: float, height: float, cell: float, fade: float = 1
    ) -> None:
        height = min(height, 0.58 * cell) if len(text) > 1 else height
        for i, character in enumerate(text.upper()):
            dx = (i - (len(text) - 1) / 2) * height * 0.62
            mask = self._mask(character, height, cell)
            page.stamp_centred(mask, x + dx, y, self.colour, self.opacity * fade)

    def enter(self, page: Page, text: str, x: float, y: float, cell: float) -> None:
        dx, dy = (np.clip(self.rng.gauss(0, self.scatter), -0.18, 0.18) * cell for _ in "xy")
        self.write(
            page, text, x + dx, y + dy, cell * self.height * self.rng.uniform(0.9, 1.1), cell
        )

    def erase(self, page: Page, text: str, x: float, y: float, cell: float, most: float) -> None:
        """Leaves a trace with up to `most` of the pencil's strength, and perhaps a smudge."""
        rng, trace = self.rng, self._mask(text[0].upper(), cell * self.height, cell)
        strength = self.opacity * log_uniform(rng, most / 4, most)
        page.stamp_centred(
            cv2.GaussianBlur(trace, (0, 0), rng.uniform(0.3, 1)), x, y, self.colour, strength
        )
        smudge = cv2.GaussianBlur(np.pad(trace, 8), (0, 0), cell * 0.09)
        page.stamp_centred(smudge, x, y, self.colour, strength * rng.choice([0, 0.5, 1.2]))

    def correct(self, page: Page, wrong: str, right: str, x: float, y: float, cell: float) -> None:
        """Writes over a wrong digit, or strikes it out and writes any right one beside it."""
        rng, height = self.rng, cell * self.height
        way = rng.choice(["strike", "strike", "strike", "scribble"] + ["overwrite"] * bool(right))
        if way == "overwrite":
            self.write(page, wrong, x, y, height, cell, rng.uniform(0.2, 0.5))
            for _ in range(2):
                self.write(page, right, x, y, height, cell)
            return
        side = rng.choice([-1, 1, 1]) * cell if right else 0
        at, height = (
            np.array([x - rng.uniform(0, 0.2) * side, y + rng.uniform(0, 0.08) * cell]),
            min(height, cell * 0.72),
        )
        self.write(page, wrong, at[0], at[1], height, cell)
        self._cancel(page, at, height, cell, way == "scribble")
        if right:
            small = cell * rng.uniform(0.28, 0.5)
            dy = (0.47 * cell - small / 2) * rng.choice([-1, -1, -0.8, -0.5, 0, 0.8])
            self.write(page, right, x + rng.uniform(0.22, 0.34) * side, y + dy, small, cell)

    def blot(self, page: Page, x: float, y: float, cell: float) -> None:
        """Leaves a blot or a scribble, and no digit."""
        rng = self.rng
        at, size = np.array([x, y]) + noise(rng, 2) * 0.1 * cell, cell * rng.uniform(0.25, 0.75)
        if chance(rng, 0.4):
            lumps = noise(rng, rng.randint(2, 5), 2) * size * 0.12
            polyline(page, lumps + at, size * rng.uniform(0.3, 0.6), self.colour, self.opacity)
        elif chance(rng, 0.5):
            self._cancel(page, at, size, cell, True)
        else:
            count = rng.randint(6, 14)
            zigzag = np.c_[np.linspace(-0.5, 0.5, count), np.resize([-0.4, 0.4], count)]
            turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 180), size)[:, :2]
            width = self.pen_width * self.height * cell / BODY
            path = (zigzag + noise(rng, count, 2) * 0.06) @ turn + at
            polyline(page, path, width, self.colour, self.opacity)

    def write_pair(self, page: Page, marks: list[str], x: float, y: float, cell: float) -> None:
        """Two pencil marks that are nearly as large as an entry."""
        rng, height = self.rng, cell * self.rng.uniform(0.36, 0.58)
        dx, dy = cell * rng.uniform(0.15, 0.24), cell * rng.choice([0, 0, 0.12])
        for mark, side in zip(marks, (-1, 1), strict=True):
            self.write(page, mark, x + side * dx, y + side * dy, height, cell)

    def _cancel(self, page: Page, at: Array, height: float, cell: float, scribbles: bool) -> None:
        rng = self.rng
        if scribbles:
            paths = [noise(rng, rng.randint(12, 22), 2).clip(-1.4, 1.4) * [0.21, 0.31]]
        else:
            angle, count = rng.uniform(0.6, 1.15), rng.choice([1, 1, 2, 2, 3])
            angles = (
                [angle, -angle] if chance(rng, 0.3) else [angle * rng.choice([1, 1, 1, -1])] * count
            )
            ends = (np.array([np.cos(a), -np.sin(a)]) * rng.uniform(0.5, 0.8) for a in angles)
            paths = [
                np.array([-end, end * 0, end]) + noise(rng, 3, 2) * 0.025 + noise(rng, 2) * 0.06
                for end in ends
            ]
        width = self.pen_width * self.height * cell / BODY
        for path in paths:
            polyline(
                page, strokes.curve(path) * height + at, width, self.colour, self.opacity * 0.9
            )

    def _mark_places(
        self, marks: list[str], size: float, habit: str, has_sum: bool
    ) -> list[tuple[float, float]]:
        """In cells from the middle."""
        rng, reach = self.rng, 0.45 - size / 2
        around = [(a * reach, b * reach) for a in (-1, 0, 1) for b in (-1, 0, 1)]
        if habit == "slots" and set(marks) <= set("123456789") and not has_sum:
            return [around[(int(mark) - 1) % 3 * 3 + (int(mark) - 1) // 3] for mark in marks]
        if habit in ("around", "slots"):
            return rng.sample([p for p in around[has_sum:] if any(p)], len(marks))
        step = size * rng.uniform(0.62, 1) * max(map(len, marks))
        per_row = max(int(0.92 / step), 2)
        depth = (len(marks) - 1) // per_row * size * 1.15
        top = {"top": -reach + 0.27 * has_sum, "bottom": reach - depth}.get(habit, -depth / 2)
        room = max(0.9 - step * min(len(marks), per_row), 0)
        start = (
            -0.45
            + step / 2
            + room
            * (rng.uniform(0, 0.25) if habit == "top" and chance(rng, 0.65) else rng.random())
        )
        return [
            (start + step * (i % per_row), top + i // per_row * size * 1.15)
            for i in range(len(marks))
        ]

    def pencil_marks(
        self,
        page: Page,
        marks: list[str],
        x: float,
        y: float,
        cell: float,
        is_filled: bool,
        has_sum: bool,
    ) -> None:
        rng = self.rng
        size = min(
            self.mark_height * rng.uniform(0.88, 1.15),
            0.22 if is_filled else 0.38 if len(marks) < 4 else 0.28,
        )
        habit = self.mark_habit if chance(rng, 0.85) else rng.choice(list(MARK_HABITS))
        habit = "top" if habit == "middle" and (is_filled or len(marks) == 1) else habit
        marks = marks if self.sorts_marks else rng.sample(marks, len(marks))
        # One more, that is then erased or struck out.
        spare = str(rng.randint(1, 9))
        written = marks + [spare] * (not self.held_out and spare not in marks and chance(rng, 0.08))
        if habit != "slots" and len(written) > len(marks):
            rng.shuffle(written)
        for mark, (dx, dy) in zip(
            written, self._mark_places(written, size, habit, has_sum), strict=True
        ):
            at = np.array([x, y]) + (np.array([dx, dy]) + noise(rng, 2) * 0.018) * cell
            is_rubbed = mark not in marks and self.is_pencil
            fade = rng.uniform(0.08, 0.25) if is_rubbed else 1
            self.write(page, mark, at[0], at[1], size * cell * rng.uniform(0.9, 1.1), cell, fade)
            if mark not in marks and not is_rubbed:
                self._cancel(page, at, size * cell, cell, chance(rng, 0.4))
