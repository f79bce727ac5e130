"""Trains and calibrates the cell model, on crops that the product's own slicer cut."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import classes
from .classes import CLASS_COUNT
from .hard_examples import HardExamples
from .inputs import crop_values
from .loop import export, fit, forward
from .networks import POSES, CellReader
from .scenes.paint import Array

SIDE = 32
BATCH = 128
REAL_PER_BATCH = 16
TURNED_SHARE = 0.03
"""How often a crop is shown in each of the seven poses other than upright."""
POSE_WEIGHT = 0.2
EMPTY_WEIGHT = 0.3
"""Blank cells are many and easy, so they are drawn this much less often."""


@dataclass
class Crops:
    pixels: Array
    labels: Array

    @staticmethod
    def load(folder: Path) -> "Crops":
        """Reads the records of `examples/cut_cells.rs`: a class, then a crop."""
        records = np.fromfile(folder / "crops.bin", np.uint8).reshape(-1, 1 + SIDE * SIDE)
        records = records[records[:, 0] != classes.UNLABELLED]
        return Crops(records[:, 1:].reshape(-1, 1, SIDE, SIDE), records[:, 0].astype(np.int64))

    def pool(self, rng: np.random.Generator) -> Array:
        """Indices to draw from, with fewer blanks."""
        is_kept = (self.labels != classes.BLANK) | (rng.random(len(self.labels)) < EMPTY_WEIGHT)
        return np.flatnonzero(is_kept)


def augment(crops: Tensor) -> Tensor:
    def spread(width: float, *shape: int) -> Tensor:
        return torch.randn(len(crops), *shape) * width

    affine = torch.eye(2, 3) * (1 + spread(0.04, 1, 1)) + spread(0.035, 2, 3)
    grid = functional.affine_grid(affine, list(crops.shape), align_corners=False)
    moved = functional.grid_sample(crops, grid, padding_mode="border", align_corners=False)
    # Resampling blurs, and the product's crops are sharp.
    crops = torch.where(torch.rand(len(crops), 1, 1, 1) < 0.6, moved, crops)
    crops = crops * (1 + spread(0.1, 1, 1, 1)) + spread(0.03, 1, 1, 1)
    return crops + spread(0.025, 1, 1, 1) * torch.randn(crops.shape)


def pose_at_random(crops: Tensor) -> Tensor:
    """Turns and mirrors some crops in place, and returns the pose of each."""
    poses = (torch.rand(len(crops)) / TURNED_SHARE).long() + 1
    poses[poses >= POSES] = 0
    for pose in range(1, POSES):
        chosen = crops[poses == pose]
        crops[poses == pose] = (chosen.flip(3) if pose >= 4 else chosen).rot90(pose % 4, (2, 3))
    return poses


def logits_of(network: CellReader, crops: Crops) -> Tensor:
    batches = torch.from_numpy(crop_values(crops.pixels)).split(512)
    with torch.no_grad():
        return torch.cat([network(batch)[:, :CLASS_COUNT] for batch in batches])


def report(name: str, logits: Tensor, labels: Tensor) -> None:
    digit_of = torch.tensor([0, *range(1, 10), *range(1, 10), 0, 10])
    by_digit = torch.zeros(len(logits), 11).index_add(1, digit_of, logits.softmax(1))
    confidence, read = by_digit.max(1)
    is_right = (read == digit_of[labels]).float()
    bins = (confidence * 15).long()
    error = torch.zeros(16).index_add(0, bins, confidence - is_right).abs().sum() / len(labels)
    class_right = (logits.argmax(1) == labels).float().mean()
    print(
        f"{name}: {len(labels)} cells, digit {is_right.mean():.2%}, class {class_right:.2%},"
        f" calibration error {error:.2%}"
    )


def calibrate(network: CellReader, held_back: list[Path]) -> None:
    """Folds the temperature that best fits the held-back crops into the last layer."""
    sets = [Crops.load(folder) for folder in held_back]
    logits = [logits_of(network, crops) for crops in sets]
    labels = [torch.from_numpy(crops.labels) for crops in sets]
    temperature = min(
        torch.arange(0.6, 2, 0.02).tolist(),
        key=lambda t: functional.cross_entropy(torch.cat(logits) / t, torch.cat(labels)).item(),
    )
    print(f"temperature {temperature:.2f}")
    for folder, set_logits, set_labels in zip(held_back, logits, labels, strict=True):
        report(folder.name, set_logits / temperature, set_labels)
    with torch.no_grad():
        for parameter in network.head.parameters():
            parameter[:CLASS_COUNT] /= temperature


def train(
    scenes: Path, photos: Path, held_back: list[Path], steps: int, work: Path, output: Path
) -> None:
    torch.manual_seed(1)
    rng, network = np.random.default_rng(1), CellReader()
    shares = ((Crops.load(scenes), BATCH - REAL_PER_BATCH), (Crops.load(photos), REAL_PER_BATCH))
    sources = [(crops, HardExamples(crops.pool(rng), rng), count) for crops, count in shares]

    def next_loss() -> Tensor:
        drawn = [(crops, *sampler.draw(count)) for crops, sampler, count in sources]
        pixels = np.concatenate([crops.pixels[indices] for crops, indices, _ in drawn])
        labels = torch.from_numpy(np.concatenate([crops.labels[i] for crops, i, _ in drawn]))
        weights = torch.from_numpy(np.concatenate([weights for _, _, weights in drawn]))
        inputs = augment(torch.from_numpy(crop_values(pixels)))
        poses = pose_at_random(inputs)
        class_logits, pose_logits = forward(network, inputs).split(CLASS_COUNT, 1)
        # A turned digit has no class, but a turned blank is still blank.
        has_class = (poses == 0) | (labels == classes.BLANK)
        plain = functional.cross_entropy(class_logits.detach(), labels, reduction="none")
        parts = plain.where(has_class, torch.nan).split([count for _, _, count in sources])
        for (_, sampler, _), losses in zip(sources, parts, strict=True):
            sampler.note(losses.numpy())
        class_losses = functional.cross_entropy(
            class_logits, labels, reduction="none", label_smoothing=0.001
        )
        pose_losses = functional.cross_entropy(pose_logits, poses, reduction="none")
        return ((class_losses * has_class + POSE_WEIGHT * pose_losses) * weights).mean()

    fit(network, next_loss, steps, 3e-3, work / "cells.pt")
    calibrate(network, held_back)
    torch.save(network.state_dict(), work / "cells.pt")
    # tract is fastest on one crop at a time.
    export(network, (1, 1, SIDE, SIDE), output)
