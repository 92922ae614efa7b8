"""Choosing a shot. The search yields after each short slice of work, so it never holds a frame."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from puzzlebobble.controller.bot.judgement import CLEAR, LOST, Judge
from puzzlebobble.model import popping
from puzzlebobble.model.flights import AIMS, MISS, landings, landings_among, prepare
from puzzlebobble.model.popping import COLOURS, Layers
from puzzlebobble.model.state import GameState

type Thought[T] = Generator[None, None, T]

_BREADTHS = 10, 4  # the moves that are followed one shot further, and two
_BIRD_IN_HAND = 0.1  # of two equal outlooks, the one that starts better
_LANDINGS_A_SLICE = 16
_MOST_WORK = 1200  # a wide board has so many landings that it is searched less deeply


class Move(NamedTuple):
    aim: int
    swap: bool
    leeway: int  # the notches that lead to the same cell


def finish[T](thought: Thought[T]) -> T:
    """Think it through at once."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        result: T = done.value
        return result


def ranked_moves(state: GameState, *, look_ahead: bool) -> Thought[list[Move]]:
    """Best first. Looking ahead, it follows ever fewer moves ever further."""
    search = _Search(state)
    yield from prepare(state.board, state.rules)
    positions: dict[Move, _Position] = {}
    for place, aims in _widest_runs(state).items():
        for swap in {False, state.loaded != state.next}:
            colour = state.next if swap else state.loaded
            move = Move(aims[len(aims) // 2], swap, len(aims))
            positions[move] = search.after(state.board.layers, place, colour, shots=1)
        yield
    costs = {m: one.cost + 0.01 * m.swap + 0.02 / m.leeway for m, one in positions.items()}
    moves = sorted(costs, key=costs.__getitem__)
    if not look_ahead:
        return moves

    for further, breadth in enumerate(_BREADTHS, 1):
        if len(moves) * breadth * COLOURS ** (further - 1) > _MOST_WORK:
            break
        yield from prepare(search.boards[further], state.rules)
        for move in moves[:breadth]:
            kept = state.loaded if move.swap else state.next
            outlook = yield from search.outlook(positions[move], kept, further)
            costs[move] = outlook + _BIRD_IN_HAND * costs[move]
        moves[:breadth] = sorted(moves[:breadth], key=costs.__getitem__)
    return moves


def _widest_runs(state: GameState) -> dict[int, list[int]]:
    """For each landing, the longest run of aims that leads there."""
    places = landings(state.board, state.rules).tolist()
    runs = groupby(AIMS, lambda aim: places[aim - AIMS[0]])
    return dict(sorted(((place, list(aims)) for place, aims in runs), key=lambda run: len(run[1])))


@dataclass(slots=True)
class _Position:
    layers: Layers
    shots: int  # from now
    cost: float
    replies: dict[int, _Position] | None = None  # the best next position for each colour


class _Search:
    def __init__(self, state: GameState) -> None:
        self._rules = state.rules
        self._bits = state.board.bits
        self._slice = _LANDINGS_A_SLICE // (1 + len(state.board) // 600)  # large boards are slower
        ceilings = [_ceiling_after(state, shots) for shots in range(len(_BREADTHS) + 2)]
        costs: dict[int, tuple[float, int]] = {}
        self._judges = [Judge(self._bits, ceiling, costs) for ceiling in ceilings]
        # A new row moves the bubbles down as a lowered ceiling would; its colours are unknown.
        lowest = state.board.size.rows
        self.boards = [replace(state.board, ceiling=min(int(one), lowest)) for one in ceilings]

    def after(self, layers: Layers, place: int, colour: int, shots: int) -> _Position:
        if place != MISS:
            cell = self._bits.by_index[place]
            layers = popping.land(self._bits, layers, cell, colour, self._rules.group).layers
        return _Position(layers, shots, self._judges[shots].cost(layers))

    def outlook(self, position: _Position, kept: int, further: int) -> Thought[float]:
        """The cost `further` shots on, averaged over what may be dealt beside `kept`."""
        if not further or position.cost in (CLEAR, LOST):
            return position.cost - further  # a win is better for being sooner
        replies = position.replies or (yield from self._replies(position))
        total = weight = 0.0
        for dealt, reply in replies.items():
            cost = yield from self.outlook(reply, kept, further - 1)
            if kept in replies:
                cost = min(cost, (yield from self.outlook(replies[kept], dealt, further - 1)))
            odds = position.layers[dealt].bit_count()
            total, weight = total + cost * odds, weight + odds
        return total / weight

    def _replies(self, position: _Position) -> Thought[dict[int, _Position]]:
        layers, shots = position.layers, position.shots
        reached = landings_among(self.boards[shots], self._rules)(sum(layers))
        places = (np.bincount(reached - MISS).nonzero()[0] + MISS).tolist()
        replies = position.replies = {}
        for colour in range(COLOURS):
            for tried, place in enumerate(places if layers[colour] else ()):
                reply = self.after(layers, place, colour, shots + 1)
                if not tried or reply.cost < replies[colour].cost:
                    replies[colour] = reply
                if tried % self._slice == 0:
                    yield
        return replies


def _ceiling_after(state: GameState, shots: int) -> float:
    """In rows, with the share of the way to the next drop."""
    due, every = state.shots_until_drop, state.rules.shots_per_drop
    if due is None or every is None:
        return state.board.ceiling
    return state.board.ceiling + (every - due + shots) / every
