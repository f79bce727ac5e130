"""Trains and calibrates the cell model, on crops that the product's own slicer cut."""

from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor
from torch.nn import functional

from . import classes
from .classes import CLASS_COUNT
from .crops import SIDE, Crops
from .export import export
from .hard_examples import HardExamples
from .inputs import crop_values
from .loop import fit, forward
from .networks import MARKS, POSES, CellReader

BATCH = 128
REAL_PER_BATCH = 28
TURNED_SHARE = 0.03
"""How often a crop is shown in each of the seven poses other than upright."""
POSE_WEIGHT = 0.2
MARK_WEIGHT = 0.3


def label_losses(logits: Tensor, labels: Tensor) -> Tensor:
    """A lone mark is pencil marks, and its digit is the likeliest of the digits too."""
    logs = logits.log_softmax(1)
    digits = torch.logaddexp(logs[:, 1:10], logs[:, 10:19])
    marks = logs[:, classes.PENCIL_MARKS, None]
    table = torch.zeros(len(logits), classes.of_either_kind(9) + 1)
    table[:, :CLASS_COUNT] = logs
    table[:, classes.lone_mark(1) : classes.lone_mark(9) + 1] = marks + digits.log_softmax(1) / 2
    table[:, classes.of_either_kind(1) :] = digits
    return -table.gather(1, labels[:, None])[:, 0]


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
    batches = torch.from_numpy(crop_values(crops.pixels)).split(256)
    with torch.no_grad():
        return torch.cat([network(batch)[:, :CLASS_COUNT] for batch in batches])


def report(network: CellReader, folder: Path) -> None:
    crops = Crops.load(folder)
    digit_of = torch.tensor([classes.digit_of(label) for label in range(50)])
    shares = logits_of(network, crops).softmax(1)
    by_digit = torch.zeros(len(shares), 10).index_add(1, digit_of[:CLASS_COUNT], shares)
    is_right = by_digit.argmax(1) == digit_of[crops.labels]
    print(f"{folder.name}: {len(is_right)} crops, digit or none {is_right.float().mean():.2%}")


def start_from(network: CellReader, exported: Path, crops: Tensor) -> None:
    """Takes an exported model's weights; export folded the normalisation into them."""
    graph = onnx.load(exported).graph
    tensors = {t.name: torch.tensor(onnx.numpy_helper.to_array(t)) for t in graph.initializer}
    *convolutions, dense, gain, shift, head, head_bias = (
        tensors[name] for node in graph.node for name in node.input if name in tensors
    )
    layers = [layer[:2] for layer in network.features[:6]] + [network.features[7:9]]
    weights = [*convolutions[::2], (dense * gain).T]
    with torch.no_grad():
        for (linear, norm), weight, bias in zip(
            layers, weights, [*convolutions[1::2], shift], strict=True
        ):
            linear.weight.copy_(weight)
            sums = linear(crops if weight.dim() == 4 else crops.flatten(1))
            variance, mean = torch.var_mean(sums.transpose(0, 1).flatten(1), 1)
            norm.weight.copy_((variance + norm.eps).sqrt())
            norm.bias.copy_(mean + bias)
            crops = norm(sums).relu()
        network.head.weight.copy_(head.T)
        network.head.bias.copy_(head_bias)


def train(
    scenes: Path, photos: Path, steps: int, work: Path, output: Path, start: Path | None
) -> CellReader:
    torch.manual_seed(1)
    rng, network = np.random.default_rng(1), CellReader()
    shares = ((Crops.load(scenes), BATCH - REAL_PER_BATCH), (Crops.load(photos), REAL_PER_BATCH))
    sources = [(crops, HardExamples(crops.pool(rng), rng), count) for crops, count in shares]
    if start:
        start_from(network, start, torch.from_numpy(crop_values(shares[0][0].pixels[::499])))

    def next_loss() -> Tensor:
        drawn = [(crops, *sampler.draw(count)) for crops, sampler, count in sources]
        pixels = np.concatenate([crops.pixels[indices] for crops, indices, _ in drawn])
        labels = torch.from_numpy(np.concatenate([crops.labels[i] for crops, i, _ in drawn]))
        marks = torch.from_numpy(np.concatenate([crops.marks[i] for crops, i, _ in drawn]))
        weights = torch.from_numpy(np.concatenate([weights for _, _, weights in drawn]))
        inputs = augment(torch.from_numpy(crop_values(pixels)))
        poses = pose_at_random(inputs)
        outputs = forward(network, inputs).split([CLASS_COUNT, MARKS, POSES], 1)
        # A turned digit has no class, but a turned blank is still blank.
        has_class = (poses == 0) | (labels == classes.BLANK) | (labels == classes.UNSEEN)
        losses = label_losses(outputs[0], labels)
        parts = losses.detach().where(has_class, torch.nan).split([n for _, _, n in sources])
        for (_, sampler, _), part in zip(sources, parts, strict=True):
            sampler.note(part.numpy())
        mark_losses = functional.binary_cross_entropy_with_logits(
            outputs[1], marks, reduction="none"
        ).sum(1)
        pose_losses = functional.cross_entropy(outputs[2], poses, reduction="none")
        total = losses * has_class + MARK_WEIGHT * mark_losses + POSE_WEIGHT * pose_losses
        return (total * weights).mean()

    fit(network, next_loss, steps, 1.5e-3 if start else 3e-3, work / "cells.pt")
    export(network, (1, 1, SIDE, SIDE), output)
    return network
