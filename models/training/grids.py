"""Labelled grids, as the product describes them to the grid model."""

from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from . import labels
from .crops import Facts, chosen, facts_of
from .generate import read_table
from .grid_network import FEATURES, SIGNS
from .scenes.shapes import SHAPES, Shape

RECORD = np.dtype([("picture", "<u4"), ("place", "<u2"), ("values", "<f4", FEATURES + 16)])
SIDE_FEATURES = 32


def _signs(row: dict[str, str]) -> list[bool]:
    """In the first place, whether the givens' style is a convention that may be the other way."""
    tags = {"swapped" if tag == "app" else tag for tag in row["tags"].split(",")}
    return [sign in row["rules"] or sign in tags & {"swapped", "lookalike"} for sign in SIGNS]


def load(folder: Path) -> dict[Shape, Facts]:
    """Each fact is by grid and then cell. `odds` are the cell models', of each digit."""
    records, rows = np.fromfile(folder / "features.bin", RECORD), read_table(folder / "labels.tsv")
    facts, pictures = facts_of(rows, records), torch.tensor(records["picture"].astype(np.int64))
    features, odds = torch.tensor(records["values"].copy()).split([FEATURES, 16], 1)
    signs = torch.tensor([_signs(row) for row in rows])[pictures]
    role = facts["role"].where(facts["kind"] != labels.UNSEEN, labels.HIDDEN)
    cells = {
        "features": features,
        "odds": odds,
        "role": role.where(~signs[:, SIGNS.index("lookalike")], labels.NO_ROLE),
        "digit": facts["digit"],
        "borders": facts["borders"],
        "walls": facts["walls"] | (facts["cage"] == 0)[:, None],
        "has_sum": facts["sum"] > 0,
        "signs": signs,
    }
    sides = torch.tensor([SHAPES[row["shape"]].side for row in rows])[pictures]
    return {
        shape: chosen(cells, (sides == shape.side).nonzero().view(-1, len(shape.cells)))
        for shape in SHAPES.values()
        if (sides == shape.side).any()
    }


@cache
def _orders(shape: Shape, pose: int) -> tuple[Tensor, Tensor]:
    """Of the cells, and of their sides."""
    cells, sides = torch.full((shape.side**2,), -1), torch.arange(4)
    cells[shape.cells] = torch.arange(len(shape.cells))
    cells = cells.view(shape.side, shape.side)
    if pose >= 4:
        cells, sides = cells.flip(1), sides[[0, 3, 2, 1]]
    return cells.rot90(pose % 4).flatten()[shape.cells], sides.roll(-(pose % 4))


def posed(grids: Facts, shape: Shape, pose: int) -> Facts:
    """The cells rearranged as if the grids were turned or mirrored, with upright digits."""
    cells, sides = _orders(shape, pose)
    moved = {name: values[:, cells] for name, values in grids.items()}
    own, around = moved["features"].split([FEATURES - SIDE_FEATURES, SIDE_FEATURES], 2)
    features = torch.cat([own, around.unflatten(2, (4, -1))[:, :, sides].flatten(2)], 2)
    return (
        moved
        | {"features": features}
        | {name: moved[name][..., sides] for name in ("borders", "walls")}
    )
