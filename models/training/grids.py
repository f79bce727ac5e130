"""Labelled grids, as the product describes them to the grid model."""

from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from . import classes
from .crops import cell_labels
from .generate import read_table
from .grid_network import FEATURES, SIGNS
from .scenes.houses import BOXES

RECORD = np.dtype([("picture", "<u4"), ("cells", "<f4", (81, FEATURES + 9))])
EMPTY, GIVEN, ENTRY, UNSEEN, EITHER, IGNORED = range(6)
"""Roles. `EITHER` is a digit whose source doesn't say whether it is a given."""
SIDE_FEATURES = 16


def _roles(row: dict[str, str], labels: list[int]) -> list[int]:
    def role(digit: str, given: str, label: int) -> int:
        if "lookalike" in row["tags"].split(","):
            return IGNORED
        if label == classes.UNSEEN:
            return UNSEEN
        return EMPTY if digit == "." else {".": ENTRY, "?": EITHER}.get(given, GIVEN)

    return list(map(role, row["digits"], row["givens"] or "?" * 81, labels))


@dataclass
class Grids:
    features: Tensor
    odds: Tensor
    """The cell model's, of each digit."""
    roles: Tensor
    digits: Tensor
    regions: Tensor
    signs: Tensor
    """In the first place, whether the givens' style is a convention that may be the other way."""

    @staticmethod
    def load(folder: Path) -> "Grids":
        records = np.fromfile(folder / "features.bin", RECORD)
        table = read_table(folder / "labels.tsv")
        rows = [table[picture] for picture in records["picture"]]
        named = [{"swapped" if tag == "app" else tag for tag in r["tags"].split(",")} for r in rows]
        signs = [
            [sign == row["rules"] or sign in tags & {"swapped", "lookalike"} for sign in SIGNS]
            for row, tags in zip(rows, named, strict=True)
        ]
        return Grids(
            torch.from_numpy(records["cells"][..., :FEATURES].copy()),
            torch.from_numpy(records["cells"][..., FEATURES:].copy()),
            torch.tensor(list(map(_roles, rows, cell_labels(rows)))),
            torch.tensor([[int(d) for d in row["digits"].replace(".", "0")] for row in rows]),
            torch.tensor([list(row["regions"].encode()) or BOXES for row in rows]),
            torch.tensor(signs).float(),
        )

    @staticmethod
    def joined(parts: list["Grids"]) -> "Grids":
        return Grids(*(torch.cat([getattr(p, f.name) for p in parts]) for f in fields(Grids)))

    def __len__(self) -> int:
        return len(self.roles)

    def take(self, indices: Tensor) -> "Grids":
        return Grids(*(getattr(self, field.name)[indices] for field in fields(self)))

    def posed(self, pose: int) -> "Grids":
        """The cells rearranged as if the grid were turned or mirrored, with upright digits."""
        places, sides = torch.arange(81).view(9, 9), torch.arange(4)
        if pose >= 4:
            places, sides = places.flip(1), sides[[0, 3, 2, 1]]
        places, sides = places.rot90(pose % 4).flatten(), sides.roll(-(pose % 4))
        own, around = self.features[:, places].split([FEATURES - SIDE_FEATURES, SIDE_FEATURES], 2)
        features = torch.cat([own, around.unflatten(2, (4, -1))[:, :, sides].flatten(2)], 2)
        odds, roles, digits, regions = (
            part[:, places] for part in (self.odds, self.roles, self.digits, self.regions)
        )
        return Grids(features, odds, roles, digits, regions, self.signs)

    def borders(self) -> Tensor:
        """Whether a region ends to the right of each cell, and below it."""
        regions = self.regions.view(-1, 9, 9)
        ends = [regions != regions.roll(-1, axis) for axis in (2, 1)]
        return torch.stack(ends, 3).view(-1, 81, 2).float()
