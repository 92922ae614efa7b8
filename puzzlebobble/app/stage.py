"""Everything that shows the game or steers it: the window, the terminal, walls and the network."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from puzzlebobble import udp
from puzzlebobble.app.links import Links
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.legend import Keys, legend
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.errors import GameError
from puzzlebobble.model.geometry import Size
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.walls.stream import WallStream
from puzzlebobble.projection.walls.wiring import shape_of
from puzzlebobble.remote.terminal_keys import TerminalKeys, at_a_terminal, terminal_keys
from puzzlebobble.settings import Settings, wall_spec
from puzzlebobble.settings.wall_url import TERMINAL, WallSpec

if TYPE_CHECKING:
    from puzzlebobble.view.window import Window

log = logging.getLogger(__name__)


class Stage:
    def __init__(self, settings: Settings, resources: ExitStack) -> None:
        self.settings = settings
        self.window: Window | None = None
        self.no_window_because = ""
        self._resources = resources
        self._keys: TerminalKeys | None = None
        self._always_in_terminal = False
        self._links = resources.enter_context(closing(Links()))
        self._walls = WallStream(self._paint)
        self._specs: list[WallSpec] = []
        self._latest: Snapshot | None = None
        self._too_small: set[Shape] = set()

    @property
    def attended(self) -> bool:
        """Whether a person has any way of seeing the game or of joining in."""
        return bool(self.window or self._keys or self.settings.wall.urls or self.public)

    @property
    def public(self) -> bool:
        return self.has_controllers or self.settings.server.port != "off"

    @property
    def has_controllers(self) -> bool:
        return self.settings.controllers.port != "off"

    @property
    def venue(self) -> Venue:
        public = self.public or any(spec.port for spec in self._specs)
        rooms = [shape_of(spec).largest for spec in self._specs]
        largest = Size(*map(min, zip(*rooms, strict=True))) if rooms else None
        return Venue(bool(self.window), public and not self.window, largest, self._links.invitation)

    def open(self, *, window: bool) -> None:
        self._links.apply(self.settings)
        seats = self.settings.party.seats
        if not self.has_controllers and any(seat.startswith("controller") for seat in seats):
            log.warning("a seat is for a controller, but none can join; add --controllers 1338")
        if window:
            self._open_window()
        in_terminal = any(spec.protocol == TERMINAL for spec in self._wanted_walls())
        if (self.window is None or in_terminal) and at_a_terminal():
            self._keys = self._resources.enter_context(terminal_keys())
            # With --no-window and a wall, the terminal is for the log.
            only_a_log = not window and (self.settings.wall.urls or self.public)
            self._always_in_terminal = not (self.window or in_terminal or only_a_log)
        self._specs = self._wanted_walls()
        self._resources.enter_context(closing(self._walls))

    def start_walls(self) -> None:
        self._specs = self._wanted_walls()
        self._walls.show_on(self._specs, _caption(self.settings) if self._keys else "")
        afar = any(spec.port and not udp.is_loopback(spec.host) for spec in self._specs)
        if afar and self.public and not self.settings.lan:
            log.warning("only players on this machine can join; add --lan to let others in")

    def apply(self, settings: Settings) -> None:
        """Raises `InputError`, with nothing changed, if a newly named port cannot be had."""
        self._links.apply(settings)
        earlier, self.settings = self.settings, settings
        if (settings.wall, settings.keys) != (earlier.wall, earlier.keys):
            self.start_walls()
        if self.window:
            self.window.apply(settings)

    def hang_up(self) -> None:
        self._links.close()

    def poll(self) -> list[Input]:
        sources = self.window, self._keys, *self._links.all
        return [received for source in sources if source for received in source.poll()]

    def publish(self, snapshot: Snapshot) -> None:
        """Hand one tick's snapshot to every output."""
        self._latest = snapshot
        for link in self._links.all:
            link.follow(snapshot)
        if self.window:
            self.window.follow(snapshot)

    def _paint(self, shape: Shape) -> Pixels | None:
        """Runs in the walls' thread."""
        snapshot = self._latest
        if snapshot is None:
            return None
        size = snapshot.tables[0].game.board.size
        cropped = not size.fits(shape.largest) and snapshot.screen is Screen.PLAY
        if cropped and shape not in self._too_small:
            self._too_small.add(shape)
            words = "a board of %d x %d is too large for a %d x %d wall, which follows the aim"
            log.warning(words, *size, shape.width, shape.height)
        return paint(snapshot, shape)

    def _wanted_walls(self) -> list[WallSpec]:
        urls = [*[TERMINAL] * self._always_in_terminal, *self.settings.wall.urls]
        return list(dict.fromkeys(wall_spec(url, self.settings) for url in urls))

    def _open_window(self) -> None:
        from puzzlebobble.view.window import Window  # --no-window never loads Panda3D

        try:
            self.window = self._resources.enter_context(closing(Window(self.settings)))
        except GameError as error:
            self.no_window_because = str(error)


@contextmanager
def open_stage(settings: Settings, *, window: bool) -> Iterator[Stage]:
    with ExitStack() as resources:
        stage = Stage(settings, resources)
        stage.open(window=window)
        yield stage


def _caption(settings: Settings) -> str:
    lines = [f"{keys} {meaning}" for keys, meaning in legend(settings, Keys.TERMINAL)]
    return f"{'   '.join(lines[:4])}\n{'   '.join(lines[4:])}"
