"""One of the host's boards on a client, as the tables that the view draws.

The host's word decides where bubbles are. The model is asked only for what is seen in between:
our own guide, and loose balls.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np

from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.board import Board
from puzzlebobble.model.flights import Flight
from puzzlebobble.model.geometry import ROW_HEIGHT, Cell
from puzzlebobble.model.levels import tidy
from puzzlebobble.model.loose import Loose
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.model.rolling import UPRIGHT
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import GameState, Hint, Piece, Shot, Status, hint_for
from puzzlebobble.palette import NAMES
from puzzlebobble.remote.match import coordinates as at
from puzzlebobble.remote.match import messages as m


class Shadow:
    def __init__(self, grid: m.Grid, rules: Rules) -> None:
        self.board = Board(np.full((grid.height + 1, grid.width), EMPTY, np.int8))
        self._rules = rules
        self._loose = Loose(self.board.size, rules)
        self._ceiling = 0
        self._looks: dict[int, m.Attributes] = {}  # of each bubble, by its number
        self._cells: dict[int, Cell] = {}
        self._stale = True
        self._shot: Shot | None = None
        self._paths: list[tuple[int, m.Path]] = []
        self._pieces: dict[str, m.UpdateRegion] = {}
        self._landed: list[int] = []
        self._left: list[tuple[m.Attributes, ev.Bubble]] = []
        self._before: GameState | None = None

    def put(self, piece: m.Piece) -> None:
        number = _number(piece.participant_id)
        self._looks[number], self._cells[number] = {"kind": piece.name}, at.to_cell(piece.location)

    def describe(self, name: str, attributes: m.Attributes) -> None:
        self._looks[_number(name)] = self._looks.get(_number(name), {}) | attributes
        self._stale = True

    def move(self, region: m.Region) -> None:
        if region.name == "ceiling":
            self._ceiling, self._stale = (
                min(max(int(region.size.height), 0), self.board.size.rows),
                True,
            )

    def place(self, piece: m.UpdateRegion) -> None:
        self._pieces[piece.region_id] = piece

    def change(self, action: str, token: m.Token) -> None:
        number, self._stale = _number(token.participant_id), True
        if action == "remove_token":
            self._cells.pop(number, None)
            place, look = at.to_point(self.board, token.location), self._looks.pop(number)
            self._left.append((look, ev.Bubble(number, _colour(look), place)))
        elif token.path:
            self._paths = [(number, token.path)]
        else:
            self._landed += [number] * (action == "move_token" and number not in self._cells)
            self._cells[number] = at.to_cell(token.location)

    def tick(
        self, seat: m.Attributes, aim: int | None, *, running: bool, guide: m.Guide | None = None
    ) -> Table:
        """`aim` is ours, if we are turning. The host's `guide` is for where ours would mislead."""
        self._rebuild(int(seat["parity"]))
        events = list(self._follow_the_shot(running=running))
        status = Status[seat["status"].upper()]
        aim = round(float(seat["angle"]) / self._rules.degrees(1)) if aim is None else aim
        game = GameState(
            rules=self._rules,
            board=self.board,
            status=status,
            aim=aim,
            hint=self._hint(aim, guide) if status is Status.PLAYING else None,
            loaded=NAMES.index(seat["current"]),
            next=NAMES.index(seat["next"]),
            shot=self._shot if status is Status.PLAYING else None,
            shots=int(seat["shots"]),
            score=int(seat["points"]),
            shots_until_drop=int(seat["drop_in"] or 0) or None,
            hurry=float(seat["hurry"]),
            frozen=min(int(seat["frozen"]), len(self.board)),
            garbage=int(seat["garbage"]),
            pieces=tuple(self._piece(one) for one in self._pieces.values() if one.size.width),
            seconds_left=int(seat["time"]) if seat["time"] else None,
            ids={cell: number for number, cell in self._cells.items()},
        )
        events = [*self._openings(), *events, *self._departures(), *self._news(game)]
        self._before = game
        events += self._loose.step(events) if running or events else ()
        return Table(game, self._loose.state, int(seat["score"]), int(seat["lives"]), tuple(events))

    def _rebuild(self, parity: int) -> None:
        if self._stale or parity != self.board.parity:
            grid = np.full_like(self.board.grid, EMPTY)
            for number, cell in self._cells.items():
                grid[cell] = _colour(self._looks[number])
            board = Board(grid, self._ceiling, parity % 2)
            self.board, self._stale = self.board if board == self.board else board, False

    def _hint(self, aim: int, guide: m.Guide | None) -> Hint:
        if guide is None:
            return hint_for(self.board, self._rules, aim)
        landing = at.to_cell(guide.landing) if guide.landing else None
        return Hint(
            at.to_points(self.board, guide.path), landing, misses=False, certain=guide.certain
        )

    def _piece(self, region: m.UpdateRegion) -> Piece:
        red, green, blue, _ = bytes.fromhex(region.color)
        x, y = at.to_point(self.board, region.location)
        width, height = region.size.width, region.size.height * ROW_HEIGHT
        look = region.shape == "round", region.solid, (red, green, blue), tidy(region.label)
        return Piece(region.region_id, x, y, width, height, *look)

    def _bubble(self, number: int) -> ev.Bubble:
        return ev.Bubble(
            number, _colour(self._looks[number]), self.board.centre(self._cells[number])
        )

    def _openings(self) -> Iterator[ev.Event]:
        if not self._before:
            yield ev.Started(tuple(map(self._bubble, self._cells)))

    def _follow_the_shot(self, *, running: bool) -> Iterator[ev.Event]:
        number, path = self._paths.pop() if self._paths else (0, [])
        if path and (look := self._looks.get(number)):
            points = at.to_points(self.board, [*path, path[-1]])
            turns = np.diff(np.sign(np.diff(points[:-1, 0]))).nonzero()[0] + 1
            bounces = [
                step
                for step in turns.tolist()
                if abs(points[step, 0]) > self.board.size.reach - 0.5
            ]
            earlier = self._shot if self._shot and self._shot.id == number else None
            flight = Flight(points, tuple(bounces), None, steps_per_tick=1, aim=0)
            self._shot = Shot(
                number, _colour(look), flight, 0, earlier.orientation if earlier else UPRIGHT
            )
            yield from () if earlier else [ev.Fired(ev.Bubble(number, self._shot.colour, (0, 0)))]
        elif (shot := self._shot) and running:
            self._shot = shot.a_tick_later()
            x, y = self._shot.position().tolist()
            bounced = any(shot.step < step <= self._shot.step for step in shot.flight.bounces)
            yield (ev.Bounced if bounced else ev.Moved)(ev.Bubble(shot.id, shot.colour, (x, y)))

    def _departures(self) -> Iterator[ev.Event]:
        left, landed, shot = self._left, self._landed, self._shot
        self._left, self._landed = [], []
        if shot and (shot.id in self._cells or shot.id not in self._looks):
            self._shot = None
        yield from (ev.Stuck(self._bubble(number)) for number in landed if number in self._cells)
        for (cause, points), run in groupby(
            left, lambda one: (one[0]["cause"], one[0].get("points"))
        ):
            rings = [
                tuple(b for _, b in ring)
                for _, ring in groupby(run, lambda one: one[0].get("ring"))
            ]
            if cause == "popped":
                yield ev.Popped(tuple(rings), int(points or 0))
            elif cause == "dropped":
                yield ev.Dropped(rings[0], int(points or 0))
            elif shot:
                vx, vy = shot.flight.velocity(len(shot.flight.path) - 3).tolist()
                yield ev.Missed(rings[0][0], (vx, vy), tuple(shot.orientation.tolist()))

    def _news(self, game: GameState) -> Iterator[ev.Event]:
        """What shows only as a difference from the last tick."""
        before = self._before or replace(game, status=Status.PLAYING)
        if (game.board.ceiling, game.board.parity) != (before.board.ceiling, before.board.parity):
            yield ev.Lowered()
        if game.garbage > before.garbage:
            yield ev.Threatened()
        if game.hurry > before.hurry:
            yield ev.Hurried()
        if not game.shot and game.shots == before.shots and game.loaded == before.next != game.next:
            yield ev.Swapped()
        if game.status is not before.status:
            yield ev.Won(0) if game.status is Status.WON else ev.Lost(1)


def _number(name: str) -> int:
    return int(name.partition(".")[2])


def _colour(look: m.Attributes) -> int:
    return NAMES.index(look["kind"])
