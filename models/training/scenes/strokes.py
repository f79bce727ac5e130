"""Pen paths for the digits, in the shapes taught in different countries.

A shape is strokes separated by `|`, each a run of `x,y` knots of a smooth curve, with y from
0 at the head to 100 at the foot. A sharp corner is where one stroke ends and the next begins.
"""

from random import Random

import numpy as np

from .paint import Array, noise

SHAPES = {
    1: [
        "30,0 30,50 30,100",
        "5,35 22,20 38,0|38,0 37,50 36,100",
        "0,65 22,35 40,0|40,0 41,50 43,100",
        "18,16 26,9 34,0|34,0 33,50 32,100",
        "8,28 22,16 33,0|33,0 32,50 31,100|5,100 30,99 58,100",
        "0,45 25,28 45,0|45,0 38,50 36,100",
    ],
    2: [
        "5,22 18,3 42,2 53,22 38,55 3,98|3,98 30,97 62,98",
        "6,22 25,0 50,15 42,60 18,96 2,90 14,76 38,90 62,97",
        "5,8 28,0 52,8|52,8 30,52 4,96|4,96 30,94 62,98",
        "16,30 6,18 26,0 50,18 34,62 2,98|2,98 20,88 42,99 62,90",
    ],
    3: [
        "6,14 28,0 50,14 44,36 22,47|22,47 48,54 56,78 34,99 3,88",
        "5,2 30,1 54,1|54,1 38,22 22,42|22,42 48,48 56,74 34,98 3,90",
        "10,6 36,0 48,16 18,42|18,42 46,50 52,72 30,94 6,100",
    ],
    4: [
        "44,0 22,34 0,68|0,68 30,67 64,67|44,0 44,50 44,100",
        "10,0 7,28 3,56|3,56 30,56 62,54|48,4 47,50 46,100",
        "32,0 16,34 0,68|0,68 30,68 64,66|42,40 41,70 40,100",
        "8,0 4,34 18,52 40,44 52,4|52,4 49,50 47,100",
        "26,0 10,40 4,62 28,64 60,58|46,26 42,62 38,100",
    ],
    5: [
        "54,1 32,1 12,2|12,2 10,22 7,44|7,44 32,37 54,56 48,88 24,100 2,88",
        "14,4 12,24 9,44|9,44 36,42 52,66 34,96 4,94|16,8 40,3 68,-2",
        "56,2 22,4 10,30 30,44 52,64 40,94 4,94",
    ],
    6: [
        "48,3 26,8 6,46 8,86 32,100 54,78 40,52 18,56 6,72",
        "38,0 16,32 4,72 22,99 50,88 52,62 30,60 16,92",
        "54,12 38,0 14,18 4,60 16,95 42,96 55,70 36,48 6,60",
    ],
    7: [
        "2,2 30,2 58,1|58,1 38,50 20,100",
        "2,3 28,2 54,1|54,1 38,50 24,100|12,54 36,52 64,50",
        "3,22 3,12 4,2|4,2 30,2 56,1|56,1 42,50 32,100",
        "0,10 12,0 32,6 54,0|54,0 40,48 30,100|10,56 38,50 66,48",
        "4,6 30,2 50,4 46,44 36,100|18,52 42,52 66,50",
    ],
    8: [
        "50,14 30,0 8,18 28,46 54,74 30,100 4,78 28,48 50,14",
        "30,44 9,24 30,0 51,22 30,44|30,44 4,70 30,100 56,72 30,44",
        "44,6 22,2 10,24 38,56 46,86 22,100 8,78 34,42 62,4",
    ],
    9: [
        "52,12 30,0 5,20 14,46 40,42 53,10|53,10 50,55 46,100",
        "52,14 30,0 5,20 16,47 42,42 54,14|54,14 54,62 40,94 18,99 3,86",
        "50,30 24,46 4,28 22,2 48,6 52,34 36,70 16,100",
        "48,8 24,0 4,22 18,42 48,22|50,6 52,56 44,92 24,100 8,94",
    ],
}


def personal_shape(rng: Random, digit: int) -> list[Array]:
    """One writer's habitual form of the digit, as knots in units of its height."""
    strokes = rng.choice(SHAPES[digit]).split("|")
    knots = [np.array([k.split(",") for k in s.split()], np.float32) / 100 for s in strokes]
    return wobble(rng, knots, 0.04)


def wobble(rng: Random, strokes: list[Array], amount: float) -> list[Array]:
    """Bends all strokes by one smooth field, so that they still meet, and each knot a little."""
    waves, phases, push = noise(rng, 2, 4) * 3.5, noise(rng, 4) * 3, noise(rng, 4, 2) * amount * 0.7
    return [
        s + np.sin(s @ waves + phases) @ push + noise(rng, len(s), 2) * amount * 0.35
        for s in strokes
    ]


def curve(knots: Array) -> Array:
    """Points along the Catmull-Rom spline through the knots."""
    padded = np.vstack([knots[:1], knots, knots[-1:]])
    t = np.linspace(0, 1, 5)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    bend = (2 * a - 5 * b + 4 * c - d) + (3 * (b - c) + d - a) * t
    return np.asarray((b + 0.5 * t * (c - a + bend * t)).transpose(1, 0, 2).reshape(-1, 2))
