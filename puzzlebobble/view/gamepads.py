"""Gamepads, which may be plugged in and out at any time."""

import math
from collections.abc import Iterator, Sequence

from panda3d import core

from puzzlebobble.controller.inputs import Device, Input, KeyDown, KeyUp, Tilt
from puzzlebobble.view.surface import quietly

_BUTTONS = {f"dpad_{way}": way for way in ("left", "right", "up", "down")}
_BUTTONS |= {f"face_{letter}": letter for letter in "abxy"} | {"start": "start", "back": "back"}
_PUSHED, _LET_GO = 0.7, 0.4  # of a stick that works a menu
_STICK = {"left_x": ("left", "right"), "left_y": ("down", "up")}


def connected() -> Sequence[core.InputDevice]:
    """By class and by button: laptops and some pads offer their motion sensors as devices too."""
    manager = core.InputDeviceManager.get_global_ptr()
    manager.update()
    pads = manager.get_devices(core.InputDevice.DeviceClass["gamepad"])
    return [pad for pad in pads if pad.find_button(core.GamepadButton.face_a()).known]


class Gamepads:
    def __init__(self) -> None:
        with quietly():
            core.InputDeviceManager.get_global_ptr()
        self._held: set[str] = set()
        self._tilt = 0.0
        self._trusted: set[tuple[core.InputDevice, str]] = set()

    def poll(self, dead_zone: float, *, in_menu: bool) -> Iterator[Input]:
        pads = connected()
        self._trusted = {axis for axis in self._trusted if axis[0] in pads}
        held: set[str] = set()
        sticks = dict.fromkeys(_STICK, 0.0)
        for pad in pads:
            pad.poll()
            # A press and release may both fall between two polls.
            pressed = [e.button for e in pad.get_button_events().events if e.type == e.T_down]
            pressed += [button.handle for button in pad.buttons if button.pressed]
            held |= {_BUTTONS[button.name] for button in pressed if button.name in _BUTTONS}
            for axis in sticks:
                sticks[axis] = max(sticks[axis], self._read(pad, axis, dead_zone), key=abs)
        if in_menu:
            for axis, value in sticks.items():
                way = _STICK[axis][value > 0]
                if abs(value) > (_LET_GO if way in self._held else _PUSHED):
                    held.add(way)
        yield from (KeyUp(name, Device.PAD) for name in sorted(self._held - held))
        yield from (KeyDown(name, Device.PAD) for name in sorted(held - self._held))
        self._held = held
        if (tilt := 0.0 if in_menu else sticks["left_x"]) != self._tilt:
            self._tilt = tilt
            yield Tilt(tilt)

    def _read(self, pad: core.InputDevice, axis: str, dead_zone: float) -> float:
        """An axis counts once it has been seen at rest: one that is stuck never does."""
        state = pad.find_axis(core.InputDevice.Axis[axis])
        beyond = (min(abs(state.value), 1) - dead_zone) / (1 - dead_zone)
        if beyond <= 0 and state.known:
            self._trusted.add((pad, axis))
        return math.copysign(max(beyond, 0), state.value) if (pad, axis) in self._trusted else 0.0
