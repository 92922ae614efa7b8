"""Movements and animations that take more than a tick."""

import math
from collections.abc import Iterable
from itertools import chain, cycle
from random import Random

from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.script import then
from puzzlebobble.model.script.actor import Actor, Course
from puzzlebobble.model.script.shapes import Shape
from puzzlebobble.model.script.values import Vector

STEPS = tuple(speed / TICK_RATE for speed in (10, 30, 80, 200, 500))  # pixels a tick
_FRAME_TICKS = tuple(ms * TICK_RATE / 1000 for ms in (400, 250, 150, 90, 40))
_BOUNCE_FACTORS = 0.125, 0.375, 1, 2.5, 6.25
_GRAVITY = 9.81
_HERE = Vector(0, 0)
ROOM_TO_ROAM = 10
_SHARPEST_TURNS = {"reflect": 0, "wiggle": math.radians(18), "insect": math.pi}


def travel(actor: Actor, goal: Actor | Vector, step: float, offset: Vector = _HERE) -> Course:
    while True:
        x, y = goal.x + offset.x, goal.y + offset.y
        dx, dy = x - actor.x, y - actor.y
        if (distance := math.hypot(dx, dy)) < step:
            actor.place(x, y)
            return
        actor.place(actor.x + dx * step / distance, actor.y + dy * step / distance)
        yield True


def along(actor: Actor, action: then.MoveAlongPath, start: Vector) -> Course:
    for leg, index in enumerate(_order(action.mode, len(action.path))):
        if leg:
            yield True  # reaching a point uses up the tick
        yield from travel(actor, action.path[index] if index else start, STEPS[action.speed])


def animate(actor: Actor, action: then.ArtPlay) -> Course:
    span, waited = action.frame2 - action.frame, 0.0
    for index in _order(action.mode if span else "once", abs(span) + 1):
        while (waited := waited + 1) < _FRAME_TICKS[action.speed]:
            yield True
        waited -= _FRAME_TICKS[action.speed]
        actor.frame = action.frame + (index if span > 0 else -index)
        yield True


def _order(mode: str, count: int) -> Iterable[int]:
    """The places that follow the first, out of `count`."""
    onward = range(1, count)
    if mode == "once":
        return onward
    return cycle(chain(onward, range(count - 2, -1, -1) if mode == "ping-pong" else [0]))


def spot_in(area: Shape, actor: Actor, random: Random) -> tuple[float, float]:
    """A position that puts the actor's hit shape inside `area`."""
    left, top, _, _ = actor.extent
    return (
        area.left - left + random.random() * (area.width - actor.width),
        area.top - top + random.random() * (area.height - actor.height),
    )


def roam(actor: Actor, action: then.MoveRoam, random: Random) -> Course:
    """Puts the actor inside the area at once."""
    area = Shape.of(action.area)
    x, y = area.centre
    width = area.width if area.width >= actor.width else actor.width + ROOM_TO_ROAM
    height = area.height if area.height >= actor.height else actor.height + ROOM_TO_ROAM
    area = Shape(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    if not (area.contains(actor.left, actor.top) and area.contains(actor.right, actor.bottom)):
        actor.place(*spot_in(area, actor, random))
    return (_hop if action.mode == "bounce" else _wander)(actor, action, area, random)


def fastest_step(action: then.Move) -> float:
    """No tick of this movement covers more pixels."""
    if isinstance(action, then.MoveRoam) and action.mode == "bounce":
        take_off = _take_off(max(Shape.of(action.area).height, ROOM_TO_ROAM))
        return _BOUNCE_FACTORS[action.speed] * (1 + 10 * take_off / TICK_RATE)
    return STEPS[action.speed]


def _wander(actor: Actor, action: then.MoveRoam, area: Shape, random: Random) -> Course:
    step, turn, quarters = STEPS[action.speed], _SHARPEST_TURNS[action.mode], random.random() * 4
    heading = (quarters if turn else int(quarters) + 0.5) * math.pi / 2
    while True:
        if turn:
            heading += turn * (2 * random.random() - 1)
        dx, dy = step * math.cos(heading), step * math.sin(heading)
        if actor.left + dx < area.left or actor.right + dx > area.right:
            heading = math.pi - heading
        elif actor.top + dy < area.top or actor.bottom + dy > area.bottom:
            heading = -heading
        else:
            actor.place(actor.x + dx, actor.y + dy)
        yield True


def _take_off(height: float) -> float:
    return math.sqrt(2 * _GRAVITY * max(height, 0))


def _hop(actor: Actor, action: then.MoveRoam, area: Shape, random: Random) -> Course:
    factor, take_off = _BOUNCE_FACTORS[action.speed], _take_off(area.height - actor.height)
    dx = factor if random.random() < 0.5 else -factor
    airborne = (take_off - _take_off(actor.top - area.top)) / _GRAVITY  # as high as it is now
    while True:
        airborne = (airborne + 10 * factor / TICK_RATE) % (2 * take_off / _GRAVITY or math.inf)
        height = max(airborne * take_off - _GRAVITY / 2 * airborne**2, 0)
        if actor.left + dx < area.left or actor.right + dx > area.right:
            dx = -dx
        actor.place(actor.x + dx, actor.y + area.bottom - height - actor.bottom)
        yield True
