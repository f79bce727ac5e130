"""Killers with one solution, of the kinds that no list has: small, with few cages or more rules."""

from dataclasses import replace
from functools import cache
from random import Random

from .puzzles import NUMBERS, Game, any_game, new_game
from .shapes import CLASSIC, Shape, houses, random_cages
from .solver import solutions

SEED_KILLERS = 6
MOST_NEEDED = 8
"""After so many clues have turned out to be needed, no more are taken away."""


def _without_repeats(cages: list[list[int]], solution: list[int]) -> list[list[int]]:
    """A cage that would repeat a digit is split into single cells."""
    is_sound = [len({solution[i] for i in cage}) == len(cage) for cage in cages]
    parts = (
        [cage] if sound else [[i] for i in cage]
        for cage, sound in zip(cages, is_sound, strict=True)
    )
    return [cage for part in parts for cage in part]


@cache
def _seed_killer(rules: str, shape: Shape, has_few_cages: bool, index: int) -> Game:
    rng = Random(index)
    game = new_game(rng, rules) if shape == CLASSIC else any_game(rng, rules, shape)
    cages = _without_repeats(random_cages(rng, game.shape, 3), game.solution)
    if has_few_cages:
        cages = rng.sample([cage for cage in cages if len(cage) > 1], rng.randint(2, 6))
    sums = [sum(game.solution[i] for i in cage) for cage in cages]
    its_houses, order = houses(game.shape, rules, game.regions), list(range(1, shape.side + 1))

    def is_proper(givens: list[int], with_cages: bool) -> bool:
        caged = list(zip(cages, sums, strict=True)) * with_cages
        return len(solutions(2, givens, its_houses, order, caged)) == 1

    givens, needed = game.givens if shape == CLASSIC else game.solution, 0
    for cell in rng.sample(shape.cells, len(shape.cells)):
        if givens[cell] and (needed < MOST_NEEDED or has_few_cages):
            fewer = [*givens[:cell], 0, *givens[cell + 1 :]]
            givens, needed = (fewer, needed) if is_proper(fewer, True) else (givens, needed + 1)
    if is_proper(givens, False):
        return _seed_killer(rules, shape, has_few_cages, index + SEED_KILLERS)
    return replace(game, givens=givens, cages=cages, sums=sums, symbols=NUMBERS[: shape.side])


def new_killer(rng: Random, rules: str, shape: Shape, has_few_cages: bool) -> Game:
    return replace(_seed_killer(rules, shape, has_few_cages, rng.randrange(SEED_KILLERS)))
