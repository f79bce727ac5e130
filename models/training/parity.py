"""Records what training makes of one picture, for the product's tests to reproduce."""

from pathlib import Path

import cv2
import numpy as np
import onnxruntime
from torch import Tensor

from . import crops, grids, slicer, train_sums, train_walls
from .generate import generate, read_table, write_table
from .grid_network import surroundings
from .inputs import close_up_values, crop_values, flat_values, local_contrast, strip_values
from .scenes.shapes import CLASSIC

CONTRAST_SHAPE = (24, 32)
RECORDED_CELLS = 12


def outputs(model: Path, calls: list[list[Tensor]]) -> bytes:
    options = onnxruntime.SessionOptions()
    # The optimiser would round the inputs of 8-bit weights as well.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model, options)
    feeds = ({f"input{i}": part.cpu().numpy() for i, part in enumerate(call)} for call in calls)
    return b"".join(session.run(None, feed)[0].astype("<f4").tobytes() for feed in feeds)


def write(models: Path, data: Path) -> None:
    folder = models / "parity"
    generate("parity", range(1), folder, data)
    (folder / "00000.jpg").replace(folder / "picture.jpg")
    # Strips and the flat grid are cut wherever the table has a cage.
    row = read_table(folder / "labels.tsv")[0] | {"file": "picture.jpg", "cages": "9:r1c1,r1c2"}
    write_table(folder / "labels.tsv", [row])
    for kind in ("crops", "strips", "flats", "features", "mesh"):
        slicer.prepare(kind, folder, models)
    np.fromfile(folder / "crops.bin", crops.RECORD)[:RECORDED_CELLS].tofile(folder / "crops.bin")

    calls = {
        "cells": [[one[None]] for one in crop_values(crops.load(folder, "crop")["pixels"])],
        "close": [[one[None]] for one in close_up_values(crops.load(folder, "close_up")["pixels"])],
        "sums": [[one[None]] for one in strip_values(train_sums.load(folder)["pixels"])],
        "walls": [[flat_values(train_walls.load(folder)["pixels"])]],
        "grid": [[grids.load(folder)[CLASSIC]["features"][0], *surroundings(CLASSIC)]],
    }
    for name, inputs in calls.items():
        (folder / f"{name}.f32").write_bytes(outputs(models / f"{name}.onnx", inputs))
    (folder / "labels.tsv").unlink()

    pixels = np.asarray(cv2.imread(str(folder / "picture.jpg")))
    grey = cv2.resize(pixels[..., 1], CONTRAST_SHAPE[::-1])
    np.stack([grey, local_contrast(grey)]).astype("<f4").tofile(folder / "contrast.f32")
