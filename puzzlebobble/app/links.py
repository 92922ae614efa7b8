"""The game's ends on the network. Each is opened again when its own settings change."""

from collections.abc import Callable, Sequence
from typing import Protocol

from puzzlebobble import udp
from puzzlebobble.app.osc_link import OscLink
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.projection.osc.extras import Extras
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.remote.pymlgame.hub import ControllerHub
from puzzlebobble.settings import Settings


class Link(Protocol):
    def poll(self) -> Sequence[Input]: ...
    def follow(self, snapshot: Snapshot) -> None: ...
    def close(self) -> None: ...


class Links:
    def __init__(self) -> None:
        tellers = Narrator().messages, Extras().messages
        # By the section of the settings that each depends on.
        self._openers: dict[str, Callable[[Settings], Link | None]] = {
            "osc": lambda settings: OscLink(settings, tellers) if settings.osc.enabled else None,
            "controllers": _open_controllers,
            "server": self._open_server,
        }
        self.invitation = ""  # the link for guests
        self._open: dict[str, Link | None] = {}
        self._settings: Settings | None = None

    @property
    def all(self) -> list[Link]:
        return [link for link in self._open.values() if link]

    def apply(self, settings: Settings) -> None:
        """Raises `InputError`, with nothing changed, if a named port cannot be had."""
        earlier = self._settings
        stale = [
            name
            for name in self._openers
            if not earlier
            or (getattr(earlier, name), earlier.lan) != (getattr(settings, name), settings.lan)
        ]
        try:
            self._reopen(stale, settings)
        except InputError:
            if earlier:
                self._reopen(stale, earlier)
            raise
        self._settings = settings

    def close(self) -> None:
        for link in self.all:
            link.close()
        self._open.clear()

    def _open_server(self, settings: Settings) -> Link | None:
        self.invitation = ""
        if settings.server.port == "off":
            return None
        from puzzlebobble.remote.match.server import MatchServer  # aiohttp is slow to import

        server = MatchServer(settings.server.port, settings)
        self.invitation = server.link
        server.announce()
        return server

    def _reopen(self, names: list[str], settings: Settings) -> None:
        for name in names:  # all first, as a new one may want an old one's port
            if link := self._open.pop(name, None):
                link.close()
        for name in names:
            self._open[name] = self._openers[name](settings)


def _open_controllers(settings: Settings) -> ControllerHub | None:
    port = settings.controllers.port
    if port == "off":
        return None
    try:
        return ControllerHub(udp.open_socket(udp.interface(lan=settings.lan), port))
    except OSError as error:
        raise InputError(f"controllers: cannot listen on port {port} ({error.strerror})") from None
