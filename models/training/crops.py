"""Labelled crops, as the product's slicer cut them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from . import classes
from .generate import read_table
from .scenes.houses import DIAGONALS
from .scenes.paint import Array

SIDE = 32
RECORD = np.dtype([("picture", "<u4"), ("cell", "u1"), ("pixels", "u1", (1, SIDE, SIDE))])
EMPTY_WEIGHT = 0.4
"""Blank cells are many and easy, so they are drawn this much less often."""


def cell_labels(rows: list[dict[str, str]]) -> Array:
    return np.array([list(bytes.fromhex(row["classes"])) for row in rows])


@dataclass
class Crops:
    pixels: Array
    labels: Array
    marks: Array
    """Whether a diagonal crosses the cell, and whether it is in a cage."""

    @staticmethod
    def load(folder: Path) -> "Crops":
        records, rows = np.fromfile(folder / "crops.bin", RECORD), read_table(folder / "labels.tsv")
        tagged = np.array([[tag in row["tags"] for tag in ("crossed", "caged")] for row in rows])
        marks = tagged[records["picture"]]
        marks[:, 0] &= np.isin(records["cell"], DIAGONALS)
        labels = cell_labels(rows)[records["picture"], records["cell"]]
        return Crops(records["pixels"], labels, marks.astype(np.float32))

    def pool(self, rng: np.random.Generator) -> Array:
        """Indices to draw from, with fewer blanks."""
        is_kept = (self.labels != classes.BLANK) | (rng.random(len(self.labels)) < EMPTY_WEIGHT)
        return np.flatnonzero(is_kept | self.marks.any(axis=1))
