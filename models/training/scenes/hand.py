"""A simulated player: one hand, one pen, and digits from scans, fonts or pen paths."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from skimage.morphology import skeletonize

from . import fonts, strokes
from .paint import Array, Colour, Page, any_colour, chance, grey, log_uniform, noise

CANVAS = 80
BODY = 52
"""Height in pixels of a digit on the square working canvas."""
MNIST_TRAINING_WRITERS = 60_000
"""MNIST's digits from this index on are by other writers, and are kept out of training."""


@cache
def scans(folder: Path, name: str, held_out: bool) -> dict[int, Array]:
    data = np.load(folder / f"{name}.npz")
    part = np.s_[MNIST_TRAINING_WRITERS:] if held_out else np.s_[:MNIST_TRAINING_WRITERS]
    images, labels = data["images"][part], data["labels"][part]
    return {digit: images[labels == digit] for digit in range(1, 10)}


def fit_to_canvas(image: Array, squeeze: float = 1) -> Array:
    x, y, width, height = cv2.boundingRect((image > 60).astype(np.uint8))
    scale = BODY / max(height, width * squeeze * 0.9)
    sx = scale * squeeze
    left, top = CANVAS / 2 - sx * (x + width / 2), CANVAS / 2 - scale * (y + height / 2)
    return cv2.warpAffine(image, np.array([[sx, 0, left], [0, scale, top]]), (CANVAS, CANVAS))


class Hand:
    def __init__(self, rng: Random, digits_folder: Path | None, held_out: bool) -> None:
        self.rng, self.folder, self.held_out = rng, digits_folder, held_out
        if digits_folder is None:
            self.source = "strokes"
        elif held_out:
            self.source = rng.choice(["mnist", "font"])
        else:
            sources = ["strokes", "mnist", "font", "optdigits", "semeion"]
            self.source = rng.choices(sources, [44, 36, 10, 6, 4])[0]
        self.font = fonts.hand_font(rng, held_out)
        self.shapes = {digit: strokes.personal_shape(rng, digit) for digit in range(1, 10)}
        self.keeps_scanned_width = self.source == "mnist" and chance(rng, 0.45)
        self.height = rng.uniform(*((0.32, 0.66) if self.keeps_scanned_width else (0.4, 0.88)))
        self.pen_width = rng.choice([3, 3, 4, 4, 5, 5, 6, 7]) + (self.height < 0.5)
        self.slant = rng.gauss(0.08, 0.14)
        self.stretch = rng.uniform(0.8, 1.2)
        self.scatter = rng.uniform(0.025, 0.08)
        self.is_pencil = chance(rng, 0.4)
        self.opacity = rng.uniform(0.45, 0.95) if self.is_pencil else rng.uniform(0.8, 1)
        self.colour = self._ink()

    def _ink(self) -> Colour:
        if self.is_pencil:
            return grey(self.rng.uniform(30, 85))
        blue, black, red = (25.0, 45.0, 160.0), grey(20), (200.0, 30.0, 35.0)
        return self.rng.choice([blue, blue, black, black, red, any_colour(self.rng, 20, 110)])

    def _outline(self, digit: int) -> Array:
        rng = self.rng
        if self.source == "strokes":
            canvas = np.zeros((CANVAS, CANVAS), np.uint8)
            paths = [strokes.curve(s) for s in strokes.wobble(rng, self.shapes[digit], 0.022)]
            middle = (np.vstack(paths).min(axis=0) + np.vstack(paths).max(axis=0)) / 2
            lines = [((p - middle) * BODY + CANVAS / 2).astype(np.int32) for p in paths]
            return self._with_pen(cv2.polylines(canvas, lines, False, 255))
        if self.source == "font" or self.folder is None:
            image = fit_to_canvas(fonts.glyph(self.font, str(digit)))
        else:
            pool = scans(self.folder, self.source, self.held_out)[digit]
            squeeze = {"semeion": 0.4 if digit == 1 else 0.65}.get(self.source, 1)
            image = fit_to_canvas(pool[rng.randrange(len(pool))], squeeze)
        if self.keeps_scanned_width:
            return image
        return self._with_pen(skeletonize(image > 110).astype(np.uint8) * 255)

    def _with_pen(self, skeleton: Array) -> Array:
        nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (self.pen_width, self.pen_width))
        return cv2.dilate(skeleton, nib)

    def write(
        self, page: Page, digit: int, x: float, y: float, height: float, fade: float = 1
    ) -> None:
        rng = self.rng
        scale = height / BODY
        turn, slant = rng.gauss(0, 0.07), self.slant + rng.gauss(0, 0.05)
        if self.source == "mnist":
            slant *= 0.4  # The scans lean already.
        linear = np.array([[self.stretch * rng.uniform(0.9, 1.1), -slant - turn], [turn, 1]])
        shift = CANVAS / 2 - linear @ np.full(2, CANVAS / 2)
        leaning = cv2.warpAffine(self._outline(digit), np.c_[linear, shift], (CANVAS, CANVAS))
        mask = cv2.resize(leaning, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        pressure = cv2.resize(noise(rng, 4, 4), mask.shape[::-1]) * 0.17 + 0.92
        if self.is_pencil:
            pressure += noise(rng, *mask.shape) * 0.13
        ink = mask * np.clip(pressure, 0.3, 1) / 255
        page.stamp_centred(ink, x, y, self.colour, self.opacity * fade)

    def enter(self, page: Page, digit: int, x: float, y: float, cell: float) -> None:
        dx, dy = (np.clip(self.rng.gauss(0, self.scatter), -0.18, 0.18) * cell for _ in "xy")
        self.write(page, digit, x + dx, y + dy, cell * self.height * self.rng.uniform(0.9, 1.1))

    def erase(self, page: Page, x: float, y: float, cell: float) -> None:
        fade = log_uniform(self.rng, 0.05, 0.2)
        self.write(page, self.rng.randint(1, 9), x, y, cell * self.height, fade)

    def mend(self, page: Page, digit: int, x: float, y: float, cell: float) -> None:
        """Writes over a wrong digit, or scribbles it out and writes beside it. 0 writes nothing."""
        rng, height = self.rng, cell * self.height
        if digit and chance(rng, 0.5):
            self.write(page, rng.randint(1, 9), x, y, height, rng.uniform(0.2, 0.5))
            for _ in range(2):
                self.write(page, digit, x, y, height)
            return
        side = rng.choice([-1, 1]) * cell if digit else 0
        knots = noise(rng, rng.randint(12, 22), 2).clip(-1.4, 1.4) * [11, 16] + CANVAS / 2
        scribble = np.zeros((CANVAS, CANVAS), np.uint8)
        cv2.polylines(scribble, [strokes.curve(knots).astype(np.int32)], False, 255)
        scale = min(height, cell * 0.55) / BODY
        mask = cv2.resize(self._with_pen(scribble), None, fx=scale, fy=scale) / np.float32(255)
        page.stamp_centred(mask, x - 0.2 * side, y, self.colour, self.opacity)
        if digit:
            self.write(page, digit, x + 0.22 * side, y, height * 0.9)

    def pencil_marks(self, page: Page, x: float, y: float, cell: float, count: int) -> list[int]:
        rng = self.rng
        size = rng.uniform(0.18, 0.36 if count < 3 else 0.27)
        reach = 0.44 - size / 2
        digits = sorted(rng.sample(range(1, 10), count))
        if chance(rng, 0.3):
            slots = [(a * reach, b * reach) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
            places = rng.sample(slots, count)
        else:
            step = min(size * 0.85, 0.8 / count)
            room = max(0.42 - step * count / 2, 0)
            start = rng.uniform(-room, room) - step * (count - 1) / 2
            level = rng.choice([-reach, -reach, -reach, reach, 0 if count > 1 else -reach])
            places = [(start + step * i, level + rng.gauss(0, 0.02)) for i in range(count)]
        for digit, (dx, dy) in zip(digits, places, strict=True):
            self.write(page, digit, x + dx * cell, y + dy * cell, size * cell)
        return digits
