"""Trains the wall model, on whole killers that the product's own code flattened."""

from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import labels
from .crops import Facts
from .export import export
from .generate import read_table
from .hard_examples import Source
from .inputs import flat_values
from .loop import Run, fit, forward
from .networks import FLAT_SIDE, WallFinder

RECORD = np.dtype([("picture", "<u4"), ("flat", "u1", FLAT_SIDE**2 * 3 // 2)])
GRIDS_PER_BATCH = 8
TURNED_SHARE = 0.4
"""The rest stay upright, where a sum's corner says more about its cage."""
LOSS_TO_PRIORITY = 4
"""A grid's mean loss is small even if several of its walls are wrong."""


def load(folder: Path) -> Facts:
    records, rows = np.fromfile(folder / "flats.bin", RECORD), read_table(folder / "labels.tsv")
    grids = np.stack([labels.decoded(rows[at]["places"]) for at in records["picture"]])
    cages, sums = (torch.tensor(grids[name].reshape(-1, 9, 9).copy()) for name in ("cage", "sum"))
    return {"pixels": torch.tensor(records["flat"].copy()), "cage": cages, "sum": sums}


def wanted(cages: Tensor, sums: Tensor) -> Tensor:
    """Whether each inner line is a wall, upright ones first; then whether each cell has a sum."""
    across = (cages[:, :, 1:] != cages[:, :, :-1]) | (cages[:, :, 1:] == 0)
    down = (cages[:, 1:] != cages[:, :-1]) | (cages[:, 1:] == 0)
    return torch.cat([part.flatten(1) for part in (across, down, sums > 0)], 1).float()


def answers(logits: Tensor) -> Tensor:
    """In the order of `wanted`."""
    parts = logits[:, 0, 2::2, 3:-1:2], logits[:, 0, 3:-1:2, 2::2], logits[:, 1, 2::2, 2::2]
    return torch.cat([part.flatten(1) for part in parts], 1)


def recoloured(inputs: Tensor) -> Tensor:
    """With other hues, and more or less of each kind of contrast."""
    count = len(inputs)
    angles = torch.rand(count, 1, 1, 1) * 2 * torch.pi
    red, blue = inputs[:, 2:3], inputs[:, 3:]
    hues = [red * angles.cos() + blue * angles.sin(), blue * angles.cos() - red * angles.sin()]
    return torch.cat([inputs[:, :2], *hues], 1) * (0.2 * torch.randn(count, 4, 1, 1)).exp()


def report(network: WallFinder, folder: Path) -> None:
    facts = load(folder)
    with torch.no_grad():
        logits = torch.cat([network(flat_values(part)) for part in facts["pixels"].split(16)])
    is_right = ((answers(logits) > 0) == wanted(facts["cage"], facts["sum"])).all(1)
    print(f"{folder.name}: all walls and sums are found in {is_right.sum()} of {len(is_right)}")


def train(scenes: Path, run: Run) -> WallFinder:
    rng, network, generated = Random(run.seed), WallFinder(), load(scenes)
    source = Source(generated, torch.ones(len(generated["cage"])), GRIDS_PER_BATCH)

    def next_loss() -> Tensor:
        facts = source.draw()
        parts = [recoloured(flat_values(facts["pixels"])), facts["cage"], facts["sum"]]
        if rng.random() < TURNED_SHARE:
            turns, mirror = rng.randrange(4), rng.choice([[], [-1]])
            parts = [part.rot90(turns, (-2, -1)).flip(mirror) for part in parts]
        inputs = parts[0].roll((rng.randint(-2, 2), rng.randint(-2, 2)), (2, 3))
        losses = functional.binary_cross_entropy_with_logits(
            answers(forward(network, inputs)), wanted(*parts[1:]), reduction="none"
        ).mean(1)
        source.note(losses.detach() * LOSS_TO_PRIORITY)
        return (losses * facts["weight"]).mean()

    fit(network, next_loss, run, 4e-3)
    export(network, [torch.zeros(1, 4, FLAT_SIDE, FLAT_SIDE)], run.output)
    return network
