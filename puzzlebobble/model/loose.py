"""Bubbles that have left the game but not yet the table: rolling down in pymunk, or bursting.

This follows a game's events and never acts on the game.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

import numpy as np
import pymunk
import pymunk.batch

from puzzlebobble.model import events as ev
from puzzlebobble.model.ballistics import add_walls
from puzzlebobble.model.geometry import BUMPER_RADIUS, LIP_Y, RADIUS, TRAY_END_Y, Size, frozen
from puzzlebobble.model.rolling import UPRIGHT, roll
from puzzlebobble.model.rules import TICK_RATE, Rules

type Records = np.ndarray[tuple[int, ...], np.dtype[np.void]]

_BUBBLE = [("id", int), ("colour", int), ("position", float, 2)]
BALL = np.dtype([*_BUBBLE, ("velocity", float, 2), ("orientation", float, 4), ("sunk", float)])
BURST = np.dtype([*_BUBBLE, ("age", float)])  # seconds; negative until the ripple reaches it

BURST_SECONDS = 0.9
_RING_SECONDS = 0.045
_LONGEST_RIPPLE = 0.45
_TRAY_SECONDS = 2.0
_RELEASES_PER_TICK = 48  # making a body is slow, so a huge drop peels off from the bottom
_FIELDS = pymunk.batch.BodyFields


@dataclass(frozen=True, slots=True, eq=False)
class LooseState:
    balls: Records  # of BALL; `sunk` goes from 0 to 1 in the tray
    bursts: Records  # of BURST


NOTHING_LOOSE = LooseState(frozen(np.empty(0, BALL)), frozen(np.empty(0, BURST)))


class Loose:
    def __init__(self, size: Size, rules: Rules) -> None:
        self._tray_capacity = size.columns
        self._space = _table(size, max(rules.pull, rules.least_pull))
        self._random = Random(0)
        self._bodies: dict[int, pymunk.Body] = {}  # by bubble id, for the first rows of `balls`
        self._buffer = pymunk.batch.Buffer()
        self.state = NOTHING_LOOSE

    def step(self, events: Iterable[ev.Event]) -> list[ev.Gone]:
        """Take on the bubbles that `events` set loose, and let one tick pass."""
        balls, bursts = self.state.balls, self.state.bursts
        for event in events:
            match event:
                case ev.Popped(rings):
                    delay = min(_RING_SECONDS, _LONGEST_RIPPLE / len(rings))
                    new = [(*one, -n * delay) for n, ring in enumerate(rings) for one in ring]
                    bursts = np.append(bursts, np.array(new, BURST))
                case ev.Dropped(bubbles):
                    rows = [(*one, self._jolt(), UPRIGHT, 0) for one in reversed(bubbles)]
                    balls = np.append(balls, np.array(rows, BALL))
                case ev.Missed(bubble, velocity, orientation):
                    balls = np.append(balls, np.array([(*bubble, velocity, orientation, 0)], BALL))
        if not len(balls) and not len(bursts):
            return []
        balls, bursts = self._roll(balls.copy()), bursts.copy()
        bursts["age"] += 1 / TICK_RATE
        sunk, faded = balls["sunk"] >= 1, bursts["age"] >= BURST_SECONDS
        for number in balls["id"][sunk].tolist():
            body = self._bodies.pop(number)
            self._space.remove(body, *body.shapes)
        self.state = LooseState(frozen(balls[~sunk]), frozen(bursts[~faded]))
        return list(map(ev.Gone, [*bursts["id"][faded].tolist(), *balls["id"][sunk].tolist()]))

    def _jolt(self) -> tuple[float, float]:
        """A small push, so that a dropped cluster breaks up."""
        return self._random.uniform(-1, 1), self._random.uniform(-1.5, -0.5)

    def _roll(self, balls: Records) -> Records:
        if not len(balls):
            return balls
        for ball in balls[len(self._bodies) :][:_RELEASES_PER_TICK]:
            self._release(int(ball["id"]), ball["position"].tolist(), ball["velocity"].tolist())
        self._space.step(1 / TICK_RATE)
        moving = balls[: len(self._bodies)]
        motion = self._motion()
        moving["orientation"] = roll(moving["orientation"], motion[:, :2] - moving["position"])
        moving["position"], moving["velocity"] = motion[:, :2], motion[:, 2:]
        # A crowded tray drains faster, or a big drop would back up the table.
        crowding = max(len(balls) / self._tray_capacity, 1) ** 2
        in_tray = (moving["position"][:, 1] < LIP_Y) | (moving["sunk"] > 0)
        moving["sunk"] += in_tray * min(crowding / (_TRAY_SECONDS * TICK_RATE), 0.2)
        return balls

    def _release(self, number: int, position: list[float], velocity: list[float]) -> None:
        body = pymunk.Body(1, math.inf)
        body.position, body.velocity = (position[0], position[1]), (velocity[0], velocity[1])
        shape = pymunk.Circle(body, RADIUS)
        shape.elasticity = 0.7
        self._space.add(body, shape)
        self._bodies[number] = body

    def _motion(self) -> np.ndarray[tuple[int, ...], np.dtype[np.float64]]:
        """(x, y, vx, vy) in the order of `_bodies`; pymunk's own order changes on removal."""
        self._buffer.clear()
        fields = _FIELDS.BODY_ID | _FIELDS.POSITION | _FIELDS.VELOCITY
        pymunk.batch.get_space_bodies(self._space, fields, self._buffer)
        ids = np.frombuffer(self._buffer.int_buf(), np.uintp)
        order = ids.argsort()
        wanted = np.array([body.id for body in self._bodies.values()], np.uintp)
        rows = order[ids.searchsorted(wanted, sorter=order)]
        return np.frombuffer(self._buffer.float_buf()).reshape(-1, 4)[rows]


def _table(size: Size, pull: float) -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = (0, -pull)
    space.collision_slop = 0.02
    add_walls(space, size, elasticity=0.7)
    thickness = 2.0
    end = TRAY_END_Y - thickness
    tray = pymunk.Segment(space.static_body, (-size.columns, end), (size.columns, end), thickness)
    bumper = pymunk.Circle(space.static_body, BUMPER_RADIUS)
    tray.elasticity, bumper.elasticity = 0.3, 0.7
    space.add(tray, bumper)
    return space
