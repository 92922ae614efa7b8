"""From a picture to the bytes that a wall's strip needs, and to what the eye then sees."""

import numpy as np

from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.settings.wall_url import MATE_LIGHT_GAMMA, WallSpec

_VALUES = np.arange(256) / 255
_LIGHT = np.round(255 * _VALUES**MATE_LIGHT_GAMMA) / 255
_AS_SEEN = np.round(255 * _LIGHT ** (1 / 2.2)).astype(np.uint8)


def as_seen(frame: Pixels) -> Pixels:
    """The monitor colours that look like `frame` does on a wall."""
    return _AS_SEEN[frame]


def shape_of(spec: WallSpec) -> Shape:
    width, height = spec.size[::-1] if spec.rotate % 180 else spec.size
    return Shape(width, height, spec.layout == "sideways")


class Wiring:
    def __init__(self, spec: WallSpec) -> None:
        shape = shape_of(spec)
        numbers = np.arange(shape.width * shape.height).reshape(shape.height, shape.width)
        order = np.rot90(numbers, -spec.rotate // 90)
        order = order[:: -1 if spec.mirror == "y" else 1, :: -1 if spec.mirror == "x" else 1].copy()
        if spec.serpentine:
            order[1::2] = order[1::2, ::-1].copy()
        self._order = None if np.array_equal(order.ravel(), numbers.ravel()) else order.ravel()
        # Brightness is a share of the light, also where the wall applies a gamma of its own.
        peak = 255 * spec.brightness ** (1 / spec.own_gamma)
        self._levels = np.round(peak * _VALUES**spec.gamma).astype(np.uint8).tobytes()

    def strip(self, frame: Pixels) -> bytes:
        pixels = frame if self._order is None else frame.reshape(-1, 3).take(self._order, axis=0)
        return pixels.tobytes().translate(self._levels)
