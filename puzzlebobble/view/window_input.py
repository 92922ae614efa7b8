"""Keys, mouse and focus, from the window."""

from collections.abc import Callable, Iterable, Iterator
from string import ascii_lowercase, digits

from panda3d import core

from puzzlebobble.controller import inputs
from puzzlebobble.controller.inputs import Device, Input, KeyDown, KeyUp
from puzzlebobble.errors import GameError
from puzzlebobble.model.geometry import Point
from puzzlebobble.view.canvas import Target
from puzzlebobble.view.surface import CLOSE_REQUEST

_RAW = core.ButtonEvent.T_raw_down, core.ButtonEvent.T_raw_up
_KEYS = {"del": "delete"}
_BUTTONS = {
    "mouse1": "left_button",
    "mouse2": "middle_button",
    "mouse3": "right_button",
    "wheel_up": "wheel_up",
    "wheel_down": "wheel_down",
}


class WindowInput:
    """`under` says what is at a pixel: something to click, a point of the table, or nothing."""

    def __init__(
        self, window: core.GraphicsWindow, under: Callable[[Point], Target | Point | None]
    ) -> None:
        self._window = window
        self._under = under
        self._focused = False
        self._pixel: Point | None = None
        self._aiming = False

    def stop_aiming(self) -> None:
        """Until it moves again, the pointer leaves the launcher alone."""
        self._aiming = False

    def poll(self) -> Iterator[Input]:
        queue = core.EventQueue.get_global_event_queue()
        while not queue.is_queue_empty():
            if queue.dequeue_event().name == CLOSE_REQUEST:
                yield inputs.Close()
        if self._window.is_closed():
            raise GameError("the window was destroyed")
        was_focused, self._focused = self._focused, self._window.get_properties().get_foreground()
        yield from self._point()
        if events := self._window.get_input_device(0).get_button_events().events:
            yield from self._buttons(events)
        if was_focused and not self._focused:
            self.stop_aiming()
            yield inputs.FocusLost()

    def _buttons(self, events: Iterable[core.ButtonEvent]) -> Iterator[Input]:
        by_place = _keys_by_place(self._window.get_keyboard_map())
        for event in events:
            name = event.button.name.removeprefix("arrow_")
            name = _KEYS.get(name, name)
            wanted = name in by_place if event.type in _RAW else name not in by_place.values()
            if event.type == core.ButtonEvent.T_keystroke:
                yield inputs.Character(chr(event.keycode))
            elif wanted and event.type in (core.ButtonEvent.T_down, core.ButtonEvent.T_raw_down):
                yield from self._press(name)
            elif wanted and event.type in (core.ButtonEvent.T_up, core.ButtonEvent.T_raw_up):
                yield KeyUp(_BUTTONS[name], Device.MOUSE) if name in _BUTTONS else KeyUp(name)

    def _point(self) -> Iterator[Input]:
        pointer = self._window.get_pointer(0)
        earlier, self._pixel = self._pixel, (pointer.x, pointer.y) if pointer.in_window else None
        if self._pixel is None:
            return
        moved = earlier not in (None, self._pixel)
        # A musician's pointer may cross the window on its way between other programs.
        self._aiming |= moved and self._focused
        match self._under(self._pixel) if moved or self._aiming else None:
            case Target(item=int(index)) if moved:
                yield inputs.Hover(index)
            case (float(x), float(y)) if self._aiming:
                yield inputs.PointAt((x, y))  # each tick, as the camera may be turning

    def _press(self, name: str) -> Iterator[Input]:
        if name not in _BUTTONS:
            yield KeyDown(name)
            return
        button = _BUTTONS[name]
        match self._under(self._pixel) if self._pixel and button == "left_button" else None:
            case Target(item=int(index), backwards=backwards):
                yield inputs.Click(index, backwards)
            case Target():
                yield from (
                    KeyDown("menu_button", Device.MOUSE),
                    KeyUp("menu_button", Device.MOUSE),
                )
            case _:
                yield KeyDown(button, Device.MOUSE)


def _keys_by_place(layout: core.ButtonMap) -> dict[str, str]:
    """The digits and letters that no key types, as on French or Russian keyboards.

    These go by their place on a US keyboard. The values are what the layout has there instead.
    """
    typed = {key: layout.get_mapped_button(key).name for key in digits + ascii_lowercase}
    everywhere = {layout.get_mapped_button(n).name for n in range(layout.get_num_buttons())}
    return {
        key: typed[key]
        for key in typed
        if key not in everywhere or (key.isdigit() and typed[key] != key)
    }
