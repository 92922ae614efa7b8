"""The board on a wall, upright."""

from functools import lru_cache

import numpy as np

from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import RADIUS, ROW_HEIGHT, Size
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.model.popping import COLOURS
from puzzlebobble.model.rules import MAX_AIM
from puzzlebobble.model.state import GameState, Hint, Piece
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led.layout import Grain, Layout
from puzzlebobble.projection.led.sprites import ICE, STEPS, WHITE, extent, patch, sprite, stamp

_FLASH_SECONDS = 0.3
_MOST_LOOSE = 160  # of a huge drop or pop; more would hold up the frame
_CEILING = (92, 84, 76)
_DANGER = (105, 0, 0)
_PATH = (92, 92, 106)
_PATH_TO_GUTTER = (115, 60, 0)
_POINTER = 215


class _Sheet:
    """A whole table in pixels, with a margin so that no bubble need be cut."""

    def __init__(self, grain: Grain, size: Size) -> None:
        self.grain, self.size = grain, size
        self.margin = margin = grain.across + 2
        self.width = size.columns * grain.across
        self.danger = size.rows * grain.down
        self.shape = self.danger + grain.foot + 2 * margin, self.width + 2 * margin, 3
        self.scale = grain.across, -grain.down / ROW_HEIGHT
        # The top left corner of a bubble that is in the launcher.
        self.origin = margin + size.reach * grain.across, margin - size.top * self.scale[1]
        self.middle = np.add(self.origin, np.divide(extent(grain), 2))

    def rest(
        self, canvas: Pixels, x: float, y: float, colour: int, level: float = 1, blink: bool = False
    ) -> None:
        """On whole pixels, so that it is crisp."""
        left = int(self.origin[0] + x * self.scale[0] + 0.01)
        top = round(self.origin[1] + y * self.scale[1])
        stamp(canvas, sprite(self.grain, colour, 0, 0, level, blink), left, top)

    def roll(self, canvas: Pixels, x: float, y: float, colour: int) -> None:
        left, right = divmod(round((self.origin[0] + x * self.scale[0]) * STEPS), STEPS)
        top, down = divmod(round((self.origin[1] + y * self.scale[1]) * STEPS), STEPS)
        stamp(canvas, sprite(self.grain, colour, right, down), left, top)

    def place(self, canvas: Pixels, piece: Piece) -> None:
        """A solid piece at full strength, and a sensor dimly."""
        x, y = (self.middle + np.multiply((piece.x, piece.y), self.scale)).tolist()
        wide = min(max(round(piece.width * self.scale[0]), 1), self.width)
        high = min(max(round(-piece.height * self.scale[1]), 1), self.danger)
        left, top = round(x - wide / 2), round(y - high / 2)
        picture = patch(wide, high, piece.colour, 1 if piece.solid else 0.5, piece.round)
        picture = picture[
            max(-top, 0) : max(len(canvas) - top, 0), max(-left, 0) : max(canvas.shape[1] - left, 0)
        ]
        stamp(canvas, picture, max(left, 0), max(top, 0))


_sheet = lru_cache(maxsize=16)(_Sheet)


def paint_field(table: Table, layout: Layout, *, blink: bool) -> Pixels:
    game, balls, bursts = table.game, table.loose.balls, table.loose.bursts
    sheet = _sheet(layout.grain, game.board.size)
    hint = None if game.shot else game.hint
    canvas = _aiming(sheet, game.board, game.frozen, hint, game.loaded, blink).copy()
    for piece in game.pieces:
        sheet.place(canvas, piece)
    if len(bursts):
        columns = (bursts[name][:_MOST_LOOSE].tolist() for name in ("position", "colour", "age"))
        for (x, y), colour, age in zip(*columns, strict=True):
            if age < 0:  # the ripple has not reached it
                sheet.rest(canvas, x, y, colour)
            elif age < _FLASH_SECONDS:
                sheet.rest(canvas, x, y, WHITE, round(1 - age / _FLASH_SECONDS, 1))
    if len(balls):
        balls = balls[:_MOST_LOOSE]
        for (x, y), colour in zip(
            balls["position"].tolist(), balls["colour"].tolist(), strict=True
        ):
            if y > -RADIUS:
                sheet.roll(canvas, x, y, colour)
    if table.advice and table.advice.flight.landing and not blink:
        sheet.rest(canvas, *game.board.centre(table.advice.flight.landing), table.advice.colour)
    if shot := game.shot:
        x, y = shot.flight.path[shot.step].tolist()
        sheet.roll(canvas, x, y, shot.colour)

    width, height = layout.window
    left, top = _window(sheet, layout, game)
    field = canvas[sheet.margin + top :, sheet.margin + left :][:height, :width]
    launcher = _launcher(sheet.grain, width, sheet.width - 2 * left, game.loaded, game.next)
    foot = field[-len(launcher) :]
    if game.loaded != EMPTY:
        np.maximum(foot, launcher, out=foot)
        _point(foot[-1], game.aim)
    return field


def _window(sheet: _Sheet, layout: Layout, game: GameState) -> tuple[int, int]:
    """Where a wall that is too small looks: at the end of the aim, in jumps that do not jitter."""
    width, height = layout.window
    spare_width, spare_height = sheet.width - width, sheet.danger + sheet.grain.foot - height
    if not spare_width and not spare_height:
        return 0, 0
    followed = game.shot.flight if game.shot else game.hint
    end = followed.path[-1] if followed else np.zeros(2)
    x, y = (sheet.middle + end * sheet.scale - sheet.margin).tolist()
    left, top = round((x - width / 2) / 4) * 4, round((y - (height - 4) * 0.6) / 2) * 2
    return min(max(left, 0), spare_width), min(max(top, 0), spare_height)


@lru_cache(maxsize=8)
def _at_rest(sheet: _Sheet, board: Board, frozen: int, blink: bool) -> Pixels:
    canvas = np.zeros(sheet.shape, np.uint8)
    canvas[: sheet.margin + board.ceiling * sheet.grain.down] = _CEILING
    canvas[sheet.margin + sheet.danger + extent(sheet.grain)[1] - sheet.grain.down] = _DANGER
    colours = board.grid[board.occupied]
    colours[len(colours) - frozen :] = ICE
    for (x, y), colour in zip(board.centres().tolist(), colours.tolist(), strict=True):
        sheet.rest(canvas, x, y, colour, blink=blink)
    return canvas


@lru_cache(maxsize=8)
def _aiming(
    sheet: _Sheet, board: Board, frozen: int, hint: Hint | None, loaded: int, blink: bool
) -> Pixels:
    resting = _at_rest(sheet, board, frozen, blink and any(board.layers[COLOURS:]))
    if hint is None:
        return resting
    canvas = resting.copy()
    dots = hint.path[:: 3 if sheet.grain.down == 1 else 9]
    columns, rows = (dots * sheet.scale + sheet.middle).astype(np.intp).T
    canvas[rows, columns] = _PATH_TO_GUTTER if hint.misses else _PATH
    np.maximum(canvas, resting, out=canvas)
    if hint.landing:
        sheet.rest(canvas, *board.centre(hint.landing), loaded, 1 if blink else 0.45)
    return canvas


@lru_cache(maxsize=256)
def _launcher(grain: Grain, width: int, span: int, loaded: int, upcoming: int) -> Pixels:
    """The loaded bubble in the middle of `span`, or as near as the wall shows; and the next."""
    held = Grain(3, 2) if grain.down == 1 else grain
    across, height = extent(held)
    rows = np.zeros((height + 1, width, 3), np.uint8)
    left, half = divmod(min(max(span - across, 0), 2 * (width - across - 1)), 2)
    stamp(rows, sprite(held, loaded, half * STEPS // 2), left, 0)
    corner = grain.across // 2
    corner = corner if 2 * left + across >= width - 1 else width - corner - grain.across - 1
    stamp(rows, sprite(grain, upcoming, level=0.8), corner, height - extent(grain)[1])
    return rows


def _point(row: Pixels, aim: int) -> None:
    """A spot that slides with the aim, for when the guide is short."""
    place, share = divmod((aim / MAX_AIM + 1) / 2 * (len(row) - 1.001), 1)
    row[int(place)] = int(_POINTER * (1 - share) ** 0.4)
    row[int(place) + 1] = int(_POINTER * share**0.4)
