"""OSC both ways, through one socket, as the original has it."""

import logging
import socket
from collections.abc import Callable, Iterable

from puzzlebobble import udp
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.projection.osc.frozen_bubble import Message
from puzzlebobble.projection.osc.sender import OscSender
from puzzlebobble.remote.osc_listener import OscListener
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import parse_address

log = logging.getLogger(__name__)

type Teller = Callable[[Snapshot], Iterable[Message]]


class OscLink:
    def __init__(self, settings: Settings, tellers: Iterable[Teller]) -> None:
        self._tellers = list(tellers)
        self._udp = _bind(settings)
        self._outward = udp.open_socket()  # a socket on loopback cannot send to other machines
        peer = udp.Peer(settings.osc.host, "OSC")
        self._listener = OscListener(self._udp, None if settings.lan else peer)
        self._senders = [OscSender(self._udp, peer, settings.osc.port)]
        for host, port in map(parse_address, settings.osc.targets):
            through = self._udp if udp.is_loopback(host) else self._outward
            self._senders.append(OscSender(through, udp.Peer(host, "OSC"), port))

    def poll(self) -> list[Input]:
        return self._listener.poll()

    def follow(self, snapshot: Snapshot) -> None:
        messages = [message for tell in self._tellers for message in tell(snapshot)]
        for sender in self._senders:
            sender.send(messages)

    def close(self) -> None:
        for sender in self._senders:
            sender.peer.close()
        self._udp.close()
        self._outward.close()


def _bind(settings: Settings) -> socket.socket:
    """On loopback, unless the user has asked for the LAN or named another machine to talk to."""
    interface = udp.interface(lan=settings.lan or not udp.is_loopback(settings.osc.host))
    try:
        return udp.open_socket(interface, settings.osc.listen)
    except OSError as error:
        problem = f"OSC: cannot listen on port {settings.osc.listen} ({error.strerror})"
        if "osc.listen" in settings.named:
            raise InputError(problem) from None
        log.warning("%s; sending only. Choose another with -listen", problem)
        return udp.open_socket(interface)
