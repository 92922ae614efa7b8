"""A game whose level has a script."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzlebobble.model import events as ev
from puzzlebobble.model.board import Board
from puzzlebobble.model.commands import Command
from puzzlebobble.model.events import Bubble, Event
from puzzlebobble.model.flights import Flight
from puzzlebobble.model.game import Game
from puzzlebobble.model.geometry import RADIUS, ROW_HEIGHT, Cell, Point
from puzzlebobble.model.popping import COLOURS
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.script import then
from puzzlebobble.model.script.actor import OFF_STAGE
from puzzlebobble.model.script.engine import Engine
from puzzlebobble.model.script.foresight import Foresight
from puzzlebobble.model.script.live import LiveShot
from puzzlebobble.model.script.pieces import Pieces
from puzzlebobble.model.script.reserved import Reserved, to_stage, to_table
from puzzlebobble.model.script.script import Script
from puzzlebobble.model.state import GameState, Hint, Shot, Status

_ROOM_AFTER_A_REFILL = 4
_NO_COLOUR = -1


class StageGame(Game):
    """In each tick the shot flies first; then the script sees what happened, and has its say."""

    def __init__(self, script: Script, board: Board, rules: Rules, seed: int) -> None:
        document = script.document
        assert document.board is not None
        super().__init__(board, rules, seed, document.board.queue)
        self._first_board = board
        self._has_goal = any(then.GameWin() in one.actions for _, one in document.behaviours())
        self._live: LiveShot | None = None
        self._landed: list[Point] = []
        self._rows_due = 0
        self._parts = Reserved(document.objects, board.size.columns)
        self._forget_tick()
        self._tell_script()
        self._engine = Engine(script, seed, self._parts.in_the_file)
        self._note_counters()
        self._solids = [self._engine.actors[solid] for solid in dict.fromkeys(document.board.solid)]
        self._foresight = Foresight(self._engine, self._solids, rules)
        self._pieces = Pieces(self._engine.actors.values(), set(self._solids), board.size)

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        events = super().step(commands)
        if self.status is not Status.PLAYING:
            self._engine.end("won" if self.status is Status.WON else "lost")
        if not self._engine.finished:
            self._tell_script()
            self._engine.step(self._landed)
            if self.status is Status.PLAYING:
                events += self._heed_script()
        self._forget_tick()
        return events

    def state(self) -> GameState:
        limit = self._engine.script.seconds
        left = None if limit is None else limit - self._engine.seconds
        return replace(super().state(), pieces=self._pieces.on_the_table(), seconds_left=left)

    def _hint(self) -> Hint:
        return self._foresight.hint(self.board, self.aim)

    def _launch(self) -> Flight:
        self._live = LiveShot(self.board, self.rules, self.aim)
        return self._live.flight()

    def _advance(self, shot: Shot) -> Iterator[Event]:
        assert self._live is not None
        live, bubble = self._live, self._parts.bubble
        struck = live.fly_a_tick(self._solids)
        self.last_shot = later = replace(shot, flight=live.flight())
        bubble.counter += len(later.flight.bounces) - len(shot.flight.bounces)
        bubble.frame = shot.colour
        for actor in struck:
            bubble.struck.add(actor)
            actor.struck.add(bubble)
        if struck:
            yield ev.Struck(Bubble(shot.id, shot.colour, live.position))
        yield from super()._advance(later)

    def _land(self, shot: Shot, cell: Cell) -> Iterator[Event]:
        self._landed.append(to_stage(*self.board.centre(cell)))
        before = len(self.board) + 1
        yield from super()._land(shot, cell)
        self._parts.popped.counter += max(before - len(self.board), 0)

    def _judge(self) -> Iterator[Event]:
        if self.board or not self._has_goal:
            yield from super()._judge()

    def _tell_script(self) -> None:
        parts, board, bubble = self._parts, self.board, self._parts.bubble
        parts.launcher.counter = self.shots + (self.shot is not None)
        parts.ceiling.counter = board.ceiling + self._rows_due
        parts.ceiling.place(*to_stage(0, board.size.top + RADIUS - board.ceiling * ROW_HEIGHT))
        parts.score.counter, parts.remaining.counter = self.score, len(board)
        bubble.jumped = bubble.stopped = False
        if self._live:
            bubble.velocity = self._live.velocity
            bubble.place(*self._landed[0] if self._landed else to_stage(*self._live.position))

    def _forget_tick(self) -> None:
        bubble = self._parts.bubble
        self._landed.clear()
        while bubble.struck:
            bubble.struck.pop().struck.clear()
        if self.shot is None:
            self._live, bubble.counter = None, 0
            bubble.place(OFF_STAGE.x, OFF_STAGE.y)
            bubble.show(_NO_COLOUR)

    def _note_counters(self) -> None:
        self.score = max(self._parts.score.counter, 0)
        self._rows_due = max(self._parts.ceiling.counter - self.board.ceiling, 0)

    def _heed_script(self) -> Iterator[Event]:
        self._note_counters()
        if self._engine.result == "won":
            self._call_off_shot()
            yield self._win()
            return
        if self.shot and self._live:
            yield from self._steer(self.shot, self._live)
        if not self.board:
            yield self._refill()
        while self._rows_due and self.shot is None and self.board.room >= 0:
            self._rows_due -= 1
            yield self._lower()
        if self._engine.result or self.board.room < 0:
            self._call_off_shot()
            self.status = Status.LOST
            yield ev.Lost(self._over_the_line() if self.board.room < 0 else 1)

    def _call_off_shot(self) -> None:
        self.shots += self.shot is not None
        self.shot = None

    def _steer(self, shot: Shot, live: LiveShot) -> Iterator[Event]:
        bubble = self._parts.bubble
        if steered := bubble.velocity != live.velocity:
            live.steer(bubble.velocity)
        if bubble.jumped:
            live.jump(*to_table(bubble.x, bubble.y))
            yield ev.Struck(Bubble(shot.id, shot.colour, live.position))
        if bubble.stopped:
            live.stick()
        if bubble.frame != shot.colour:
            yield ev.Tinted((Bubble(shot.id, bubble.frame, live.position),))
        if steered or bubble.jumped or bubble.stopped or bubble.frame != shot.colour:
            self.shot = replace(shot, colour=bubble.frame, flight=live.flight(), step=live.step)

    def _refill(self) -> Event:
        """A cleared board comes back while the stage's own goal is still open."""
        first = self._first_board
        fitting = first.size.rows - self.board.ceiling - _ROOM_AFTER_A_REFILL
        first_colour = next(cell for cell in first.cells() if first[cell] < COLOURS)
        cells = [cell for cell in first.cells() if cell.row < max(fitting, first_colour.row + 1)]
        for cell in cells:
            self._add(next(self._new_ids), first[cell], cell)
        self._dealer.replace_absent(self.board)
        return ev.Arrived(self._bubbles(cells))
