"""Real people's pen paths, from UNIPEN."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np

from .paint import Array

GROUPS = {"test": [0], "calibration": [1], "grid": [2, 3], "cells": [4, 5, 6, 7, 8, 9]}
"""The last figures of the writers' numbers. The grid model has writers of its own, so that it
learns how well the other models read a stranger."""
NEIGHBOURS = 20
"""A digit is left out if none of so many that look most like it has its label. That is one in 300,
and most of those are mislabelled or cut short."""

Sample = list[Array]
"""One written digit: the points of each stroke, with the digit 1 high."""
Writer = dict[str, list[Sample]]


def _look(sample: Sample) -> Array:
    """A small blurred picture of it, as a vector of length 1."""
    low, high = np.vstack(sample).min(axis=0), np.vstack(sample).max(axis=0)
    scale, canvas = 48 / max((high - low).max(), 1e-3), np.zeros((64, 64), np.float32)
    lines = [((stroke - (low + high) / 2) * scale + 32).astype(np.int32) for stroke in sample]
    blurred = cv2.GaussianBlur(cv2.polylines(canvas, lines, False, 1, 2), (0, 0), 3)[2::4, 2::4]
    return np.asarray(blurred.ravel() / (np.linalg.norm(blurred) + 1e-6))


def _has_its_like(samples: list[Sample], labels: Array, chosen: Array, others: Array) -> list[bool]:
    looks, found = np.stack([_look(sample) for sample in samples]), []
    for part in np.array_split(chosen, 20):
        # The nearest one is the digit itself.
        nearest = np.argpartition(-looks[part] @ looks[others].T, NEIGHBOURS)[:, : NEIGHBOURS + 1]
        found += list((labels[others[nearest]] == labels[part, None]).sum(axis=1) > 1)
    return found


@cache
def _writers(folder: Path, group: str) -> list[Writer]:
    data = np.load(folder / "unipen.npz")
    strokes = np.split(data["points"].astype(np.float32), data["stroke_lengths"].cumsum()[:-1])
    samples: list[Sample] = [[] for _ in data["labels"]]
    for stroke, index in zip(strokes, data["stroke_samples"], strict=True):
        samples[index].append(stroke)
    labels, numbers = data["labels"], data["writers"]
    chosen = np.flatnonzero(np.isin(numbers % 10, GROUPS[group]))
    if group != "test":
        others = np.flatnonzero(~np.isin(numbers % 10, GROUPS["test"]))
        chosen = chosen[_has_its_like(samples, labels, chosen, others)]
    found: dict[int, Writer] = {}
    for index in chosen:
        own = found.setdefault(numbers[index], {})
        own.setdefault(str(labels[index]), []).append(samples[index])
    return list(found.values())


def any_writer(rng: Random, folder: Path, group: str) -> Writer:
    """A digit that this person never wrote comes from one other person."""
    everyone = _writers(folder, group)
    weights = [sum(map(len, writer.values())) ** 0.5 for writer in everyone]
    own = rng.choices(everyone, weights)[0]
    return {
        digit: own.get(digit) or rng.choice([other[digit] for other in everyone if digit in other])
        for digit in "0123456789"
    }
