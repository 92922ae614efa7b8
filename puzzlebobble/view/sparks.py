"""Sparks from pops and bounces, the shot's trail, and confetti for a win.

Each is a function of an age, so nothing is simulated and a pause needs no care.
"""

import numpy as np
from panda3d import core

from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import Floats, Size
from puzzlebobble.model.loose import Records
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.state import Shot
from puzzlebobble.view import gpu
from puzzlebobble.view.aim_guide import TINTS
from puzzlebobble.view.gpu import Instances
from puzzlebobble.view.moments import Moments

_SPARK_SECONDS = 0.6
_BOUNCE_SECONDS = 0.3
_FIREWORK_SECONDS = 1.1
_FIREWORKS = 9
_MOST_BURSTS = 120


def _fan(count: int) -> Floats:
    """Directions spread evenly over a dome, at uneven speeds."""
    index = np.arange(count)
    angle, speed = index * 2.4, 0.55 + index * 0.618 % 1 * 0.6
    return np.stack([np.cos(angle) * speed, np.sin(angle) * speed, index * 0.37 % 1], axis=1)


class Sparks:
    def __init__(self, bed: core.NodePath, high: bool) -> None:
        self._batch = gpu.Batch(bed, gpu.shader("sprite", "sprite", high), gpu.Layer.OVER)
        self._fan = _fan(18 if high else 9)

    def draw(self, table: Table, moments: Moments) -> None:
        rows = [gpu.NO_INSTANCES]
        if len(table.loose.bursts):
            rows += self._pops(table.loose.bursts[:_MOST_BURSTS], moments)
        if tinted := moments.recent(ev.Tinted, _SPARK_SECONDS):
            bubbles, age = tinted[0].bubbles, tinted[1] / _SPARK_SECONDS
            glow = np.append(TINTS[bubbles[0].colour], 0.5) * (1 - age)
            places = [bubble.position for bubble in bubbles]
            rows.append(gpu.instances(places, 0, 0.5 + 0.3 * age, glow, (0.8, 0.1, 0)))
        if not moments.calm:
            if table.game.shot:
                rows.append(_trail(table.game.shot, moments.phase))
            if bounce := moments.recent(ev.Bounced, _BOUNCE_SECONDS):
                (_, colour, (x, y)), age = bounce[0].bubble, bounce[1] / _BOUNCE_SECONDS
                place = np.array([(x + np.sign(x) * 0.4, y)])
                rows.append(_spray(place, TINTS[[colour]], np.array([age]), self._fan * 0.7, 0.08))
            if struck := moments.recent(ev.Struck, _BOUNCE_SECONDS):
                (_, colour, at), age = struck[0].bubble, struck[1] / _BOUNCE_SECONDS
                rows.append(
                    _spray(np.array([at]), TINTS[[colour]], np.array([age]), self._fan, 0.1)
                )
            if won := moments.recent(ev.Won, _FIREWORKS * 0.35 + _FIREWORK_SECONDS):
                rows.append(_fireworks(table.game.board.size, won[1]))
        self._batch.show(np.concatenate(rows))

    def _pops(self, bursts: Records, moments: Moments) -> list[Instances]:
        ages = (bursts["age"] + moments.phase / TICK_RATE - 0.05) / _SPARK_SECONDS
        alive = (ages > 0) & (ages < 1)
        places, tints, ages = bursts["position"][alive], TINTS[bursts["colour"][alive]], ages[alive]
        young = ages < 0.4
        spread = (ages[young] / 0.4)[:, np.newaxis]
        glow = np.hstack([tints[young] * 0.5 + 0.5, np.full_like(spread, 0.6)]) * (1 - spread)
        rings = gpu.instances(places[young], 0, 0.5 + 0.4 * np.sqrt(spread), glow, (0.8, 0.1, 0))
        return (
            [rings] if moments.calm else [rings, _spray(places, tints, ages, self._fan * 1.5, 0.13)]
        )


def _spray(places: Floats, tints: Floats, ages: Floats, fan: Floats, size: float) -> Instances:
    """Sparks that fly out, slow down, sink and shrink as their ages go from 0 to 1."""
    age = np.repeat(ages, len(fan))[:, np.newaxis]
    points = np.tile(fan, (len(ages), 1)) * (0.25 + 1 - (1 - age) ** 3)
    points[:, :2] += np.repeat(places, len(fan), axis=0)
    points[:, 1:2] -= 0.9 * age**2
    white = (1 - 3 * age).clip(0.15, 1)
    colours = np.repeat(tints, len(fan), axis=0) * (1 - white) + white
    return gpu.instances(points, size * (1 - age**2) + 0.005, colours, 0.8, (0, 0.25, 0))


def _trail(shot: Shot, phase: float) -> Instances:
    behind = np.arange(1, 9)[:, np.newaxis]
    steps = shot.step + (phase - 0.9 - 0.55 * behind[:, 0]) * shot.flight.steps_per_tick
    places = shot.flight.path[steps.clip(0, len(shot.flight.path) - 1).astype(int)]
    fade = (1 - behind / 9) * (steps > 0)[:, np.newaxis]
    glow = TINTS[shot.colour] * fade * 0.4
    return gpu.instances(places, -0.1, 0.12 + 0.24 * fade, glow, fade * 0.15, (0, 0.9, 0))


def _fireworks(size: Size, age: float) -> Instances:
    index = np.arange(_FIREWORKS)
    ages = (age - index * 0.35) / _FIREWORK_SECONDS
    alive = (ages > 0) & (ages < 1)
    across, up = (index * 0.618 + 0.1) % 1 * 2 - 1, 0.35 + index * 0.41 % 1 * 0.6
    places = np.stack([across * size.reach, up * size.top], axis=1)
    tints = TINTS[2 + index % 6]
    scale = size.diagonal / 11
    return _spray(places[alive], tints[alive], ages[alive], _fan(48) * 2.8 * scale, 0.14 * scale)
