"""Composes one whole picture from a seed."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np

from . import app, light, obstacles, paper, surroundings
from .hand import Hand
from .lens import Lens
from .paint import Array, Page, any_colour, chance, log_uniform
from .puzzles import Game, new_game, play
from .ruling import Layout


@dataclass(frozen=True)
class Recipe:
    """What a set of scenes is drawn from."""

    digits_folder: Path | None = None
    """Scanned handwriting; without it, all handwriting is generated strokes."""
    held_out: bool = False
    """Use only the fonts and hands that training never sees, and leave every digit in view."""
    app_share: float = 0.27
    played_share: float = 0.0
    """Share of the puzzles that a player has started."""
    mistakes: int = 0
    lookalike_share: float = 0.0
    harshness: float = 1.0
    showcase: bool = False
    """A large, upright photo with nothing over the grid, as a sample."""


@dataclass
class Scene:
    pixels: Array
    centres: Array
    corners: Array
    game: Game
    labels: list[int]
    tags: list[str]


def _screenshot(
    rng: Random, page: Page, layout: Layout, harshness: float
) -> tuple[Array, Array, Array]:
    height, width = page.centres.shape
    reach = rng.choice([0.05, 0.5, 3, 6]) * layout.cell
    corners = np.array(layout.corners())
    left, top = (max(int(v - rng.random() * reach), 0) for v in corners[0])
    right, bottom = (int(v + 1 + rng.random() * reach) for v in corners[2])
    window = np.s_[top : min(bottom, height), left : min(right, width)]
    scale = 1 if chance(rng, 0.6) else log_uniform(rng, 24 / harshness / layout.cell, 1)
    pixels, centres = (
        cv2.resize(layer[window], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for layer in (page.pixels, page.centres)
    )
    return pixels, centres, (corners - [left, top]) * scale


def _photograph(
    rng: Random, page: Page, layout: Layout, is_screen: bool, recipe: Recipe
) -> tuple[Array, Array, Array]:
    lens = Lens(rng, layout, is_screen, recipe.showcase)
    where = lens.page_coordinates()
    corners = lens.to_picture(np.array(layout.corners()))
    cell = float(np.sqrt(cv2.contourArea(corners.astype(np.float32))) / 9)
    smoothed = cv2.GaussianBlur(page.pixels, (0, 0), 0.4 * layout.cell / cell)
    table = any_colour(rng, 10, 200)
    pixels = cv2.remap(smoothed, where, None, cv2.INTER_LINEAR, borderValue=table)
    centres = cv2.remap(page.centres, where, None, cv2.INTER_LINEAR)
    return light.expose(rng, pixels, cell, is_screen, recipe.harshness), centres, corners


def compose(seed: str, recipe: Recipe) -> Scene:
    rng = Random(seed)
    is_app = chance(rng, recipe.app_share)
    cell = 64 if recipe.showcase else rng.uniform(38, 50)
    left, top, right, bottom = (cell * rng.uniform(0.8, 5.5) for _ in range(4))
    colour = app.theme_colour(rng) if is_app else paper.paper_colour(rng)
    page = Page(int(left + 9 * cell + right), int(top + 9 * cell + bottom), colour)
    layout, game, tags = Layout(left, top, cell), new_game(rng), ["app" if is_app else "paper"]
    if chance(rng, recipe.played_share):
        play(rng, game, min(rng.uniform(0.1, 1.2), 1), recipe.mistakes)
        tags.append("entries")

    surroundings.surround(rng, page, layout, not is_app, recipe.held_out)
    if is_app:
        theme = app.App(rng, page, layout, recipe.held_out)
        labels = theme.draw_game(game)
        tags.append(theme.form)
        if chance(rng, 0.7):
            theme.draw_number_pad()
    elif chance(rng, recipe.lookalike_share):
        labels = paper.print_lookalike(rng, page, layout, recipe.held_out)
    else:
        labels = paper.print_puzzle(rng, page, layout, game.givens, recipe.held_out)
        if any(game.entries):
            hand = Hand(rng, recipe.digits_folder, recipe.held_out)
            paper.write_entries(page, layout, game, hand, labels)
            tags.append(f"hand-{hand.source}")

    if chance(rng, 0.7 if is_app else 0.07) and not recipe.showcase:
        pixels, centres, corners = _screenshot(rng, page, layout, recipe.harshness)
        return Scene(pixels, centres, corners, game, labels, [*tags, "digital"])
    if not is_app and chance(rng, 0.4):
        surroundings.show_through(rng, page, cell)
    if not is_app and chance(rng, 0.3):
        surroundings.wear(rng, page, cell)
    if not is_app and not recipe.showcase and chance(rng, 0.12):
        obstacles.thumb(rng, page, layout, labels, is_deep=not recipe.held_out)
    if not is_app and not recipe.held_out and chance(rng, 0.05):
        obstacles.pen(rng, page, layout, labels)
    pixels, centres, corners = _photograph(rng, page, layout, is_app, recipe)
    return Scene(pixels, centres, corners, game, labels, [*tags, "photo"])
