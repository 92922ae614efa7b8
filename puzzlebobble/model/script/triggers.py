"""What each trigger tests. A test is built once, and keeps its own memory."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from puzzlebobble.model.script import when
from puzzlebobble.model.script.shapes import Shape
from puzzlebobble.model.script.world import World

type Test = Callable[[], bool]
type _Builder = Callable[[World, Any], Test]
type _Comparison = Callable[[int, int], bool]


def _once(build: _Builder, world: World, trigger: when.Trigger) -> Test:
    holds, spent = build(world, trigger), False

    def test() -> bool:
        nonlocal spent
        if spent:
            return False
        spent = holds()
        return spent

    return test


def _edge(build: _Builder, world: World, trigger: when.Trigger) -> Test:
    holds, held = build(world, trigger), False

    def test() -> bool:
        nonlocal held
        before, held = held, holds()
        return held and not before

    return test


def _clicked(world: World, shape: Shape) -> Test:
    return lambda: any(shape.contains(*click) for click in world.clicks) if world.clicks else False


def _overlap_object(world: World, trigger: when.Pair) -> Test:
    return partial(world.actors[trigger.object].overlaps, world.actors[trigger.other])


def _overlap_area(world: World, trigger: when.Zone) -> Test:
    return partial(world.actors[trigger.object].overlaps, Shape.of(trigger.area))


def _time(world: World, trigger: when.TimeExact | when.TimeRandom) -> Test:
    percent = trigger.time
    if isinstance(trigger, when.TimeRandom) and trigger.time2:
        percent += (trigger.time2 - percent) * world.random.random()
    tick = world.tick_at(percent)
    return lambda: world.clock >= tick


def _against_number(compare: _Comparison, world: World, trigger: when.Tally) -> Test:
    actor, number = world.actors[trigger.object], trigger.counter
    return lambda: compare(actor.counter, number)


def _against_object(compare: _Comparison, world: World, trigger: when.Pair) -> Test:
    actor, other = world.actors[trigger.object], world.actors[trigger.other]
    return lambda: compare(actor.counter, other.counter)


def _won(world: World, _: when.Trigger) -> Test:
    return lambda: world.result == "won"


def _lost(world: World, _: when.Trigger) -> Test:
    return lambda: world.result in ("lost", "timeout")


def _has_frame(world: World, trigger: when.ArtHasFrame) -> Test:
    actor = world.actors[trigger.object]
    return lambda: actor.frame == trigger.frame


TESTS: dict[type, _Builder] = {
    when.ClickObject: lambda world, trigger: _clicked(world, world.actors[trigger.object]),
    when.ClickArea: lambda world, trigger: _clicked(world, Shape.of(trigger.area)),
    when.TouchObject: partial(_edge, _overlap_object),
    when.TouchArea: partial(_edge, _overlap_area),
    when.OverlapObject: _overlap_object,
    when.OverlapArea: _overlap_area,
    when.TimeExact: partial(_once, _time),
    when.TimeRandom: partial(_once, _time),
    when.CounterEqualsNumber: partial(_against_number, operator.eq),
    when.CounterGreaterNumber: partial(_against_number, operator.gt),
    when.CounterSmallerNumber: partial(_against_number, operator.lt),
    when.CounterEqualsObject: partial(_against_object, operator.eq),
    when.CounterGreaterObject: partial(_against_object, operator.gt),
    when.CounterSmallerObject: partial(_against_object, operator.lt),
    when.GameWasWon: _won,
    when.GameWasLost: _lost,
    when.GameIsWon: partial(_once, _won),
    when.GameIsLost: partial(_once, _lost),
    when.ArtHasFrame: partial(_once, _has_frame),
    when.ArtHasGraphic: lambda world, trigger: lambda: False,
}
