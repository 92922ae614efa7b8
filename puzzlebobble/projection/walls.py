"""The thread that keeps every wall supplied with frames, whatever the game's loop is doing."""

import time
from collections.abc import Sequence
from threading import Event, Thread
from typing import Protocol

from puzzlebobble.controller.clock import Metronome
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.palette import Pixels
from puzzlebobble.projection import matelight
from puzzlebobble.projection.led_picture import paint
from puzzlebobble.projection.terminal_wall import TerminalWall
from puzzlebobble.projection.udp_wall import UdpWall
from puzzlebobble.settings.wall_url import TERMINAL, WallUrl

_ENCODERS = {"matelight": matelight.encode}


class Wall(Protocol):
    def show(self, frame: Pixels) -> None: ...
    def close(self) -> None: ...


def open_wall(url: WallUrl, caption: str = "") -> Wall:
    if url.protocol == TERMINAL:
        return TerminalWall(caption)
    return UdpWall(url, _ENCODERS[url.protocol])


class WallStream:
    """Shows `latest` on `walls`, `fps` times a second, until it is closed."""

    def __init__(self, walls: Sequence[Wall], fps: int) -> None:
        self.latest: Snapshot | None = None
        self._walls = walls
        self._closed = Event()
        self._thread = Thread(target=self._run, args=(fps,), name="walls", daemon=True)
        if walls:
            self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._walls:
            self._thread.join(timeout=1)
        for wall in self._walls:
            wall.close()

    def _run(self, fps: int) -> None:
        metronome = Metronome(fps, time.monotonic())
        while not self._closed.wait(metronome.next_beat - time.monotonic()):
            if metronome.beats_due(time.monotonic()) and self.latest:
                frame = paint(self.latest)
                for wall in self._walls:
                    wall.show(frame)
