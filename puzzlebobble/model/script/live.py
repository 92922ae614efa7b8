"""A shot that is flown tick by tick, among pieces that may move."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, repeat

import numpy as np

from puzzlebobble.model.ballistics import Ballistics, Obstacle, Stepper
from puzzlebobble.model.board import Board
from puzzlebobble.model.flights import Flight
from puzzlebobble.model.geometry import RADIUS, ROW_HEIGHT, Cell, Point, frozen
from puzzlebobble.model.rules import TICK_RATE, Rules
from puzzlebobble.model.script.actor import Actor
from puzzlebobble.model.script.reserved import DIAMETER, table_velocity, to_stage, to_table

LONGEST_DETOUR = 5 * TICK_RATE  # from when a shot is first struck or steered, until it is spent
_MOST_OBSTACLES = 24  # at once: a heap of pieces must not stall the solver
_FASTEST_PIECE = 30  # pixels a tick, for finding those in reach


class LiveShot:
    def __init__(self, board: Board, rules: Rules, aim: int) -> None:
        self._board, self._contact, self._aim = board, rules.contact, aim
        ballistics = Ballistics.of(rules, board.size)
        self._stepper = Stepper(ballistics, rules.degrees(aim))
        self._steps = ballistics.steps_per_tick
        self._centres = _centres(board)
        self._ceiling = board.size.top - board.ceiling * ROW_HEIGHT
        self._clear_below = self._ceiling - (board.depth - 1) * ROW_HEIGHT - rules.contact
        self._path = np.zeros((1, 2))
        self._bounces: list[int] = []
        self._landing: Cell | None = None
        self._detour = 0
        self.position: Point = (0, 0)
        self.ended = False

    @property
    def step(self) -> int:
        return len(self._path) - 1

    @property
    def velocity(self) -> Point:
        return self._stepper.velocity

    def flight(self) -> Flight:
        """So far. Until it has ended, a guess at one more tick follows, for smooth drawing."""
        path = self._path
        if not self.ended:
            size, ahead = self._board.size, np.arange(1, self._steps + 1)[:, None] * self._stride()
            guess = (path[-1] + ahead).clip((-size.reach, -1), (size.reach, self._ceiling))
            path = np.concatenate([path, guess])
        return Flight(frozen(path), tuple(self._bounces), self._landing, self._steps, self._aim)

    def fly_a_tick(self, solids: Sequence[Actor]) -> list[Actor]:
        """Returns those that it struck."""
        if self.ended:
            return []
        near = {actor: _obstacle(actor) for actor in self._in_reach(solids)}
        self._stepper.surround(near.values())
        points: list[Point] = []
        for x, y, bounced in islice(self._stepper.steps(), 1, self._steps + 1):
            if y > self._clear_below and self._touches((x, y)):
                self.stick()
                break
            self.position = x, y
            points.append(self.position)
            if bounced:
                self._bounces.append(self.step + len(points))
        self._extend(points)
        struck = [actor for actor, obstacle in near.items() if obstacle in self._stepper.struck]
        if struck or self._detour:
            self._detour += 1
        self.ended |= self.position[1] < 0 or self._detour > LONGEST_DETOUR
        return struck

    def steer(self, velocity: Point) -> None:
        self._stepper.velocity = velocity
        self._detour = self._detour or 1

    def jump(self, x: float, y: float) -> None:
        reach = self._board.size.reach
        self.position = min(max(x, -reach), reach), min(max(y, 0), self._ceiling - 1e-6)
        self._stepper.move_to(self.position)
        self._detour = self._detour or 1
        # A flight reads its velocity from its last two points.
        (x, y), (dx, dy) = self.position, self._stride()
        self._extend([(x - dx, y - dy), (x, y)])

    def stick(self) -> None:
        """End in the nearest free cell that something holds up."""
        board, bits, bubbles = self._board, self._board.bits, sum(self._board.layers)
        on_the_table = sum(bits.rows[: board.size.rows + 1 - board.ceiling])
        free = bits.cells((bits.neighbours(bubbles) | bits.rows[0]) & on_the_table & ~bubbles)
        x, y = self.position
        # The nudge settles ties as `Lattice.around` does.
        self._landing = free[np.hypot(*(board.centres(free) - (x + 1e-9, y)).T).argmin()]
        self.ended = True

    def _stride(self) -> Point:
        vx, vy = self.velocity
        return vx / TICK_RATE / self._steps, vy / TICK_RATE / self._steps

    def _extend(self, points: list[Point]) -> None:
        if points:
            self._path = np.concatenate([self._path, points])

    def _touches(self, point: Point) -> bool:
        nearest = min(map(math.dist, self._centres, repeat(point)))
        return point[1] >= self._ceiling or nearest < self._contact

    def _in_reach(self, solids: Sequence[Actor]) -> list[Actor]:
        x, y = to_stage(*self.position)
        reach = (RADIUS + self._stepper.top_speed / TICK_RATE) * DIAMETER
        far = reach + _FASTEST_PIECE
        left, top, right, bottom = x - far, y - far, x + far, y + far
        gaps = {
            one: max(one.left - x, x - one.right, one.top - y, y - one.bottom)
            - math.hypot(*one.moved)
            for one in solids
            if one.top < bottom and one.bottom > top and one.left < right and one.right > left
        }
        near = [one for one, gap in gaps.items() if gap < reach and one.width and one.height]
        return sorted(near, key=gaps.__getitem__)[:_MOST_OBSTACLES]


@lru_cache(maxsize=4)
def _centres(board: Board) -> list[Point]:
    return [(x, y) for x, y in board.centres().tolist()]


def _obstacle(actor: Actor) -> Obstacle:
    size = actor.width / DIAMETER, actor.height / DIAMETER
    return Obstacle(to_table(*actor.centre), size, actor.radius > 0, table_velocity(*actor.moved))
