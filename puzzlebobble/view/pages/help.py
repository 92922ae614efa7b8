"""The rules in brief, and every control."""

from collections.abc import Iterator

from puzzlebobble.controller.legend import GOAL, Keys, legend
from puzzlebobble.controller.menu import Menu
from puzzlebobble.settings import Settings
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Element, Sheet, Text
from puzzlebobble.view.lettering import LEFT
from puzzlebobble.view.pages import widgets

_TIPS = (
    *GOAL,
    "Bubbles cut loose roll away, and score far more than pops.",
    "Shots curve, and bank off the rails. A shallow one rolls back.",
)
_MOUSE = [("MOVE", "aim"), ("CLICK", "fire"), ("RIGHT CLICK", "swap"), ("WHEEL", "zoom")]
_PAD = [("STICK", "aim"), ("A", "fire"), ("B", "swap"), ("Y", "camera"), ("START", "pause")]
_PITCH = 29


def page(sheet: Sheet, menu: Menu, settings: Settings) -> Iterator[Element]:
    box = widgets.dialog(sheet, 600, 660)
    yield box
    yield widgets.heading(box, menu.heading)
    for number, line in enumerate(_TIPS):
        yield Text(
            line, box.middle, box.top + 96 + 25 * number, 17, inks.WHITE, widest=box.width - 40
        )
    top, left, right = box.top + 216, box.left + 44, box.middle + 50
    for name, rows, x, y in (
        ("KEYBOARD", legend(settings, Keys.ALL), left, top),
        ("MOUSE", _MOUSE, right, top),
        ("GAMEPAD", _PAD, right, top + (len(_MOUSE) + 2) * _PITCH),
    ):
        yield Text(name, x, y, 15, inks.GOLD, LEFT)
        yield from widgets.key_chart(rows, x, y + _PITCH, _PITCH)
    yield from widgets.last_button(menu, box)
