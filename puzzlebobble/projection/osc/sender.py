"""Sends OSC messages, one to a datagram."""

import logging
import socket
from collections import deque
from collections.abc import Iterable

from pythonosc.osc_message_builder import build_msg

from puzzlebobble.projection.osc.frozen_bubble import Message
from puzzlebobble.udp import Peer

log = logging.getLogger(__name__)

# A receiver's buffer holds about 256 small datagrams, so a huge board is spread over some ticks.
_MOST_PER_TICK = 128
_LONGEST_BACKLOG = 20_000


class OscSender:
    def __init__(self, udp: socket.socket, peer: Peer, port: int) -> None:
        self.peer = peer
        self._udp = udp
        self._port = port
        self._backlog: deque[Message] = deque(maxlen=_LONGEST_BACKLOG)
        self._failing = False

    def send(self, messages: Iterable[Message]) -> None:
        """Call once a tick, also with nothing new."""
        self._backlog.extend(messages)
        host = self.peer.address
        if host is None:
            if not self.peer.looking:
                self._backlog.clear()
            return
        for _ in range(min(len(self._backlog), _MOST_PER_TICK)):
            address, *arguments = self._backlog.popleft()
            try:
                self._udp.sendto(build_msg(address, arguments).dgram, (host, self._port))
            except OSError as error:
                if not self._failing:
                    log.warning("OSC: cannot send to %s (%s); still trying", host, error.strerror)
                self._failing = True
            else:
                if self._failing:
                    log.info("OSC: %s is back", host)
                self._failing = False
