"""The cell model's classes, in the order of its outputs, and the labels that go beyond them."""

BLANK = 0
PENCIL_MARKS = 19
"""Ink that is no full-size digit: candidates, a scribble, a printed 0."""
OTHER = 20
"""What no sudoku holds: a letter, a larger number, a black square."""
UNSEEN = 21
"""Glare, a finger or a pen hides the cell."""
CLASS_COUNT = 22
LONE_MARK = 30
OF_EITHER_KIND = 40


def printed(digit: int) -> int:
    return digit


def handwritten(digit: int) -> int:
    return 9 + digit


def lone_mark(digit: int) -> int:
    """Pencil marks of one digit. Only the whole grid tells that from a small entry."""
    return LONE_MARK + digit


def of_either_kind(digit: int) -> int:
    """The source doesn't say whether it is printed."""
    return OF_EITHER_KIND + digit


def digit_of(label: int) -> int:
    """The full-size digit, or 0."""
    if label > OF_EITHER_KIND:
        return label - OF_EITHER_KIND
    return (label - 1) % 9 + 1 if BLANK < label < PENCIL_MARKS else 0
