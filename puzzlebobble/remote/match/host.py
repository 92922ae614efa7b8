"""Who has joined, what each may ask for, and who is told what. It knows nothing of sockets."""

import logging
import secrets
import time
from collections import deque
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from typing import Any, Protocol

from msgspec.structs import replace

from puzzlebobble.controller import inputs
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.panel import to_place
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.model.levels import tidy
from puzzlebobble.rates import Allowance, Allowances
from puzzlebobble.remote.match import coordinates, wire
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match.publisher import USER_PREFIX, Publisher
from puzzlebobble.settings import Settings

log = logging.getLogger(__name__)

MOST_PLAYERS = 32  # seated and waiting
LONGEST_NAME = 16
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_REQUESTS_PER_SECOND, _REQUEST_BURST = 150, 300
_SNAPSHOT_COST = 50  # requests
_GUESSES_PER_SECOND, _GUESS_BURST = 0.1, 8


class Line(Protocol):
    """One client's connection."""

    address: str

    def send(self, message: bytes) -> None: ...
    def close(self) -> None: ...


@dataclass(eq=False)
class _User:
    name: str
    line: Line | None
    plays: bool = False
    id: str = field(default_factory=lambda: USER_PREFIX + secrets.token_hex(4))
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    dropped_at: float = 0
    done: deque[str] = field(default_factory=lambda: deque(maxlen=256))  # request ids


class _RefusalError(Exception):
    def __init__(self, reason: Any, detail: str = "") -> None:
        self.payload = m.RequestRejected(reason, detail[:200])


class Host:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        wanted = settings.server.code
        self.code = (
            "".join(secrets.choice(_CODE_LETTERS) for _ in range(8)) if wanted == "auto" else wanted
        )
        self._grace = settings.server.grace_seconds
        self._clock = clock
        self._publisher = Publisher(settings.view.theme)
        self._header = wire.Header(secrets.token_hex(8), 0)
        self._snapshot: Snapshot | None = None
        self._users: list[_User] = []
        self._lines: dict[Line, tuple[Allowance, _User | None]] = {}
        self._guesses = Allowances(_GUESSES_PER_SECOND, _GUESS_BURST)
        self._inputs: list[Input] = []
        self._asked: list[
            tuple[_User, str, bool]
        ] = []  # with the request's id; true for a snapshot
        self._answer_next: list[tuple[_User, str, bool]] = []

    def connect(self, line: Line) -> None:
        self._lines[line] = Allowance(_REQUESTS_PER_SECOND, _REQUEST_BURST), None

    def has_joined(self, line: Line) -> bool:
        return line in self._lines and self._lines[line][1] is not None

    def knows(self, secret: str) -> bool:
        return any(_same(user.secret, secret) for user in self._users)

    def disconnect(self, line: Line) -> None:
        _, user = self._lines.pop(line, (None, None))
        if user:
            user.line, user.dropped_at = None, self._clock()

    def hear(self, line: Line, text: str | bytes) -> None:
        request = ""
        try:
            self._spend(line, 1)
            try:
                header, payloads = wire.decode(text)
            except ValueError as error:
                raise _RefusalError("bad_request", str(error)) from None
            request = header.request_id
            if len(payloads) != 1 or not isinstance(payloads[0], m.REQUESTS):
                raise _RefusalError("bad_request", "a request has one payload of a request type")
            self._grant(line, request, payloads[0])
        except _RefusalError as refusal:
            self._tell(line, request, [refusal.payload])

    def poll(self) -> list[Input]:
        now = self._clock()
        for user in [one for one in self._users if not one.line]:
            if not user.plays or now - user.dropped_at >= self._grace:
                self._users.remove(user)
                self._inputs += [inputs.Depart(user.id)] * user.plays
                log.info("%s left", user.name)
        received, self._inputs = self._inputs, []
        self._answer_next += self._asked
        self._asked = []
        return received

    def follow(self, snapshot: Snapshot) -> None:
        self._snapshot, publisher = snapshot, self._publisher
        self._header = replace(self._header, tick=self._header.tick + 1)
        publisher.observers = sum(not user.plays for user in self._users)
        answers, self._answer_next = self._answer_next, []
        newcomers = {user for user, _, wants_all in (*answers, *self._asked) if wants_all}
        self._broadcast(publisher.changes(snapshot), but=newcomers)
        everything = list(wire.pack(publisher.everything())) if newcomers else []
        for user, request, wants_all in answers:
            seat = publisher.seat_of(user.id)
            if user.line and wants_all:
                own = replace(publisher.session, you=user.id, resume=user.secret)
                self._tell(user.line, request, [own], everything)
            elif user.line:
                self._tell(
                    user.line, request, [publisher.angle_of(seat) if seat else publisher.session]
                )

    def close(self) -> None:
        self._broadcast([m.EndSession(self._header.session_id)])

    def _grant(self, line: Line, request: str, payload: m.Payload) -> None:
        user = self._lines[line][1]
        if isinstance(payload, m.JoinGame) and not user:
            user = self._join(line, payload)
        elif not user:
            raise _RefusalError("not_allowed", "join first")
        elif isinstance(payload, m.RequestState | m.JoinGame):
            self._spend(line, _SNAPSHOT_COST)
            if isinstance(payload, m.JoinGame) and payload.role == "player" and not user.plays:
                self._let_play(user)
        elif request not in user.done:
            self._act(user, payload)
            user.done += [request] * bool(request)
        wants_all = isinstance(payload, m.RequestState | m.JoinGame)
        self._asked += [(user, request, wants_all)] * bool(request or wants_all)

    def _spend(self, line: Line, cost: int) -> None:
        if line not in self._lines or not self._lines[line][0].take(self._clock(), cost):
            self.disconnect(line)
            line.close()
            raise _RefusalError("not_allowed", "too many requests")

    def _join(self, line: Line, request: m.JoinGame) -> _User:
        if request.protocol != m.PROTOCOL:
            raise _RefusalError("bad_request", f"this host speaks protocol {m.PROTOCOL}")
        user = next((one for one in self._users if _same(one.secret, request.resume)), None)
        if user and user.line:
            earlier = user.line
            self._tell(earlier, "", [m.RequestRejected("not_allowed", "resumed elsewhere")])
            self.disconnect(earlier)
            earlier.close()
        elif not user:
            self._check_code(line, request.code)
            user = _User(tidy(request.name, LONGEST_NAME) or "Guest", line)
            if request.role == "player":
                self._let_play(user)
            self._users.append(user)
            log.info("%s joined from %s%s", user.name, line.address, " to watch" * (not user.plays))
        user.line = line
        self._lines[line] = self._lines[line][0], user
        return user

    def _let_play(self, user: _User) -> None:
        if sum(one.plays for one in self._users) >= MOST_PLAYERS:
            raise _RefusalError("full")
        user.plays = True
        self._inputs.append(inputs.Arrive(user.id, user.name))

    def _check_code(self, line: Line, code: str) -> None:
        """Out of guesses, even the right code is refused, or guessing would still work."""
        guesses, now = self._guesses.of(line.address), self._clock()
        if not guesses.has(now):
            raise _RefusalError("not_allowed", "too many wrong codes; wait a little")
        if not _same(self.code, code.strip().lower()):
            guesses.take(now)
            raise _RefusalError("not_allowed", "wrong code")

    def _act(self, user: _User, request: m.Payload) -> None:
        assert isinstance(request, m.SubmitMove | m.UpdateCharacter)
        seat = self._publisher.seat_of(user.id)
        if not user.plays or request.participant_id not in ("", seat):
            raise _RefusalError("not_allowed", "that is not your seat")
        if isinstance(request, m.UpdateCharacter):
            user.name = tidy(request.attributes.get("name", ""), LONGEST_NAME) or user.name
            ready = request.attributes.get("ready") != "false"
            self._inputs.append(inputs.Arrive(user.id, user.name, ready))
            return
        session = self._publisher.session
        if (request.move == "click") != (session.screen == "bonus"):
            return  # sent just before the screen changed
        if seat and session.screen == "play" and session.turn not in ("", seat):
            raise _RefusalError("not_your_turn")
        assert self._snapshot
        game = self._snapshot.tables[0].game
        if seat:
            game = self._snapshot.tables[self._publisher.board_of(seat)].game
        moves: list[Any] = []
        if request.location and request.move == "click":
            moves.append(inputs.PointAt(to_place((request.location.x, request.location.y))))
        elif request.location:
            moves.append(inputs.PointAt(coordinates.to_point(game.board, request.location)))
        elif request.angle is not None:
            moves.append(inputs.TurnTo(round(request.angle / game.rules.degrees(1))))
        if request.move != "aim":
            moves.append(inputs.Exchange() if request.move == "swap" else inputs.Trigger())
        self._inputs += [inputs.GuestMove(user.id, move) for move in moves]

    def _broadcast(self, payloads: Iterable[m.Payload], but: Container[_User] = ()) -> None:
        lines = [user.line for user in self._users if user.line and user not in but]
        payloads = list(payloads)
        for packed in wire.pack(payloads if lines else ()):
            self._header = replace(self._header, sequence_number=self._header.sequence_number + 1)
            message = wire.encode(self._header, packed)  # once, for all
            for line in lines:
                line.send(message)

    def _tell(
        self, line: Line, request: str, payloads: list[m.Payload], more: Iterable[Any] = ()
    ) -> None:
        header = replace(self._header, request_id=request, direct=True)
        for packed in (*wire.pack(payloads), *more):
            line.send(wire.encode(header, packed))


def _same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())
