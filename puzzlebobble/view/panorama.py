"""Paints a theme's sky and skyline, once, into a strip that repeats around the table."""

import math
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from puzzlebobble.palette import Pixels
from puzzlebobble.themes import Theme, Tint

type Plane = NDArray[np.float32]

RADIUS = 46.0  # of the cylinder that it is hung on
REPEATS = 2
_COLUMNS, _ROWS = 1408, 416
_SCALE = _COLUMNS * REPEATS / (2 * math.pi * RADIUS)  # pixels to a unit of length
HEIGHT = _ROWS / _SCALE

_LAYERS = ((6.8, 0.0), (4.7, 0.5), (2.7, 1.0))  # height, and nearness
_SUN_PLACE = 0.8
_X = np.arange(_COLUMNS, dtype=np.float32)
_Y = np.arange(_ROWS, dtype=np.float32)[:, np.newaxis]


@lru_cache(maxsize=8)
def paint(theme: Theme) -> Pixels:
    """Rows from the floor up, as B G R A: what Panda3D takes without converting."""
    random = Random(theme.stars)
    sky = np.array(theme.sky).T
    heights = np.array([2, 7, 15, HEIGHT - 6]) * _SCALE
    gradient = np.array([np.interp(_Y, heights, channel) for channel in sky], np.float32)
    canvas = np.repeat(gradient, _COLUMNS, axis=2)
    for _ in range(theme.stars):
        y = random.uniform(10 * _SCALE, _ROWS - 6)
        brightness = random.uniform(0.3, 1) * min(y / _ROWS * 1.7, 1)
        canvas[:, int(y), random.randrange(_COLUMNS)] += brightness * 0.8
    _sun(canvas, theme)
    for _ in range(9):
        _cloud(canvas, theme.clouds, random)
    for height, nearness in _LAYERS:
        crest = _skyline(theme.skyline, random, nearness) * np.float32(height * _SCALE)
        _land(canvas, crest, theme, nearness)
    pixels = np.full((_ROWS, _COLUMNS, 4), 255, np.uint8)
    for channel, plane in enumerate(canvas[::-1]):
        pixels[..., channel] = (plane * 255).clip(0, 255)
    return pixels


def _cover(canvas: Plane, colour: ArrayLike, opacity: Plane) -> None:
    canvas += (np.asarray(colour, np.float32).reshape(3, -1, 1) - canvas) * opacity


def _patch(
    canvas: Plane, x: float, y: float, across: float, up: float
) -> tuple[Plane, Plane, Plane]:
    """The part of the canvas around a point, and how far each column and row is from it."""
    columns = slice(max(int(x - across), 0), int(x + across))
    rows = slice(max(int(y - up), 0), int(y + up))
    return canvas[:, rows, columns], _X[columns] - np.float32(x), _Y[rows] - np.float32(y)


def _sun(canvas: Plane, theme: Theme) -> None:
    reach = 14 * _SCALE
    patch, dx, dy = _patch(canvas, _SUN_PLACE * _COLUMNS, theme.sun_height * _SCALE, reach, reach)
    distance = np.sqrt(dx * dx + dy * dy)
    halo = (1 - distance / reach).clip(0, 1)
    _cover(
        patch, theme.sun, np.maximum(0.7 * halo * halo * halo, (2.7 * _SCALE - distance).clip(0, 1))
    )


def _cloud(canvas: Plane, colour: Tint, random: Random) -> None:
    """A few long streaks with round ends, one upon another."""
    x, y = random.uniform(0.1, 0.9) * _COLUMNS, random.uniform(7, 28) * _SCALE
    length, thickness = random.uniform(3.5, 8) * _SCALE, random.uniform(0.45, 0.7) * _SCALE
    patch, dx, dy = _patch(canvas, x, y, length * 1.6, thickness * 6)
    shape = np.zeros(patch.shape[1:], np.float32)
    for level, share in enumerate((1, 0.6, 0.3)):
        along = (abs(dx - random.uniform(-0.3, 0.3) * length) - length * share).clip(0)
        shape = np.maximum(shape, thickness - np.hypot(along, dy - level * thickness * 1.4))
    _cover(patch, colour, shape.clip(0, 1) * np.float32(random.uniform(0.25, 0.5)))


def _skyline(kind: str, random: Random, nearness: float) -> Plane:
    """The height of each column, from 0 to about 1. The ends meet."""

    def knots(count: int, low: float = 0) -> Plane:
        return np.array([random.uniform(low, 1) for _ in range(count)], np.float32)

    def jagged(count: int) -> Plane:
        heights = knots(count, 0.5) * np.resize([1, 0.4], count)
        places = (np.arange(count) + knots(count) * 0.6) * _COLUMNS / count
        return np.asarray(np.interp(_X, places, heights, period=_COLUMNS), np.float32)

    def rolling(*waves: int) -> Plane:
        turn = _X * (2 * math.pi / _COLUMNS)
        swell = np.mean([np.sin(turn * n + random.uniform(0, 7)) for n in waves], axis=0)
        return np.asarray(0.55 + 0.35 * swell, np.float32)

    match kind:
        case "peaks":
            return jagged(14 + 2 * int(nearness * 4)) * 0.92 + jagged(70) * 0.16
        case "pines" if nearness:
            return rolling(3, 5) * 0.62 + jagged(int(330 - nearness * 130)) * (0.2 + 0.6 * nearness)
        case "towers":
            count = int(64 - 20 * nearness)
            return knots(count, 0.25)[(_X * count / _COLUMNS).astype(int)] * rolling(2, 5) * 1.9
    return rolling(3, 5, 8)


def _land(canvas: Plane, crest: Plane, theme: Theme, nearness: float) -> None:
    """One layer, with mist rising from the floor."""
    top = int(crest.max()) + 2
    heights = _Y[:top]
    body = np.array(theme.land[0].towards(theme.land[1], nearness), np.float32)[:, np.newaxis]
    mist = (1 - heights.T / (top * 0.55)).clip(0, 1) ** 2
    colour = body + (np.array(theme.haze, np.float32)[:, np.newaxis] - body) * mist
    steepness = np.hypot(1, np.gradient(crest).clip(-2, 2))
    _cover(
        canvas[:, :top], colour, np.asarray((crest - heights) / steepness, np.float32).clip(0, 1)
    )
    if theme.skyline == "towers" and nearness:
        windows = (heights % 6 < 2) & (_X % 5 < 2) & (heights < crest - 4) & (heights > 5)
        lit = np.sin(heights // 6 * 12.9 + _X // 5 * 78.2) * 437 % 1 < 0.3
        _cover(
            canvas[:, :top],
            theme.sky[0].towards(theme.sun, 0.6),
            (windows & lit).astype(np.float32) * 0.7,
        )
