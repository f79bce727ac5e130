"""Runs the product's own finder, slicer and features, so that training and use can't drift."""

import os
import shutil
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def copy_project(work: Path) -> Path:
    """The product embeds its models, so new ones are tried in a copy. Gives the copy's models."""
    copy = work / "project"
    left_out = [".*", "target", "web", "training"]
    # Models that an earlier run has trained stay.
    left_out += ["*.onnx"] * copy.exists()
    shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(*left_out), dirs_exist_ok=True)
    return copy / "models"


def prepare(kind: str, folder: Path, models: Path) -> None:
    """Writes one kind of record, as `examples/training_data.rs` names them, of these pictures."""
    command = ["cargo", "run", "--release", "--example", "training_data", "--"]
    subprocess.run([*command, kind, os.path.abspath(folder)], cwd=models, check=True)
