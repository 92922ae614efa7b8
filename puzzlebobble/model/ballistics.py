"""The one stepper that flies every shot, in pymunk."""

import math
from collections.abc import Iterator
from typing import NamedTuple, Self

import pymunk

from puzzlebobble.model.geometry import RADIUS, Point, Size
from puzzlebobble.model.rules import TICK_RATE, Rules

_LONGEST_STEP = 0.1  # short enough that a shot's last free position is beside what it hits


class Ballistics(NamedTuple):
    """All that a shot's path depends on, apart from its angle."""

    size: Size
    speed: float
    pull: float

    @classmethod
    def of(cls, rules: Rules, size: Size) -> Self:
        return cls(size, rules.launch_speed(size), rules.pull)

    @property
    def steps_per_tick(self) -> int:
        return math.ceil(self.speed / TICK_RATE / _LONGEST_STEP)


def degrees_through(ballistics: Ballistics, point: Point) -> float:
    """The angle of the direct shot that passes through `point`, or comes nearest to it."""
    (x, y), bend = point, ballistics.pull / ballistics.speed**2
    # The path is y = x cot(a) - bend x² / (2 sin² a): a quadratic in cot(a).
    lift = 2 * y + bend * x * x
    return math.degrees(math.atan2(x * (1 + math.sqrt(max(1 - bend * lift, 0))), max(lift, 0)))


def add_walls(space: pymunk.Space, size: Size, elasticity: float) -> None:
    """Put the table's two side walls into `space`."""
    thickness = 2.0  # a fast ball would tunnel through a thin one
    for side in (-1, 1):
        x = side * (size.columns / 2 + thickness)
        wall = pymunk.Segment(space.static_body, (x, -10), (x, size.top + 10), thickness)
        wall.elasticity = elasticity
        space.add(wall)


def fly(ballistics: Ballistics, degrees: float) -> Iterator[tuple[float, float, bool]]:
    """Yield (x, y, bounced) step by step, from the launcher to the top row or back down."""
    size, speed, pull = ballistics
    space = pymunk.Space()  # a new one each time: a used one remembers its contacts
    space.gravity = (0, -pull)
    space.collision_slop = 1  # overshoot is mirrored below, not pushed out
    add_walls(space, size, elasticity=1)
    ball = pymunk.Body(1, math.inf)
    angle = math.radians(degrees)
    ball.velocity = (speed * math.sin(angle), speed * math.cos(angle))
    shape = pymunk.Circle(ball, RADIUS)
    shape.elasticity = 1
    space.add(ball, shape)

    seconds = 1 / (TICK_RATE * ballistics.steps_per_tick)
    reach, top = size.reach, size.top
    x = y = 0.0
    yield x, y, False
    while 0 <= y < top:
        space.step(seconds)
        x, y = ball.position
        bounced = abs(x) > reach
        if bounced:
            x = math.copysign(2 * reach, x) - x
            ball.position = (x, y)
        yield x, y, bounced
