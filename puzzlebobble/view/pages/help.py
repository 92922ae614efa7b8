"""The rules in brief, and every control."""

from collections.abc import Iterator

from puzzlebobble.controller.legend import GOAL, Keys, legend
from puzzlebobble.controller.menu import Menu
from puzzlebobble.palette import COLOURS
from puzzlebobble.settings import Settings
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Ball, Element, Sheet, Text
from puzzlebobble.view.lettering import LEFT
from puzzlebobble.view.pages import widgets

_TIPS = (
    *GOAL,
    "Bubbles cut loose roll away, and score far more than pops.",
    "Shots curve, and bank off the rails. A shallow one rolls back.",
)
_MOUSE = [("MOVE", "aim"), ("CLICK", "fire"), ("RIGHT CLICK", "swap"), ("WHEEL", "zoom")]
_PAD = [
    ("STICK", "aim"),
    ("A", "fire"),
    ("B", "swap"),
    ("X", "hint"),
    ("Y", "camera"),
    ("START", "pause"),
]
_SPECIALS = {kind: colour.effect for kind, colour in enumerate(COLOURS) if colour.effect}
_PITCH = 28


def page(sheet: Sheet, menu: Menu, settings: Settings) -> Iterator[Element]:
    box = widgets.dialog(sheet, 600, 696)
    yield box
    yield widgets.heading(box, menu.heading)
    for number, line in enumerate(_TIPS):
        yield Text(
            line, box.middle, box.top + 84 + 22 * number, 17, inks.WHITE, widest=box.width - 40
        )
    for index, (kind, words) in enumerate(_SPECIALS.items()):
        x, y = box.left + 44 + index % 2 * (box.width / 2 - 20), box.top + 182 + index // 2 * 32
        yield from (
            Ball(kind, x + 12, y, 26),
            Text(words, x + 32, y, 15, inks.SOFT, LEFT, box.width / 2 - 76),
        )
    top, left, right = box.top + 256, box.left + 44, box.middle + 50
    for name, rows, x, y in (
        ("KEYBOARD", legend(settings, Keys.ALL), left, top),
        ("MOUSE", _MOUSE, right, top),
        ("GAMEPAD", _PAD, right, top + (len(_MOUSE) + 2) * _PITCH),
    ):
        yield Text(name, x, y, 15, inks.GOLD, LEFT)
        yield from widgets.key_chart(rows, x, y + _PITCH, _PITCH)
    yield from widgets.last_button(menu, box)
