"""Turns each kind of source into bytes. Pillow and NumPy are imported only if the caller has."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from ._native import MAX_FILE_BYTES, ReadError

if TYPE_CHECKING:
    import numpy
    from PIL import Image

Source: TypeAlias = Union[
    str, os.PathLike[str], bytes, bytearray, memoryview, "Image.Image", "numpy.ndarray[Any, Any]"
]
# A file's bytes, or else samples with their width, height and number of channels.
Contents: TypeAlias = tuple[bytes, tuple[int, int, int] | None]


def contents(source: Source) -> Contents:
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            source = file.read(MAX_FILE_BYTES + 1)
        if len(source) > MAX_FILE_BYTES:
            raise ReadError(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB")
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source), None
    if "numpy" in sys.modules:
        import numpy

        if isinstance(source, numpy.ndarray):
            return _of_array(source)
    if "PIL.Image" in sys.modules:
        from PIL import Image

        if isinstance(source, Image.Image):
            return _of_image(source)
    kinds = "a path, bytes, a Pillow image or a NumPy array"
    raise TypeError(f"expected {kinds}, not {type(source).__name__}")


def _of_image(image: Image.Image) -> Contents:
    from PIL import ImageOps

    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I;16"):
        # Pillow would cut 16-bit levels off at 255.
        image = image.convert("I").point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image.convert(mode).tobytes(), (*image.size, len(mode))


def _of_array(array: numpy.ndarray[Any, Any]) -> Contents:
    if array.dtype != "uint8":
        raise TypeError(f"expected an array of uint8, with levels from 0 to 255, not {array.dtype}")
    if array.ndim == 2 or array.shape[2:] == (1,):
        array = array.reshape(*array.shape[:2], 1).repeat(3, axis=2)
    if array.shape[2:] not in [(3,), (4,)]:
        raise ValueError(f"expected rows, columns and 1, 3 or 4 channels, not {array.shape}")
    height, width, channels = array.shape
    return array.tobytes(), (width, height, channels)
