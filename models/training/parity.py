"""Records what training makes of one picture, for the product's tests to reproduce."""

from pathlib import Path

import cv2
import numpy as np
import torch

from .generate import corners_text, write_jpeg, write_table
from .inputs import crop_values, local_contrast
from .networks import CellReader
from .scenes.scene import Recipe, compose
from .slicer import cut_cells
from .train_cells import Crops

CONTRAST_SHAPE = (24, 32)


def write(work: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    scene = compose("parity", Recipe(app_share=0, played_share=1))
    write_jpeg(folder / "picture.jpg", scene.pixels, 70)
    row = {"corners": corners_text(scene.corners), "classes": "00" * 81}
    write_table(folder / "labels.tsv", [row | {"file": "picture.jpg"}])
    cut_cells(folder)

    network = CellReader()
    network.load_state_dict(torch.load(work / "cells.pt"))
    with torch.no_grad():
        logits = network.eval()(torch.from_numpy(crop_values(Crops.load(folder).pixels)))
    logits.numpy().astype("<f4").tofile(folder / "logits.f32")

    grey = cv2.resize(scene.pixels[..., 1], CONTRAST_SHAPE[::-1])
    np.stack([grey, local_contrast(grey)]).astype("<f4").tofile(folder / "contrast.f32")
