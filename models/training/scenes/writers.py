"""Real people's pen paths, from UNIPEN."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from .paint import Array

GROUPS = {"test": [0], "calibration": [1], "grid": [2, 3], "cells": [4, 5, 6, 7, 8, 9]}
"""The last figures of the writers' numbers. The grid model has writers of its own, so that it
learns how well the other models read a stranger."""

Sample = list[Array]
"""One written digit: the points of each stroke, with the digit 1 high."""
Writer = dict[str, list[Sample]]


@cache
def _writers(folder: Path, group: str) -> list[Writer]:
    data = np.load(folder / "unipen.npz")
    strokes = np.split(data["points"].astype(np.float32), data["stroke_lengths"].cumsum()[:-1])
    samples: list[Sample] = [[] for _ in data["labels"]]
    for stroke, index in zip(strokes, data["stroke_samples"], strict=True):
        samples[index].append(stroke)
    found: dict[int, Writer] = {}
    for sample, digit, number in zip(samples, data["labels"], data["writers"], strict=True):
        if number % 10 in GROUPS[group]:
            found.setdefault(number, {}).setdefault(str(digit), []).append(sample)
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
