"""Gamepads, which may be plugged in and out at any time."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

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
    """A pad keeps its number for as long as it is plugged in."""

    def __init__(self) -> None:
        with quietly():
            core.InputDeviceManager.get_global_ptr()
        self._pads: dict[core.InputDevice, _Pad] = {}

    def poll(self, dead_zone: float, *, in_menu: bool) -> Iterator[Input]:
        devices = connected()
        for gone in [device for device in self._pads if device not in devices]:
            yield from self._pads.pop(gone).report(set(), 0.0)
        for device in devices:
            if device not in self._pads:
                used = {pad.unit for pad in self._pads.values()}
                self._pads[device] = _Pad(device, next(n for n in count() if n not in used))
            yield from self._pads[device].poll(dead_zone, in_menu=in_menu)


class _Pad:
    def __init__(self, device: core.InputDevice, unit: int) -> None:
        self.unit = unit
        self._device = device
        self._held: set[str] = set()
        self._tilt = 0.0
        self._trusted: set[str] = set()

    def poll(self, dead_zone: float, *, in_menu: bool) -> Iterator[Input]:
        device = self._device
        device.poll()
        # A press and release may both fall between two polls.
        pressed = [e.button for e in device.get_button_events().events if e.type == e.T_down]
        pressed += [button.handle for button in device.buttons if button.pressed]
        held = {_BUTTONS[button.name] for button in pressed if button.name in _BUTTONS}
        sticks = {axis: self._read(axis, dead_zone) for axis in _STICK}
        for axis, value in sticks.items():
            way = _STICK[axis][value > 0]
            if in_menu and abs(value) > (_LET_GO if way in self._held else _PUSHED):
                held.add(way)
        return self.report(held, 0.0 if in_menu else sticks["left_x"])

    def report(self, held: set[str], tilt: float) -> Iterator[Input]:
        yield from (KeyUp(name, Device.PAD, self.unit) for name in sorted(self._held - held))
        yield from (KeyDown(name, Device.PAD, self.unit) for name in sorted(held - self._held))
        if tilt != self._tilt:
            yield Tilt(tilt, self.unit)
        self._held, self._tilt = held, tilt

    def _read(self, axis: str, dead_zone: float) -> float:
        """An axis counts once it has been seen at rest: one that is stuck never does."""
        state = self._device.find_axis(core.InputDevice.Axis[axis])
        beyond = (min(abs(state.value), 1) - dead_zone) / (1 - dead_zone)
        if beyond <= 0 and state.known:
            self._trusted.add(axis)
        return math.copysign(max(beyond, 0), state.value) if axis in self._trusted else 0.0
