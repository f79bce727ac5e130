"""Things that lie on a grid and hide its cells: a thumb, a pen."""

from random import Random

import cv2
import numpy as np

from .. import classes
from .paint import Page, any_colour, grey, rounded_square, smooth_noise
from .ruling import Layout


def _relabel(labels: list[int], index: int, covered: float) -> None:
    """`covered` is how far, in cells, the cell's centre lies inside the obstacle."""
    if covered > -0.28:
        labels[index] = classes.OTHER if covered > 0.1 else classes.UNLABELLED


def thumb(rng: Random, page: Page, layout: Layout, labels: list[int], is_deep: bool) -> None:
    radius = layout.cell * rng.uniform(0.9, 1.6)
    depth = layout.cell * (rng.uniform(0.3, 2.5) if is_deep else rng.uniform(0, 0.2))
    x = layout.left + rng.choice([depth - radius, 9 * layout.cell - depth + radius])
    y = layout.top + rng.uniform(0, 9) * layout.cell
    mask = cv2.GaussianBlur(rounded_square(2 * radius, radius), (0, 0), 1)
    tone = rng.uniform(0.45, 1)
    page.stamp_centred(mask, x, y, (235 * tone, 175 * tone, 145 * tone))
    shading = np.clip(smooth_noise(rng, 4, *mask.shape) * 0.12 + 0.15, 0, 1)
    page.stamp_centred(mask * shading, x, y, (60, 20, 15))
    for i, (cell_x, cell_y) in enumerate(layout.centres()):
        _relabel(labels, i, (radius - np.hypot(cell_x - x, cell_y - y)) / layout.cell)


def pen(rng: Random, page: Page, layout: Layout, labels: list[int]) -> None:
    height, width = page.centres.shape
    tip_x, tip_y = rng.choice(layout.centres())
    angle, radius = rng.uniform(0, 2 * np.pi), rng.uniform(0.25, 0.6)
    ys, xs = np.mgrid[0:height, 0:width].astype(np.float32)
    xs, ys = (xs - tip_x) / layout.cell, (ys - tip_y) / layout.cell
    along = xs * np.cos(angle) + ys * np.sin(angle)
    across = ys * np.cos(angle) - xs * np.sin(angle)
    covered = np.minimum(along * 0.25, radius) - np.abs(across)
    body = np.clip(covered * layout.cell, 0, 1).astype(np.float32)
    page.stamp(cv2.GaussianBlur(body, (0, 0), 5), 3, 5, grey(0), rng.uniform(0.1, 0.5))
    page.stamp(body, 0, 0, any_colour(rng, 10, 200))
    sheen = np.cos(across * rng.uniform(4, 14) + rng.uniform(0, 6)) * 0.5 + 0.5
    page.stamp((body * sheen).astype(np.float32), 0, 0, grey(rng.choice([0, 255])), 0.4)
    for i, (x, y) in enumerate(layout.centres()):
        _relabel(labels, i, covered[int(y), int(x)])
