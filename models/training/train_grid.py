"""Trains and calibrates the grid model, on features that the product computed."""

from itertools import product
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .export import export
from .grid_network import FEATURES, OUTPUTS, ROLES, SIGNS, GridReader
from .grids import EMPTY, ENTRY, GIVEN, IGNORED, UNSEEN, Grids
from .loop import fit

SCENES_PER_BATCH = 27
PHOTOS_PER_BATCH = 5
FEATURE_NOISE = 0.08
WEIGHT_DECAY = 0.25
"""High, since the model learns a few thousand scenes by heart otherwise."""
FIXED_STYLES_SHARE = 0.15
"""For this share of the steps no swap is allowed, which settles what the usual styles are."""
USUAL_SWAP = -3.0
"""The log odds of a swap during those steps."""
LEAST_PROBABILITY = 1e-7
SIGN_WEIGHT = 3.0
CLASSIC_BORDER_WEIGHT = 0.05


def role_logs(logits: Tensor, roles: Tensor) -> Tensor:
    logs = logits.log_softmax(2)
    either = torch.logaddexp(logs[..., GIVEN], logs[..., ENTRY])[..., None]
    return torch.cat([logs, either, either * 0], 2).gather(2, roles[..., None])[..., 0]


def role_loss(logits: Tensor, swap: Tensor, grids: Grids, may_swap: bool) -> Tensor:
    """An app may draw givens as others draw entries. That is one doubt, not one per cell."""
    usual = role_logs(logits, grids.roles).sum(1)
    if not may_swap:
        return -usual + (swap - USUAL_SWAP) ** 2
    swapped = role_logs(logits[..., [EMPTY, ENTRY, GIVEN, UNSEEN]], grids.roles).sum(1)
    usual, swapped = usual + functional.logsigmoid(-swap), swapped + functional.logsigmoid(swap)
    return -torch.where(grids.signs[:, 0] > 0, torch.logaddexp(usual, swapped), usual)


def digit_odds(trust: Tensor, odds: Tensor) -> Tensor:
    power, flat = 2 * trust[..., :1].sigmoid(), trust[..., 1:].sigmoid()
    return ((odds + LEAST_PROBABILITY).log() * power).softmax(2) * (1 - flat) + flat / 9


def losses(outputs: Tensor, grids: Grids, may_swap: bool) -> Tensor:
    roles, trust, borders, votes = outputs.split(OUTPUTS, 2)
    signs, is_read = votes.mean(1), grids.roles != IGNORED
    right = digit_odds(trust, grids.odds).gather(2, (grids.digits[..., None] - 1).clamp(min=0))
    digit_loss = -((right[..., 0] + 1e-9).log() * (is_read & (grids.digits > 0))).sum(1)
    binary = functional.binary_cross_entropy_with_logits
    is_jigsaw = grids.signs[:, SIGNS.index("jigsaw")]
    border_loss = binary(borders, grids.borders(), reduction="none").sum((1, 2))
    return (
        role_loss(roles, signs[:, 0], grids, may_swap)
        + digit_loss
        + border_loss * is_jigsaw.clamp(min=CLASSIC_BORDER_WEIGHT) * is_read[:, 0]
        + SIGN_WEIGHT * binary(signs[:, 1:], grids.signs[:, 1:], reduction="none").sum(1)
    )


def outputs_of(network: GridReader, grids: Grids) -> Tensor:
    with torch.no_grad():
        return torch.cat([network(batch) for batch in grids.features.split(64)])


def _tempering(kinds: float, styles: float) -> Tensor:
    """Scales the difference between given and entry by `styles`, and all else by `kinds`."""
    contrast = (torch.eye(ROLES)[GIVEN] - torch.eye(ROLES)[ENTRY])[:, None]
    return kinds * torch.eye(ROLES) + (styles - kinds) * contrast @ contrast.T / 2


def calibrate(network: GridReader, held_back: Grids) -> None:
    """Folds two temperatures for the roles into the last layer."""
    roles, *_, votes = outputs_of(network, held_back).split(OUTPUTS, 2)

    def loss(scales: tuple[float, float]) -> float:
        logits = roles @ _tempering(*scales)
        return float(role_loss(logits, votes.mean(1)[:, 0], held_back, True).mean())

    tried = [percent / 100 for percent in range(40, 121, 5)]
    scales = min(product(tried, tried), key=loss)
    print(f"role logits scaled by {scales}")
    for part in (network.head.weight.data, network.head.bias.data):
        part[:ROLES] = _tempering(*scales) @ part[:ROLES]


def report(network: GridReader, folder: Path) -> None:
    grids = Grids.load(folder)
    outputs = outputs_of(network, grids)
    roles, *_, votes = outputs.split(OUTPUTS, 2)
    is_right = (roles.argmax(2) == grids.roles)[grids.roles <= UNSEEN]
    misses = ((votes.mean(1) > 0) != (grids.signs > 0)).sum(0)[1:].tolist()
    print(
        f"{folder.name}: {len(grids)} grids, loss {losses(outputs, grids, True).mean():.2f},",
        f"right role {is_right.float().mean():.2%},",
        f"wrong signs {dict(zip(SIGNS[1:], misses, strict=True))}",
    )


def train(
    scenes: list[Path], photos: Path, held_back: list[Path], steps: int, work: Path, output: Path
) -> None:
    torch.manual_seed(1)
    network, step = GridReader(), 0
    network.head.bias.data[[ROLES + 1, -len(SIGNS)]] = torch.tensor([-6.0, USUAL_SWAP])
    generated = Grids.joined([Grids.load(folder) for folder in scenes])
    sources = ((generated, SCENES_PER_BATCH), (Grids.load(photos), PHOTOS_PER_BATCH))

    def next_loss() -> Tensor:
        nonlocal step
        step += 1
        drawn = [grids.take(torch.randint(len(grids), (count,))) for grids, count in sources]
        grids = Grids.joined(drawn).posed(step % 8)
        # An offset for the whole grid keeps the model from knowing a picture by heart.
        noise = torch.randn(grids.features.shape) + torch.randn(len(grids), 1, FEATURES)
        noise *= FEATURE_NOISE * torch.rand(len(grids), 1, 1) * 2
        outputs = network(grids.features + noise)
        return losses(outputs, grids, step > FIXED_STYLES_SHARE * steps).mean() / 10

    fit(network, next_loss, steps, 3e-3, work / "grid.pt", WEIGHT_DECAY)
    calibrate(network, Grids.joined([Grids.load(folder) for folder in held_back]))
    torch.save(network.state_dict(), work / "grid.pt")
    for folder in held_back:
        report(network, folder)
    export(network, (81, FEATURES), output)
