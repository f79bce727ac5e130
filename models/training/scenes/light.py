"""What light and a cheap camera do to a picture. `harshness` 1 stays legible; above, less so."""

from random import Random

import cv2
import numpy as np

from .paint import Array, any_colour, chance, log_uniform, noise, smooth_noise


def _illumination(rng: Random, width: int, height: int) -> Array:
    ys, xs = np.mgrid[0:height, 0:width].astype(np.float32) / max(width, height)
    light = np.exp(smooth_noise(rng, 3, width, height) * rng.uniform(0.02, 0.2))
    if chance(rng, 0.3):
        light *= 1 - rng.uniform(0.3, 1.1) * ((xs - xs.mean()) ** 2 + (ys - ys.mean()) ** 2)
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
        angle = rng.uniform(0, 2 * np.pi)
        edge = (xs - rng.random()) * np.cos(angle) + (ys - rng.random()) * np.sin(angle)
        edge += smooth_noise(rng, 5, width, height) * rng.uniform(0, 0.08)
        shadow = np.clip(edge / log_uniform(rng, 0.004, 0.08), 0, 1)
        light *= 1 - shadow * rng.uniform(0.2, 0.6)
    exposure = rng.uniform(0.25, 0.5) if chance(rng, 0.15) else rng.uniform(0.65, 1.05)
    return np.asarray(light / np.percentile(light, 75) * exposure, np.float32)


def _glare(rng: Random, picture: Array) -> Array:
    height, width = picture.shape[:2]
    spot = np.clip(smooth_noise(rng, 4, 64, 64) - 0.3, 0, 1) * rng.uniform(0.2, 0.6)
    veil = cv2.resize(spot, (width, height))
    return cv2.blendLinear(np.full_like(picture, 255), picture, veil, 1 - veil)


def blur(rng: Random, picture: Array, sigma: float) -> Array:
    """Out of focus or shaken, by about `sigma` pixels."""
    if sigma < 0.7 or chance(rng, 0.55):
        return cv2.GaussianBlur(picture, (0, 0), max(sigma, 0.3))
    reach, angle = sigma * rng.uniform(1.5, 2.4), rng.uniform(0, np.pi)
    middle = int(reach) + 1
    dx, dy = round(reach * np.cos(angle)), round(reach * np.sin(angle))
    kernel = np.zeros((2 * middle + 1,) * 2, np.float32)
    cv2.line(kernel, (middle - dx, middle - dy), (middle + dx, middle + dy), 1)
    return cv2.filter2D(cv2.GaussianBlur(picture, (0, 0), 0.6), -1, kernel / kernel.sum())


def add_grain(rng: Random, picture: Array, strength: float) -> Array:
    height, width = picture.shape[:2]
    tile = cv2.GaussianBlur(noise(rng, 256, 256), (0, 0), rng.uniform(0.3, 1))
    tile = (tile * strength / tile.std()).round().astype(np.int16)
    grain = np.tile(tile, (height // 256 + 1, width // 256 + 1))[:height, :width]
    return cv2.add(picture, cv2.merge([grain] * 3), dtype=cv2.CV_8U)


def expose(rng: Random, picture: Array, cell: float, is_screen: bool, harshness: float) -> Array:
    height, width = picture.shape[:2]
    light = cv2.resize(_illumination(rng, width // 4, height // 4), (width, height))
    brightness = float(light[height // 2, width // 2])
    if chance(rng, 0.6 if is_screen else 0.05):
        pitch, angle = log_uniform(rng, 0.15, 2), rng.uniform(0, np.pi)
        xs, ys = np.arange(width, dtype="f"), np.arange(height, dtype="f")[:, None]
        phase = xs * float(pitch * np.cos(angle)) + ys * float(pitch * np.sin(angle))
        ripple = log_uniform(rng, 0.015, 0.2) * np.sin(phase + smooth_noise(rng, 4, width, height))
        light = light * (1 + ripple)
    cast = [0.7 + 0.3 * channel / 235 for channel in any_colour(rng, 200, 245)]
    picture = cv2.multiply(picture, cv2.merge([light * c for c in cast]), dtype=cv2.CV_8U)
    if chance(rng, 0.15):
        picture = _glare(rng, picture)
    most = 0.045 if chance(rng, 0.35) else 0.02
    picture = blur(rng, picture, cell * rng.uniform(0.2, 1) * most * harshness)
    picture = add_grain(rng, picture, log_uniform(rng, 1, 7) * harshness * brightness**0.5)
    if chance(rng, 0.25):
        soft = cv2.GaussianBlur(picture, (0, 0), rng.uniform(1, 2.5))
        amount = rng.uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    return picture
