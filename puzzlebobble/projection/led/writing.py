"""Lines of text in an area of the wall. A line that is too long scrolls."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from puzzlebobble.palette import Pixels, Rgb
from puzzlebobble.projection.led import font

PITCH = font.HEIGHT + 1
_SCROLL_PER_SECOND = 15  # pixels of the font


class Line(NamedTuple):
    wordings: tuple[str, ...]  # the first that fits is used; if none does, the first scrolls
    colour: Rgb


def number(value: int) -> tuple[str, ...]:
    """12345, then 12K and so on: ever shorter, but never down to 0."""
    units = (("K", 10**3), ("M", 10**6), ("G", 10**9))
    shorter = [f"{value // size}{unit}" for unit, size in units if value >= size]
    return str(value), *shorter, *([f".{value // 10**5}M"] if 10**5 <= value < 10**6 else [])


def scale_for(width: int, height: int, lines: int) -> int:
    """The size of the font's pixels."""
    return max(min(width // 32, (height + 1) // (lines * PITCH)), 1)


def write(area: Pixels, top: int, line: Line, scale: int, seconds: float) -> None:
    """Centred, with its top at `top`."""
    width = area.shape[1]
    strip, scrolls = _strip(line, width, scale)
    start = int(seconds * _SCROLL_PER_SECOND * scale) % (strip.shape[1] - width) if scrolls else 0
    area[top : top + len(strip)] = strip[:, start : start + width]


@lru_cache(maxsize=128)
def _strip(line: Line, width: int, scale: int) -> tuple[Pixels, bool]:
    masks = (font.render(wording) for wording in line.wordings)
    fitting = next((mask for mask in masks if mask.shape[1] * scale <= width), None)
    mask = font.render(f"{line.wordings[0]}   ") if fitting is None else fitting
    lit = mask.repeat(scale, 0).repeat(scale, 1)[..., np.newaxis] * np.array(line.colour, np.uint8)
    if fitting is None:
        return np.hstack([lit, lit[:, :width]]), True
    strip = np.zeros((len(lit), width, 3), np.uint8)
    strip[:, (width - lit.shape[1]) // 2 :][:, : lit.shape[1]] = lit
    return strip, False
