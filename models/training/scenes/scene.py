"""Composes one whole picture from a seed."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np

from . import app, light, paper, surroundings
from .damage import Damage
from .hand import Hand
from .lens import Lens
from .paint import Array, Page, any_colour, chance, log_uniform
from .puzzles import Game, any_game, new_game, play
from .ruling import Layout
from .variants import Variant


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
    rules: tuple[str, ...] = ("classic",)
    """Drawn from evenly. A `killer` has no right answer, so it only suits training."""
    lookalike_share: float = 0.0
    damaged_share: float = 0.0
    harshness: float = 1.0
    has_room: bool = True
    """Wide margins with text and other grids, which cost time and only teach the finder."""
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
    lens = Lens(rng, layout, is_screen, recipe.showcase, recipe.has_room)
    where = lens.page_coordinates()
    corners = lens.to_picture(np.array(layout.corners()))
    cell = float(np.sqrt(cv2.contourArea(corners.astype(np.float32))) / 9)
    smoothed = cv2.GaussianBlur(page.pixels, (0, 0), 0.4 * layout.cell / cell)
    table = any_colour(rng, 10, 200)
    pixels = cv2.remap(smoothed, where, None, cv2.INTER_LINEAR, borderValue=table)
    centres = cv2.remap(page.centres, where, None, cv2.INTER_LINEAR)
    return light.expose(rng, pixels, cell, is_screen, recipe.harshness), centres, corners


def _start_game(rng: Random, recipe: Recipe) -> Game:
    game = (new_game if recipe.held_out else any_game)(rng, rng.choice(recipe.rules))
    if chance(rng, recipe.played_share):
        share, mistakes = min(rng.uniform(0.1, 1.2), 1), recipe.mistakes
        if not recipe.held_out:
            share = rng.uniform(0.01, 0.12) if chance(rng, 0.3) else share
            mistakes = rng.choice([0, 0, 1, 1, 2, 4])
        play(rng, game, share, mistakes)
    return game


def _draw_on_paper(rng: Random, variant: Variant, recipe: Recipe, tags: list[str]) -> list[int]:
    page, layout, game = variant.page, variant.layout, variant.game
    hand = Hand(rng, recipe.digits_folder, recipe.held_out)
    if game.rules == "classic" and chance(rng, recipe.lookalike_share):
        tags.append("lookalike")
        return paper.print_lookalike(rng, page, layout, recipe.held_out)
    if game.rules == "classic" and not recipe.held_out and chance(rng, 0.05):
        tags.append("copied")
        game.entries = [0] * 81
        if chance(rng, 0.3):
            paper.rule_squared_paper(rng, page, layout, hand)
        else:
            paper.print_grid(rng, page, layout, game, variant)
        return paper.copy_by_hand(page, layout, game.givens, hand)
    ink = paper.print_grid(rng, page, layout, game, variant)
    labels = paper.print_digits(rng, page, layout, game.givens, ink, recipe.held_out)
    if any(game.entries):
        paper.write_entries(page, layout, game, hand, labels)
        tags.append(f"hand-{hand.source}")
    return labels


def compose(seed: str, recipe: Recipe) -> Scene:
    rng = Random(seed)
    is_app = chance(rng, recipe.app_share)
    cell = 64 if recipe.showcase else rng.uniform(38, 68 if is_app else 50)
    margins = (cell * rng.uniform(0.8, 5.5 if recipe.has_room else 2.2) for _ in range(4))
    left, top, right, bottom = margins
    colour = app.theme_colour(rng) if is_app else paper.paper_colour(rng)
    page = Page(int(left + 9 * cell + right), int(top + 9 * cell + bottom), colour)
    layout, game = Layout(left, top, cell), _start_game(rng, recipe)
    variant = Variant(rng, page, layout, game)
    tags = ["app" if is_app else "paper", *variant.tags]

    if recipe.has_room:
        surroundings.surround(rng, page, layout, not is_app, recipe.held_out)
    if is_app:
        theme = app.App(rng, page, layout, recipe.held_out)
        labels = theme.draw_game(game, variant)
        tags += [theme.form, theme.digits.distinction]
        if chance(rng, 0.7):
            theme.draw_number_pad()
    else:
        labels = _draw_on_paper(rng, variant, recipe, tags)

    is_digital = chance(rng, 0.8 if is_app else 0.12) and not recipe.showcase
    if not is_app and not is_digital and chance(rng, 0.4):
        surroundings.show_through(rng, page, cell)
    if not is_app and not is_digital and chance(rng, 0.3):
        surroundings.wear(rng, page, cell)
    if chance(rng, recipe.damaged_share * (0.5 if is_app else 1)):
        tags.append(Damage(rng, page, layout, labels).at_random(is_app))
    if is_digital:
        pixels, centres, corners = _screenshot(rng, page, layout, recipe.harshness)
        return Scene(pixels, centres, corners, game, labels, [*tags, "digital"])
    pixels, centres, corners = _photograph(rng, page, layout, is_app, recipe)
    return Scene(pixels, centres, corners, game, labels, [*tags, "photo"])
