"""Hit shapes, in stage pixels."""

import math
from typing import Self

from puzzlebobble.model.script.values import Area


class Shape:
    """A rectangle or, with a radius, the circle that fills it."""

    __slots__ = ("bottom", "left", "radius", "right", "struck", "top")

    def __init__(self, left: float, top: float, right: float, bottom: float, radius: float = 0):
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.radius = radius
        self.struck: set[Shape] = set()  # met during this tick, though they may have parted since

    @classmethod
    def of(cls, area: Area) -> Self:
        x, y, radius = area.x, area.y, area.radius
        if radius and not area.width:
            return cls(x - radius, y - radius, x + radius, y + radius, radius)
        (left, right), (top, bottom) = sorted((x, x + area.width)), sorted((y, y + area.height))
        return cls(left, top, right, bottom)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def contains(self, x: float, y: float) -> bool:
        if self.radius:
            return math.dist((x, y), self.centre) <= self.radius
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def overlaps(self, other: Shape) -> bool:
        """Rectangles that only share an edge do not; tangent circles do."""
        if (
            self.right < other.left
            or other.right < self.left
            or self.bottom < other.top
            or other.bottom < self.top
        ):
            return other in self.struck
        gap_x = max(self.left - other.right, other.left - self.right)
        gap_y = max(self.top - other.bottom, other.top - self.bottom)
        if not (radii := self.radius + other.radius):
            return gap_x < 0 and gap_y < 0
        apart = math.hypot(max(gap_x + radii, 0), max(gap_y + radii, 0))
        return apart <= radii or other in self.struck
