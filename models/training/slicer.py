"""Runs the product's own finder and slicer, so that training and use can't drift apart."""

import subprocess
from pathlib import Path


def cut_cells(folder: Path) -> None:
    """Has the product cut the pictures in `folder/labels.tsv` into `folder/crops.bin`."""
    command = ["cargo", "run", "--release", "--example", "cut_cells", "--", str(folder.resolve())]
    subprocess.run(command, cwd=Path(__file__).parent, check=True)
