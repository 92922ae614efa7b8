"""A wall on the network, which may be missing, switched off or moved at any time."""

import logging
import socket
import sys
import time
from collections.abc import Callable

from puzzlebobble.palette import Pixels
from puzzlebobble.settings.wall_url import WallUrl
from puzzlebobble.udp import Peer, open_socket

log = logging.getLogger(__name__)

_BACK_AFTER_SECONDS = 5.0  # without an error; a dead host is reported only every three or so


class UdpWall:
    def __init__(self, url: WallUrl, encode: Callable[[Pixels], list[bytes]]) -> None:
        self._url = url
        self._encode = encode
        self._peer = Peer(url.host, str(url))
        self._connected_to: str | None = None
        self._failed_at: float | None = None
        self._udp = open_socket()
        if sys.platform == "linux":  # which otherwise keeps quiet about an unreachable host
            self._udp.setsockopt(socket.IPPROTO_IP, socket.IP_RECVERR, 1)

    def show(self, frame: Pixels) -> None:
        address = self._peer.address
        if address is None:
            return
        try:
            if address != self._connected_to:
                self._udp.connect((address, self._url.port))  # only then are errors reported
                self._connected_to = address
            for datagram in self._encode(frame):
                self._udp.send(datagram)
        except OSError as error:
            if self._failed_at is None:
                log.warning("%s: no wall there (%s); still trying", self._url, error.strerror)
            self._failed_at = time.monotonic()
            self._connected_to = None
        else:
            if self._failed_at and time.monotonic() - self._failed_at > _BACK_AFTER_SECONDS:
                log.info("%s: the wall is back", self._url)
                self._failed_at = None

    def close(self) -> None:
        self._peer.close()
        self._udp.close()
