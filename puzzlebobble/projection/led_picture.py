"""A whole 40 x 16 frame: the board on the left; score, level and lives on the right."""

from functools import lru_cache

import numpy as np

from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.palette import Pixels, Rgb
from puzzlebobble.projection import pixel_font
from puzzlebobble.projection.led import HEIGHT, WIDTH
from puzzlebobble.projection.led_field import SIDE, paint_field

_PANEL_LEFT = SIDE + 3
_PANEL_WIDTH = WIDTH - _PANEL_LEFT
_BLINKS_PER_SECOND = 2
_SCROLL_PIXELS_PER_SECOND = 15

_RAIL = (70, 70, 120)
_WHITE = (220, 220, 220)
_GOLD = (255, 215, 40)
_GREEN = (40, 255, 70)
_RED = (255, 30, 30)
_SKY = (100, 170, 255)
_VERDICTS: dict[Screen, tuple[str, Rgb]] = {
    Screen.PAUSE: ("PAUSE", _WHITE),
    Screen.WON: ("WON!", _GREEN),
    Screen.LOST: ("LOST", _RED),
    Screen.GAME_OVER: ("OVER", _RED),
}


def paint(snapshot: Snapshot) -> Pixels:
    table = snapshot.tables[0]
    blink = snapshot.screen_seconds * _BLINKS_PER_SECOND % 1 < 0.5
    if snapshot.screen is Screen.TITLE:
        frame = _title(int(snapshot.screen_seconds * _SCROLL_PIXELS_PER_SECOND))
    else:
        status = _VERDICTS.get(snapshot.screen)
        if status is None and table.game.hurried and blink:
            status = "HURRY", _GOLD
        frame = _panel(
            table.score, snapshot.level, status, table.lives, table.game.shots_until_drop
        )
    frame = frame.copy()
    frame[:, 1 : SIDE + 1] = paint_field(table, blink=blink)
    return frame


def _railed(colour: Rgb) -> Pixels:
    frame = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    frame[:, 0] = frame[:, SIDE + 1] = colour
    return frame


@lru_cache(maxsize=4)
def _panel(
    score: int, level: int, status: tuple[str, Rgb] | None, lives: int, shots_until_drop: int | None
) -> Pixels:
    frame = _railed(status[1] if status else _RAIL)
    panel = frame[:, _PANEL_LEFT:]
    _write(panel, 0, _abbreviated(score), _GOLD)
    _write(panel, 6, *status or (f"L{level}" if level < 10_000 else _abbreviated(level), _SKY))
    width = 2 if lives * 3 <= _PANEL_WIDTH else 1
    for life in range(lives):
        panel[12:14, 1 + life * (width + 1) :][:, :width] = _RED
    if shots_until_drop:
        gap = 2 if shots_until_drop * 2 <= _PANEL_WIDTH else 1
        panel[15, 1::gap][:shots_until_drop] = _GOLD if shots_until_drop <= 2 else _SKY
    return frame


@lru_cache(maxsize=1)
def _title(scrolled: int) -> Pixels:
    frame = _railed(_RAIL)
    panel = frame[:, _PANEL_LEFT:]
    banner = pixel_font.render("PUZZLEBOBBLE   ")
    lit = banner.take(np.arange(_PANEL_WIDTH) + scrolled, axis=1, mode="wrap")
    panel[2 : 2 + pixel_font.HEIGHT][lit] = _GOLD
    _write(panel, 9, "PLAY!", _SKY)
    return frame


def _write(panel: Pixels, top: int, text: str, colour: Rgb) -> None:
    lit = pixel_font.render(text)[:, : _PANEL_WIDTH - 1]
    panel[top : top + pixel_font.HEIGHT, 1 : 1 + lit.shape[1]][lit] = colour


def _abbreviated(number: int) -> str:
    """At most five characters wide: 99999, 1234K, 123M."""
    for unit, size, below in (("", 1, 10**5), ("K", 10**3, 10**7), ("M", 10**6, 10**9)):
        if number < below:
            return f"{number // size}{unit}"
    return f"{number // 10**9}G"
