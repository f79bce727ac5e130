"""Rebuilds the models."""

import argparse
import shutil
from math import ceil
from pathlib import Path

import torch

from . import (
    parity,
    photos,
    slicer,
    train_cells,
    train_close,
    train_finder,
    train_grid,
    train_sums,
    train_walls,
)
from .generate import generate
from .loop import Run

SCENES = {
    "train": 24_000,
    "fresh": 40_000,
    "hands": 6_000,
    "apps": 5_000,
    "letters": 9_000,
    "cages": 16_000,
    "calibrate": 1_500,
}
STEPS = {
    "finder": 36_000,
    "cells": 32_000,
    "close": 36_000,
    "sums": 24_000,
    "walls": 24_000,
    # With 20,000 it reads no better.
    "grid": 8_000,
}
STAGES = [
    "scenes",
    "finder",
    "crops",
    "cells",
    "close",
    "sums",
    "walls",
    "features",
    "grid",
    "bundle",
]


def do(stage: str, data: Path, work: Path, resumes: bool, share: float, seed: int) -> None:
    scenes, killers, real = work / "train", work / "cages", work / "photos"
    held_back = [work / "calibrate", work / "held-back"]
    models = slicer.copy_project(work)
    run = Run(ceil(share * STEPS.get(stage, 0)), work, models / f"{stage}.onnx", resumes, seed)
    torch.manual_seed(seed)
    match stage:
        case "scenes":
            for recipe, count in SCENES.items():
                generate(recipe, range(ceil(share * count)), work / recipe, data)
            photos.prepare(data / "pictures", real, held_back[1])
        case "finder":
            train_finder.train(scenes, run)
        case "crops":
            extra = [work / name for name in ("hands", "apps", "letters")]
            for folder in [scenes, *extra, real, *held_back]:
                slicer.prepare("crops", folder, models)
        case "cells":
            cell_reader = train_cells.train(run)
            for folder in held_back:
                train_cells.report(cell_reader, folder)
        case "close":
            close_reader = train_close.train(run)
            for folder in held_back:
                train_close.report(close_reader, folder)
        case "sums":
            for folder in [killers, held_back[0]]:
                slicer.prepare("strips", folder, models)
            train_sums.report(train_sums.train(killers, run), held_back[0])
        case "walls":
            for folder in [killers, held_back[0]]:
                slicer.prepare("flats", folder, models)
            train_walls.report(train_walls.train(killers, run), held_back[0])
        case "features":
            # The models are too sure of the scenes that they were trained on, so these are others.
            for folder in [work / "fresh", real, *held_back]:
                slicer.prepare("features", folder, models)
        case "grid":
            train_grid.train(work / "fresh", real, held_back, run)
        case _:
            # Only now are the bundled models replaced, since each one depends on those before it.
            parity.write(models, data)
            for path in [*models.glob("*.onnx"), *models.glob("parity/*")]:
                shutil.copyfile(path, slicer.PROJECT / "models" / path.relative_to(models))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="folder with pictures/ and digits/")
    parser.add_argument("work", type=Path, help="folder for about 60 GB of scenes and checkpoints")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--resume", action="store_true", help="train on from the bundled models")
    parser.add_argument("--share", type=float, default=1, help="of the usual scenes and steps")
    parser.add_argument("--seed", type=int, default=1, help="for the first weights and the batches")
    arguments = parser.parse_args()
    torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
    # The grid model's comparisons give many tiny numbers, which are slow to compute with.
    torch.set_flush_denormal(True)
    for name in arguments.stages:
        do(name, arguments.data, arguments.work, arguments.resume, arguments.share, arguments.seed)
