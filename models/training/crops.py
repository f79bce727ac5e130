"""Labelled crops and close-ups, as the product's slicer cut them."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from . import labels
from .generate import read_table
from .scenes.paint import Array
from .scenes.shapes import SIDES

SIDE = 32
CLOSE_SIDE = 64
RECORD = np.dtype(
    [
        ("picture", "<u4"),
        ("place", "<u2"),
        ("is_hue_only", "u1"),
        ("crop", "u1", SIDE**2),
        ("close_up", "u1", CLOSE_SIDE**2 + 2 * SIDE**2),
    ]
)
ROWS_AT_ONCE = 50_000

Facts = dict[str, Tensor]
"""By name, a value for each of many cells: the fields of a label, and those of `facts_of`."""


def _ends(owners: Array) -> Array:
    """For each place and each side, whether the place beyond it has another owner."""
    side = round(len(owners) ** 0.5)
    padded = np.pad(owners.reshape(side, side), 1, constant_values=-1)
    beyond = [padded[1 + dy :][:side, 1 + dx :][:, :side].ravel() for dx, dy in SIDES]
    return np.asarray(np.stack(beyond, 1) != owners[:, None])


def facts_of(rows: list[dict[str, str]], records: Array) -> Facts:
    """Of the cells that some records name by their picture and place."""
    grids = [labels.decoded(row["places"]) for row in rows]
    sizes = np.array([len(grid) for grid in grids])
    at = (sizes.cumsum() - sizes)[records["picture"]] + records["place"]
    own = np.concatenate(grids)[at]
    facts = {name: own[name].astype(np.int64) for name in labels.RECORD.names or ()}
    facts["borders"] = np.concatenate([_ends(grid["region"]) for grid in grids])[at]
    facts["walls"] = np.concatenate([_ends(grid["cage"]) for grid in grids])[at]
    facts["picture"] = records["picture"].astype(np.int64)
    facts["in_killer"] = np.array(["killer" in row["rules"] for row in rows])[records["picture"]]
    return {name: torch.tensor(values) for name, values in facts.items()}


def chosen(facts: Facts, indices: Tensor) -> Facts:
    return {name: values[indices] for name, values in facts.items()}


def joined(parts: list[Facts]) -> Facts:
    return {name: torch.cat([part[name] for part in parts]) for name in parts[0]}


def load(folder: Path, field: str) -> Facts:
    """With the bytes of each `crop` or `close_up` as its `pixels`."""
    records = np.memmap(folder / "crops.bin", RECORD, "r")
    facts = facts_of(read_table(folder / "labels.tsv"), records)
    facts["is_hue_only"] = torch.tensor(records["is_hue_only"] > 0)
    facts["pixels"] = torch.empty(records[field].shape, dtype=torch.uint8)
    for first in range(0, len(records), ROWS_AT_ONCE):
        part = np.s_[first : first + ROWS_AT_ONCE]
        facts["pixels"][part] = torch.tensor(np.array(records[field][part]))
    return facts
