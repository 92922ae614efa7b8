"""The title: the name, the goal, the first menu and the keys."""

from collections.abc import Iterator

from puzzlebobble.controller.legend import GOAL, Keys, legend
from puzzlebobble.controller.menu import Menu
from puzzlebobble.settings import Settings
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Ball, Element, Panel, Sheet, Text
from puzzlebobble.view.lettering import LEFT, width_of
from puzzlebobble.view.pages import widgets

WIDTH = 440
_LOGO, _INSET = 190, 24
_CARD = 404


def card(sheet: Sheet) -> Panel:
    if sheet.portrait:
        left, top = (sheet.width - WIDTH) / 2, sheet.height - _CARD - 16
    else:
        left, top = max(30, sheet.width / 2 - 570), (sheet.height + _LOGO - _CARD) / 2
    return Panel(left, top, WIDTH, _CARD, inks.DIALOG, 24, inks.EDGE)


def page(sheet: Sheet, menu: Menu, settings: Settings) -> Iterator[Element]:
    box = card(sheet)
    yield from _logo(box.middle, 56 if sheet.portrait else box.top - _LOGO + 40)
    yield box
    for number, line in enumerate(GOAL):
        yield Text(line, box.middle, box.top + 32 + 24 * number, 17, inks.WHITE, widest=WIDTH - 40)
    left, width, top = box.left + _INSET, WIDTH - 2 * _INSET, box.top + 84
    index = 0
    for row in menu.rows:
        pitch = (width + 8) / len(row)
        for column in range(len(row)):
            yield from widgets.button(menu, index, left + column * pitch, top, pitch - 8)
            index += 1
        top += widgets.ROW
    keys = legend(settings, Keys.MAIN)
    yield from widgets.key_chart(keys[:3], left + 6, top + 26)
    yield from widgets.key_chart(keys[3:], left + width * 0.53, top + 26)


def _logo(x: float, y: float) -> Iterator[Element]:
    """The name, with a bubble in place of the o."""
    size = 92
    yield Text("puzzle", x, y, size, inks.WHITE, shadow=True)
    before, gap, after = width_of("b", size), 60, width_of("bble", size)
    left = x - (before + gap + after) / 2
    yield Text("b", left, y + 88, size, inks.GOLD, LEFT, shadow=True)
    yield Ball(5, left + before + gap / 2, y + 96, 56)
    yield Text("bble", left + before + gap, y + 88, size, inks.GOLD, LEFT, shadow=True)
