"""Composes one whole picture from a seed."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import cv2
import numpy as np

from ..labels import Label
from . import app, light, paper, puzzles, surroundings
from .damage import Damage
from .hand import Hand
from .killers import new_killer
from .lens import Lens
from .lookalikes import print_lookalike, print_other_symbols
from .overlays import Overlay
from .paint import Array, Page, any_colour, chance, log_uniform
from .puzzles import Game
from .ruling import Layout
from .shapes import CLASSIC, SAMURAI, SHAPES
from .sheet import Sheet
from .variants import Variant

TINY_CELL = 11
"""Pixels, as in a thumbnail."""


@dataclass(frozen=True)
class Recipe:
    """What a set of scenes is drawn from."""

    data: Path | None = None
    """The folder with scanned handwriting and listed puzzles; without it, hands are generated."""
    held_out: bool = False
    """Use only the fonts and hands that training never sees, and puzzles with one solution."""
    writers: str = ""
    """One of `writers.GROUPS`, if any real pen paths are used."""
    app_share: float = 0.27
    copied_share: float = 0.0
    """Of the classic puzzles on paper, those that are copied by hand."""
    played_share: float = 0.0
    """Share of the puzzles that a player has started."""
    least_filled: float = 0.1
    """Share of the blanks that such a player has filled, at least."""
    mistakes: int = 0
    has_any_alarm: bool = False
    """Apps show a mistake in any colour, and not only in red."""
    has_corrections: bool = False
    kinds: tuple[str, ...] = ("9x9 classic",)
    """Shapes and rules, drawn from evenly. `killer` or `few-cages` may follow."""
    borrows_symbols: bool = False
    """Small grids show a 16x16's symbols at its scale, which gives more fonts in the same time."""
    lookalike_share: float = 0.0
    symbols_share: float = 0.0
    """Of the classic puzzles on paper, those in symbols that the product doesn't know."""
    cut_off_share: float = 0.0
    damaged_share: float = 0.0
    overlaid_share: float = 0.0
    """Of the apps."""
    harshness: float = 1.0
    room_share: float = 1.0
    """Wide margins with text and other grids cost time, and only teach the finder."""
    only_photos: bool = False
    showcase: bool = False
    """A large, upright photo with nothing over the grid, as a sample."""


@dataclass
class Scene:
    pixels: Array
    centres: Array
    corners: Array
    game: Game
    labels: list[Label]
    tags: list[str]


def _cell_sizes(rng: Random, game: Game, recipe: Recipe) -> tuple[float, float]:
    """In pixels: as the page is drawn, and the least in a picture of it."""
    if recipe.showcase:
        return 64, 64
    if game.cages:
        return rng.uniform(62, 84), 50 if recipe.held_out else 34
    if game.shape.side > 12 or recipe.borrows_symbols:
        return rng.uniform(30, 44), 24 if recipe.held_out else 18
    return rng.uniform(40, 66 if game.shape.side < 10 else 50), 24


def _screenshot(sheet: Sheet, least_cell: float, is_cut_off: bool) -> tuple[Array, Array, Array]:
    rng, page, layout = sheet.rng, sheet.page, sheet.layout
    height, width = page.centres.shape
    reach = rng.choice([0.05, 0.5, 3, 6]) * layout.cell
    corners = np.array(layout.corners())
    left, top = (max(int(v - rng.random() * reach), 0) for v in corners[0])
    right, bottom = (int(v + 1 + rng.random() * reach) for v in corners[2])
    if is_cut_off:
        right, bottom = (
            corners[0] + (rng.choice([4, 6, 8]) + rng.uniform(0.03, 0.3)) * layout.cell
        ).astype(int)
    window = np.s_[top : min(bottom, height), left : min(right, width)]
    if not sheet.held_out and least_cell < 20 and chance(rng, 0.3):
        least_cell = TINY_CELL
    scales = np.full(2, 1.0 if chance(rng, 0.5) else log_uniform(rng, least_cell / layout.cell, 1))
    if not sheet.held_out and chance(rng, 0.04):
        scales[rng.randrange(2)] *= rng.uniform(0.7, 0.95)
    pixels, centres = (
        cv2.resize(layer[window], None, fx=scales[0], fy=scales[1], interpolation=cv2.INTER_AREA)
        for layer in (page.pixels, page.centres)
    )
    return pixels, centres, (corners - [left, top]) * scales


def _photograph(
    sheet: Sheet, least_cell: float, has_room: bool, recipe: Recipe
) -> tuple[Array, Array, Array]:
    rng, page, layout, is_screen = sheet.rng, sheet.page, sheet.layout, "app" in sheet.tags
    wanted = 64 if recipe.showcase else log_uniform(rng, least_cell, layout.cell * 1.15)
    lens = Lens(rng, layout, wanted, is_screen, recipe.showcase, has_room)
    where = lens.page_coordinates()
    corners = lens.to_picture(np.array(layout.corners()))
    cell = float(np.sqrt(cv2.contourArea(corners.astype(np.float32))) / layout.shape.side)
    smoothed = cv2.GaussianBlur(page.pixels, (0, 0), 0.4 * layout.cell / cell)
    table = any_colour(rng, 10, 200)
    pixels = cv2.remap(smoothed, where, None, cv2.INTER_LINEAR, borderValue=table)
    centres = cv2.remap(page.centres, where, None, cv2.INTER_LINEAR)
    # A sum is half as tall as a digit, and a photographer sees to it that it can be read.
    detail = cell / 2 if sheet.game.cages else cell
    return light.expose(rng, pixels, detail, is_screen, recipe.harshness), centres, corners


def _start_game(rng: Random, recipe: Recipe) -> Game:
    name, rules, *cages = rng.choice(recipe.kinds).split()
    if not recipe.held_out or recipe.lookalike_share == 1:
        game = puzzles.any_game(rng, rules, SHAPES[name], bool(cages))
    elif recipe.data and (name, rules, cages) == (CLASSIC.name, "classic", ["killer"]):
        game = puzzles.listed_killer(rng, recipe.data)
    elif cages:
        game = new_killer(rng, rules, SHAPES[name], cages == ["few-cages"])
    elif rules == "foreign":
        game = puzzles.lacking_clues(rng)
    elif recipe.data and name != CLASSIC.name:
        game = puzzles.listed_game(rng, recipe.data, SHAPES[name])
    else:
        game = puzzles.new_game(rng, rules)
    if recipe.borrows_symbols:
        game.symbols = rng.sample(puzzles.any_symbols(rng, 16), len(game.symbols))
    if chance(rng, recipe.played_share):
        share, mistakes = min(rng.uniform(recipe.least_filled, 1.2), 1), recipe.mistakes
        if not recipe.held_out:
            share = rng.uniform(0.01, 0.2) if chance(rng, 0.35) else share
            mistakes = rng.choice([0, 0, 1, 1, 2, 4])
        puzzles.play(rng, game, share, mistakes)
    return game


def _draw_on_paper(sheet: Sheet, recipe: Recipe) -> None:
    rng, game = sheet.rng, sheet.game
    hand = Hand(rng, recipe.data and recipe.data / "digits", recipe.held_out, recipe.writers)
    # Among small grids, look-alikes are the rule.
    lookalike_share = recipe.lookalike_share * (1 if game.shape == CLASSIC else 4)
    is_classic = game.is_plain and game.shape == CLASSIC
    if game.is_plain and game.shape != SAMURAI and chance(rng, lookalike_share):
        sheet.tags.append("lookalike")
        sheet.labels = print_lookalike(rng, sheet.page, sheet.layout, recipe.held_out)
    elif is_classic and chance(rng, recipe.symbols_share):
        sheet.tags.append("lookalike")
        sheet.labels = print_other_symbols(rng, sheet.page, sheet.layout, recipe.held_out)
    elif is_classic and chance(rng, recipe.copied_share):
        sheet.tags.append("copied")
        if chance(rng, 0.2):
            paper.rule_squared_paper(sheet, hand)
        else:
            paper.print_grid(sheet)
        paper.copy_by_hand(sheet, hand)
        for i in (i for i, entry in enumerate(game.entries) if entry):
            game.entries[i], sheet.labels[i] = 0, Label(region=game.regions[i])
    else:
        if game.cages and game.shape != CLASSIC and chance(rng, lookalike_share):
            sheet.tags.append("lookalike")
        paper.print_digits(sheet, paper.print_grid(sheet))
        if any(game.entries):
            paper.write_entries(sheet, hand, recipe.has_corrections)
            sheet.tags.append(f"hand-{hand.source}")


def compose(seed: str, recipe: Recipe) -> Scene:
    rng = Random(seed)
    is_app, has_room = chance(rng, recipe.app_share), chance(rng, recipe.room_share)
    game = _start_game(rng, recipe)
    cell, least_cell = _cell_sizes(rng, game, recipe)
    left, top, right, bottom = (cell * rng.uniform(0.8, 5.5 if has_room else 2) for _ in range(4))
    layout = Layout(left, top, cell, game.shape)
    colour = app.theme_colour(rng) if is_app else paper.paper_colour(rng)
    page = Page(int(left + layout.span + right), int(top + layout.span + bottom), colour)
    sheet = Sheet(rng, page, layout, game, recipe.held_out)
    sheet.tags.append("app" if is_app else "paper")

    if has_room:
        surroundings.surround(rng, page, layout, not is_app, recipe.held_out)
    if is_app:
        theme = app.App(sheet, recipe.has_any_alarm)
        theme.draw_game(Variant(sheet))
        if chance(rng, 0.7):
            theme.draw_number_pad()
    else:
        _draw_on_paper(sheet, recipe)

    is_cut_off = chance(rng, recipe.cut_off_share)
    is_digital = is_cut_off or (chance(rng, 0.8 if is_app else 0.16) and not recipe.only_photos)
    if not is_app and not is_digital and chance(rng, 0.4):
        surroundings.show_through(rng, page, cell)
    if not is_app and not is_digital and chance(rng, 0.3):
        surroundings.wear(rng, page, cell)
    if is_app and chance(rng, recipe.overlaid_share):
        sheet.tags.append(Overlay(rng, page, layout, sheet.labels).at_random(is_app))
    elif chance(
        rng,
        recipe.damaged_share
        * (0.35 if is_app else 1)
        * (1 if game.shape == CLASSIC and not game.cages else 0.5),
    ):
        sheet.tags.append(Damage(rng, page, layout, sheet.labels).at_random(is_app))
    # Illegible marks teach little.
    if not recipe.held_out and any(label.marks for label in sheet.labels) and chance(rng, 0.6):
        least_cell, recipe = 0.85 * cell, replace(recipe, harshness=recipe.harshness / 2)
    if is_digital:
        pixels, centres, corners = _screenshot(
            sheet, min(least_cell / recipe.harshness, cell), is_cut_off
        )
    else:
        pixels, centres, corners = _photograph(sheet, least_cell, has_room, recipe)
    tags = [*sheet.tags, "digital" if is_digital else "photo", *["cut-off"] * is_cut_off]
    return Scene(pixels, centres, corners, game, sheet.labels, tags)
