"""The cell model's classes, in the order of its outputs."""

BLANK = 0
PENCIL_MARKS = 19
OTHER = 20
"""Anything that hides a cell or is no sudoku digit: a thumb, a letter, a black square."""
CLASS_COUNT = 21
UNLABELLED = 255


def printed(digit: int) -> int:
    return digit


def handwritten(digit: int) -> int:
    return 9 + digit
