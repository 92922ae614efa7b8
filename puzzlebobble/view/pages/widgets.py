"""The parts that the pages are made of."""

from collections.abc import Iterator, Sequence

from puzzlebobble.controller.menu import Item, Menu
from puzzlebobble.palette import Mark
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Element, Icon, Panel, Sheet, Target, Text
from puzzlebobble.view.lettering import LEFT, Rgba, width_of

ROW = 50  # from one button to the next
HEADING = 84
_BUTTON = 42


def dialog(sheet: Sheet, width: float, height: float) -> Panel:
    width = min(width, sheet.width - 24)
    left, top = (sheet.width - width) / 2, (sheet.height - height) / 2
    return Panel(left, top, width, height, inks.DIALOG, 24, inks.EDGE)


def heading(box: Panel, words: str, colour: Rgba = inks.WHITE) -> Text:
    return Text(words, box.middle, box.top + 46, 38, colour, widest=box.width - 40)


def button(menu: Menu, index: int, left: float, top: float, width: float) -> Iterator[Element]:
    item, chosen = menu.items[index], index == menu.cursor
    face = Panel(left, top, width, _BUTTON, inks.GOLD if chosen else inks.WELL, 21)
    ink, y = inks.DARK if chosen else inks.WHITE, top + _BUTTON / 2
    yield face
    if item.reverse:
        yield from _stepper(item, index, face, ink)
    else:
        yield Text(item.label, face.middle, y, 22, ink, widest=width - 28)
    yield Target(Panel(left, top - 4, width, ROW, ink), index)


def _stepper(item: Item, index: int, face: Panel, ink: Rgba) -> Iterator[Element]:
    y, right = face.top + _BUTTON / 2, face.left + face.width
    yield Text(item.label, face.left + 20, y, 20, ink, LEFT, face.width - 230)
    yield Icon(Mark.TRIANGLE, right - 184, y, 20, inks.faded(ink, 0.7), 90)
    yield Text(item.value, right - 104, y, 20, ink, widest=132)
    yield Icon(Mark.TRIANGLE, right - 24, y, 20, inks.faded(ink, 0.7), -90)
    yield Target(face._replace(left=right - 208, width=56), index, backwards=True)


def buttons(menu: Menu, left: float, top: float, width: float) -> Iterator[Element]:
    for index in range(len(menu.items)):
        yield from button(menu, index, left, top + index * ROW, width)


def last_button(menu: Menu, box: Panel) -> Iterator[Element]:
    return button(menu, len(menu.items) - 1, box.middle - 120, box.top + box.height - 64, 240)


def stars(earned: int, x: float, y: float, size: float) -> Iterator[Element]:
    for star in range(3):
        yield Icon(
            Mark.STAR, x + (star - 1) * size, y, size, inks.GOLD if star < earned else inks.WELL
        )


def key_chart(
    rows: Sequence[tuple[str, str]], left: float, top: float, pitch: float = 32
) -> Iterator[Element]:
    """Key caps and what they do, one below the other."""
    for index, (keys, meaning) in enumerate(rows):
        x, y = left, top + index * pitch
        for key in keys.split("  "):
            cap = max(width_of(key, 13) + 12, 24)
            yield Panel(x, y - 12, cap, 24, inks.WELL, 6, 0.25)
            yield Text(key, x + cap / 2, y, 13, inks.WHITE)
            x += cap + 3
        yield Text(meaning, x + 5, y, 16, inks.SOFT, LEFT)
