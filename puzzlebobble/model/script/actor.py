"""One object while its script runs."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from puzzlebobble.model.script.document import GameObject, Graphic
from puzzlebobble.model.script.shapes import Shape
from puzzlebobble.model.script.values import FARTHEST, Area, Entry, Vector

type Course = Iterator[bool]  # changes an actor at each `next`, and yields True while it goes on

OFF_STAGE = Vector(-10 * FARTHEST, -10 * FARTHEST)
_NO_GRAPHIC = Graphic(0, 0, 0)


class Sprite(NamedTuple):
    """How an object looks at one tick. Stage pixels; x and y are the centre."""

    name: str
    x: float
    y: float
    width: float
    height: float
    graphic: int
    frame: int  # from 1
    mirrored: bool
    upside_down: bool
    hit_box: tuple[float, float, float, float]  # left, top, right, bottom
    round: bool


class Actor(Shape):
    def __init__(self, spec: GameObject, graphic: Graphic | None) -> None:
        super().__init__(0, 0, 0, 0)
        self.spec = spec
        self.x, self.y = (start := spec.position or OFF_STAGE).x, start.y
        self.moved = 0.0, 0.0  # in the last tick, leaving out jumps
        self.counter = 0
        self.scale = self.goal_scale = 1.0, 1.0
        self.scale_step = 0.0
        self.motion: Course | None = None
        self.animation: Course | None = None
        self.errand: Entry | None = None  # the actions behind those two, where repeats matter
        self.routine: Entry | None = None
        self.wear(graphic or _NO_GRAPHIC)

    def place(self, x: float, y: float) -> None:
        left, top, right, bottom = self.extent
        self.x, self.y = x, y
        self.left = x + left
        self.top = y + top
        self.right = x + right
        self.bottom = y + bottom

    def follow(self, motion: Course | None, errand: Entry | None = None) -> None:
        self.motion, self.errand = motion, errand

    def head(self, angle: float, step: float) -> None:
        """Go straight on, `step` pixels a tick."""
        self.follow(self._straight(step * math.cos(angle), step * math.sin(angle)))

    def jump(self, x: float, y: float, errand: Entry | None = None) -> None:
        self.place(x, y)
        self.follow(None, errand)

    def stop(self) -> None:
        self.follow(None)

    def flip(self, across: int, down: int) -> None:
        """Each factor is 1 or -1."""
        self.goal_scale = self.goal_scale[0] * across, self.goal_scale[1] * down
        self._rescale((self.scale[0] * across, self.scale[1] * down))

    def grow(self, scale: float, step: float) -> None:
        self.goal_scale, self.scale_step = (scale, scale), step
        if step == math.inf:
            self._grow_a_step()

    def show(
        self, frame: int, animation: Course | None = None, routine: Entry | None = None
    ) -> None:
        self.frame, self.animation, self.routine = frame, animation, routine

    def wear(self, graphic: Graphic) -> None:
        self.graphic = graphic
        self.outline = outline(self.spec, graphic)
        self.show(1)
        self._rescale(self.scale)

    def advance(self) -> None:
        if self.scale_step:
            self._grow_a_step()
        x, y = self.x, self.y
        if self.motion and not next(self.motion, False):
            self.follow(None)
        self.moved = self.x - x, self.y - y
        if self.animation and not next(self.animation, False):
            self.show(self.frame)

    def sprite(self) -> Sprite:
        (across, down), graphic = self.scale, self.graphic
        return Sprite(
            self.spec.name,
            self.x,
            self.y,
            width=graphic.frame_width * abs(across),
            height=graphic.frame_height * abs(down),
            graphic=graphic.id,
            frame=self.frame,
            mirrored=across < 0,
            upside_down=down < 0,
            hit_box=(self.left, self.top, self.right, self.bottom),
            round=self.radius > 0,
        )

    def _straight(self, dx: float, dy: float) -> Course:
        while True:
            self.place(self.x + dx, self.y + dy)
            yield True

    def _grow_a_step(self) -> None:
        if (distance := math.dist(self.scale, self.goal_scale)) <= self.scale_step:
            self.scale_step = 0
            self._rescale(self.goal_scale)
        else:
            (x, y), (to_x, to_y), share = self.scale, self.goal_scale, self.scale_step / distance
            self._rescale((x + (to_x - x) * share, y + (to_y - y) * share))

    def _rescale(self, scale: tuple[float, float]) -> None:
        self.scale = across, down = scale
        shape = self.outline
        self.radius = radius = shape.radius * abs(across)
        if radius:
            x, y = shape.centre[0] * across, shape.centre[1] * down
            self.extent = x - radius, y - radius, x + radius, y + radius
        else:
            left = math.floor(min(shape.left * across, shape.right * across))
            top = math.floor(min(shape.top * down, shape.bottom * down))
            width, height = int(shape.width * abs(across)), int(shape.height * abs(down))
            self.extent = left, top, left + width, top + height
        self.place(self.x, self.y)


def outline(spec: GameObject, graphic: Graphic) -> Shape:
    """The hit shape at full size, about the object's position."""
    if spec.bounds and (spec.bounds.width or spec.bounds.radius):
        return Shape.of(spec.bounds)
    width, height = graphic.frame_width, graphic.frame_height
    return Shape.of(Area(-width / 2, -height / 2, width, height))
