"""The one stepper that flies every shot, in pymunk."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

import pymunk

from puzzlebobble.model.geometry import RADIUS, Point, Size
from puzzlebobble.model.rules import TICK_RATE, Rules

_LONGEST_STEP = 0.1  # short enough that a shot's last free position is beside what it hits
_MOST_BOOST = 1.5  # of the launch speed, however hard a shot is hit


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


class Obstacle(NamedTuple):
    """A box or a disc that shots rebound from, and that nothing pushes."""

    centre: Point
    size: Point
    round: bool
    velocity: Point


class Stepper:
    """One shot in a space of its own: a used one remembers its contacts."""

    def __init__(self, ballistics: Ballistics, degrees: float) -> None:
        size, speed, pull = self._ballistics = ballistics
        self.top_speed = _MOST_BOOST * speed
        self.struck: set[Obstacle] = set()  # since `surround`
        self._obstacles: dict[Obstacle, tuple[pymunk.Body, pymunk.Shape]] = {}
        self._space = space = pymunk.Space()
        space.gravity = (0, -pull)
        space.collision_slop = 1  # overshoot is mirrored in `steps`, not pushed out
        add_walls(space, size, elasticity=1)
        self._ball = ball = pymunk.Body(1, math.inf)
        angle = math.radians(degrees)
        ball.velocity = (speed * math.sin(angle), speed * math.cos(angle))
        shape = pymunk.Circle(ball, RADIUS)
        shape.elasticity = 1
        space.add(ball, shape)

    @property
    def velocity(self) -> Point:
        return self._ball.velocity

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        excess = max(math.hypot(*velocity) / self.top_speed, 1)
        self._ball.velocity = velocity[0] / excess, velocity[1] / excess

    def move_to(self, position: Point) -> None:
        self._ball.position = position

    def surround(self, obstacles: Iterable[Obstacle]) -> None:
        """These are the obstacles from now on."""
        before, self._obstacles = self._obstacles, {}
        for one in dict.fromkeys(obstacles):
            kept = one in before and not any(one.velocity)
            self._obstacles[one] = before.pop(one) if kept else self._add(one)
        for parts in before.values():
            self._space.remove(*parts)
        self.struck.clear()

    def steps(self) -> Iterator[tuple[float, float, bool]]:
        """Yield (x, y, bounced) step by step, from where it is to the top row or back down."""
        space, ball, size = self._space, self._ball, self._ballistics.size
        seconds = 1 / (TICK_RATE * self._ballistics.steps_per_tick)
        reach, top, crowded = size.reach, size.top, bool(self._obstacles)
        x, y = ball.position
        yield x, y, False
        while 0 <= y < top:
            space.step(seconds)
            if crowded:
                ball.each_arbiter(self._note_contact)
            x, y = ball.position
            bounced = abs(x) > reach
            if bounced:
                x = math.copysign(2 * reach, x) - x
                ball.position = (x, y)
            yield x, y, bounced

    def _add(self, obstacle: Obstacle) -> tuple[pymunk.Body, pymunk.Shape]:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position, body.velocity = obstacle.centre, obstacle.velocity
        shape = (
            pymunk.Circle(body, obstacle.size[0] / 2)
            if obstacle.round
            else pymunk.Poly.create_box(body, obstacle.size)
        )
        shape.elasticity = 1
        self._space.add(body, shape)
        return body, shape

    def _note_contact(self, arbiter: pymunk.Arbiter) -> None:
        if any(arbiter.total_impulse):
            met = arbiter.shapes
            self.struck |= {one for one, (_, shape) in self._obstacles.items() if shape in met}
            self.velocity = self.velocity  # which limits it


def fly(ballistics: Ballistics, degrees: float) -> Iterator[tuple[float, float, bool]]:
    """The steps of a shot on an empty table."""
    return Stepper(ballistics, degrees).steps()
