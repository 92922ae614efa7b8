"""The controllers that have joined. The first have the seats, and the others queue for them."""

import logging
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

from puzzlebobble.controller.inputs import Device, Input, KeyDown, KeyUp, Name, Vacate
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.rates import Allowances
from puzzlebobble.remote.pymlgame import protocol
from puzzlebobble.remote.pymlgame.feedback import downloads, feedback
from puzzlebobble.udp import drain

log = logging.getLogger(__name__)

MOST_CONTROLLERS = 32
_TIMEOUT_SECONDS = 60
_TURN_SECONDS = 10  # for which a free seat is kept for the next in the queue
_MOST_INPUTS = 64  # in one poll
_REPLIES_PER_SECOND, _REPLY_BURST = 10, 40  # to one address


@dataclass(eq=False)
class _Controller:
    host: str
    port: int
    heard_at: float
    uid: str = field(default_factory=lambda: str(uuid4()))
    proven: bool = False  # it has used its uid, so its address was not forged
    held: frozenset[str] = frozenset()
    told_place: int | None = None
    has_sounds: bool = False

    def __str__(self) -> str:
        return f"controller {self.host}:{self.port}"


class ControllerHub:
    def __init__(self, udp: socket.socket, clock: Callable[[], float] = time.monotonic) -> None:
        self._udp = udp
        self._clock = clock
        self._queue: list[_Controller] = []
        self._seats = 1
        self._pressed: set[tuple[int, str, _Controller]] = set()  # as the game has been told
        self._free = True  # nobody is playing
        self._player: _Controller | None = None  # who has been playing in the first seat
        self._kept_until = 0.0
        self._screen = Screen.TITLE
        self._replies = Allowances(_REPLIES_PER_SECOND, _REPLY_BURST)

    def poll(self) -> list[Input]:
        now = self._clock()
        for silent in [one for one in self._queue if now - one.heard_at > _TIMEOUT_SECONDS]:
            self._remove(silent, "timed out")
        received = list(self._let_go())
        for packet, host in drain(self._udp, protocol.LARGEST_PACKET):
            received += self._hear(packet, host, now)
            if len(received) >= _MOST_INPUTS:
                break
        if self._player and self._player not in self._queue and self._queue:
            self._player = None
            received.append(Vacate(Device.CONTROLLER.source(0)))
        return received

    def follow(self, snapshot: Snapshot) -> None:
        was_free, self._free = (
            self._free,
            snapshot.screen is Screen.TITLE or bool(snapshot.invitation),
        )
        boards = {chair.source: chair.board for chair in snapshot.party.chairs}
        sources = [Device.CONTROLLER.source(unit) for unit in range(4)]
        self._seats = max((n for n, source in enumerate(sources, 1) if source in boards), default=1)
        for source, controller in zip(sources, self._queue[: self._seats], strict=False):
            if controller.proven and snapshot.party.link and not controller.has_sounds:
                controller.has_sounds = self._say(controller, *downloads(snapshot.party.link))
            if not self._free:
                table, new = (
                    snapshot.tables[boards.get(source, 0)],
                    snapshot.screen is not self._screen,
                )
                for reply in feedback(
                    snapshot, table, new_screen=new, sounds=controller.has_sounds
                ):
                    self._say(controller, reply)
        self._screen = snapshot.screen
        if self._free and not was_free:
            self._queue.sort(key=lambda one: one is self._player)
            if self._queue and self._queue[0] is not self._player:
                self._kept_until = self._clock() + _TURN_SECONDS
            self._player = None
        for index, controller in enumerate(self._queue):
            place = max(index + 1 - self._seats, 0)
            if place != controller.told_place:
                words = f"You are number {place} in the queue" if place else "Your turn"
                if self._say(controller, f"/message/{words}"):
                    controller.told_place = place

    def close(self) -> None:
        self._udp.close()

    def _hear(self, packet: bytes, host: str, now: float) -> Iterator[Input]:
        message = protocol.parse(packet)
        if isinstance(message, protocol.Join):
            self._join(host, message.port, now)
            return
        controller = next((one for one in self._queue if message and one.uid == message.uid), None)
        if controller is None:
            return
        controller.heard_at, controller.proven = now, True
        match message:
            case protocol.Ping(_, port):
                controller.host, controller.port = host, port
            case protocol.States(_, held):
                yield from self._change(controller, held, now)
            case protocol.Text(_, text) if controller is self._queue[0]:
                yield Name(text)
            case protocol.Bye():
                self._remove(controller, "left")
                yield from self._let_go()

    def _join(self, host: str, port: int, now: float) -> None:
        known = next((one for one in self._queue if (one.host, one.port) == (host, port)), None)
        unproven = next((one for one in reversed(self._queue) if not one.proven), None)
        full = not known and len(self._queue) == MOST_CONTROLLERS
        controller = known or _Controller(host, port, now)
        # Version 1.1.1 of the Android app waits for /uuid/, and all other clients for /uid/.
        welcome = f"/uid/{controller.uid}", f"/uuid/{controller.uid}"
        if (full and not unproven) or not self._say(controller, *welcome):
            return
        if full and unproven:
            self._remove(unproven, "made way")
        controller.heard_at, controller.told_place = now, None
        if not known:
            self._queue.append(controller)
            log.info("%s joined", controller)

    def _change(self, controller: _Controller, held: frozenset[str], now: float) -> Iterator[Input]:
        """The Android app repeats its state for ever, so only changes count."""
        pressed, controller.held = held - controller.held, held
        if pressed and self._free and now >= self._kept_until:
            self._queue.sort(key=lambda one: one is not controller)
            self._kept_until = now + 1  # until the game has started
        yield from self._let_go()
        if (unit := self._queue.index(controller)) < self._seats:
            self._player = controller if pressed and unit == 0 else self._player
            self._pressed |= {(unit, button, controller) for button in pressed}
            yield from (KeyDown(button, Device.CONTROLLER, unit) for button in sorted(pressed))

    def _let_go(self) -> Iterator[Input]:
        """Release the buttons that are no longer held by whoever has the seat."""
        seated = enumerate(self._queue[: self._seats])
        released = self._pressed - {(unit, b, one) for unit, one in seated for b in one.held}
        self._pressed -= released
        return (KeyUp(button, Device.CONTROLLER, unit) for unit, button, _ in released)

    def _remove(self, controller: _Controller, why: str) -> None:
        self._queue.remove(controller)
        log.info("%s %s", controller, why)

    def _say(self, controller: _Controller, *replies: str) -> bool:
        if not self._replies.of(controller.host).take(self._clock(), len(replies)):
            return False
        with suppress(OSError):
            for reply in replies:
                self._udp.sendto(reply.encode(), (controller.host, controller.port))
        return True
