"""Every bubble on a table, in one instanced call, and their shadows in another."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core

from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import LIP_Y, RADIUS, Floats
from puzzlebobble.model.loose import Records
from puzzlebobble.model.rolling import UPRIGHT
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.state import GameState
from puzzlebobble.palette import COLOURS
from puzzlebobble.view import gpu
from puzzlebobble.view.easing import ease_out, overshoot, progress, spring
from puzzlebobble.view.gpu import Instances
from puzzlebobble.view.moments import Moments

# Columns of an instance, as `shaders/bubble.vert` reads them.
_XY, _Z, _SIZE, _ICE, _FLASH, _OPACITY = slice(0, 2), 2, 3, 9, 10, 11

_SWELL_SECONDS = 0.11
_WOBBLE_SECONDS = 0.5
_RELOAD_SECONDS = 0.22
_TRAY_DEPTH = 0.45
_HELD_SIZE = 0.86
_MOST_SHADOWS = 400  # with more, the bubbles are too small for shadows to show


def paint_bubbles(root: core.NodePath) -> None:
    """Give the bubble shader under `root` its colours."""
    root.set_shader_inputs(
        bodies=gpu.vectors([[value / 255 for value in colour.body] for colour in COLOURS]),
        inks=gpu.vectors([[*np.divide(colour.ink, 255), colour.mark] for colour in COLOURS]),
        marks=gpu.marks(),
    )


def spheres(places: ArrayLike, colours: ArrayLike, orientations: ArrayLike = UPRIGHT) -> Instances:
    """Instances at rows of (x, y)."""
    colours = np.reshape(colours, (-1, 1))
    return gpu.instances(places, (0, RADIUS), orientations, colours, (0, 0, 1))


class Bubbles:
    def __init__(self, bed: core.NodePath, high: bool) -> None:
        self._high = high
        self._shadows = gpu.Batch(bed, gpu.shader("sprite", "sprite", high), gpu.Layer.ON_BED)
        self._spheres = gpu.Batch(bed, gpu.shader("bubble", "bubble", high), gpu.Layer.BUBBLES)

    def simplify(self, tiny: bool) -> None:
        """Too small to show a mark, a bubble is not worth the full shader without a GPU."""
        look = "bead" if tiny and not self._high else "bubble"
        self._spheres.node.set_shader(gpu.shader("bubble", look, self._high))

    def draw(
        self,
        table: Table,
        moments: Moments,
        press_offset: tuple[float, float],
        held: core.LPoint3f,
        eye: core.LPoint3f,
    ) -> None:
        game = table.game
        resting = _resting(game, moments, press_offset)
        rolling = _rolling(game, table.loose.balls, moments.phase)
        rows = np.concatenate(
            [resting, rolling, _bursting(table.loose.bursts), *_in_hand(game, moments, held)]
        )
        # Far to near, so that their soft edges blend and no depth need be written.
        offsets = rows[:, :3] - np.array(eye, np.float32)
        self._spheres.show(rows[(-np.einsum("ij,ij->i", offsets, offsets)).argsort()])

        grounded = np.concatenate([resting[_exposed(game.board)], rolling])
        grounded = grounded[(grounded[:, 1] > LIP_Y + 0.4) & (len(rows) <= _MOST_SHADOWS)]
        reach = grounded[:, _SIZE : _SIZE + 1] * 1.12
        below = grounded[:, _XY] + (0.06, -0.15)
        self._shadows.show(gpu.instances(below, 0.02 - RADIUS, reach, (0, 0, 0, 0.55), (0, 0.6, 1)))


@lru_cache(maxsize=4)
def _at_rest(board: Board) -> Instances:
    return spheres(board.centres(), board.grid[board.occupied])


@lru_cache(maxsize=4)
def _exposed(board: Board) -> NDArray[np.bool]:
    """Which bubbles have a gap below them. The shadows of the others would be hidden."""
    below = np.pad(board.occupied[1:], ((0, 1), (1, 1)))
    short = (np.arange(len(below)) + board.parity)[:, np.newaxis] % 2
    covered = below[:, 1:-1] & np.where(short, below[:, 2:], below[:, :-2])
    exposed: NDArray[np.bool] = ~covered[board.occupied]
    return exposed


def _resting(game: GameState, moments: Moments, press_offset: tuple[float, float]) -> Instances:
    rows = _at_rest(game.board).copy()
    rows[:, _XY] += press_offset
    rows[len(rows) - game.frozen :, _ICE] = 1
    if moments.calm:
        return rows
    if (age := moments.since(ev.Started)) < 0.6 and len(rows):
        depth = (game.board.size.top - rows[:, 1]) / game.board.size.top
        rows[:, _SIZE] *= 1 - (1 - (age - 0.3 * depth) / 0.25).clip(0, 1) ** 3
    if stuck := moments.recent(ev.Stuck, _WOBBLE_SECONDS):
        rows[:, _XY] += _wobble(rows[:, _XY] - stuck[0].bubble.position, stuck[1])
    if popped := moments.recent(ev.Popped, _WOBBLE_SECONDS):
        rows[:, _XY] += _wobble(rows[:, _XY] - popped[0].rings[0][0].position, popped[1])
    return rows


def _wobble(offsets: Floats, age: float) -> Floats:
    """Neighbours are pushed away from the impact and spring back; the shot itself goes uphill."""
    distances = np.hypot(*offsets.T)[:, np.newaxis]
    directions = np.where(distances < 0.3, (0, 1), offsets / np.maximum(distances, 0.3))
    shifts: Floats = directions * np.exp(-distances / 1.6) * 0.24 * spring(age, _WOBBLE_SECONDS, 2)
    return shifts


def _rolling(game: GameState, balls: Records, phase: float) -> Instances:
    rows = gpu.NO_INSTANCES
    if len(balls):
        places = balls["position"] + balls["velocity"] * (phase / TICK_RATE)
        rows = spheres(places, balls["colour"], balls["orientation"])
        rows[:, _Z] = _hop(game.board, places) - _TRAY_DEPTH * ((LIP_Y - places[:, 1]) * 2).clip(
            0, 1
        )
        rows[:, _SIZE] *= ((1 - balls["sunk"]) * 5).clip(0.01, 1)
    if shot := game.shot:
        flying = spheres([shot.position(phase)], shot.colour, shot.orientation)
        if shot.flight.velocity(shot.step)[1] < 0:  # on its way back it may cross the launcher
            flying[0, _Z] = math.sqrt(max(1.2 - float(np.hypot(*flying[0, _XY])) ** 2, 0))
        rows = np.concatenate([rows, flying])
    return rows


def _hop(board: Board, places: Floats) -> Floats:
    """Loose balls ride over resting ones, which could otherwise trap them."""
    cells, distances = board.lattice.around(places)
    cells -= board.ceiling * board.size.columns
    in_the_way = (cells >= 0) & board.occupied.take(cells, mode="clip")
    heights: Floats = np.sqrt(1 - np.where(in_the_way, distances, 1).min(axis=1).clip(0, 1) ** 2)
    return heights


def _bursting(bursts: Records) -> Instances:
    if not len(bursts):
        return gpu.NO_INSTANCES
    bursts = bursts[bursts["age"] < _SWELL_SECONDS]
    swell = (bursts["age"] / _SWELL_SECONDS).clip(0)
    rows = spheres(bursts["position"], bursts["colour"])
    rows[:, _SIZE] *= 1 + 0.35 * swell
    rows[:, _FLASH], rows[:, _OPACITY] = 0.6 * swell, 1 - swell**3
    return rows


def _in_hand(game: GameState, moments: Moments, held: core.LPoint3f) -> list[Instances]:
    """The loaded bubble and the next. The mascot tosses one to the launcher; a swap tosses both."""
    if game.hint is None:
        return []
    fired, swapped = moments.since(ev.Fired), moments.since(ev.Swapped)
    arrived = progress(min(fired, swapped), _RELOAD_SECONDS)
    rows = spheres([(0, 0), (0, 0)], [game.loaded, game.next])
    for row, away in zip(rows, (1 - arrived, ease_out(swapped, _RELOAD_SECONDS)), strict=True):
        row[:3] = np.array(held) * away
        row[_Z] += 1.6 * math.sin(away * math.pi)
        row[_SIZE] *= 1 - (1 - _HELD_SIZE) * away
    rows[1, _SIZE] *= max(overshoot(fired - 0.1, 0.25), 0.01)
    return [rows]
