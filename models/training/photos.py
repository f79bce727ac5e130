"""Prepares the real `train` photos, and degraded and damaged copies of them, for the slicer."""

import zlib
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from .generate import corners_text, read_corners, read_table, write_picture, write_table
from .labels import (
    BLANK,
    ENTRY,
    GIVEN,
    GIVEN_OR_ENTRY,
    HANDWRITTEN,
    MARKS,
    PRINTED,
    PRINTED_OR_HANDWRITTEN,
    UNKNOWN_MARKS,
    Label,
    encoded,
)
from .scenes import light
from .scenes.damage import Damage
from .scenes.hand import Hand
from .scenes.paint import Array, Page, chance, grey, log_uniform, mix
from .scenes.ruling import Layout
from .scenes.shapes import CLASSIC

COPIES = {"newspaper": 10, "mixed": 7, "handwritten": 16, "random-digits": 3}
CALIBRATION_ONE_IN = 10
"""One puzzle in this many is kept out of training, to calibrate on."""
MARGIN = 1.2
"""Cells around a flattened grid."""
KINDS_AND_ROLES = {".": (HANDWRITTEN, ENTRY), "?": (PRINTED_OR_HANDWRITTEN, GIVEN_OR_ENTRY)}
"""Of a digit, by what the column of givens has in its place."""


def cell_labels(row: dict[str, str], pencilled: str) -> list[Label]:
    marks = dict(word.split("=") for word in pencilled.split())
    labels = [Label(region=box) for box in CLASSIC.boxes]
    columns = zip(row["digits"], row["givens"] or "?" * 81, row["marks"] or "." * 81, strict=True)
    for i, (digit, given, mark) in enumerate(columns):
        name = f"r{i // 9 + 1}c{i % 9 + 1}"
        if digit != ".":
            kind, labels[i].role = KINDS_AND_ROLES.get(given, (PRINTED, GIVEN))
            labels[i].show(kind, digit)
            labels[i].digit = int(digit)
        elif "?" not in marks.get(name, "?"):
            labels[i].pencil(list(marks[name]))
        elif mark == "c" or name in marks:
            labels[i].kind, labels[i].marks = MARKS, UNKNOWN_MARKS
    return labels


def write_on(page: Page, layout: Layout, labels: list[Label], hand: Hand) -> None:
    """Adds entries, and the traces of erased ones."""
    rng, share = hand.rng, hand.rng.uniform(0.1, 1)
    # The paper of a photo is darker than white, and so is its ink.
    hand.colour = mix(grey(0), hand.colour, float(np.median(page.pixels)) / 255)
    for label, (x, y) in zip(labels, layout.centres(), strict=True):
        digit = rng.randint(1, 9)
        if label.kind == BLANK and chance(rng, share):
            hand.enter(page, str(digit), x, y, layout.cell)
            label.show(HANDWRITTEN, str(digit))
            label.role, label.digit = ENTRY, digit
        elif label.kind == BLANK and hand.is_pencil and chance(rng, 0.2):
            hand.erase(page, str(digit), x, y, layout.cell, 0.48)


def degrade(
    rng: Random, pixels: Array, corners: Array, labels: list[Label], hand: Hand | None
) -> tuple[Array, Array]:
    """A smaller, flattened copy. Cells that are written in or hidden are relabelled."""
    present = float(np.sqrt(cv2.contourArea(corners))) / 9
    cell = min(log_uniform(rng, 24, 85), present)
    scale = min(1.3 * cell / present, 1)
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    layout, side = Layout(MARGIN * cell, MARGIN * cell, cell), int((9 + 2 * MARGIN) * cell)
    flat = np.array(layout.corners(), np.float32)
    view = cv2.getPerspectiveTransform((corners * scale).astype(np.float32), flat)
    page = Page(side, side, grey(0))
    page.pixels = cv2.warpPerspective(pixels, view, (side, side), borderMode=cv2.BORDER_REPLICATE)
    if hand:
        write_on(page, layout, labels, hand)
    if chance(rng, 0.3 if hand else 0.7):
        Damage(rng, page, layout, labels).at_random(False)
    if chance(rng, 0.45):
        page.pixels = light.expose(rng, page.pixels, cell, False, 0.7)
    return page.pixels, flat


def dim(rng: Random, pixels: Array) -> Array:
    """A worse copy of a photo whose grid fills about two thirds of it, at an unknown place."""
    scale = log_uniform(rng, 350, 700) / min(pixels.shape[:2])
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return light.expose(rng, pixels, min(pixels.shape[:2]) / 13, False, 1)


def prepare(pictures: Path, training: Path, calibration: Path) -> None:
    cv2.setNumThreads(1)
    usable = [row for row in read_table(pictures / "labels.tsv") if row["use"] == "train"]
    # `mixed` has no corners of its own, but its photos are those of `newspaper`.
    known_corners = {Path(row["file"]).name: row["corners"] for row in usable if row["corners"]}
    pencilled = {row["file"]: row["marks"] for row in read_table(pictures / "marks.tsv")}
    tables: dict[Path, list[dict[str, str]]] = {training: [], calibration: []}
    for folder in tables:
        folder.mkdir(parents=True, exist_ok=True)
    for row in usable:
        puzzle = row["givens"] or row["digits"]
        is_held_back = zlib.crc32(puzzle.encode()) % CALIBRATION_ONE_IN == 0
        folder, rng = calibration if is_held_back else training, Random(row["file"])
        # Corners are in stored pixels, so the EXIF orientation is left unapplied.
        original = np.asarray(Image.open(pictures / row["file"]).convert("RGB"))
        for copy in range(COPIES[row["set"]]):
            pixels, labels = original, cell_labels(row, pencilled.get(row["file"], ""))
            corners = known_corners.get(Path(row["file"]).name, "")
            if copy and corners:
                group = "calibration" if is_held_back else "cells"
                is_played = row["set"] == "newspaper" and copy % 2 == 1
                hand = Hand(rng, pictures.parent / "digits", False, group) if is_played else None
                pixels, flat = degrade(rng, original, read_corners(corners), labels, hand)
                corners = corners_text(flat)
            elif copy:
                pixels = dim(rng, original)
            file = f"{len(tables[folder]):05}.jpg"
            write_picture(folder / file, pixels, rng.randint(40, 95) if copy else 97)
            changes = {"file": file, "corners": corners, "places": encoded(labels)}
            tables[folder].append(row | changes | {"rules": "classic", "shape": CLASSIC.name})
    for folder, rows in tables.items():
        write_table(folder / "labels.tsv", rows)
