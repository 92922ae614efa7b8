"""How the player likes to watch and listen. None of it touches the game."""

from dataclasses import dataclass, replace
from typing import Any, Self, get_args

from msgspec import structs

from puzzlebobble.controller.inputs import Action
from puzzlebobble.controller.keyboard import Keyboard
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings.schema import Camera, Settings

_CAMERAS: dict[Action | None, Camera] = {
    Action.FIRST_PERSON: "first",
    Action.TOP_VIEW: "top",
    Action.THIRD_PERSON: "third",
}
_PAN_PER_TICK = 1.2 / TICK_RATE
_ZOOM_STEP, _ZOOM_LIMITS = 1.12, (0.7, 4.0)


@dataclass(frozen=True, slots=True)
class Comfort:
    camera: Camera
    fullscreen: bool
    muted: bool = False
    pan: Point = (0, 0)  # to the right and up, each from -1 to 1
    zoom: float = 1

    def applying(self, earlier: Settings, settings: Settings) -> Self:
        """A setting that has not changed does not undo what a key did."""
        comfort = self
        for name in ("camera", "fullscreen"):
            if (value := getattr(settings.view, name)) != getattr(earlier.view, name):
                comfort = comfort.changed(f"view.{name}", value)
        return comfort

    def changed(self, key: str, value: Any) -> Self:
        if key == "view.camera":
            return self._through(value)
        return replace(self, fullscreen=value) if key == "view.fullscreen" else self

    def within(self, settings: Settings) -> Settings:
        """The settings as the player now has them."""
        view = structs.replace(settings.view, camera=self.camera, fullscreen=self.fullscreen)
        return structs.replace(settings, view=view)

    def after(self, action: Action | None) -> Self:
        match action:
            case Action.NEXT_CAMERA:
                cameras = get_args(Camera.__value__)
                return self._through(cameras[cameras.index(self.camera) - 1])
            case Action.RESET_CAMERA:
                return self._through(self.camera)
            case Action.ZOOM_IN:
                return replace(self, zoom=min(self.zoom * _ZOOM_STEP, _ZOOM_LIMITS[1]))
            case Action.ZOOM_OUT:
                return replace(self, zoom=max(self.zoom / _ZOOM_STEP, _ZOOM_LIMITS[0]))
            case Action.MUTE:
                return replace(self, muted=not self.muted)
            case Action.FULLSCREEN:
                return replace(self, fullscreen=not self.fullscreen)
        return self._through(_CAMERAS[action]) if action in _CAMERAS else self

    def panned(self, keyboard: Keyboard) -> Self:
        """After one tick of pushing the camera."""
        right = keyboard.axis(Action.PAN_LEFT, Action.PAN_RIGHT)
        up = keyboard.axis(Action.PAN_DOWN, Action.PAN_UP)
        if not right and not up:
            return self
        x, y = self.pan[0] + right * _PAN_PER_TICK, self.pan[1] + up * _PAN_PER_TICK
        return replace(self, pan=(min(max(x, -1), 1), min(max(y, -1), 1)))

    def _through(self, camera: Camera) -> Self:
        return replace(self, camera=camera, pan=(0, 0), zoom=1)
