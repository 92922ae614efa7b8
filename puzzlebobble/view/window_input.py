"""Keys and focus, from the window."""

from collections.abc import Iterator

from panda3d import core

from puzzlebobble.controller.inputs import Close, FocusLost, Input, KeyDown, KeyUp

_NAMES = {"del": "delete"}


class WindowInput:
    def __init__(self, window: core.GraphicsWindow) -> None:
        self._window = window
        self._focused = False

    def poll(self) -> Iterator[Input]:
        if self._window.is_closed():
            yield Close()
            return
        for event in self._window.get_input_device(0).get_button_events().events:
            name = event.button.name.removeprefix("arrow_")
            name = _NAMES.get(name, name)
            if event.type == core.ButtonEvent.T_down:
                yield KeyDown(name)
            elif event.type == core.ButtonEvent.T_up:
                yield KeyUp(name)
        was_focused, self._focused = self._focused, self._window.get_properties().get_foreground()
        if was_focused and not self._focused:
            yield FocusLost()
