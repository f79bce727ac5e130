"""Trains the cell model, on crops that the product's own slicer cut."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from . import crops, hard_examples, labels
from .crops import SIDE, Facts
from .export import export
from .hard_examples import Source
from .inputs import crop_values, jittered
from .loop import Run, fit, forward
from .networks import CELL_OUTPUTS, POSES, CellReader

PER_BATCH = {"train": 176, "letters": 64, "photos": 40}
"""Crops from each folder."""
WRITING_PER_BATCH = 72
MARKS_SHARE = 0.3
BLANK_SHARE = 0.5
"""Blank cells are many and easy, so they count this much."""
TURNED_SHARE = 0.03
"""How often a crop is shown in each of the seven poses other than upright."""
POSE_WEIGHT = 0.3
SIGN_WEIGHT = 0.3
LONE_MARK_WEIGHT = 0.5
"""Only the whole grid tells a lone mark from a small entry, so its digit is read too."""


def content_losses(
    kind_logits: Tensor, symbol_logits: Tensor, facts: Facts
) -> tuple[Tensor, Tensor]:
    """Of the kind, and of the symbol."""
    logs = kind_logits.log_softmax(1)
    either = logs[:, [labels.PRINTED, labels.HANDWRITTEN]].logsumexp(1, keepdim=True)
    kind, symbol = facts["kind"], facts["symbol"]
    kind_losses = -torch.cat([logs, either], 1).gather(1, kind[:, None])[:, 0]
    weights = torch.where(kind == labels.MARKS, LONE_MARK_WEIGHT, kind != labels.UNSEEN)
    symbol_losses = functional.cross_entropy(
        symbol_logits, symbol, ignore_index=-1, reduction="none"
    )
    return kind_losses, symbol_losses * weights


def writing(folder: Path, field: str, count: int) -> Source:
    """What players wrote in these scenes. It varies far more than print, so it needs more crops."""
    facts = crops.load(folder, field)
    is_written = (facts["kind"] == labels.HANDWRITTEN) | (facts["kind"] == labels.MARKS)
    facts = crops.chosen(facts, is_written & ~facts["is_hue_only"])
    return Source(facts, torch.where(facts["kind"] == labels.MARKS, MARKS_SHARE, 1.0), count)


def posed_at_random(inputs: Tensor) -> tuple[Tensor, Tensor]:
    """Some crops turned and mirrored, and the pose of each."""
    poses = (torch.rand(len(inputs)) / TURNED_SHARE).long() + 1
    poses = poses * (poses < POSES)
    pixels = torch.arange(SIDE**2).view(SIDE, SIDE)
    orders = [(pixels.flip(1) if pose >= 4 else pixels).rot90(pose % 4) for pose in range(POSES)]
    return inputs.flatten(1).gather(1, torch.stack(orders).flatten(1)[poses]).view_as(inputs), poses


def report(network: CellReader, folder: Path) -> None:
    facts = crops.load(folder, "crop")
    with torch.no_grad():
        logits = torch.cat([network(crop_values(part)) for part in facts["pixels"].split(256)])
    print(f"{folder.name}: a glance has the right symbol or none: {share_right(logits, facts):.2%}")


def share_right(logits: Tensor, facts: Facts) -> float:
    kinds, symbols = (
        logits[:, : labels.KINDS].softmax(1),
        logits[:, labels.KINDS :][:, : len(labels.SYMBOLS)],
    )
    is_written = kinds[:, labels.PRINTED] + kinds[:, labels.HANDWRITTEN] > 0.5
    wanted = facts["symbol"].where(torch.isin(facts["kind"], torch.tensor(labels.WRITTEN)), -1)
    return float((symbols.argmax(1).where(is_written, -1) == wanted).float().mean())


def train(run: Run) -> CellReader:
    network, sources = CellReader(), [writing(run.work / "hands", "crop", WRITING_PER_BATCH)]
    for name, count in PER_BATCH.items():
        facts = crops.load(run.work / name, "crop")
        is_bare = (facts["kind"] == labels.BLANK) & (facts["shows_cage"] == 0)
        sources.append(
            Source(facts, torch.where(is_bare, BLANK_SHARE, 1.0) * ~facts["is_hue_only"], count)
        )

    def next_loss() -> Tensor:
        facts = hard_examples.draw(sources)
        inputs, poses = posed_at_random(jittered(crop_values(facts["pixels"]), 0.04))
        kinds, digits, signs, pose_logits = forward(network, inputs).split(CELL_OUTPUTS, 1)
        kind_losses, digit_losses = content_losses(kinds, digits, facts)
        shown = torch.stack(
            [facts[name] for name in ("is_crossed", "shows_cage", "is_decorated")], 1
        )
        sign_losses = functional.binary_cross_entropy_with_logits(
            signs, shown.float(), reduction="none"
        )
        pose_losses = functional.cross_entropy(pose_logits, poses, reduction="none")
        # A turned digit is no digit in particular.
        content = torch.where(poses == 0, kind_losses + digit_losses, 0.2 * kind_losses)
        losses = content + SIGN_WEIGHT * sign_losses.sum(1)
        hard_examples.note(sources, losses)
        return ((losses + POSE_WEIGHT * pose_losses) * facts["weight"]).mean()

    fit(network, next_loss, run, 3e-3)
    export(network, [torch.zeros(1, 1, SIDE, SIDE)], run.output)
    return network
