"""From the game's snapshots to payloads: what has changed, and the whole state for a newcomer."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from puzzlebobble.controller.panel import Round
from puzzlebobble.controller.snapshot import Chair, Screen, Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.board import Board
from puzzlebobble.model.levels import tidy
from puzzlebobble.model.state import Hint
from puzzlebobble.palette import NAMES
from puzzlebobble.remote.match import coordinates as at
from puzzlebobble.remote.match import maps
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match.wire import timestamp
from puzzlebobble.themes import theme_name

USER_PREFIX = "user-"
_GUIDE_POINTS = 24  # on a path of a usual length
_MOST_GUIDE_POINTS = 120
_RESULTS = Screen.WON, Screen.LOST


class _Launcher(NamedTuple):
    user: str
    attributes: m.Attributes
    guide: m.Guide | None


class Publisher:
    """Must be given every tick's snapshot. The title's backdrop and the editor are not told."""

    def __init__(self, theme: str) -> None:
        self.observers = 0
        self._theme = theme
        self._started = timestamp()
        self._latest: Snapshot | None = None
        self._launchers: dict[str, _Launcher] = {}
        self._session: m.SessionState | None = None

    def board_of(self, seat: str) -> int:
        return int(self._launchers[seat].attributes["board"])

    def seat_of(self, user: str) -> str:
        return next((seat for seat, one in self._launchers.items() if one.user == user), "")

    def angle_of(self, seat: str) -> m.UpdateParticipant:
        angle = {"angle": self._launchers[seat].attributes["angle"]}
        return m.UpdateParticipant(seat, angle, "", "active")

    @property
    def session(self) -> m.SessionState:
        assert self._session, "nothing has been published yet"
        return self._session

    def everything(self) -> Iterator[m.Payload]:
        """But for `session`, which goes first."""
        for seat, (_, attributes, guide) in self._launchers.items():
            yield m.ParticipantState(seat, attributes, "", _state(attributes), guide)
        if self._latest:
            yield from maps.whole(self._latest, theme_name(self._theme, self._latest.level))
            for z, table in enumerate(self._latest.tables):
                yield from maps.pieces(None, table.game, z)
                yield from maps.flying(table.game, table.game.shot, z) if table.game.shot else ()

    def changes(self, snapshot: Snapshot) -> Iterator[m.Payload]:
        before = self._latest
        if snapshot.bonus:  # the seats stay as they are
            yield from self._session_changes(snapshot)
            return
        now = self._latest = None if snapshot.screen in (Screen.TITLE, Screen.EDIT) else snapshot
        starts = now and (
            not before or any(isinstance(e, ev.Started) for e in now.tables[0].events)
        )
        ended = before and before.screen in (*_RESULTS, Screen.GAME_OVER)
        if before and (starts or not now) and not ended:
            yield m.EndEncounter()
        if before and now and not starts:
            for z, (was, table) in enumerate(zip(before.tables, now.tables, strict=True)):
                yield from maps.changes(was.game, table, z)
        yield from self._launcher_changes(now)
        if before and not now:
            yield m.StartSession([])
        yield from self._session_changes(snapshot)
        if starts:
            yield from (*self.everything(), m.StartEncounter())
        elif now and now.screen in _RESULTS and not ended:
            yield m.EndEncounter()

    def _launcher_changes(self, snapshot: Snapshot | None) -> Iterator[m.Payload]:
        before = self._launchers
        self._launchers = {
            at.seat_id(index): _launcher(chair, snapshot.tables[chair.board])
            for index, chair in (enumerate(snapshot.party.chairs) if snapshot else ())
            if snapshot
        }
        yield from map(m.RemoveParticipant, before.keys() - self._launchers)
        for seat, (user, attributes, guide) in self._launchers.items():
            if (was := before.get(seat)) is None:
                yield m.AddParticipant(seat, user, attributes)
                continue
            if user != was.user:
                yield m.AssignParticipant(seat, user)
            changed = dict(attributes.items() - was.attributes.items())
            if changed or guide is not was.guide:
                new_guide = None if guide is was.guide else guide
                yield m.UpdateParticipant(seat, changed, "", _state(attributes), new_guide)

    def _session_changes(self, snapshot: Snapshot) -> Iterator[m.Payload]:
        party, before = snapshot.party, self._session
        screen: Any = snapshot.screen.name.lower() if self._latest or snapshot.bonus else "title"
        turn = "" if party.turn is None else at.seat_id(party.turn)
        self._session = m.SessionState(
            [m.Assignment(seat, one.user) for seat, one in self._launchers.items()],
            self._started,
            turn,
            "attract" if snapshot.invitation else screen,
            snapshot.mode,
            party.rounds,
            [m.Waiting(*guest) for guest in party.waiting],
            self.observers,
            _bonus(snapshot.bonus) if snapshot.bonus else None,
        )
        if before and turn and turn != before.turn:
            yield m.UpdateTurn(turn)
        if self._session != before:
            yield self._session


def _bonus(bonus: Round) -> m.Bonus:
    result: Any = bonus.result
    left = bonus.time_left and round(bonus.time_left * 50) / 50
    return m.Bonus(tidy(bonus.title), tidy(bonus.instructions, 100), bonus.intro, left, result)


def _state(attributes: m.Attributes) -> Any:
    return "removed" if attributes["status"] == "lost" else "active"


def _launcher(chair: Chair, table: Table) -> _Launcher:
    game = table.game
    attributes = {
        "name": chair.name,
        "board": str(chair.board),
        "status": game.status.name.lower(),
        "score": str(table.score),
        "points": str(game.score),
        "lives": str(table.lives),
        "wins": str(chair.wins),
        "angle": f"{game.rules.degrees(game.aim):g}",
        "current": NAMES[game.loaded],
        "next": NAMES[game.next],
        "shots": str(game.shots),
        "drop_in": str(game.shots_until_drop or ""),
        "garbage": str(game.garbage),
        "hurry": f"{game.hurry * game.hurried:.1f}",
        "frozen": str(game.frozen),
        "parity": str(game.board.parity),
        "time": "" if game.seconds_left is None else str(math.ceil(game.seconds_left)),
        "ready": "true",
    }
    user = chair.source if chair.source.startswith(USER_PREFIX) else maps.HOST
    return _Launcher(
        user, attributes, _guide(game.board, game.hint, chair.board) if game.hint else None
    )


@lru_cache(maxsize=16)
def _guide(board: Board, hint: Hint, z: int) -> m.Guide:
    """Every so many steps of the path, and each turn at a wall."""
    last = len(hint.path) - 1
    stride = max(min(last // _GUIDE_POINTS, 8), last // _MOST_GUIDE_POINTS, 1)
    turns = np.diff(np.sign(np.diff(hint.path[:, 0]))).nonzero()[0][:_MOST_GUIDE_POINTS] + 1
    steps = sorted({*range(0, last, stride), *turns.tolist(), last})
    landing = at.of_cell(board, hint.landing, z) if hint.landing else None
    return m.Guide(at.of_points(board, hint.path[steps]), landing, hint.certain)
