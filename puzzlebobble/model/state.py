"""What can be seen of a game at one tick. Immutable, and without the random generator."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from puzzlebobble.model.board import Board
from puzzlebobble.model.flights import Flight, guide
from puzzlebobble.model.geometry import Cell, Floats, frozen
from puzzlebobble.model.rolling import roll
from puzzlebobble.model.rules import Rules

HURRY_FROM = 0.52  # the share of the time allowed after which the warnings start


class Status(Enum):
    PLAYING = auto()
    WON = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Shot:
    id: int
    colour: int
    flight: Flight
    step: int
    orientation: Floats

    def a_tick_later(self) -> Self:
        path = self.flight.path
        step = min(self.step + self.flight.steps_per_tick, len(path) - 1)
        turned = roll(self.orientation, path[step] - path[self.step])
        return replace(self, step=step, orientation=frozen(turned))

    def position(self, ticks_ahead: float = 0) -> Floats:
        path = self.flight.path
        step = self.step + round(ticks_ahead * self.flight.steps_per_tick)
        position: Floats = path[min(step, len(path) - 1)]
        return position


@dataclass(frozen=True, slots=True, eq=False)
class Hint:
    """As much of the aim's flight as the rules let the player see."""

    path: Floats
    landing: Cell | None
    misses: bool
    certain: bool = True  # False: the path stops where a stage's script may change it

    @classmethod
    def of(cls, flight: Flight, length: float | None) -> Hint:
        if length is None:
            return cls(flight.path, flight.landing, misses=flight.landing is None)
        travelled = np.hypot(*np.diff(flight.path, axis=0).T).cumsum()
        return cls(flight.path[: travelled.searchsorted(length) + 1], None, misses=False)


@lru_cache(maxsize=16)
def hint_for(board: Board, rules: Rules, aim: int) -> Hint:
    return Hint.of(guide(board, rules, aim), rules.guide_length)


class Piece(NamedTuple):
    """One of a stage's objects, on the table. x and y are its centre."""

    name: str
    x: float
    y: float
    width: float
    height: float
    round: bool
    solid: bool  # shots rebound from it; otherwise it is a sensor
    colour: tuple[int, int, int]
    label: str


@dataclass(frozen=True, slots=True, eq=False)
class GameState:
    rules: Rules
    board: Board
    status: Status
    aim: int
    hint: Hint | None  # None once the game is over
    loaded: int
    next: int
    shot: Shot | None
    shots: int
    score: int
    shots_until_drop: int | None  # of the ceiling, or of a new row
    hurry: float  # the share of the time allowed for this shot that has passed
    frozen: int  # how many of `board.cells()` have frozen, counted from the end
    garbage: int = 0  # bubbles that opponents have sent, and that have yet to arrive
    ids: Mapping[Cell, int] = field(default_factory=dict)  # of the bubbles on the board, and others
    pieces: tuple[Piece, ...] = ()
    seconds_left: float | None = None  # of a stage's time limit

    @property
    def danger(self) -> float:
        """The share of the safe rows that the ceiling and the bubbles have used up."""
        return min(1 - self.board.room / self.board.size.rows, 1)

    @property
    def hurried(self) -> bool:
        return self.status is Status.PLAYING and self.hurry >= HURRY_FROM
