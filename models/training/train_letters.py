"""Trains the letter model, which glances at the cells of grids that are larger than a 9x9."""

from pathlib import Path

import torch
from torch import Tensor

from . import crops, hard_examples, labels
from .crops import SIDE
from .export import export
from .hard_examples import Source
from .inputs import crop_values, jittered
from .loop import Run, fit, forward
from .networks import LETTER_OUTPUTS, CellReader
from .train_cells import content_losses, share_right

SCENES_PER_BATCH = 240
PHOTOS_PER_BATCH = 16
"""Few, as they have no letters, and would teach that real print and real hands mean 1 to 9."""
BLANK_SHARE = 0.3


def report(network: CellReader, folder: Path) -> None:
    facts = crops.load(folder, "crop")
    has_letters = torch.isin(facts["picture"], facts["picture"][facts["digit"] > 9])
    facts = crops.chosen(facts, has_letters)
    with torch.no_grad():
        logits = torch.cat([network(crop_values(part)) for part in facts["pixels"].split(256)])
    right = share_right(logits, len(labels.SYMBOLS), facts)
    print(f"{folder.name}: in large grids, a glance has the right symbol or none: {right:.2%}")


def train(scenes: Path, photos: Path, run: Run) -> CellReader:
    torch.manual_seed(1)
    network, sources = CellReader(LETTER_OUTPUTS), []
    for folder, count in ((scenes, SCENES_PER_BATCH), (photos, PHOTOS_PER_BATCH)):
        facts = crops.load(folder, "crop")
        shares = torch.where(facts["kind"] == labels.BLANK, BLANK_SHARE, 1.0)
        sources.append(Source(facts, shares * ~facts["is_hue_only"], count))

    def next_loss() -> Tensor:
        facts = hard_examples.draw(sources)
        logits = forward(network, jittered(crop_values(facts["pixels"]), 0.04))
        kinds, symbols = logits.split(LETTER_OUTPUTS, 1)
        kind_losses, symbol_losses = content_losses(kinds, symbols, facts)
        hard_examples.note(sources, kind_losses + symbol_losses)
        return ((kind_losses + symbol_losses) * facts["weight"]).mean()

    fit(network, next_loss, run, 4e-3)
    export(network, [torch.zeros(1, 1, SIDE, SIDE)], run.output)
    return network
