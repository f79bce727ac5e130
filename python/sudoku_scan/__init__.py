"""Turns a picture of a sudoku into its solution, offline."""

from __future__ import annotations

import os
import warnings

from . import _native
from ._native import Game, Question, ReadError, __version__
from ._sources import Source, contents

__all__ = ["Game", "Question", "ReadError", "ReadWarning", "__version__"]
__all__ += ["parse", "read", "read_all"]


class ReadWarning(UserWarning):
    """A page, a grid or a line could not be read, though others could."""


def read(source: Source) -> Game:
    """Reads the main puzzle of a picture, or the first one of a PDF or a text file.

    The source is a path, the bytes of a file, a Pillow image or a NumPy array.
    """
    try:
        return _native.read(*contents(source))
    except ReadError as error:
        raise ReadError(_named(source, error)) from None


def read_all(source: Source) -> list[Game]:
    """Reads every puzzle, in order, and leaves out printed solutions.

    Each part that can't be read gives a `ReadWarning`, or a `ReadError` if no part can.
    """
    try:
        games, failures = _native.read_all(*contents(source))
    except ReadError as error:
        raise ReadError(_named(source, error)) from None
    if not games:
        raise ReadError(_named(source, failures[0]))
    for failure in failures:
        warnings.warn(_named(source, failure), ReadWarning, stacklevel=2)
    return games


def parse(text: str) -> Game:
    """Reads text that holds exactly one puzzle, in any form that the command reads."""
    return _native.parse(text)


def _named(source: Source, cause: object) -> str:
    if isinstance(source, str | os.PathLike):
        return f"{os.fsdecode(source)}: {cause}"
    return str(cause)
