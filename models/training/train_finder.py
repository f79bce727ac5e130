"""Trains the network that marks the centres of grid cells, on generated scenes alone."""

from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from .export import export
from .generate import read_corners, read_table
from .inputs import local_contrast
from .loop import Run, fit, forward
from .networks import Finder
from .scenes.paint import Array, chance, log_uniform
from .scenes.shapes import SHAPES

TILE = (152, 256)
"""The height and width of the product's input."""
PATCH = 112
BATCH = 64
PATCHES_PER_SCENE = 12
CELL_SIZES = (6.5, 31.0)
"""The sizes in pixels at which the network learns to see cells."""
OVERSIZE_CELLS = (40.0, 100.0)
"""Cells this large must show no centres, or a close look would find lattices inside them."""
OVERSIZE_SHARE = 0.07


def patch(
    rng: Random, grey: Array, centres: Array, corners: Array, cells: int
) -> tuple[Array, Array]:
    """A randomly scaled and stretched piece of the scene, and its target at half that size."""
    is_oversize = chance(rng, OVERSIZE_SHARE)
    cell = log_uniform(rng, *(OVERSIZE_CELLS if is_oversize else CELL_SIZES))
    scale = cell * cells / np.sqrt(cv2.contourArea(corners))
    stretch = log_uniform(rng, 0.8, 1.25)
    scales = np.array([scale * stretch, scale / stretch])
    size = np.array(grey.shape[::-1])
    # Counting cells depends on where a grid ends, so most patches hold a piece of its edge.
    side = rng.randrange(4)
    on_edge = corners[side] + (corners[side - 1] - corners[side]) * rng.random()
    inward = (corners.mean(axis=0) - on_edge) * rng.uniform(0.2 if is_oversize else -0.1, 0.7)
    is_on_grid = is_oversize or chance(rng, 0.85)
    middle = on_edge + inward if is_on_grid else size * [rng.random(), rng.random()]
    extent = np.minimum(PATCH / scales, size).astype(int) // 2 * 2
    left, top = np.clip(middle - extent / 2, 0, size - extent).astype(int) // 2 * 2
    width, height = np.clip((extent * scales).round().astype(int) // 2 * 2, 2, PATCH)

    piece = grey[top : top + extent[1], left : left + extent[0]]
    piece = cv2.resize(piece, (width, height), interpolation=cv2.INTER_AREA)
    wanted = centres[top // 2 : (top + extent[1]) // 2, left // 2 : (left + extent[0]) // 2]
    wanted = cv2.resize(wanted, (width // 2, height // 2), interpolation=cv2.INTER_AREA)
    contrast = np.pad(local_contrast(piece), ((0, PATCH - height), (0, PATCH - width)))
    wanted = np.zeros_like(wanted) if is_oversize else wanted
    target = np.pad(wanted, ((0, (PATCH - height) // 2), (0, (PATCH - width) // 2)))
    return contrast.astype(np.float16), target


def patches(folder: Path, row: dict[str, str]) -> list[Array]:
    cv2.setNumThreads(1)
    path, rng = folder / row["file"], Random(row["file"])
    grey = np.asarray(Image.open(path).convert("L"))
    centres = np.asarray(Image.open(path.with_suffix(".centres.jpg")))
    scene = grey, centres, read_corners(row["corners"]), SHAPES[row["shape"]].side
    pairs = [patch(rng, *scene) for _ in range(PATCHES_PER_SCENE)]
    return [np.stack(part) for part in zip(*pairs, strict=True)]


def all_patches(scenes: Path) -> tuple[Tensor, Tensor]:
    """Filled in place, as they take a third of the memory."""
    rows = read_table(scenes / "labels.tsv")
    counts = len(rows), PATCHES_PER_SCENE, 1
    with Pool() as pool:
        contrasts = torch.empty(*counts, PATCH, PATCH, dtype=torch.float16)
        centres = torch.empty(*counts, PATCH // 2, PATCH // 2, dtype=torch.uint8)
        for at, cut in enumerate(pool.imap(partial(patches, scenes), rows, chunksize=50)):
            contrasts[at, :, 0], centres[at, :, 0] = map(torch.tensor, cut)
    return contrasts.flatten(0, 1), centres.flatten(0, 1)


def train(scenes: Path, run: Run) -> None:
    contrasts, centres = all_patches(scenes)
    rng, network = Random(run.seed), Finder()

    def next_loss() -> Tensor:
        drawn, turns, mirror = (
            torch.randint(len(centres), (BATCH,)),
            rng.randrange(4),
            rng.choice([[], [2]]),
        )
        inputs, targets = (
            part[drawn].float().rot90(turns, (2, 3)).flip(mirror) for part in (contrasts, centres)
        )
        inputs *= torch.where(torch.rand(BATCH, 1, 1, 1) < 0.1, -1, 1)
        return functional.binary_cross_entropy_with_logits(
            forward(network, inputs), functional.pixel_unshuffle(targets / 255, 2)
        )

    fit(network, next_loss, run, 5e-3)
    export(network, [torch.zeros(1, 1, *TILE)], run.output)
