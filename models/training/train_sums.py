"""Trains the sum model, on strips of killers' cells that the product's own slicer cut."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import hard_examples
from .crops import Facts, facts_of
from .export import export
from .generate import read_table
from .hard_examples import Source
from .inputs import jittered, strip_values
from .loop import Run, fit, forward
from .networks import STRIP_SHAPE, SUM_OUTPUTS, SumReader

STRIP_BYTES = STRIP_SHAPE[0] * STRIP_SHAPE[1] * 3 // 2
RECORD = np.dtype(
    [("picture", "<u4"), ("place", "<u2"), ("is_lower", "u1"), ("strip", "u1", STRIP_BYTES)]
)
STRIPS_PER_BATCH = 128
BARE_SHARE = 0.15
"""How much a strip without a sum counts; it only has to show which half the sums are in."""
INVERTED_SHARE = 0.1
"""A sum on a dark cage may be light, whatever the digits are."""


def load(folder: Path) -> Facts:
    """Each cage gives the upper strip of its first cell and the lower one of its last."""
    records = np.fromfile(folder / "strips.bin", RECORD)
    facts = facts_of(read_table(folder / "labels.tsv"), records)
    total, pictures = facts["sum"], facts["picture"]
    is_lower = torch.tensor(records["is_lower"] > 0)
    # A cage of one cell has its sum in both records, but only in one half.
    are_lower = torch.bincount(pictures, (total > 0) * (2.0 * is_lower - 1)) > 0
    pixels = torch.tensor(records["strip"].copy())
    return {"pixels": pixels, "sum": total * (is_lower == are_lower[pictures])}


def log_probabilities(logits: Tensor) -> Tensor:
    """Of no sum, and then of each from 1."""
    here, tens, units = logits.flatten(2).split(SUM_OUTPUTS, 1)
    shares = functional.pad(here[:, 0], (0, 1)).softmax(1)
    sums = (tens.softmax(1) * shares[:, None, :-1]) @ units.softmax(1).transpose(1, 2)
    return (torch.cat([shares[:, -1:], sums.flatten(1)[:, 1:]], 1) + 1e-12).log()


def report(network: SumReader, folder: Path) -> None:
    facts = load(folder)
    with torch.no_grad():
        logits = torch.cat([network(strip_values(part)) for part in facts["pixels"].split(256)])
    is_right = (log_probabilities(logits)[:, 1:].argmax(1) + 1 == facts["sum"])[facts["sum"] > 0]
    print(f"{folder.name}: a strip has the right sum in {is_right.sum()} of {len(is_right)}")


def train(scenes: Path, run: Run) -> SumReader:
    network, generated = SumReader(), load(scenes)
    source = Source(generated, torch.where(generated["sum"] > 0, 1, BARE_SHARE), STRIPS_PER_BATCH)

    def next_loss() -> Tensor:
        facts = source.draw()
        signs = 1 - 2 * (torch.rand(STRIPS_PER_BATCH, 1, 1, 1) < INVERTED_SHARE)
        logits = forward(network, jittered(strip_values(facts["pixels"]), 0.03) * signs)
        losses = functional.nll_loss(log_probabilities(logits), facts["sum"], reduction="none")
        hard_examples.note([source], losses)
        return (losses * facts["weight"]).mean()

    fit(network, next_loss, run, 4e-3)
    export(network, [torch.zeros(1, 3, *STRIP_SHAPE)], run.output)
    return network
