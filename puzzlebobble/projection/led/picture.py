"""A whole frame for a wall."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from puzzlebobble.controller.menu import Page
from puzzlebobble.controller.snapshot import RESULTS, Screen, Snapshot
from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.palette import Pixels, Rgb
from puzzlebobble.projection.led import panel, scores
from puzzlebobble.projection.led.bonus import paint_bonus
from puzzlebobble.projection.led.field import paint_field
from puzzlebobble.projection.led.layout import Area, Shape, lay_out
from puzzlebobble.projection.led.writing import PITCH, Line, write

MATE_LIGHT = Shape(40, 16)
_BLINKS_PER_SECOND = 2
_RAIL = (70, 70, 120)
_INVITING_SECONDS = 6  # and as long again without, where the words would hide the board
_VERDICT_AFTER_SECONDS = 0.8


def paint(snapshot: Snapshot, shape: Shape = MATE_LIGHT) -> Pixels:
    if len(snapshot.tables) > 1:
        return _side_by_side(snapshot, shape)
    table, seconds = snapshot.tables[0], snapshot.screen_seconds
    blink = seconds * _BLINKS_PER_SECOND % 1 < 0.5
    if snapshot.bonus:
        return paint_bonus(shape, snapshot.bonus, seconds, blink=blink)
    if snapshot.menu and snapshot.menu.page is Page.INITIALS:
        return scores.paint_initials(shape, snapshot.menu, table.score, blink=blink)
    if snapshot.standing.scores and snapshot.screen is Screen.TITLE:
        turn, within = divmod(seconds, scores.SECONDS)
        if turn % 3 == 0:
            return scores.paint_scores(shape, snapshot.standing.scores, within)

    layout = lay_out(shape, table.game.board.size)
    status = panel.verdict(snapshot, blink=blink)
    frame = _railed(shape, layout.field, status.colour if status else _RAIL).copy()
    field = paint_field(table, layout, blink=blink)
    frame[layout.field.slices] = field.swapaxes(0, 1)[:, ::-1] if shape.sideways else field
    if layout.panel:
        panel.paint_panel(frame[layout.panel.slices], snapshot, status, cramped=layout.cramped)
    if layout.cramped:
        _write_over(frame, snapshot, status)
    return frame


def _side_by_side(snapshot: Snapshot, shape: Shape) -> Pixels:
    """As many boards as fit. Beside each, red is what is coming and green the rounds won."""
    frame = np.zeros((shape.height, shape.width, 3), np.uint8)
    tables = snapshot.tables[: max(shape.width // (2 * CLASSIC.columns), 1)]
    part = Shape(shape.width // len(tables), shape.height)
    wins = {chair.board: chair.wins for chair in snapshot.party.chairs}
    for board, table in enumerate(tables):
        screen = Screen.PAUSE if snapshot.still else RESULTS.get(table.game.status, Screen.PLAY)
        picture = frame[:, board * part.width :][:, : part.width]
        picture[:] = paint(replace(snapshot, tables=(table,), screen=screen, menu=None), part)
        field = lay_out(part, table.game.board.size).field
        picture[::-1, max(field.left - 2, 0)][: table.game.garbage] = panel.RED
        right = min(field.left + field.width + 1, part.width - 1)
        picture[::2, right][: wins.get(board, 0)] = panel.GREEN
    return frame


@lru_cache(maxsize=16)
def _railed(shape: Shape, field: Area, colour: Rgb) -> Pixels:
    """A border around the field, on the sides where there is room."""
    frame = np.zeros((shape.height, shape.width, 3), np.uint8)
    rows = slice(max(field.top - 1, 0), field.top + field.height + 1)
    frame[rows, max(field.left - 1, 0) : field.left + field.width + 1] = colour
    return frame


def _write_over(frame: Pixels, snapshot: Snapshot, status: Line | None) -> None:
    """Words come up only when they cannot spoil a shot."""
    seconds = snapshot.screen_seconds
    lines = panel.lines(snapshot, status, frame.shape[1])
    if snapshot.screen is Screen.PLAY:
        if status:
            frame[-1] = status.colour
        if snapshot.invitation and seconds // _INVITING_SECONDS % 2 == 0:
            frame[-PITCH:] = 0
            write(frame, len(frame) - PITCH + 1, lines[0], 1, seconds)
    elif snapshot.screen not in (Screen.WON, Screen.LOST) or seconds >= _VERDICT_AFTER_SECONDS:
        frame //= 5
        shown = lines if len(frame) >= 2 * PITCH else (status or lines[0],)
        top = (len(frame) - len(shown) * (PITCH + 1) + 2) // 2
        for index, line in enumerate(shown):
            write(frame, top + index * (PITCH + 1), line, 1, seconds)
