"""OSC both ways, through one socket, as the original has it."""

import logging
import socket

from puzzlebobble import udp
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.projection.frozen_bubble import Narrator
from puzzlebobble.projection.osc_sender import OscSender
from puzzlebobble.remote.osc_listener import OscListener
from puzzlebobble.settings import Settings

log = logging.getLogger(__name__)


class OscLink:
    def __init__(self, settings: Settings) -> None:
        self._udp = _bind(settings)
        self._peer = udp.Peer(settings.osc.host, "OSC")
        self._listener = OscListener(self._udp, self._peer)
        self._sender = OscSender(self._udp, self._peer, settings.osc.port)
        self._narrator = Narrator()

    def poll(self) -> list[Input]:
        return self._listener.poll()

    def tell(self, snapshot: Snapshot) -> None:
        self._sender.send(self._narrator.messages(snapshot))

    def close(self) -> None:
        self._peer.close()
        self._udp.close()


def _bind(settings: Settings) -> socket.socket:
    """On loopback, unless the user has named another machine to talk to."""
    host = udp.literal_address(settings.osc.host)
    interface = udp.LOOPBACK if host and host.is_loopback else udp.EVERYWHERE
    try:
        return udp.open_socket(interface, settings.osc.listen)
    except OSError as error:
        problem = f"OSC: cannot listen on port {settings.osc.listen} ({error.strerror})"
        if "osc.listen" in settings.named:
            raise InputError(problem) from None
        log.warning("%s; sending only. Choose another with -listen", problem)
        return udp.open_socket(interface)
