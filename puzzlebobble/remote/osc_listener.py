"""Frozen Bubble OSCified's commands, from a socket that may also receive anything else.

python-osc's own dispatcher sleeps on time tags and hangs on some bundles, so only its string
reader is used. Arguments are ignored, as in the original, and so never parsed.
"""

import socket
import time
from collections.abc import Iterator
from itertools import islice

from pythonosc.parsing import osc_types

from puzzlebobble.controller.inputs import Input, Step, Sweep, Trigger
from puzzlebobble.udp import Peer, drain

COMMANDS: dict[str, Input] = {
    "/fire": Trigger(),
    "/step/left": Step(-1),
    "/step/right": Step(1),
    "/stay/left": Sweep(-1),
    "/stay/right": Sweep(1),
    "/stay/release": Sweep(0),
}

_LARGEST_PACKET = 2048
_DEEPEST_BUNDLE = 8
_LONGEST_ADDRESS = 64
_MOST_PACKETS = 512  # in one poll; more than a default socket buffer holds
_MOST_COMMANDS = 64
_LONGEST_POLL = 0.001
_BUNDLE = b"#bundle\0"


class OscListener:
    """Obeys the local machine and `peer`, from any port."""

    def __init__(self, udp: socket.socket, peer: Peer) -> None:
        self._udp = udp
        self._peer = peer

    def poll(self) -> list[Input]:
        return list(islice(self._commands(), _MOST_COMMANDS))

    def _commands(self) -> Iterator[Input]:
        deadline = time.perf_counter() + _LONGEST_POLL
        for packet, sender in drain(self._udp, _MOST_PACKETS, _LARGEST_PACKET + 1):
            trusted = sender.startswith("127.") or sender == self._peer.address
            if trusted and len(packet) <= _LARGEST_PACKET:
                yield from (COMMANDS[known] for known in addresses(packet) if known in COMMANDS)
            if time.perf_counter() > deadline:
                return


def addresses(packet: bytes, depth: int = 0) -> Iterator[str]:
    """The address of each message in `packet`, up to the first fault."""
    if packet.startswith(b"/"):
        try:
            yield osc_types.get_string(packet[:_LONGEST_ADDRESS], 0)[0]
        except osc_types.ParseError, UnicodeDecodeError:
            return
    elif packet.startswith(_BUNDLE) and depth < _DEEPEST_BUNDLE:
        rest = packet[len(_BUNDLE) + 8 :]  # past the time tag
        while 0 < (size := int.from_bytes(rest[:4])) <= len(rest) - 4:
            yield from addresses(rest[4 : 4 + size], depth + 1)
            rest = rest[4 + size :]
