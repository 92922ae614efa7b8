"""Dots and rings on the board: the shot's path and landing, the bot's hint, the editor's cursor."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from panda3d import core

from puzzlebobble.controller.snapshot import Desk, Table
from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import Cell, Floats
from puzzlebobble.model.state import Hint
from puzzlebobble.palette import COLOURS
from puzzlebobble.view import gpu
from puzzlebobble.view.easing import pulse
from puzzlebobble.view.moments import Moments

_SPACING = 0.5
_FIRST_DOT = 0.8
_DOTS_PER_SECOND = 2.5
_HEIGHT = -0.2
_WHITE = np.ones(3)
_EIGHTHS = np.arange(8) * np.pi / 4
_GOLD, _RED, _DIM = (1, 0.83, 0.25, 1), (1, 0.2, 0.25, 1), (0.4, 0.4, 0.4, 0.4)
# Black would not show, so its mark's teal stands for it.
TINTS = np.array([c.ink if c.name == "black" else c.body for c in COLOURS]) / 255


class AimGuide:
    def __init__(self, bed: core.NodePath, high: bool) -> None:
        program = gpu.shader("sprite", "sprite", high)
        self._dots = gpu.Batch(bed, program, gpu.Layer.ON_BED)
        self._marker = gpu.Batch(bed, program, gpu.Layer.OVER)  # never hidden behind a bubble
        self._marker.node.set_depth_test(False)

    def draw(self, table: Table, moments: Moments, desk: Desk | None) -> None:
        game, now = table.game, 0.0 if moments.calm else moments.now
        dots, markers = [gpu.NO_INSTANCES], [gpu.NO_INSTANCES]
        if advice := table.advice:
            dots.append(gpu.instances(advice.flight.path[8::4], _HEIGHT, 0.05, _GOLD, (0, 0.1, 0)))
            if advice.flight.landing:
                markers.append(_rings(game.board, [advice.flight.landing], 0.58, _GOLD))
        if hint := game.hint:
            # While a shot is out, the board that the guide was worked out for is about to change.
            dots.append(_dots(hint, TINTS[game.loaded], now, 0.3 if game.shot else 1.0))
            if not hint.certain and not game.shot:  # a broken ring: from here on, who knows
                around = hint.path[-1] + 0.4 * np.stack(
                    [np.cos(_EIGHTHS), np.sin(_EIGHTHS)], axis=1
                )
                markers.append(gpu.instances(around, 0, 0.07, _GOLD, (0, 0.1, 0)))
            elif hint.landing and not game.shot:
                markers.append(_marker(game.board.centre(hint.landing), TINTS[game.loaded], now))
        if desk:
            dots.append(
                gpu.instances(_free_places(game.board), _HEIGHT, 0.07, [0.3] * 4, (0, 0.1, 0))
            )
            markers.append(_rings(game.board, desk.unsupported, 0.47, _RED))
            markers.append(
                _rings(game.board, desk.cursor, 0.6, _GOLD if not desk.in_menu else _DIM)
            )
        self._dots.show(np.concatenate(dots))
        self._marker.show(np.concatenate(markers))


def _rings(
    board: Board, cells: Sequence[Cell], radius: float, colour: Sequence[float]
) -> gpu.Instances:
    return gpu.instances(board.centres(cells), 0, radius, colour, (0.8, 0, 0))


def _free_places(board: Board) -> Floats:
    cells = map(Cell._make, np.argwhere(~board.occupied[:-1]).tolist())
    return board.centres(filter(board.holds, cells))


@lru_cache(maxsize=4)
def _travelled(hint: Hint) -> Floats:
    return np.concatenate([[0], np.hypot(*np.diff(hint.path, axis=0).T).cumsum()])


def _dots(hint: Hint, tint: Floats, now: float, strength: float) -> gpu.Instances:
    travelled = _travelled(hint)
    end = travelled[-1] - (0.35 if hint.landing else 0)
    along = np.arange(_FIRST_DOT + now * _DOTS_PER_SECOND % 1 * _SPACING, end, _SPACING)
    places = np.stack([np.interp(along, travelled, axis) for axis in hint.path.T], axis=1)
    fade = np.minimum(along - _FIRST_DOT, end - along).clip(0, 0.3)[:, np.newaxis] / 0.3
    if hint.misses:  # a shot for the gutter peters out
        fade = fade * (1 - 0.75 * along / end)[:, np.newaxis]
    colour = np.append(tint * 0.6 + _WHITE * 0.4, 1) * strength
    return gpu.instances(places, _HEIGHT, 0.06 + 0.05 * fade, colour * fade, (0, 0.1, 0))


def _marker(place: tuple[float, float], tint: Floats, now: float) -> gpu.Instances:
    radius = 0.47 + 0.03 * pulse(now, 1.2)
    return np.array(
        [
            (*place, 0, radius, *tint * 0.42, 0.42, 0, 0, 0, 0),
            (*place, 0, radius + 0.04, 0, 0, 0, 0.55, 0.72, 0, 0, 0),
            (*place, 0, radius, *_WHITE, 1, 0.84, 0, 0, 0),
        ],
        np.float32,
    )
