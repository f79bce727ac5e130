"""Rebuilds the three models."""

import argparse
from pathlib import Path

from . import parity, photos, slicer, train_cells, train_finder, train_grid
from .generate import generate

MODELS = Path(__file__).parent.parent
SCENES = {"pages": 21_000, "train": 9_000, "fresh": 9_000, "apps": 9_000, "calibrate": 600}
FINDER_STEPS = 12_000
CELL_STEPS = 40_000
FURTHER_CELL_STEPS = 9_000
GRID_STEPS = 11_000
STAGES = ["scenes", "finder", "cells", "grid", "parity"]


def run(stage: str, data: Path, work: Path, start: Path | None) -> None:
    real, held_back = work / "photos", [work / "calibrate", work / "held-back-photos"]
    if stage == "scenes":
        for recipe, count in SCENES.items():
            generate(recipe, count, work / recipe, data / "digits")
        photos.prepare(data / "pictures", real, held_back[1])
    elif stage == "finder":
        train_finder.train(work / "pages", FINDER_STEPS, work, MODELS / "finder.onnx")
    elif stage == "cells":
        for folder in [work / "train", real, *held_back]:
            slicer.prepare("crops", folder)
        output, steps = MODELS / "cells.onnx", FURTHER_CELL_STEPS if start else CELL_STEPS
        network = train_cells.train(work / "train", real, steps, work, output, start)
        for folder in held_back:
            train_cells.report(network, folder)
    elif stage == "grid":
        # The cell model is too sure of the scenes that it was trained on, so these are others.
        scenes = [work / "fresh", work / "apps"]
        for folder in [*scenes, real, *held_back]:
            slicer.prepare("features", folder)
        train_grid.train(scenes, real, held_back, GRID_STEPS, work, MODELS / "grid.onnx")
    else:
        parity.write(work, MODELS / "parity", data / "digits")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="folder with pictures/labels.tsv and digits/")
    parser.add_argument("work", type=Path, help="folder for about 10 GB of scenes and checkpoints")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--start", type=Path, help="a cells.onnx to go on training from")
    arguments = parser.parse_args()
    for name in arguments.stages:
        run(name, arguments.data, arguments.work, arguments.start)
