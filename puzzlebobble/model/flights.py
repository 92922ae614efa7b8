"""Where a shot goes. The guide, the bot and the game all ask here, so they cannot disagree.

Each aim is flown once, on an empty table, and the step at which it would touch each cell is
noted. On any board, a shot then ends at the earliest touch of a cell that is occupied.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import batched
from typing import NamedTuple

import numpy as np

from puzzlebobble.model.ballistics import Ballistics, degrees_through, fly
from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import ROW_HEIGHT, Cell, Floats, Ints, Lattice, Point, Size, frozen
from puzzlebobble.model.rules import MAX_AIM, TICK_RATE, Rules

AIMS = range(-MAX_AIM, MAX_AIM + 1)
MISS = -1

# A touch packs its step above the cell that the shot would stick in, so `min` finds the first.
_CELL_BITS = 13
_NO_CELL = (1 << _CELL_BITS) - 1
_UNTOUCHED = np.iinfo(np.uint32).max
_STEPS_PER_SLICE = 48


@dataclass(frozen=True, slots=True, eq=False)
class Flight:
    """One shot on one board."""

    path: Floats  # (x, y) at each step, from the launcher to the last free position
    bounces: tuple[int, ...]  # steps that follow a bounce
    landing: Cell | None  # None if it touches nothing and rolls back
    steps_per_tick: int
    aim: int

    def velocity(self, step: int) -> Floats:
        """In diameters a second."""
        step -= step in self.bounces  # the step across a bounce is folded, and so too short
        step = max(step, 1)
        moved: Floats = self.path[step] - self.path[step - 1]
        return moved * TICK_RATE * self.steps_per_tick


def guide(board: Board, rules: Rules, aim: int) -> Flight:
    """The flight that a shot at `aim` takes."""
    if aim not in AIMS:
        raise ValueError(f"aim {aim} is not a whole number from {-MAX_AIM} to {MAX_AIM}")
    table = _table(rules, board)
    deque(table.learn(aim), maxlen=0)
    step, place = divmod(int(table.touches[_obstacles(board), aim + MAX_AIM].min()), _NO_CELL + 1)
    landing = None
    if place != _NO_CELL:
        row, column = divmod(place, board.size.columns)
        landing = Cell(row - board.ceiling, column)
    path, bounces = table.paths.of(aim)
    bounces = tuple(bounce for bounce in bounces if bounce < step)
    return Flight(path[:step], bounces, landing, table.paths.ballistics.steps_per_tick, aim)


def landings(board: Board, rules: Rules) -> Ints:
    """For each of `AIMS`, the landing cell as an index into `board.grid.flat`, or `MISS`."""
    return landings_among(board, rules)(board.bits.of_mask(board.occupied))


def landings_among(board: Board, rules: Rules) -> Callable[[int], Ints]:
    """`landings` for any other bubbles under this board's ceiling, given as its `bits`."""
    table, bits = _table(rules, board), board.bits
    deque(table.learn_all(), maxlen=0)
    shift = board.ceiling * board.size.columns
    touches = table.touches[shift : _cell_count(board.size)]
    bare = table.touches[[_cell_count(board.size) + board.ceiling, -1]].min(axis=0)
    rows = bits.rows[: board.size.rows + 1 - board.ceiling]
    on_the_table = sum(rows)

    def among(bubbles: int) -> Ints:
        # Only what borders on the open table can be hit, and not what surrounds a hole.
        empty, past_the_last = bits.everywhere - bubbles, -1 << bubbles.bit_length()
        outside = sum(bits.rings(empty & (past_the_last | rows[-1]), empty))
        exposed = bubbles & bits.neighbours(outside) & on_the_table
        first = touches[bits.indices(exposed)].min(axis=0, initial=_UNTOUCHED)
        places = (np.minimum(first, bare) & _NO_CELL).astype(np.intp)
        return np.where(places == _NO_CELL, MISS, places - shift)

    return among


def aim_through(board: Board, rules: Rules, point: Point) -> int:
    """The aim whose path passes through `point`. Beyond a wall, that makes a bank shot."""
    notch = round(degrees_through(Ballistics.of(rules, board.size), point) / rules.degrees(1))
    return min(max(notch, -MAX_AIM), MAX_AIM)


def prepare(board: Board, rules: Rules) -> Iterator[None]:
    """Do the slow part of a first call to `landings` in short slices, yielding after each."""
    return _table(rules, board).learn_all()


class _Path(NamedTuple):
    points: Floats
    bounces: tuple[int, ...]


class _Paths:
    """Shots on an empty table. Those to the left mirror those to the right."""

    def __init__(self, ballistics: Ballistics, degrees_per_notch: float) -> None:
        self.ballistics = ballistics
        self._degrees_per_notch = degrees_per_notch
        self._rightward: dict[int, _Path] = {}

    def learn(self, aim: int) -> Iterator[None]:
        if abs(aim) in self._rightward:
            return
        steps: list[tuple[float, float, bool]] = []
        flight = fly(self.ballistics, abs(aim) * self._degrees_per_notch)
        for some in batched(flight, _STEPS_PER_SLICE, strict=False):
            steps += some
            yield
        columns = np.array(steps)
        bounces = tuple(np.flatnonzero(columns[:, 2]).tolist())
        self._rightward[abs(aim)] = _Path(frozen(columns[:, :2].copy()), bounces)

    def of(self, aim: int) -> _Path:
        points, bounces = self._rightward[abs(aim)]
        return _Path(frozen(points * (-1, 1)) if aim < 0 else points, bounces)


class _Table:
    """When each aim touches each obstacle: every cell, then every ceiling height, then the gutter.

    Cells are fixed to the table, so one serves all the ceiling heights of its parity.
    """

    def __init__(self, paths: _Paths, lattice: Lattice, contact: float) -> None:
        self.paths = paths
        self._lattice = lattice
        self._contact = contact
        self._unknown = set(AIMS)
        obstacles = _cell_count(lattice.size) + lattice.size.rows + 2
        self.touches = np.full((obstacles, len(AIMS)), _UNTOUCHED, np.uint32)

    def learn_all(self) -> Iterator[None]:
        for aim in sorted(self._unknown):
            yield from self.learn(aim)

    def learn(self, aim: int) -> Iterator[None]:
        if aim in self._unknown:
            yield from self.paths.learn(aim)
            self.touches[:, aim + MAX_AIM] = self._touches_along(self.paths.of(aim).points)
            self._unknown.discard(aim)
            yield

    def _touches_along(self, points: Floats) -> Ints:
        size = self._lattice.size
        cells, distances = self._lattice.around(points)
        # A touch at step n sticks in the cell nearest to step n - 1, which is always empty.
        steps = np.arange(len(points))
        nearest = cells[steps, distances.argmin(axis=1)]
        touch_at = ((steps + 1) << _CELL_BITS | nearest).astype(np.uint32)

        touches = np.full(len(self.touches), _UNTOUCHED, np.uint32)
        before, which = np.nonzero(distances[1:] < self._contact)
        np.minimum.at(touches, cells[before + 1, which], touch_at[before])

        ceilings = size.top - np.arange(size.rows + 1) * ROW_HEIGHT
        before = np.maximum.accumulate(points[1:, 1]).searchsorted(ceilings)
        reached = np.flatnonzero(before < len(points) - 1)
        touches[_cell_count(size) + reached] = touch_at[before[reached]]

        touches[-1] = len(points) << _CELL_BITS | _NO_CELL
        return touches


_paths = lru_cache(maxsize=4)(_Paths)
_tables = lru_cache(maxsize=8)(_Table)


def _table(rules: Rules, board: Board) -> _Table:
    paths = _paths(Ballistics.of(rules, board.size), rules.degrees(1))
    return _tables(paths, board.lattice, rules.contact)


def _cell_count(size: Size) -> int:
    return (size.rows + 1) * size.columns


def _obstacles(board: Board) -> Ints:
    """The rows of `_Table.touches` that stop a shot on `board`."""
    size, ceiling = board.size, board.ceiling
    bubbles = np.flatnonzero(board.occupied[: size.rows + 1 - ceiling]) + ceiling * size.columns
    return np.concatenate([bubbles, (_cell_count(size) + ceiling, -1)])
