"""Level select: a small picture of each board, with its best result."""

import math
from collections.abc import Iterator

from puzzlebobble.controller.menu import Item, Menu
from puzzlebobble.model.geometry import ROW_HEIGHT
from puzzlebobble.model.levels import Level
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.palette import Mark
from puzzlebobble.view import inks
from puzzlebobble.view.aim_guide import TINTS
from puzzlebobble.view.canvas import Element, Icon, Panel, Sheet, Target, Text
from puzzlebobble.view.lettering import LEFT
from puzzlebobble.view.pages import widgets

_PITCH = 122
_MOST_DOTS = 16  # across or down; a larger board is sampled


def page(sheet: Sheet, menu: Menu) -> Iterator[Element]:
    *rows, controls = menu.rows
    box = widgets.dialog(
        sheet, 148 * max(len(rows[0]), 5) - 40, widgets.HEADING + len(rows) * _PITCH + 116
    )
    yield box
    yield widgets.heading(box, menu.heading)
    columns = max(len(rows[0]), 5)
    across = (box.width - 32) / columns
    cards = [item for row in rows for item in row]
    for index, item in enumerate(cards):
        row, column = divmod(index, columns)
        left, top = box.left + 20 + column * across, box.top + widgets.HEADING + row * _PITCH
        face = Panel(left, top, across - 8, _PITCH - 8, inks.WELL, 12)
        yield from _card(item, face, chosen=index == menu.cursor)
        yield Target(face, index)
    y = box.top + box.height - 96
    yield Text(_caption(menu.current), box.middle, y, 19, inks.GOLD, widest=box.width - 40)
    for column in range(len(controls)):
        left = box.middle + (column - len(controls) / 2) * 164 + 4
        yield from widgets.button(menu, len(cards) + column, left, y + 32, 156)


def _caption(item: Item) -> str:
    if item.level is None:
        return ""
    name = item.level.name or f"Level {item.label}"
    if item.best:
        shots = f"fewest shots {item.best.shots}, par {item.level.shots_to_beat}"
        return f"{name}: best {item.best.score:,}, {shots}"
    return name if item.effect else f"{name}: clear an earlier level first"


def _card(item: Item, face: Panel, *, chosen: bool) -> Iterator[Element]:
    left, top, width, height, *_ = face
    if chosen:
        yield Panel(left - 4, top - 4, width + 8, height + 8, inks.GOLD, 15)
    yield face._replace(colour=inks.TILE)
    assert item.level
    yield from _picture(
        item.level, face.middle, top + 8, min(width - 16, 88), locked=not item.effect
    )
    y = top + height - 14
    yield Text(item.label, left + 9, y, 16, inks.WHITE if item.effect else inks.SOFT, LEFT, 34)
    if item.best:
        yield from widgets.stars(
            item.level.stars(item.best.shots), left + width * 0.72, y, min(17, width / 7)
        )
    elif not item.effect:
        yield Icon(Mark.LOCK, left + width - 16, y - 1, 20, inks.SOFT)


def _picture(level: Level, x: float, top: float, side: float, *, locked: bool) -> Iterator[Element]:
    step = math.ceil(max(len(level.rows), len(level.rows[0])) / _MOST_DOTS) | 1
    rows = [row[::step] for row in level.rows[::step]]
    dot = side / max(len(rows[0]), len(rows) * ROW_HEIGHT + 0.5)
    for number, row in enumerate(rows):
        left, y = x + (number % 2 - len(row)) * dot / 2, top + number * dot * ROW_HEIGHT
        for column, colour in enumerate(row):
            if colour != EMPTY:
                red, green, blue = TINTS[colour].tolist()
                ink = red, green, blue, 0.3 if locked else 1
                yield Panel(left + column * dot - 0.5, y - 0.5, dot + 1, dot + 1, ink, dot)
