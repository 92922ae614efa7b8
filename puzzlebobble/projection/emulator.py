"""A Mate Light in the terminal."""

import select
import socket
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from puzzlebobble.palette import Pixels
from puzzlebobble.projection import matelight
from puzzlebobble.projection.led import HEIGHT, WIDTH
from puzzlebobble.projection.terminal_wall import TerminalWall
from puzzlebobble.udp import drain

_SILENCE_SECONDS = 3.0  # after which the real wall also gives up on a sender
_SHORTEST_FRAME = 1 / 60


def emulate(udp: socket.socket, running: Callable[[], bool]) -> None:
    place = "{}:{}".format(*udp.getsockname())
    dark = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    frame: Pixels = dark
    heard_at = -_SILENCE_SECONDS
    with closing(TerminalWall()) as wall:
        while running():
            for datagram, sender in drain(udp, most=256, size=2 * matelight.DATAGRAM_BYTES):
                if (decoded := matelight.decode(datagram)) is not None:
                    frame, heard_at = decoded, time.monotonic()
                    wall.caption = f"Mate Light on {place}: frames from {sender}"
            if time.monotonic() - heard_at >= _SILENCE_SECONDS:
                frame, wall.caption = dark, f"Mate Light on {place}: waiting for frames"
            wall.show(frame)
            time.sleep(_SHORTEST_FRAME)
            select.select([udp], [], [], 0.1)
