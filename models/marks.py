"""The bubbles' marks and the HUD's icons, as distance fields that stay sharp at any size."""

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import distance_transform_edt

from puzzlebobble.palette import Mark

_CELL = 64
_OVERSAMPLE = 8
_SPAN = 3.0  # across a cell; a mark reaches about 1 from the middle


def atlas() -> Image.Image:
    """Grey 0.5 is a mark's edge, and one unit of distance is 0.5 of grey."""
    return Image.fromarray(np.hstack([_field(mark) for mark in Mark]))


def _field(mark: Mark) -> np.ndarray[tuple[int, ...], np.dtype[np.uint8]]:
    side = _CELL * _OVERSAMPLE
    image = Image.new("1", (side, side))
    pen = ImageDraw.Draw(image)

    def polygon(*points: tuple[float, float], ink: int = 1) -> None:
        pen.polygon([((0.5 + x / _SPAN) * side, (0.5 - y / _SPAN) * side) for x, y in points], ink)

    def star(x: float, y: float, *radii: float, points: int = 60, ink: int = 1) -> None:
        angles = np.linspace(0, 2 * np.pi, points * len(radii), endpoint=False)
        reach = np.tile(radii, points)
        polygon(*zip(x + reach * np.sin(angles), y + reach * np.cos(angles), strict=True), ink=ink)

    def box(x: float, y: float, half_width: float, half_height: float, ink: int = 1) -> None:
        corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
        polygon(*((x + i * half_width, y + j * half_height) for i, j in corners), ink=ink)

    match mark:
        case Mark.RING:
            star(0, 0, 0.8)
            star(0, 0, 0.56, ink=0)
        case Mark.SQUARE:
            box(0, 0, 0.6, 0.6)
        case Mark.MOON:
            star(0.08, 0, 0.82)
            star(0.5, 0.26, 0.8, ink=0)
        case Mark.TRIANGLE:
            star(0, -0.08, 0.92, points=3)
        case Mark.BOLT:
            polygon((0.28, 0.95), (-0.55, -0.1), (0, -0.1), (-0.28, -0.95), (0.55, 0.1), (0, 0.1))
        case Mark.HEART:
            star(-0.38, 0.28, 0.42)
            star(0.38, 0.28, 0.42)
            polygon((-0.69, 0), (0, 0.3), (0.69, 0), (0, -0.78))
        case Mark.CROSS:
            box(0, 0, 0.78, 0.15)
            box(0, 0, 0.15, 0.78)
        case Mark.DOTS:
            for x, y in (0, 0.56), (-0.52, -0.34), (0.52, -0.34):
                star(x, y, 0.29)
        case Mark.STAR:
            star(0, -0.05, 0.92, 0.42, points=5)
        case Mark.ARCS:
            for outer, inner in ((0.95, 0.88), (0.48, 0.41)):
                star(0, -0.4, outer)
                star(0, -0.4, inner, ink=0)
            box(0, -1, 1.5, 0.62, ink=0)
        case Mark.BURST:
            star(0, 0, 0.98, 0.36, points=8)
        case Mark.CRACKS:
            for tip in (-0.3, 0.95), (0.95, 0.1), (-0.6, -0.8):
                polygon(tip, (-0.03, 0.03), (0.03, -0.03))
            polygon((0.4, 0.04), (0.42, -0.6), (0.43, 0.04))
        case Mark.LOCK:
            star(0, 0.35, 0.42)
            star(0, 0.35, 0.36, ink=0)
            box(0, -0.3, 0.58, 0.42)
    inside = np.array(image)
    distance = (
        np.subtract(distance_transform_edt(inside), distance_transform_edt(~inside)) * _SPAN / side
    )
    distance = distance.reshape(_CELL, _OVERSAMPLE, _CELL, _OVERSAMPLE).mean(axis=(1, 3))
    rounded = distance + 0.11  # growing a shape rounds its corners
    return np.asarray((255 * (0.5 + rounded / 2).clip(0, 1)).round(), np.uint8)
