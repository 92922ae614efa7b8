"""A Mate Light in the terminal."""

import math
import select
import socket
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led.picture import MATE_LIGHT
from puzzlebobble.projection.walls.protocols import MATE_LIGHT_TRAILER
from puzzlebobble.projection.walls.terminal import TerminalWall
from puzzlebobble.udp import drain

_SILENCE_SECONDS = 3.0  # after which the real wall also gives up on a sender
_SHORTEST_FRAME = 1 / 60
_SHAPE = MATE_LIGHT.height, MATE_LIGHT.width, 3
_BYTES = math.prod(_SHAPE)


def emulate(udp: socket.socket, running: Callable[[], bool]) -> None:
    place = "{}:{}".format(*udp.getsockname())
    dark = np.zeros(_SHAPE, np.uint8)
    frame: Pixels = dark
    heard_at = -_SILENCE_SECONDS
    with closing(TerminalWall()) as wall:
        while running():
            for datagram, sender in drain(udp, largest=2 * _BYTES):
                if (decoded := _decode(datagram)) is not None:
                    frame, heard_at = decoded, time.monotonic()
                    wall.caption = f"Mate Light on {place}: frames from {sender}"
            if time.monotonic() - heard_at >= _SILENCE_SECONDS:
                frame, wall.caption = dark, f"Mate Light on {place}: waiting for frames"
            wall.show(frame)
            time.sleep(_SHORTEST_FRAME)
            select.select([udp], [], [], 0.1)


def _decode(datagram: bytes) -> Pixels | None:
    """None for a datagram that the wall would not show."""
    if len(datagram) < _BYTES or datagram[_BYTES:][:4] not in (b"", MATE_LIGHT_TRAILER):
        return None
    return np.frombuffer(datagram, np.uint8, _BYTES).reshape(_SHAPE)
