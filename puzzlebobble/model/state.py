"""What can be seen of a game at one tick. Immutable, and without the random generator."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from puzzlebobble.model.board import Board
from puzzlebobble.model.flights import Flight
from puzzlebobble.model.geometry import Cell, Floats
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

    @classmethod
    def of(cls, flight: Flight, length: float | None) -> Hint:
        if length is None:
            return cls(flight.path, flight.landing, misses=flight.landing is None)
        travelled = np.hypot(*np.diff(flight.path, axis=0).T).cumsum()
        return cls(flight.path[: travelled.searchsorted(length) + 1], None, misses=False)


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

    @property
    def danger(self) -> float:
        """The share of the safe rows that the ceiling and the bubbles have used up."""
        return min(1 - self.board.room / self.board.size.rows, 1)

    @property
    def hurried(self) -> bool:
        return self.status is Status.PLAYING and self.hurry >= HURRY_FROM
