"""Trains the network that marks the centres of grid cells, on generated scenes alone."""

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
from .loop import fit, forward
from .networks import Finder
from .scenes.paint import Array, chance, log_uniform

TILE = (152, 256)
"""The height and width of the product's input."""
PATCH = 112
BATCH = 16
CELL_SIZES = (6.5, 31.0)
"""The sizes in pixels at which the network learns to see cells."""
OVERSIZE_CELLS = (40.0, 100.0)
"""Cells this large must show no centres, or a close look would find lattices inside them."""
OVERSIZE_SHARE = 0.07


def load(folder: Path) -> list[tuple[Array, Array, Array]]:
    scenes = []
    for row in read_table(folder / "labels.tsv"):
        path = folder / row["file"]
        grey = np.asarray(Image.open(path).convert("L"))
        centres = np.asarray(Image.open(path.with_suffix(".centres.jpg")))
        scenes.append((grey, centres, read_corners(row["corners"])))
    return scenes


def patch(rng: Random, grey: Array, centres: Array, corners: Array) -> tuple[Array, Array]:
    """A randomly scaled and stretched piece of the scene, and its target at half that size."""
    is_oversize = chance(rng, OVERSIZE_SHARE)
    cell = log_uniform(rng, *(OVERSIZE_CELLS if is_oversize else CELL_SIZES))
    scale = cell * 9 / np.sqrt(cv2.contourArea(corners))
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
    turns, sign = rng.randrange(4), -1 if chance(rng, 0.1) else 1
    return np.rot90(contrast * sign, turns), np.rot90(target.astype(np.float32) / 255, turns)


def train(scenes_folder: Path, steps: int, work: Path, output: Path) -> None:
    torch.manual_seed(1)
    cv2.setNumThreads(1)
    rng, scenes, network = Random(1), load(scenes_folder), Finder()

    def next_loss() -> Tensor:
        pairs = [patch(rng, *rng.choice(scenes)) for _ in range(BATCH)]
        inputs, targets = (torch.from_numpy(np.stack(p))[:, None] for p in zip(*pairs, strict=True))
        return functional.binary_cross_entropy_with_logits(
            forward(network, inputs), functional.pixel_unshuffle(targets, 2)
        )

    fit(network, next_loss, steps, 5e-3, work / "finder.pt")
    export(network, (1, 1, *TILE), output)
