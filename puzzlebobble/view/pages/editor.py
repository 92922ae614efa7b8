"""The editor's tools, beside the board."""

from collections.abc import Iterator
from textwrap import wrap

from puzzlebobble.controller.editor.tools import BRUSHES
from puzzlebobble.controller.menu import Item, Menu
from puzzlebobble.controller.snapshot import Desk, Snapshot
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.palette import Mark
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Ball, Element, Icon, Panel, Sheet, Target, Text
from puzzlebobble.view.damage import Box
from puzzlebobble.view.lettering import LEFT, RIGHT

_WIDTH, _MARGIN, _INSET = 272, 12, 14
_BRUSH, _ROW = 52, 36
_KEYS = {"page_up": "PG UP", "page_down": "PG DN"}
_HELP = "Click or SPACE paints. Right click or DEL erases. TAB moves between board and tools."


def room(sheet: Sheet) -> Box:
    return Box(_WIDTH + 2 * _MARGIN, _MARGIN, sheet.width - _MARGIN, sheet.height - 64)


def page(sheet: Sheet, menu: Menu, snapshot: Snapshot, desk: Desk) -> Iterator[Element]:
    box = Panel(_MARGIN, _MARGIN, _WIDTH, 696, inks.DIALOG, border=inks.EDGE)
    yield box
    yield from _facts(box, snapshot, desk)
    index, top = 0, box.top + 92
    for row in menu.rows:
        height, pitch = (_ROW, (_WIDTH - 2 * _INSET + 4) / 2) if row[0].label else (_BRUSH, 49.6)
        for column, item in enumerate(row):
            face = Panel(
                box.left + _INSET + column * pitch, top, pitch - 4, height - 4, inks.WELL, 10
            )
            yield from _tool(item, face, desk, chosen=index == menu.cursor)
            yield Target(face, index)
            index += 1
        top += height
    for number, line in enumerate(wrap(_HELP, 36)):
        yield Text(line, box.middle, top + 22 + 19 * number, 13, inks.SOFT, widest=_WIDTH - 24)
    loose = f"{len(desk.unsupported)} unsupported, ringed in red.  " if desk.unsupported else ""
    if message := loose + desk.message:
        left = room(sheet).left
        bar = Panel(left, sheet.height - 52, sheet.width - left - _MARGIN, 40, inks.DIALOG)
        yield from (
            bar,
            Text(message, bar.middle, bar.top + 20, 17, inks.WHITE, widest=bar.width - 30),
        )


def _facts(box: Panel, snapshot: Snapshot, desk: Desk) -> Iterator[Element]:
    left, right, game = box.left + _INSET + 2, box.left + _WIDTH - _INSET, snapshot.tables[0].game
    heading = f"Level {snapshot.level} of {snapshot.level_count}"
    yield Text(heading, left, box.top + 32, 24, inks.WHITE, LEFT, 176)
    if desk.unsaved:
        yield Text("unsaved", right, box.top + 33, 14, inks.RED, RIGHT)
    facts = (
        f"{game.board.size.columns} wide, slope {game.rules.slope:g}°, {len(game.board)} bubbles"
    )
    par = f", par {snapshot.stage.par}" if snapshot.stage.par else ""
    yield Text(facts + par, left, box.top + 64, 15, inks.SOFT, LEFT, right - left)


def _tool(item: Item, face: Panel, desk: Desk, *, chosen: bool) -> Iterator[Element]:
    in_use = BRUSHES.get(item.value) == desk.brush or (item.value == "m" and len(desk.cursor) > 1)
    edge = (1 if desk.in_menu else 0.3) if chosen else 0
    yield face._replace(colour=inks.GOLD if in_use else inks.WELL, border=edge)
    ink, y = inks.DARK if in_use else inks.WHITE, face.top + face.height / 2
    key, right = _KEYS.get(item.value, item.value.upper()), face.left + face.width
    if item.label:
        yield Text(item.label, face.left + 9, y, 16, ink, LEFT, 90)
        yield Text(key, right - 7, y, 12, inks.faded(ink, 0.65), RIGHT, 38)
        return
    if BRUSHES[item.value] == EMPTY:
        yield Icon(Mark.CROSS, face.middle, y - 6, 24, ink, 45)
    else:
        yield Ball(BRUSHES[item.value], face.middle, y - 6, 30)
    yield Text(key, face.middle, y + 16, 11, inks.faded(ink, 0.8))
