"""All that a player at a computer gets: the picture, the sound, and keys, mouse and pads."""

from panda3d import core

from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import parse_size
from puzzlebobble.view.gamepads import Gamepads
from puzzlebobble.view.speaker import Speaker
from puzzlebobble.view.view import View
from puzzlebobble.view.window_input import WindowInput


class Window:
    def __init__(self, settings: Settings) -> None:
        self.view = View(settings)
        assert self.view.surface.window
        self._window = self.view.surface.window
        self._input = WindowInput(self._window, self.view.under)
        self._pads = Gamepads()
        self._speaker = Speaker()
        self._fullscreen = False
        self._windowed_size = self.view.surface.size

    def apply(self, settings: Settings) -> None:
        if settings.view.size != self.view.settings.view.size:
            self._windowed_size = parse_size(settings.view.size)
            self._resize()
        self.view.apply(settings)

    def poll(self) -> list[Input]:
        self.view.surface.take_events()
        in_menu = bool(self.view.snapshot.menu or self.view.snapshot.bonus)
        pads = self._pads.poll(self.view.settings.pad.dead_zone, in_menu=in_menu)
        return [*self._input.poll(), *pads]

    def follow(self, snapshot: Snapshot) -> None:
        self.view.follow(snapshot)
        self._speaker.follow(snapshot, self.view.settings.sound)
        if not snapshot.pointing:
            self._input.stop_aiming()
        if snapshot.comfort.fullscreen != self._fullscreen:
            if not self._fullscreen:
                self._windowed_size = self.view.surface.size
            self._fullscreen = not self._fullscreen
            self._resize()

    def draw(self, phase: float) -> None:
        if not self._window.get_properties().minimized:
            self.view.draw(phase)
        self._speaker.open()  # after the first frame, which must not wait for it

    def close(self) -> None:
        self._speaker.close()
        self.view.close()

    def _resize(self) -> None:
        # Asked for the desktop's own size, Panda3D leaves the display mode alone.
        pipe = self._window.pipe
        desktop = pipe.display_width, pipe.display_height
        size = desktop if self._fullscreen else self._windowed_size
        wanted = core.WindowProperties(size=size, fullscreen=self._fullscreen)
        self._window.request_properties(wanted)
