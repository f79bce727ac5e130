"""Trains the close model, on close-ups that the product's own slicer cut."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from . import crops, hard_examples, labels
from .crops import CLOSE_SIDE, Facts
from .export import export
from .hard_examples import Source
from .inputs import close_up_values, jittered
from .loop import Run, fit, forward
from .networks import CLOSE_OUTPUTS, CloseReader
from .train_cells import content_losses, share_right, writing

SCENES_PER_BATCH = 160
WRITING_PER_BATCH = {"hands": 72, "apps": 56}
PHOTOS_PER_BATCH = 27
REAL_MARKS_PER_BATCH = 5
PLAIN_SHARE = 0.5
"""How much a classic puzzle's blanks and clues count; a glance settles most of those."""
RARE_SHARE = 2.0
"""How much the symbols beyond 9 count; they are few, and each matters to the solution."""
MARK_WEIGHT = 0.6
WALL_WEIGHT = 0.5
FIRST_MARK_ODDS = -7.0
"""Log odds of a mark at each place before training, so that a cell starts with none."""


def recoloured(inputs: Tensor) -> Tensor:
    """Half of them with other hues, so that no ink's colour is learnt."""
    angle = torch.rand(len(inputs), 1, 1) * 2 * torch.pi * (torch.rand(len(inputs), 1, 1) < 0.5)
    gain = (torch.randn(len(inputs), 1, 1) * 0.2).exp()
    (levels, red, blue), cos, sin = inputs.unbind(1), angle.cos() * gain, angle.sin() * gain
    return torch.stack([levels, red * cos - blue * sin, red * sin + blue * cos], 1)


def mark_logits(maps: Tensor, facts: Facts) -> Tensor:
    classic, killer = maps.unflatten(1, (2, 9, -1)).logsumexp(3).unbind(1)
    return killer.where(facts["in_killer"][:, None], classic)


def marked(facts: Facts) -> Tensor:
    return (facts["marks"][:, None] >> torch.arange(9) & 1).float() * (
        facts["kind"] == labels.MARKS
    )[:, None]


def has_known_marks(facts: Facts) -> Tensor:
    is_empty = (facts["kind"] == labels.BLANK) | (facts["kind"] == labels.MARKS)
    return (is_empty | (facts["symbol"] == labels.ZERO)) & (facts["marks"] != labels.UNKNOWN_MARKS)


def losses_of(logits: Tensor, facts: Facts) -> Tensor:
    def binary(logits: Tensor, wanted: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(
            logits, wanted.float(), reduction="none"
        ).sum(1)

    kinds, symbols, walls, has_sum, maps = logits.split(CLOSE_OUTPUTS, 1)
    of_cage = WALL_WEIGHT * binary(walls, facts["walls"] & (facts["cage"] > 0)[:, None])
    of_cage = of_cage + binary(has_sum, facts["sum"][:, None] > 0)
    of_marks = binary(mark_logits(maps, facts), marked(facts)) * has_known_marks(facts)
    of_kind, of_symbol = content_losses(kinds, symbols, facts)
    return of_kind + of_symbol + of_cage * facts["in_killer"] + MARK_WEIGHT * of_marks


def report(network: CloseReader, folder: Path) -> None:
    facts = crops.load(folder, "close_up")
    with torch.no_grad():
        logits = torch.cat([network(close_up_values(part)) for part in facts["pixels"].split(256)])
    *_, maps = logits.split(CLOSE_OUTPUTS, 1)
    marks = ((mark_logits(maps, facts) > 0) == marked(facts)).all(1)[marked(facts).sum(1) > 0]
    print(
        f"{folder.name}: a close look has the right symbol or none in",
        f"{share_right(logits, facts):.2%},",
        f"and {marks.sum()} of {len(marks)} cells' marks",
    )


def shares(facts: Facts) -> Tensor:
    is_plain = (facts["kind"] <= labels.PRINTED) & (facts["symbol"] < 9) & ~facts["in_killer"]
    is_rare = facts["symbol"] >= 9
    return torch.where(is_rare, RARE_SHARE, torch.where(is_plain, PLAIN_SHARE, 1.0))


def train(run: Run) -> CloseReader:
    network = CloseReader()
    assert network.marks.bias is not None
    network.marks.bias.data.fill_(FIRST_MARK_ODDS)
    written = [writing(run.work / name, "close_up", n) for name, n in WRITING_PER_BATCH.items()]
    generated, real = (crops.load(run.work / name, "close_up") for name in ("train", "photos"))
    sources = [
        *written,
        Source(generated, shares(generated), SCENES_PER_BATCH),
        Source(real, shares(real), PHOTOS_PER_BATCH),
        Source(real, marked(real).sum(1) > 0, REAL_MARKS_PER_BATCH),
    ]

    def next_loss() -> Tensor:
        facts = hard_examples.draw(sources)
        inputs = jittered(recoloured(close_up_values(facts["pixels"])), 0.025)
        losses = losses_of(forward(network, inputs), facts)
        hard_examples.note(sources, losses)
        return (losses * facts["weight"]).mean()

    fit(network, next_loss, run, 3e-3)
    export(network, [torch.zeros(1, 3, CLOSE_SIDE, CLOSE_SIDE)], run.output)
    return network
