"""Everything that shows the game or steers it: the window, the terminal, walls and OSC."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from puzzlebobble.app.osc_link import OscLink
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.legend import Keys, legend
from puzzlebobble.controller.screens import Venue
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import GameError, InputError
from puzzlebobble.projection.walls import WallStream, open_wall
from puzzlebobble.remote.terminal_keys import TerminalKeys, at_a_terminal, terminal_keys
from puzzlebobble.settings import Settings
from puzzlebobble.settings.wall_url import TERMINAL, WallUrl, parse_wall_url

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
        self._osc = _open_osc(settings)
        self._walls = WallStream([], settings.wall.fps)
        resources.callback(self._close_osc)

    @property
    def attended(self) -> bool:
        """Whether a person has any way of seeing the game."""
        return bool(self.window or self._keys or self.settings.wall.urls)

    def venue(self, *, menus: bool) -> Venue:
        return Venue(menus)

    def open(self, *, window: bool) -> None:
        if window:
            self._open_window()
        in_terminal = WallUrl(TERMINAL) in map(parse_wall_url, self.settings.wall.urls)
        if (self.window is None or in_terminal) and at_a_terminal():
            self._keys = self._resources.enter_context(terminal_keys())
            # With --no-window and a wall, the terminal is for the log.
            self._always_in_terminal = self.window is None and (
                window or not self.settings.wall.urls
            )
        self._resources.callback(lambda: self._walls.close())

    def start_walls(self) -> None:
        urls = [WallUrl(TERMINAL)] * self._always_in_terminal
        urls += map(parse_wall_url, self.settings.wall.urls)
        caption = _caption(self.settings) if self._keys else ""
        self._walls.close()
        walls = [open_wall(url, caption) for url in dict.fromkeys(urls)]
        self._walls = WallStream(walls, self.settings.wall.fps)

    def apply(self, settings: Settings) -> None:
        """Raises `InputError`, with nothing changed, if a newly named port cannot be had."""
        earlier = self.settings
        if settings.osc != earlier.osc:
            self._close_osc()  # first, as the new link may want the same port
            try:
                self._osc = _open_osc(settings)
            except InputError:
                self._osc = _open_osc(earlier)
                raise
        self.settings = settings
        if (settings.wall, settings.keys) != (earlier.wall, earlier.keys):
            self.start_walls()
        if self.window:
            self.window.apply(settings)

    def poll(self) -> list[Input]:
        sources = self.window, self._keys, self._osc
        return [received for source in sources if source for received in source.poll()]

    def publish(self, snapshot: Snapshot) -> None:
        """Hand one tick's snapshot to every output."""
        self._walls.latest = snapshot
        if self._osc:
            self._osc.tell(snapshot)
        if self.window:
            self.window.follow(snapshot)

    def _close_osc(self) -> None:
        if self._osc:
            self._osc.close()
        self._osc = None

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


def _open_osc(settings: Settings) -> OscLink | None:
    return OscLink(settings) if settings.osc.enabled else None


def _caption(settings: Settings) -> str:
    lines = [f"{keys} {meaning}" for keys, meaning in legend(settings, Keys.TERMINAL)]
    return f"{'   '.join(lines[:4])}\n{'   '.join(lines[4:])}"
