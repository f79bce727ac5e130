"""Trains and calibrates the grid model, on features that the product computed."""

from itertools import product
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from . import grids
from .crops import Facts, chosen, joined
from .export import export
from .grid_network import FEATURES, OUTPUTS, SIGNS, GridReader, surroundings
from .labels import EMPTY, ENTRY, GIVEN, HIDDEN, NO_ROLE, ROLES
from .loop import Run, fit, forward
from .scenes.shapes import CLASSIC, Shape

SCENES_PER_BATCH = 140
PHOTOS_PER_BATCH = 16
OTHER_SHAPES_PER_BATCH = 24
FEATURE_NOISE = 0.08
WEIGHT_DECAY = 0.25
"""High, since the model learns its scenes by heart otherwise."""
FIXED_STYLES_STEPS = 1200
"""For so many steps no swap is allowed, which settles what the usual styles are."""
USUAL_SWAP = -3.0
"""The log odds of a swap during those steps."""
LEAST_PROBABILITY = 1e-7
SIGN_WEIGHT = 3.0
USUAL_BORDER_WEIGHT = 0.05
"""Of borders that follow from the shape alone."""


def role_logs(logits: Tensor, roles: Tensor) -> Tensor:
    logs = logits.log_softmax(2)
    either = torch.logaddexp(logs[..., GIVEN], logs[..., ENTRY])[..., None]
    return torch.cat([logs, either, either * 0], 2).gather(2, roles[..., None])[..., 0]


def role_loss(logits: Tensor, swap: Tensor, facts: Facts, may_swap: bool) -> Tensor:
    """An app may draw givens as others draw entries. That is one doubt, not one per cell."""
    usual = role_logs(logits, facts["role"]).sum(1)
    if not may_swap:
        return -usual + (swap - USUAL_SWAP) ** 2
    swapped = role_logs(logits[..., [EMPTY, ENTRY, GIVEN, HIDDEN]], facts["role"]).sum(1)
    usual, swapped = usual + functional.logsigmoid(-swap), swapped + functional.logsigmoid(swap)
    return -torch.where(facts["signs"][:, 0, 0], torch.logaddexp(usual, swapped), usual)


def digit_odds(trust: Tensor, odds: Tensor) -> Tensor:
    power, flat = 2 * trust[..., :1].sigmoid(), trust[..., 1:].sigmoid()
    sharpened = ((odds + LEAST_PROBABILITY).log() * power).softmax(2)
    return sharpened * (1 - flat) + flat / odds.shape[2]


def losses(outputs: Tensor, facts: Facts, shape: Shape, may_swap: bool) -> Tensor:
    def binary(logits: Tensor, wanted: Tensor) -> Tensor:
        each = functional.binary_cross_entropy_with_logits(logits, wanted.float(), reduction="none")
        return each.flatten(1).sum(1)

    roles, trust, borders, walls, has_sum, votes = outputs.split(OUTPUTS, 2)
    signs, shown, is_read = votes.mean(1), facts["signs"][:, 0], facts["role"] != NO_ROLE
    odds = digit_odds(trust, facts["odds"][..., : shape.digit_count])
    right = odds.gather(2, (facts["digit"][..., None] - 1).clamp(min=0))[..., 0]
    digit_loss = -((right + 1e-9).log() * (is_read & (facts["digit"] > 0))).sum(1)
    least = USUAL_BORDER_WEIGHT if shape.box_rows == shape.box_columns else 0.5
    border_weight = shown[:, SIGNS.index("jigsaw")].float().clamp(min=least) * is_read[:, 0]
    cage_loss = binary(walls, facts["walls"][..., 1:3]) + binary(has_sum[..., 0], facts["has_sum"])
    total = (
        role_loss(roles, signs[:, 0], facts, may_swap)
        + digit_loss
        + binary(borders, facts["borders"][..., 1:3]) * border_weight
        + cage_loss * shown[:, SIGNS.index("killer")] * 0.5
        + SIGN_WEIGHT * binary(signs[:, 1:], shown[:, 1:])
    )
    # So that a few large grids don't outweigh the rest.
    return total * min(9 / shape.side, 1)


def outputs_of(network: GridReader, facts: Facts, shape: Shape) -> Tensor:
    with torch.no_grad():
        return torch.cat(
            [network(part, *surroundings(shape)) for part in facts["features"].split(64)]
        )


def _tempering(kinds: float, styles: float) -> Tensor:
    """Scales the difference between given and entry by `styles`, and all else by `kinds`."""
    contrast = (torch.eye(ROLES)[GIVEN] - torch.eye(ROLES)[ENTRY])[:, None]
    return kinds * torch.eye(ROLES) + (styles - kinds) * contrast @ contrast.T / 2


def calibrate(network: GridReader, held_back: Facts) -> None:
    """Folds two temperatures for the roles into the last layer."""
    roles, *_, votes = outputs_of(network, held_back, CLASSIC).split(OUTPUTS, 2)

    def loss(scales: tuple[float, float]) -> float:
        logits = roles @ _tempering(*scales)
        return float(role_loss(logits, votes.mean(1)[:, 0], held_back, True).mean())

    tried = [percent / 100 for percent in range(40, 121, 5)]
    scales = min(product(tried, tried), key=loss)
    print(f"role logits scaled by {scales}")
    for part in (network.head.weight.data, network.head.bias.data):
        part[:ROLES] = _tempering(*scales) @ part[:ROLES]


def report(network: GridReader, folder: Path) -> None:
    for shape, facts in grids.load(folder).items():
        outputs = outputs_of(network, facts, shape)
        roles, *_, votes = outputs.split(OUTPUTS, 2)
        is_right = (roles.argmax(2) == facts["role"])[facts["role"] <= HIDDEN]
        misses = ((votes.mean(1) > 0) != facts["signs"][:, 0]).sum(0)[1:].tolist()
        print(
            f"{folder.name}: {len(outputs)} {shape.name} grids,",
            f"loss {losses(outputs, facts, shape, True).mean():.2f},",
            f"right role {is_right.float().mean():.2%},",
            f"wrong signs {dict(zip(SIGNS[1:], misses, strict=True))}",
        )


def train(scenes: Path, photos: Path, held_back: list[Path], run: Run) -> None:
    network, rng = GridReader(), Random(run.seed)
    network.head.bias.data[[ROLES + 1, -len(SIGNS)]] = torch.tensor([-6.0, USUAL_SWAP])
    generated, real = grids.load(scenes), grids.load(photos)[CLASSIC]
    around = {shape: surroundings(shape) for shape in generated}
    others = {shape: len(facts["role"]) for shape, facts in generated.items() if shape != CLASSIC}

    def drawn(facts: Facts, count: int) -> Facts:
        return chosen(facts, torch.randint(len(facts["role"]), (count,)))

    def loss_of(facts: Facts, shape: Shape) -> Tensor:
        facts = grids.posed(facts, shape, rng.randrange(8))
        features = facts["features"]
        # An offset for the whole grid keeps the model from knowing a picture by heart.
        noise = torch.randn(features.shape) + torch.randn(len(features), 1, FEATURES)
        noise *= FEATURE_NOISE * torch.rand(len(features), 1, 1) * 2
        outputs = forward(network, features + noise, *around[shape])
        return losses(outputs, facts, shape, run.resumes or run.done >= FIXED_STYLES_STEPS).sum()

    def next_loss() -> Tensor:
        classic = joined(
            [drawn(generated[CLASSIC], SCENES_PER_BATCH), drawn(real, PHOTOS_PER_BATCH)]
        )
        other = rng.choices(list(others), list(others.values()))[0]
        total = loss_of(classic, CLASSIC) + loss_of(
            drawn(generated[other], OTHER_SHAPES_PER_BATCH), other
        )
        return total / SCENES_PER_BATCH / 10

    fit(network, next_loss, run, 3e-3, WEIGHT_DECAY)
    calibrate(network, joined([grids.load(folder)[CLASSIC] for folder in held_back]))
    export(network, [torch.zeros(81, FEATURES), *around[CLASSIC]], run.output, any_count=True)
    for folder in held_back:
        report(network, folder)
