"""What each network is fed. The product's tests check that it computes the same."""

import cv2
import numpy as np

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


def crop_values(crops: Array) -> Array:
    """Crops from the product's slicer have paper at level 160 and full ink near 32."""
    return (160 - crops.astype(np.float32)) / 128
