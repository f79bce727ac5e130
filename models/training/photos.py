"""Prepares the real `train` photos, and degraded copies of them, for the slicer."""

import zlib
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from . import classes
from .generate import corners_text, read_corners, read_table, write_jpeg, write_table
from .scenes import light
from .scenes.paint import Array, chance, log_uniform

COPIES = {"newspaper": 5, "mixed": 4, "handwritten": 10}
CALIBRATION_ONE_IN = 10
"""One puzzle in this many is kept out of training, to calibrate on."""


def cell_classes(row: dict[str, str]) -> bytes:
    def cell_class(digit: str, given: str, mark: str) -> int:
        if digit == ".":
            return classes.PENCIL_MARKS if mark == "c" else classes.BLANK
        return classes.handwritten(int(digit)) if given == "." else classes.printed(int(digit))

    return bytes(map(cell_class, row["digits"], row["givens"], row["marks"] or "." * 81))


def degrade(rng: Random, pixels: Array, corners: Array) -> tuple[Array, Array]:
    cell = np.sqrt(cv2.contourArea(corners)) / 9
    scale = min(log_uniform(rng, 20, 70) / cell, 1)
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if chance(rng, 0.7):
        pixels = light.expose(rng, pixels, cell * scale, False, 0.7)
    return pixels, corners * scale


def prepare(pictures: Path, training: Path, calibration: Path) -> None:
    usable = [row for row in read_table(pictures / "labels.tsv") if row["use"] == "train"]
    # `mixed` has no corners of its own, but its photos are those of `newspaper`.
    known_corners = {Path(row["file"]).name: row["corners"] for row in usable if row["corners"]}
    tables: dict[Path, list[dict[str, str]]] = {training: [], calibration: []}
    for folder in tables:
        folder.mkdir(parents=True, exist_ok=True)
    for row in usable:
        if not (text := known_corners.get(Path(row["file"]).name)):
            continue
        is_held_back = zlib.crc32(row["givens"].encode()) % CALIBRATION_ONE_IN == 0
        folder, rng = calibration if is_held_back else training, Random(row["file"])
        # Corners are in stored pixels, so the EXIF orientation is left unapplied.
        original = np.asarray(Image.open(pictures / row["file"]).convert("RGB")), read_corners(text)
        for copy in range(COPIES[row["set"]]):
            pixels, corners = degrade(rng, *original) if copy else original
            file = f"{len(tables[folder]):05}.jpg"
            write_jpeg(folder / file, pixels, rng.randint(50, 95) if copy else 97)
            changes = {"file": file, "corners": corners_text(corners)}
            tables[folder].append(row | changes | {"classes": cell_classes(row).hex()})
    for folder, rows in tables.items():
        write_table(folder / "labels.tsv", rows)
