"""What is written beside the board: score, level or verdict, lives, and the ceiling's count."""

import math
from functools import lru_cache

import numpy as np

from puzzlebobble.controller.snapshot import Screen, Snapshot, Table
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led import font
from puzzlebobble.projection.led.writing import PITCH, Line, number, scale_for, write

WHITE = (220, 220, 220)
GOLD = (255, 215, 40)
GREEN = (40, 255, 70)
RED = (255, 30, 30)
SKY = (100, 170, 255)

_HURRY = Line(("HURRY!", "HURRY", "!!!"), GOLD)
_NAME, _NAME_WIDTH = (Line(("PUZZLE",), WHITE), Line(("BOBBLE",), GOLD)), 23
_SCROLLING_NAME = Line(("PUZZLEBOBBLE",), GOLD), Line(("PLAY!", "GO!"), SKY)
_WINNER = Line(("WINNER", "WON!", "WON"), GREEN)
_VERDICTS = {
    Screen.PAUSE: Line(("PAUSE", "II"), WHITE),
    Screen.WON: Line(("CLEAR!", "WON!", "WON"), GREEN),
    Screen.LOST: Line(("FROZEN", "LOST", "OUT"), RED),
    Screen.GAME_OVER: Line(("GAME OVER", "OVER", "END"), RED),
}
_LEAST_WITH_GAUGES = 2 * PITCH + 4


def verdict(snapshot: Snapshot, *, blink: bool) -> Line | None:
    if snapshot.screen is Screen.PLAY and blink and snapshot.tables[0].game.hurried:
        return _HURRY
    if snapshot.screen is Screen.WON and snapshot.mode == "versus":
        return _WINNER
    return _VERDICTS.get(snapshot.screen)


def lines(snapshot: Snapshot, status: Line | None, width: int) -> tuple[Line, Line]:
    if snapshot.screen is Screen.TITLE:
        return _NAME if width >= _NAME_WIDTH else _SCROLLING_NAME
    score, level = _standing(snapshot)
    return Line((snapshot.invitation,), WHITE) if snapshot.invitation else score, status or level


def paint_panel(area: Pixels, snapshot: Snapshot, status: Line | None, *, cramped: bool) -> None:
    height, width, _ = area.shape
    first, second = _standing(snapshot) if cramped else lines(snapshot, status, width)
    if height < 2 * PITCH - 1:
        write(area, (height - font.HEIGHT) // 2, first, 1, snapshot.screen_seconds)
        return
    gauges = height >= _LEAST_WITH_GAUGES and snapshot.screen is not Screen.TITLE
    rows = 2 + gauges
    scale = scale_for(width, height + 2, rows)
    gap = min((height - rows * PITCH * scale) // (rows + 1), 2 * scale) if height > 20 else 0
    pitch = PITCH * scale + gap
    top = max((height - rows * pitch + gap + scale) // 2, 0)
    write(area, top, first, scale, snapshot.screen_seconds)
    write(area, top + pitch, second, scale, snapshot.screen_seconds)
    if gauges:
        _show_gauges(area[top + 2 * pitch :], snapshot.tables[0], scale)


def _standing(snapshot: Snapshot) -> tuple[Line, Line]:
    table = snapshot.tables[0]
    score, level = _score_and_level(table.score, snapshot.level, snapshot.mode)
    if (turn := snapshot.party.turn) is not None:
        level = Line((f"PLAYER {turn + 1}", f"P{turn + 1}"), GREEN if turn % 2 else SKY)
    if table.game.seconds_left is not None:
        return score, Line((str(math.ceil(table.game.seconds_left)),), WHITE)
    label = next((piece.label for piece in table.game.pieces if piece.label[:1].isdigit()), "")
    return score, Line((label,), WHITE) if label else level  # such as a boss's hit points


@lru_cache(maxsize=2)
def _score_and_level(score: int, level: int, mode: str) -> tuple[Line, Line]:
    wordings = (
        (f"LEVEL {level}", f"L{level}", *number(level)) if mode in ("campaign", "coop") else (mode,)
    )
    return Line(number(score), GOLD), Line(wordings, SKY)


def _show_gauges(area: Pixels, table: Table, scale: int) -> None:
    height, width, _ = area.shape
    area[:] = _gauges(width, height, scale, table.lives, table.game.shots_until_drop or 0)


@lru_cache(maxsize=8)
def _gauges(width: int, height: int, scale: int, lives: int, shots: int) -> Pixels:
    """A heart for each life and, below them, a pip for each shot until the ceiling drops."""
    width_in, height_in = width // scale, height // scale
    small = np.zeros((height_in, width_in, 3), np.uint8)
    heart = font.render("♥ ")[:, :6]
    if height_in < 7 or lives * 6 > width_in + 1:
        heart = np.array([[1, 1, 0]] * 2 if lives * 3 <= width_in else [[1, 0]] * 2, bool)
    pip = np.array([[1, 0]] if shots * 2 <= width_in + 1 else [[1]], bool)
    pips_top = min(len(heart) + 1 + (height_in > 7), height_in - 1)
    colour = GOLD if shots <= 2 else SKY
    for top, icon, count, ink in ((0, heart, lives, RED), (pips_top, pip, shots, colour)):
        row = np.tile(icon, count)[:, :width_in]
        small[top:, (width_in - row.shape[1] + 1) // 2 :][: len(row), : row.shape[1]][row] = ink
    if pip.size == 1:  # with no room for gaps, every second one is dimmer
        small[pips_top, ::2] //= 2
    picture = np.zeros((height, width, 3), np.uint8)
    picture[: height_in * scale, : width_in * scale] = small.repeat(scale, 0).repeat(scale, 1)
    return picture
