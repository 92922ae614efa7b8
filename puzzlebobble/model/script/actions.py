"""What each action does to the object that owns it."""

import math
from collections.abc import Callable
from typing import Any

from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.script import then
from puzzlebobble.model.script.actor import Actor
from puzzlebobble.model.script.courses import STEPS, along, animate, roam, spot_in, travel
from puzzlebobble.model.script.shapes import Shape
from puzzlebobble.model.script.values import Vector
from puzzlebobble.model.script.world import World

_SCALE_STEPS = tuple(speed / TICK_RATE for speed in (0.125, 0.375, 1.25, 3.75, math.inf))
_FLIPS = {"horizontally": (-1, 1), "vertically": (1, -1), "both": (-1, -1)}


def _head_for(me: Actor, goal: Actor | Vector, speed: int) -> None:
    me.head(math.atan2(goal.y - me.y, goal.x - me.x), STEPS[speed])


def _chase(world: World, me: Actor, do: then.MoveToObject) -> None:
    me.follow(travel(me, world.actors[do.object], STEPS[do.speed], do.offset))


def _jump_to_object(world: World, me: Actor, do: then.JumpToObject) -> None:
    goal = world.actors[do.object]
    me.jump(goal.x + do.offset.x, goal.y + do.offset.y)


def _jump_to_area(world: World, me: Actor, do: then.JumpToArea) -> None:
    if me.errand is not do:  # as in the original, another movement must come in between
        me.jump(*spot_in(Shape.of(do.area), me, world.random), do)


def _roam(world: World, me: Actor, do: then.MoveRoam) -> None:
    if me.errand != do:
        me.follow(roam(me, do, world.random), do)


def _follow_path(world: World, me: Actor, do: then.MoveAlongPath) -> None:
    if me.errand is not do and me.errand != do:
        me.follow(along(me, do, Vector(me.x, me.y)), do)


def _swap(world: World, me: Actor, do: then.MoveSwap) -> None:
    other, here = world.actors[do.object], (me.x, me.y)
    me.jump(other.x, other.y)
    other.jump(*here)


def _play(world: World, me: Actor, do: then.ArtPlay) -> None:
    if me.routine != do:
        me.show(do.frame, animate(me, do), do)


def _count(me: Actor, counter: int) -> None:
    me.counter = counter


EFFECTS: dict[type, Callable[[World, Actor, Any], None]] = {
    then.MoveInDirection: lambda _, me, do: me.head(do.angle, STEPS[do.speed]),
    then.MoveInRandom: lambda w, me, do: me.head(w.random.random() * math.tau, STEPS[do.speed]),
    then.MoveInLocation: lambda _, me, do: _head_for(me, do.location, do.speed),
    then.MoveInObject: lambda w, me, do: _head_for(me, w.actors[do.object], do.speed),
    then.MoveToLocation: lambda _, me, do: me.follow(travel(me, do.location, STEPS[do.speed])),
    then.MoveToObject: _chase,
    then.MoveRoam: _roam,
    then.MoveAlongPath: _follow_path,
    then.JumpToLocation: lambda _, me, do: me.jump(do.location.x, do.location.y),
    then.JumpToObject: _jump_to_object,
    then.JumpToArea: _jump_to_area,
    then.MoveSwap: _swap,
    then.MoveStop: lambda _, me, do: me.stop(),
    then.ScaleSize: lambda _, me, do: me.grow(do.scale / 100, _SCALE_STEPS[do.speed]),
    then.FlipObject: lambda _, me, do: me.flip(*_FLIPS[do.mode]),
    then.ArtToFrame: lambda _, me, do: me.show(do.frame),
    then.ArtPlay: _play,
    then.ArtStop: lambda _, me, do: me.show(me.frame),
    then.ArtChange: lambda w, me, do: me.wear(w.script.graphics[do.graphic]),
    then.CounterSet: lambda _, me, do: _count(me, do.counter),
    then.CounterUp: lambda _, me, do: _count(me, me.counter + 1),
    then.CounterDown: lambda _, me, do: _count(me, me.counter - 1),
    then.GameWin: lambda w, me, do: w.end("won"),
    then.GameLose: lambda w, me, do: w.end("lost"),
}
