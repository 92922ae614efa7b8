"""A wall on the network, which may be missing, switched off or moved at any time."""

import logging
import socket
import sys
import time
from contextlib import suppress

from puzzlebobble.palette import Pixels
from puzzlebobble.projection.walls.protocols import ENCODERS
from puzzlebobble.projection.walls.wiring import Wiring
from puzzlebobble.settings.wall_url import WallSpec
from puzzlebobble.udp import Peer, open_socket

log = logging.getLogger(__name__)

_BACK_AFTER_SECONDS = 5.0  # without an error; a dead host is reported only every three or so
_GOODBYES = 3  # as sACN asks


class NetworkWall:
    def __init__(self, spec: WallSpec) -> None:
        self._spec = spec
        self._wiring = Wiring(spec)
        self._encode = ENCODERS[spec.protocol]
        self._peer = Peer(spec.host, str(spec))
        self._frames = 0
        self._connected_to: str | None = None
        self._failed_at: float | None = None
        self._udp = open_socket()
        with suppress(OSError):
            self._udp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        if sys.platform == "linux":  # which otherwise keeps quiet about an unreachable host
            self._udp.setsockopt(socket.IPPROTO_IP, socket.IP_RECVERR, 1)

    def show(self, frame: Pixels) -> None:
        try:
            self._send(self._wiring.strip(frame))
        except BlockingIOError:
            pass  # the network is slower than the frames
        except OSError as error:
            if self._failed_at is None:
                log.warning("%s: no wall there (%s); still trying", self._spec, error.strerror)
            self._failed_at = time.monotonic()
            self._connected_to = None
        else:
            if self._failed_at and time.monotonic() - self._failed_at > _BACK_AFTER_SECONDS:
                log.info("%s: the wall is back", self._spec)
                self._failed_at = None

    def close(self) -> None:
        black = bytes(3 * self._spec.size[0] * self._spec.size[1])
        with suppress(OSError):
            self._send(black)
            # Receivers ignore the pixels of these, so the black frame goes first.
            for _ in range(_GOODBYES * (self._spec.protocol == "sacn")):
                self._send(black, last=True)
        self._peer.close()
        self._udp.close()

    def _send(self, pixels: bytes, *, last: bool = False) -> None:
        address = self._peer.address
        if address is None:
            return
        if address != self._connected_to:
            self._udp.connect((address, self._spec.port))  # only then are errors reported
            self._connected_to = address
        count, self._frames = self._frames, self._frames + 1
        for datagram in self._encode(pixels, count, self._spec.universe, last):
            self._udp.send(datagram)
