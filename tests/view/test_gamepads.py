"""No machine without /dev/uinput can fake a pad, so these stand in for Panda3D's devices."""

from types import SimpleNamespace

import pytest
from panda3d import core

from puzzlebobble.controller.inputs import Device, KeyDown, KeyUp, Tilt
from puzzlebobble.view import gamepads


class Pad:
    def __init__(self, x=0.0):
        self.x, self.y, self.held = x, 0.0, []

    def poll(self):
        pass

    def get_button_events(self):
        return core.ButtonEventList()

    @property
    def buttons(self):
        handles = (getattr(core.GamepadButton, name)() for name in self.held)
        return [SimpleNamespace(handle=handle, pressed=True) for handle in handles]

    def find_axis(self, axis):
        values = {core.InputDevice.Axis.left_x: self.x, core.InputDevice.Axis.left_y: self.y}
        return SimpleNamespace(value=values[axis], known=True)


@pytest.fixture
def plugged(monkeypatch):
    pads = []
    monkeypatch.setattr(gamepads, "connected", lambda: pads)
    return pads


@pytest.fixture
def poll():
    pads = gamepads.Gamepads()
    return lambda in_menu=False: list(pads.poll(0.25, in_menu=in_menu))


def test_a_pad_works_when_plugged_in_and_lets_go_when_pulled_out(plugged, poll):
    assert poll() == []
    plugged.append(pad := Pad())
    poll()
    pad.x, pad.held = -0.625, ["face_a"]
    assert poll() == [KeyDown("a", Device.PAD), Tilt(-0.5)]
    plugged.clear()
    assert poll() == [KeyUp("a", Device.PAD), Tilt(0)]


def test_a_noisy_or_stuck_axis_moves_nothing(plugged, poll):
    plugged += [noisy := Pad(), stuck := Pad(x=-1)]
    for step in range(50):
        noisy.x, stuck.x = (-1) ** step * 0.24, -1 + step % 3 * 0.1
        assert poll() == poll(in_menu=True) == []


def test_in_a_menu_the_stick_is_a_d_pad_that_does_not_chatter(plugged, poll):
    plugged.append(pad := Pad())
    heard = []
    for pad.y in (0, -0.8, -0.76, -0.8, 0):
        heard += poll(in_menu=True)
    assert heard == [KeyDown("down", Device.PAD), KeyUp("down", Device.PAD)]
