"""Bubbles of any size, down to two pixels, at any quarter of a pixel."""

from functools import lru_cache

import numpy as np

from puzzlebobble.model.geometry import Floats
from puzzlebobble.model.popping import BOMB, RAINBOW, STAR, STONE
from puzzlebobble.palette import COLOURS, Pixels, Rgb
from puzzlebobble.projection.led.layout import Grain

ICE, WHITE = len(COLOURS), len(COLOURS) + 1
STEPS = 4  # places within a pixel
_LEDS = np.array([*(colour.led for colour in COLOURS), (130, 175, 235), (255, 255, 255)])
_LEAST_ROUND = 4  # pixels across
_FINE = 8  # samples across a pixel
_TO_VALUE = 0.6  # a half-covered pixel must give about half the light after the wall's gamma


def extent(grain: Grain) -> tuple[int, int]:
    """A bubble's width and height. Round ones nest, so they are taller than a row."""
    return grain.across, grain.across if grain.across >= _LEAST_ROUND else grain.down


@lru_cache(maxsize=4096)
def sprite(
    grain: Grain, colour: int, right: int = 0, down: int = 0, level: float = 1, blink: bool = False
) -> Pixels:
    """Shifted by `right` and `down` steps, in a picture one pixel larger each way."""
    width, height = extent(grain)
    rows, columns = (np.indices(((height + 1) * _FINE, (width + 1) * _FINE)) + 0.5) / _FINE
    x, y = 2 * (columns - right / STEPS) / width - 1, 2 * (rows - down / STEPS) / height - 1
    paint = _paint(colour, x, y, blink=blink)
    if width >= _LEAST_ROUND and colour != STONE:
        points = 0.7 + 0.4 * np.cos(5 * np.arctan2(x, -y)) if colour == STAR else 1
        cover = np.hypot(x, y) < np.minimum(points, 1 - 0.3 / width)
        from_glint = np.hypot(x + 0.35, y + 0.4)[..., np.newaxis]
        glint = (1 - from_glint * 2.6).clip(0) * min(width / 9, 1)
        paint = paint * (1.15 - 0.25 * from_glint).clip(0, 1) * (1 - glint) + 255 * glint
    else:  # a dimmer edge tells neighbours of one colour apart
        cover = np.maximum(abs(x), abs(y)) < 1
        edge = (x > 1 - 2 / width) | ((y > 1 - 2 / height) & (height > 1))
        paint = paint * np.where(edge, 0.74, 1)[..., np.newaxis]
    blocks = height + 1, _FINE, width + 1, _FINE, -1
    share = cover.reshape(blocks).mean(axis=(1, 3))
    total = (paint * cover[..., np.newaxis]).reshape(blocks).mean(axis=(1, 3))
    sharp = 1 if width >= _LEAST_ROUND else _TO_VALUE  # gaps between round ones should be dark
    return np.asarray((total * level * share.clip(1e-9) ** (sharp - 1)).round(), np.uint8)


def _paint(colour: int, x: Floats, y: Floats, *, blink: bool) -> Floats:
    """Two pixels cannot show a shape, so special bubbles change as no others do."""
    paint = np.tile(_LEDS[colour].astype(float), (*x.shape, 1))
    if colour == RAINBOW:
        hue = (x + y / 2)[..., np.newaxis] * 2 + np.pi * blink - np.array([0, 2.1, 4.2])
        paint = (128 + 220 * np.cos(hue)).clip(0, 255)
    elif colour == STAR and blink:
        paint[:] = 255, 245, 170
    elif colour == BOMB:
        paint[x - y > 0.3] = (255, 190, 60) if blink else (70, 40, 40)
    return paint


@lru_cache(maxsize=256)
def patch(width: int, height: int, colour: Rgb, level: float, oval: bool) -> Pixels:
    y, x = (np.indices((height, width)) + 0.5) / np.reshape((height, width), (2, 1, 1)) * 2 - 1
    inside = np.hypot(x, y) <= (1.05 if oval else 2)
    return np.asarray(inside[..., np.newaxis] * np.multiply(colour, level), np.uint8)


def stamp(canvas: Pixels, picture: Pixels, left: int, top: int) -> None:
    """Add a picture's light. One that is not wholly on the canvas is left out."""
    height, width, _ = picture.shape
    part = canvas[top : top + height, left : left + width]
    if left >= 0 and top >= 0 and part.shape == picture.shape:
        np.maximum(part, picture, out=part)
