"""What each network is fed. The product's tests check that it computes the same."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .crops import CLOSE_SIDE, SIDE
from .networks import FLAT_SIDE, STRIP_SHAPE
from .scenes.paint import Array

CONTRAST_WINDOW = 11
"""Pixels; about one cell."""
CONTRAST_FLOOR = 2.0
"""Grey levels; keeps the noise of a flat area from being blown up."""


def local_contrast(grey: Array) -> Array:
    def mean(values: Array) -> Array:
        return cv2.blur(values, (CONTRAST_WINDOW,) * 2, borderType=cv2.BORDER_REPLICATE)

    levels = grey.astype(np.float32)
    detail = levels - mean(levels)
    return np.asarray(detail / (mean(np.abs(detail)) + CONTRAST_FLOOR), np.float32)


def crop_values(crops: Tensor) -> Tensor:
    """Crops from the product's slicer have paper at level 160 and full ink near 32."""
    return (160 - crops.float().view(-1, 1, SIDE, SIDE)) / 128


def _planes(pixels: Tensor, height: int, width: int) -> Tensor:
    """The levels, and then the two planes of hue, which are stored at half the size."""
    levels, hues = pixels.split([height * width, height * width // 2], 1)
    hues = functional.interpolate(hues.reshape(-1, 2, height // 2, width // 2), (height, width))
    return torch.cat([levels.reshape(-1, 1, height, width), hues], 1).float()


def close_up_values(close_ups: Tensor, shape: tuple[int, int] = (CLOSE_SIDE, CLOSE_SIDE)) -> Tensor:
    """Close-ups have paper at 160 and full ink near 96, and hues about 128."""
    return _planes(close_ups, *shape).sub_(torch.tensor([160, 128, 128]).view(3, 1, 1)).div_(-64)


def strip_values(strips: Tensor) -> Tensor:
    return close_up_values(strips, STRIP_SHAPE)


def flat_values(flats: Tensor) -> Tensor:
    """Of whole grids: the local contrast, the logarithm of the light, and the hues."""
    levels, hues = _planes(flats, FLAT_SIDE, FLAT_SIDE).split([1, 2], 1)
    contrast = torch.tensor(np.stack([local_contrast(own) for own in levels[:, 0].cpu().numpy()]))
    lights = (levels + 10).log()
    evened = 2 * (lights - lights.mean((2, 3), keepdim=True))
    return torch.cat([contrast[:, None], evened, (hues - 128) / 16], 1)


def jittered(crops: Tensor, amount: float) -> Tensor:
    """Moved, stretched, lit and grained a little."""

    def spread(width: float, *shape: int) -> Tensor:
        return torch.randn(len(crops), *shape) * width

    affine = torch.eye(2, 3) * (1 + spread(amount, 1, 1)) + spread(0.9 * amount, 2, 3)
    crops = torch.addcmul(spread(0.03, 1, 1, 1), crops, 1 + spread(0.1, 1, 1, 1))
    # Resampling blurs, and the product's crops are sharp, so only some are moved.
    some = (torch.rand(len(crops)) < 0.6).nonzero()[:, 0]
    grid = functional.affine_grid(affine[some], [len(some), *crops.shape[1:]], align_corners=False)
    moved = functional.grid_sample(crops[some], grid, padding_mode="border", align_corners=False)
    crops.index_copy_(0, some, moved)
    # One field of noise does for the whole batch, and saves a twentieth of a step.
    return crops.addcmul_(spread(0.025, 1, 1, 1), torch.randn(crops.shape[1:]))
