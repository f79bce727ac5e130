"""Rebuilds finder.onnx and cells.onnx from scratch."""

import argparse
from pathlib import Path

from . import parity, photos, train_cells, train_finder
from .generate import generate
from .slicer import cut_cells

MODELS = Path(__file__).parent.parent
TRAINING_SCENES = 21_000
CALIBRATION_SCENES = 400
FINDER_STEPS = 12_000
CELL_STEPS = 54_000
STAGES = ["scenes", "finder", "crops", "cells", "parity"]


def run(stage: str, data: Path, work: Path) -> None:
    scenes, real = work / "scenes", work / "photos"
    held_back = [work / "held-back-scenes", work / "held-back-photos"]
    if stage == "scenes":
        generate("train", TRAINING_SCENES, scenes, data / "digits")
        generate("calibrate", CALIBRATION_SCENES, held_back[0], data / "digits")
        photos.prepare(data / "pictures", real, held_back[1])
    elif stage == "finder":
        train_finder.train(scenes, FINDER_STEPS, work, MODELS / "finder.onnx")
    elif stage == "crops":
        for folder in [scenes, real, *held_back]:
            cut_cells(folder)
    elif stage == "cells":
        train_cells.train(scenes, real, held_back, CELL_STEPS, work, MODELS / "cells.onnx")
    else:
        parity.write(work, MODELS / "parity")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="folder with pictures/labels.tsv and digits/")
    parser.add_argument("work", type=Path, help="folder for about 5 GB of scenes and checkpoints")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    arguments = parser.parse_args()
    for name in arguments.stages:
        run(name, arguments.data, arguments.work)
