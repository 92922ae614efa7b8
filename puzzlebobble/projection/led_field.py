"""The board on an LED wall: 16 pixels square, with bubbles two wide and one high."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import ROW_HEIGHT, Floats, Ints, Size
from puzzlebobble.model.rules import MAX_AIM
from puzzlebobble.model.state import GameState, Hint
from puzzlebobble.palette import COLOURS, Pixels

SIDE = 16
_DANGER_ROW = 12
_FLASH_SECONDS = 0.3

_LEDS = np.array([colour.led for colour in COLOURS] + [(130, 175, 235)])
_ICE = len(COLOURS)
# The dimmer right half tells neighbours of one colour apart.
_BUBBLES = (_LEDS[:, np.newaxis] * [[1.0], [0.74]]).astype(np.uint8)
_CEILING = (92, 84, 76)
_DANGER = (105, 0, 0)
_PATH = (78, 78, 92)
_PATH_TO_GUTTER = (105, 55, 0)
_POINTER = np.array([215, 215, 215])


class _Window(NamedTuple):
    """The part of a table that is shown: all of it, unless it is larger than 8 x 12."""

    size: Size
    left: int
    top: int

    @classmethod
    def onto(cls, game: GameState) -> _Window:
        size = game.board.size
        spare_columns, spare_rows = 2 * size.columns - SIDE, size.rows - _DANGER_ROW
        if spare_columns == 0 and spare_rows <= 0:
            return cls(size, 0, spare_rows)
        followed = game.shot.flight if game.shot else game.hint
        x, y = followed.path[-1].tolist() if followed else (0.0, 0.0)
        left = round((2 * x + spare_columns / 2) / 4) * 4  # in jumps, so that it does not jitter
        top = round(((size.top - y) / ROW_HEIGHT - 7) / 2) * 2
        return cls(size, min(max(left, 0), spare_columns), min(max(top, 0), spare_rows))

    def pixels(self, points: Floats) -> tuple[Floats, Ints]:
        """The column, with its fraction, and the row of each point."""
        rows = np.rint((self.size.top - points[:, 1]) / ROW_HEIGHT).astype(np.intp) - self.top
        return 2 * points[:, 0] + (self.size.columns - self.left), rows

    def plot(self, field: Pixels, points: Floats, halves: Pixels) -> None:
        """Draw bubbles: `halves` holds a left and a right colour for each."""
        middles, rows = self.pixels(points)
        columns = np.rint(middles).astype(np.intp)[:, np.newaxis] + (-1, 0)
        rows = rows[:, np.newaxis]
        inside = (rows | columns) & -SIDE == 0  # both from 0 to 15
        field.reshape(-1, 3)[(rows * SIDE + columns)[inside]] = halves[inside]


def paint_field(table: Table, *, blink: bool) -> Pixels:
    game, balls, bursts = table.game, table.loose.balls, table.loose.bursts
    window = _Window.onto(game)
    hint = None if game.shot else game.hint
    field = _aiming(window, game.board, game.frozen, hint, game.loaded, blink).copy()
    if len(bursts):
        bursts = bursts[bursts["age"] < _FLASH_SECONDS]
        window.plot(field, bursts["position"], _flashes(bursts["colour"], bursts["age"]))
    if len(balls):
        window.plot(field, balls["position"], _BUBBLES[balls["colour"]])
    if game.shot:
        window.plot(field, game.shot.position()[np.newaxis], _BUBBLES[[game.shot.colour]])
    field[_DANGER_ROW + 2 :] = _launcher(game.aim, game.loaded, game.next)
    return field


@lru_cache(maxsize=4)
def _at_rest(window: _Window, board: Board, frozen: int) -> Pixels:
    field = np.zeros((SIDE, SIDE, 3), np.uint8)
    field[: max(board.ceiling - window.top, 0)] = _CEILING
    if window.top == board.size.rows - _DANGER_ROW:
        field[_DANGER_ROW] = _DANGER
    colours = board.grid[board.occupied]
    colours[len(colours) - frozen :] = _ICE
    window.plot(field, board.centres(), _BUBBLES[colours])
    return field


@lru_cache(maxsize=4)
def _aiming(
    window: _Window, board: Board, frozen: int, hint: Hint | None, loaded: int, blink: bool
) -> Pixels:
    field = _at_rest(window, board, frozen)
    if hint is None:
        return field
    field = field.copy()
    middles, rows = window.pixels(hint.path[::3])
    columns = np.floor(middles).astype(np.intp)
    places = (rows * SIDE + columns)[(rows | columns) & -SIDE == 0]
    flat = field.reshape(-1, 3)
    flat[places[~flat[places].any(axis=1)]] = _PATH_TO_GUTTER if hint.misses else _PATH
    if hint.landing:
        ghost = _BUBBLES[[loaded]] if blink else _BUBBLES[[loaded]] // 5 * 2
        window.plot(field, board.centres([hint.landing]), ghost)
    return field


def _flashes(colours: Ints, ages: Floats) -> Pixels:
    """A popped bubble keeps its colour until the ripple reaches it, then fades from white."""
    white = 255 * (1 - ages / _FLASH_SECONDS).clip(0, 1)
    ages, white = ages[:, np.newaxis, np.newaxis], white[:, np.newaxis, np.newaxis]
    return np.where(ages < 0, _BUBBLES[colours], white.astype(np.uint8))


@lru_cache(maxsize=4)
def _launcher(aim: int, loaded: int, upcoming: int) -> Pixels:
    """The bottom rows: the loaded bubble, the next, and a pointer that slides with the aim."""
    rows = np.zeros((2, SIDE, 3), np.uint8)
    place, share = divmod((aim / MAX_AIM + 1) / 2 * (SIDE - 1.001), 1)
    rows[1, int(place)] = _POINTER * (1 - share) ** 0.4
    rows[1, int(place) + 1] = _POINTER * share**0.4
    rows[0, 6:10] = _LEDS[loaded]
    rows[0, 1:3] = _BUBBLES[upcoming]
    return rows
