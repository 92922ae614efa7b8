"""How large the bubbles are on a wall, and where the board and the writing go."""

import math
from functools import lru_cache
from typing import NamedTuple

from puzzlebobble.model.geometry import ROW_HEIGHT, Size
from puzzlebobble.projection.led import font

_LEAST_PANEL = 8  # a rail and two characters


class Shape(NamedTuple):
    """A wall's picture."""

    width: int
    height: int
    sideways: bool = False  # the launcher is on the left and shoots to the right

    @property
    def upright(self) -> tuple[int, int]:
        """The pixels across the board, and along it."""
        return (self.height, self.width) if self.sideways else (self.width, self.height)

    @property
    def largest(self) -> Size:
        """The largest board that is shown whole."""
        return Size(self.upright[0] // 2, self.upright[1] - Grain(2, 1).foot)


class Grain(NamedTuple):
    """Pixels from one bubble to the next, and from one row to the next."""

    across: int
    down: int

    @property
    def foot(self) -> int:
        """Pixels from the danger line to the bottom: the launcher, then the aim's pointer."""
        return 4 if self.down <= 2 else 2 * self.down + 1


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)


class Layout(NamedTuple):
    grain: Grain
    window: tuple[int, int]  # the part of the upright board that is shown: across, along
    field: Area
    panel: Area | None

    @property
    def cramped(self) -> bool:
        """Whether messages must go over the field."""
        return self.panel is None or self.panel.width < 16 or self.panel.height < 11


@lru_cache(maxsize=32)
def lay_out(shape: Shape, size: Size) -> Layout:
    grain = _grain(shape, size)
    across = min(size.columns * grain.across, shape.upright[0])
    along = min(size.rows * grain.down + grain.foot, shape.upright[1])
    width, height = (along, across) if shape.sideways else (across, along)
    spare_width, spare_height = shape.width - width, shape.height - height
    if spare_width >= _LEAST_PANEL:
        rail = int(spare_width >= _LEAST_PANEL + 6)
        left = rail + spare_width // 32
        field = Area(left, spare_height // 2, width, height)
        beside = left + width + 1 + rail + spare_width // 32
        panel = Area(beside, 0, shape.width - beside, shape.height)
        return Layout(grain, (across, along), field, panel)
    if spare_height > font.HEIGHT + 1:
        field = Area(spare_width // 2, spare_height, width, height)
        return Layout(grain, (across, along), field, Area(0, 0, shape.width, spare_height - 2))
    field = Area(spare_width // 2, spare_height // 2, width, height)
    return Layout(grain, (across, along), field, None)


def _grain(shape: Shape, size: Size) -> Grain:
    width, height = shape.upright
    down = max((height - 1) // (size.rows + 2), 1)
    across = max(min(math.ceil(down / ROW_HEIGHT), width // size.columns), 2)
    return Grain(across, min(down, round(across * ROW_HEIGHT)))
