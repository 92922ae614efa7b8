"""The thread that keeps every wall supplied with frames, whatever the game's loop is doing."""

import time
from collections.abc import Callable, Iterable
from threading import Event, Thread
from typing import NamedTuple, Protocol

from puzzlebobble.controller.clock import Metronome
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.walls.film import FilmWall
from puzzlebobble.projection.walls.network import NetworkWall
from puzzlebobble.projection.walls.terminal import TerminalWall
from puzzlebobble.projection.walls.wiring import shape_of
from puzzlebobble.settings.wall_url import GIF, TERMINAL, WallSpec


class Wall(Protocol):
    def show(self, frame: Pixels) -> None: ...
    def close(self) -> None: ...


class _Outlet(NamedTuple):
    wall: Wall
    shape: Shape
    metronome: Metronome


class WallStream:
    """`paint` is called from the thread; while it gives None, nothing is shown."""

    def __init__(self, paint: Callable[[Shape], Pixels | None]) -> None:
        self._paint = paint
        self._outlets: dict[WallSpec, _Outlet] = {}
        self._stop = Event()
        self._thread: Thread | None = None

    def show_on(self, specs: Iterable[WallSpec], caption: str = "") -> None:
        """A wall that was there before carries on undisturbed."""
        self._stop.set()
        if self._thread:
            self._thread.join(timeout=1)
        wanted = list(specs)
        for spec in self._outlets.keys() - wanted:
            self._outlets.pop(spec).wall.close()
        for spec in wanted:
            if spec not in self._outlets:
                metronome = Metronome(spec.fps, time.monotonic())
                self._outlets[spec] = _Outlet(_open(spec), shape_of(spec), metronome)
            if isinstance(wall := self._outlets[spec].wall, TerminalWall):
                wall.caption = caption
        if self._outlets:
            self._stop = Event()
            arguments = list(self._outlets.values()), self._stop
            self._thread = Thread(target=self._run, args=arguments, name="walls", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self.show_on(())

    def _run(self, outlets: list[_Outlet], stop: Event) -> None:
        while not stop.wait(min(one.metronome.next_beat for one in outlets) - time.monotonic()):
            for wall, shape, metronome in outlets:
                # However many beats were missed, one frame: a wall would queue a burst.
                due = metronome.beats_due(time.monotonic())
                if due and (frame := self._paint(shape)) is not None:
                    wall.show(frame)


def _open(spec: WallSpec) -> Wall:
    if spec.protocol == TERMINAL:
        return TerminalWall()
    return FilmWall(spec) if spec.protocol == GIF else NetworkWall(spec)
