"""Records what training makes of one picture, for the product's tests to reproduce."""

from pathlib import Path

import cv2
import numpy as np
import torch

from . import slicer
from .crops import Crops
from .generate import generate, read_table, write_table
from .grid_network import GridReader
from .grids import Grids
from .inputs import crop_values, local_contrast
from .networks import CellReader

CONTRAST_SHAPE = (24, 32)


def write(work: Path, folder: Path, digits_folder: Path) -> None:
    generate("parity", 1, folder, digits_folder, jobs=1)
    (folder / "00000.jpg").replace(folder / "picture.jpg")
    row = read_table(folder / "labels.tsv")[0]
    write_table(folder / "labels.tsv", [row | {"file": "picture.jpg", "corners": ""}])
    for kind in ("crops", "features", "mesh"):
        slicer.prepare(kind, folder)

    crops = torch.from_numpy(crop_values(Crops.load(folder).pixels))
    for network, weights, inputs, name in (
        (CellReader(), "cells.pt", crops, "logits.f32"),
        (GridReader(), "grid.pt", Grids.load(folder).features, "grid.f32"),
    ):
        network.load_state_dict(torch.load(work / weights))
        with torch.no_grad():
            network.eval()(inputs).numpy().astype("<f4").tofile(folder / name)

    pixels = np.asarray(cv2.imread(str(folder / "picture.jpg")))
    grey = cv2.resize(pixels[..., 1], CONTRAST_SHAPE[::-1])
    np.stack([grey, local_contrast(grey)]).astype("<f4").tofile(folder / "contrast.f32")
