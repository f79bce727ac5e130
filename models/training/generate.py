"""Writes a set of generated scenes, with a labels.tsv that the evaluation can read."""

import argparse
import csv
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import cv2
import numpy as np

from .scenes.paint import Array
from .scenes.scene import Recipe, compose

MIXED_RULES = ("classic",) * 15 + ("diagonal",) * 2 + ("hyper", "jigsaw", "jigsaw", "killer")
TRAINING = Recipe(
    app_share=0.42,
    played_share=0.68,
    rules=MIXED_RULES,
    lookalike_share=0.05,
    damaged_share=0.42,
    harshness=1.35,
    has_room=False,
)
RECIPES = {
    "pages": replace(TRAINING, has_room=True),
    "train": TRAINING,
    "fresh": TRAINING,
    "apps": replace(
        TRAINING, app_share=0.9, rules=MIXED_RULES[:-1] + ("classic",) * 20, damaged_share=0.2
    ),
    "calibrate": TRAINING,
    "parity": Recipe(app_share=0, played_share=1),
    "scenes": Recipe(held_out=True),
    "planted": Recipe(held_out=True, app_share=0, played_share=1, mistakes=2),
} | {
    rules: Recipe(held_out=True, app_share=0.4, played_share=0.3, rules=(rules,))
    for rules in ("diagonal", "hyper", "jigsaw")
}
COLUMNS = "file set use status digits givens rules regions corners tags classes".split()


def grid_text(digits: list[int]) -> str:
    return "".join(str(digit) if digit else "." for digit in digits)


def corners_text(corners: Array) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def read_corners(text: str) -> Array:
    return np.array([point.split(",") for point in text.split()], np.float32)


def write_picture(path: Path, pixels: Array, quality: int) -> None:
    stored = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    cv2.imwrite(str(path), stored, [cv2.IMWRITE_JPEG_QUALITY, quality] * (path.suffix == ".jpg"))


def write_table(path: Path, rows: list[dict[str, str]]) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(
            file, COLUMNS, delimiter="\t", lineterminator="\n", extrasaction="ignore"
        )
        writer.writeheader()
        writer.writerows(rows)


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def write_scene(name: str, recipe: Recipe, folder: Path, index: int) -> dict[str, str]:
    cv2.setNumThreads(1)
    scene = compose(f"{name}-{index}", recipe)
    rng = Random(index)
    is_lossless = "digital" in scene.tags and rng.random() < 0.55
    file = f"{index:05}.{'png' if is_lossless else 'jpg'}"
    write_picture(folder / file, scene.pixels, rng.randint(35, 95))
    if name == "pages":
        halved = cv2.resize(scene.centres, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        cv2.imwrite(str(folder / f"{index:05}.centres.jpg"), halved)
    game = scene.game
    return {
        "file": file,
        "set": name,
        "use": "dev" if recipe.held_out else "train",
        "status": "unique",
        "digits": grid_text([g or e for g, e in zip(game.givens, game.entries, strict=True)]),
        "givens": grid_text(game.givens),
        "rules": game.rules,
        "regions": "".join("abcdefghi"[region] for region in game.regions),
        "corners": corners_text(scene.corners),
        "tags": ",".join(scene.tags),
        "classes": bytes(scene.labels).hex(),
    }


def generate(name: str, count: int, folder: Path, digits_folder: Path, jobs: int = 2) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    recipe = replace(RECIPES[name], digits_folder=digits_folder)
    with Pool(jobs) as pool:
        rows = pool.map(partial(write_scene, name, recipe, folder), range(count), chunksize=50)
    write_table(folder / "labels.tsv", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--digits", type=Path, required=True, help="folder with mnist.npz")
    arguments = parser.parse_args()
    generate(arguments.recipe, arguments.count, arguments.folder, arguments.digits)
