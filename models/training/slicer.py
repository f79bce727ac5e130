"""Runs the product's own finder, slicer and features, so that training and use can't drift."""

import os
import subprocess
from pathlib import Path


def prepare(kind: str, folder: Path) -> None:
    """Writes one kind of record, as `examples/training_data.rs` names them, of these pictures."""
    command = ["cargo", "run", "--release", "--example", "training_data", "--"]
    subprocess.run([*command, kind, os.path.abspath(folder)], cwd=Path(__file__).parent, check=True)
