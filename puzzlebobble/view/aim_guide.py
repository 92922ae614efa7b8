"""Dots along the path that the shot will take, and a ring where it will land."""

from functools import lru_cache

import numpy as np
from panda3d import core

from puzzlebobble.model.geometry import Floats
from puzzlebobble.model.state import GameState, Hint
from puzzlebobble.palette import COLOURS
from puzzlebobble.view import gpu
from puzzlebobble.view.easing import pulse
from puzzlebobble.view.moments import Moments

_SPACING = 0.5
_FIRST_DOT = 0.8
_DOTS_PER_SECOND = 2.5
_HEIGHT = -0.2
_WHITE = np.ones(3)
# Black would not show, so its mark's teal stands for it.
TINTS = np.array([c.mark if c.name == "black" else c.body for c in COLOURS]) / 255


class AimGuide:
    def __init__(self, bed: core.NodePath, high: bool) -> None:
        program = gpu.shader("sprite", "sprite", high)
        self._dots = gpu.Batch(bed, program, gpu.Layer.ON_BED)
        self._marker = gpu.Batch(bed, program, gpu.Layer.OVER)  # never hidden behind a bubble
        self._marker.node.set_depth_test(False)

    def draw(self, game: GameState, moments: Moments) -> None:
        if game.hint is None:
            self._dots.show(gpu.NO_INSTANCES)
            self._marker.show(gpu.NO_INSTANCES)
            return
        now = 0.0 if moments.calm else moments.now
        tint = TINTS[game.loaded]
        # While a shot is out, the board that the guide was worked out for is about to change.
        strength = 0.3 if game.shot else 1.0
        self._dots.show(_dots(game.hint, tint, now, strength))
        if game.hint.landing and not game.shot:
            self._marker.show(_marker(game.board.centre(game.hint.landing), tint, now))
        else:
            self._marker.show(gpu.NO_INSTANCES)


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
