"""Which keys and buttons are down, and what they mean."""

from collections.abc import Mapping

from puzzlebobble.controller.inputs import Action, Device

_CONTROLLER = {
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "up": Action.FIRE,
    "a": Action.TRIGGER,
    "b": Action.SWAP,
    "start": Action.START,
}
_PAD = _CONTROLLER | {
    "down": Action.SWAP,
    "x": Action.HINT,
    "y": Action.NEXT_CAMERA,
    "back": Action.RESET_CAMERA,
}
_MOUSE = {
    "left_button": Action.FIRE,
    "right_button": Action.SWAP,
    "middle_button": Action.RESET_CAMERA,
    "wheel_up": Action.ZOOM_IN,
    "wheel_down": Action.ZOOM_OUT,
    "menu_button": Action.PAUSE,  # the one on the HUD
}
_BUILT_IN = {Device.CONTROLLER: _CONTROLLER, Device.PAD: _PAD, Device.MOUSE: _MOUSE}


class Keyboard:
    def __init__(self, bindings: Mapping[str, str]) -> None:
        self._down: dict[tuple[Device, str], Action | None] = {}  # in the order of pressing
        self.bind(bindings)

    def bind(self, bindings: Mapping[str, str]) -> None:
        keys = {key: Action(action) for key, action in bindings.items()}
        self._actions = _BUILT_IN | {Device.KEYBOARD: keys}

    def meaning(self, key: str, device: Device) -> Action | None:
        return self._actions[device].get(key)

    def press(self, key: str, device: Device) -> bool:
        """False if this is only an auto-repeat."""
        if (device, key) in self._down:
            return False
        self._down[device, key] = self.meaning(key, device)
        return True

    def is_down(self, key: str, device: Device = Device.KEYBOARD) -> bool:
        return (device, key) in self._down

    def release(self, key: str, device: Device) -> None:
        self._down.pop((device, key), None)

    def release_all(self, *devices: Device) -> None:
        self._down = {held: means for held, means in self._down.items() if held[0] not in devices}

    def axis(self, negative: Action, positive: Action) -> int:
        """-1, 0 or 1. Of two opposite keys the later wins, so that reversing has no dead moment."""
        for held in reversed(self._down.values()):
            if held is negative or held is positive:
                return 1 if held is positive else -1
        return 0
