"""A simple bot: it takes the best single shot, and sees only what a player sees."""

from collections.abc import Generator, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from puzzlebobble.model.board import Board
from puzzlebobble.model.commands import Aim, Command, Fire, Swap
from puzzlebobble.model.flights import AIMS, MISS, landings, prepare
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.state import GameState, Status

# Thinking is rationed by count, not by the clock, so that a seed always gives the same game.
_SLICES_PER_TICK = 18


class Pace(NamedTuple):
    notches_per_tick: int
    pause_ticks: int  # between aiming and firing


BRISK, HUMAN = Pace(5, 12), Pace(2, 40)


class Move(NamedTuple):
    aim: int
    swap: bool


def choose(state: GameState) -> Generator[None, None, Move]:
    """Find the best move, yielding after each short slice of work."""
    yield from prepare(state.board, state.rules)
    worths = {}
    for place, aim in _surest_aims(state).items():
        for colour in {state.loaded, state.next}:
            move = Move(aim, swap=colour != state.loaded)
            worths[move] = _worth(state, place, colour), not move.swap, -abs(aim)
            yield
    return max(worths, key=worths.__getitem__)


def best_move(state: GameState) -> Move:
    """`choose`, all at once."""
    thinking = choose(state)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        move: Move = done.value
        return move


def _surest_aims(state: GameState) -> dict[int, int]:
    """For each landing, the middle of the widest run of aims that leads there."""
    places = landings(state.board, state.rules).tolist()
    runs = [list(run) for _, run in groupby(zip(places, AIMS, strict=True), lambda pair: pair[0])]
    return dict(run[len(run) // 2] for run in sorted(runs, key=len))


def _worth(state: GameState, place: int, colour: int) -> float:
    before = state.board
    if place == MISS:
        return _standing(before, state)
    cell = Cell(*divmod(place, before.size.columns))
    after, rings, _ = before.land(cell, colour, state.rules.group)
    company = 0 if rings else len(after.cluster(cell)) - 1
    return _standing(after, state) + 2.5 * company - 0.1 * cell.row


def _standing(board: Board, state: GameState) -> float:
    """Fewer bubbles are better, and so is room above the line, the more so the less there is."""
    if not board:
        return 1e6
    room = board.room - (state.shots_until_drop == 1)
    return -1e6 if room < 0 else -len(board) - 24 / (room + 1)


class Bot:
    """Plays tick by tick, through the same commands as a person and at a watchable pace."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._turn: Iterator[list[Command]] = iter(())
        self._shots: int | None = None

    def commands(self, state: GameState) -> list[Command]:
        if state.status is not Status.PLAYING or state.shot:
            return []
        if state.shots != self._shots:
            self._shots, self._turn = state.shots, _take_turn(state, self._pace)
        return next(self._turn, [])


def _take_turn(state: GameState, pace: Pace) -> Iterator[list[Command]]:
    moves = []

    def think() -> Iterator[None]:
        moves.append((yield from choose(state)))

    thinking = think()
    while list(islice(thinking, _SLICES_PER_TICK)):
        yield []
    target, swap = moves[0]
    if swap:
        yield [Swap()]
    aim = state.aim
    while aim != target:
        aim += min(max(target - aim, -pace.notches_per_tick), pace.notches_per_tick)
        yield [Aim(aim)]
    yield from [[]] * pace.pause_ticks
    yield [Fire()]
