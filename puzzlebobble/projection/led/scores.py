"""The screens that take the whole wall: high scores, and entering initials."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from puzzlebobble.controller.menu import Menu
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led import font
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.panel import GOLD, GREEN, SKY, WHITE
from puzzlebobble.projection.led.writing import PITCH, Line, number, write
from puzzlebobble.records import HighScore

SECONDS = 6.0  # for which the title shows the high scores
_SHEETS = 3
_ONE_LINE_AN_ENTRY = 38  # pixels across


def paint_scores(shape: Shape, scores: Sequence[HighScore], seconds: float) -> Pixels:
    """As many of the best as fit on three sheets, one after the other."""
    frame = np.zeros((shape.height, shape.width, 3), np.uint8)
    scale = max(min(shape.width // 56, shape.height // 24), 1)
    room = max((shape.height + scale) // (PITCH * scale), 1)
    heading = Line(("HIGH SCORES", "TOP SCORES", "BEST", "TOP"), GREEN)
    if shape.width >= _ONE_LINE_AN_ENTRY:
        rows = [(heading,), *(_entry(place, one) for place, one in enumerate(scores, 1))]
    else:
        room -= room % 2 * (room > 1)
        rows = [(heading,), (Line(("***",), GOLD),)]
        rows += [(line,) for one in scores for line in _entry(0, one)[1:]]
    sheets = list(batched(rows, room, strict=False))[:_SHEETS]
    sheet = sheets[int(seconds / SECONDS * len(sheets))]
    pitch = min((shape.height + scale) // room, (PITCH + 2) * scale)
    top = (shape.height - (len(sheet) - 1) * pitch - font.HEIGHT * scale) // 2
    # Three columns: the place, the initials and the score.
    width = min(shape.width, 56 * scale)
    table = frame[:, (shape.width - width) // 2 :][:, :width]
    place = max(width // 10, 4)
    columns = np.split(table, [place, place + 17 * scale], axis=1)
    for index, row in enumerate(sheet):
        for line, area in zip(row, columns if len(row) > 1 else [frame], strict=True):
            write(area, top + index * pitch, line, scale, seconds)
    return frame


def _entry(place: int, entry: HighScore) -> tuple[Line, ...]:
    name = Line((entry.name or "---",), WHITE)
    return Line((str(place),), SKY), name, Line(number(entry.score), GOLD)


def paint_initials(shape: Shape, menu: Menu, score: int, *, blink: bool) -> Pixels:
    frame = np.zeros((shape.height, shape.width, 3), np.uint8)
    scale = max(min(shape.width // 24, shape.height // 15), 1)
    top = (shape.height - 7 * scale) // 2
    if shape.height >= 14 * scale:
        top = (shape.height - 14 * scale) // 2 + 7 * scale
        write(frame, top - 7 * scale, Line(number(score), GOLD), scale, 0)
    pitch = min(7 * scale, shape.width // 3)
    for index, item in enumerate(menu.items[:3]):
        area = frame[:, shape.width // 2 + (2 * index - 3) * pitch // 2 :][:, :pitch]
        chosen = menu.cursor in (index, 3)
        write(area, top, Line((item.value,), GREEN if chosen else WHITE), scale, 0)
        if chosen and blink:
            area[top + PITCH * scale :, scale:-scale][:scale] = GREEN
    return frame
