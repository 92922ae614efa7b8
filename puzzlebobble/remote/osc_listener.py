"""OSC commands, from a socket that may also receive anything else.

python-osc's own dispatcher sleeps on time tags and hangs on some bundles, so only its readers
of single values are used.
"""

import math
import socket
from collections.abc import Callable, Iterator
from itertools import islice

from pythonosc.parsing import osc_types

from puzzlebobble.controller import inputs
from puzzlebobble.controller.inputs import Input
from puzzlebobble.model.rules import MAX_AIM
from puzzlebobble.udp import Peer, drain


def _aim(value: float | None) -> Input | None:
    return None if value is None else inputs.TurnTo(round(min(max(value, -1), 1) * MAX_AIM))


def _difficulty(value: float | None) -> Input | None:
    return inputs.SetDifficulty(round(value)) if value and 1 <= value <= 10 else None


# Each is given the first argument, if that is a number. The original ignores arguments.
COMMANDS: dict[str, Callable[[float | None], Input | None]] = {
    "/fire": lambda _: inputs.Trigger(),
    "/step/left": lambda _: inputs.Step(-1),
    "/step/right": lambda _: inputs.Step(1),
    "/stay/left": lambda _: inputs.Sweep(-1),
    "/stay/right": lambda _: inputs.Sweep(1),
    "/stay/release": lambda _: inputs.Sweep(0),
    "/pb/aim": _aim,
    "/pb/swap": lambda value: None if value == 0 else inputs.Exchange(),
    "/pb/pause": lambda value: inputs.Pause(None if value is None else bool(value)),
    "/pb/difficulty": _difficulty,
}

_NUMBERS: dict[str, Callable[[bytes, int], tuple[float, int]]] = {
    "i": osc_types.get_int,
    "h": osc_types.get_int64,
    "f": osc_types.get_float,
    "d": osc_types.get_double,
    "T": lambda _, at: (1, at),
    "F": lambda _, at: (0, at),
}
_LARGEST_PACKET = 2048
_DEEPEST_BUNDLE = 8
_LONGEST_HEAD = 64  # of a message: its address, type tags and first argument
_MOST_COMMANDS = 64  # in one poll
_BUNDLE = b"#bundle\0"


class OscListener:
    """Obeys the local machine and `peer`, from any port; with no peer, anyone."""

    def __init__(self, udp: socket.socket, peer: Peer | None) -> None:
        self._udp = udp
        self._peer = peer

    def poll(self) -> list[Input]:
        return list(islice(self._commands(), _MOST_COMMANDS))

    def _commands(self) -> Iterator[Input]:
        for packet, sender in drain(self._udp, _LARGEST_PACKET):
            if not self._peer or sender.startswith("127.") or sender == self._peer.address:
                yield from filter(None, map(_command, _messages(packet)))


def _messages(packet: bytes, depth: int = 0) -> Iterator[bytes]:
    """Each message in `packet`, up to the first fault."""
    if packet.startswith(b"/"):
        yield packet[:_LONGEST_HEAD]
    elif packet.startswith(_BUNDLE) and depth < _DEEPEST_BUNDLE:
        rest = packet[len(_BUNDLE) + 8 :]  # past the time tag
        while 0 < (size := int.from_bytes(rest[:4])) <= len(rest) - 4:
            yield from _messages(rest[4 : 4 + size], depth + 1)
            rest = rest[4 + size :]


def _command(message: bytes) -> Input | None:
    try:
        address, at = osc_types.get_string(message, 0)
    except osc_types.ParseError, UnicodeDecodeError:
        return None
    return COMMANDS[address](_first_number(message, at)) if address in COMMANDS else None


def _first_number(message: bytes, at: int) -> float | None:
    try:
        tags, at = osc_types.get_string(message, at)
        # python-osc reads a missing float as 0.
        number = _NUMBERS[tags[1]](message, at)[0] if tags[1] != "f" or message[at + 3 :] else None
    except osc_types.ParseError, UnicodeDecodeError, LookupError:
        return None
    return number if number is not None and math.isfinite(number) else None
