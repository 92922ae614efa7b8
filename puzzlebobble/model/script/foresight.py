"""How much of a shot's path is certain.

The shot is flown among the solid pieces that never change. The path is then cut where anything
else could first have a say: a piece that may have got there by then, or a rule that steers it.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from puzzlebobble.model.board import Board
from puzzlebobble.model.flights import Flight
from puzzlebobble.model.geometry import RADIUS, Floats
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.script import then, when
from puzzlebobble.model.script.actor import Actor, outline
from puzzlebobble.model.script.courses import ROOM_TO_ROAM, fastest_step
from puzzlebobble.model.script.document import Behaviour
from puzzlebobble.model.script.live import LiveShot
from puzzlebobble.model.script.reserved import BUBBLE, DIAMETER, STEERING, to_stage
from puzzlebobble.model.script.shapes import Shape
from puzzlebobble.model.script.values import Entry
from puzzlebobble.model.script.world import World
from puzzlebobble.model.state import Hint

# All within `radius` of a box, in pixels: left, top, right, bottom, radius, and its growth a tick.
type _Hazard = tuple[float, float, float, float, float, float]

_EVERYWHERE: _Hazard = (0, 0, 0, 0, math.inf, 0)
_CLEARANCE = RADIUS * DIAMETER + 1
_STEPS_AT_ONCE = 32


class _Range:
    """All that an object may yet do, whatever triggers it."""

    def __init__(self, actor: Actor, world: World, later: list[Entry], swapped: bool) -> None:
        self.actor = actor
        opening = [do for one in actor.spec.behaviours if one.at_start for do in one.actions]
        moves = [do for do in (*opening, *later) if isinstance(do, then.Move)]
        self.speed = max(map(fastest_step, moves), default=0)
        self.reshapes = bool(actor.scale_step) or any(
            isinstance(do, then.ScaleSize | then.FlipObject | then.ArtChange) for do in later
        )
        graphics = [world.script.graphics[do.graphic] for do in later if type(do) is then.ArtChange]
        scales = [do.scale / 100 for do in later if isinstance(do, then.ScaleSize)]
        scale = max(*map(abs, actor.scale + actor.goal_scale), *scales)
        shapes = [outline(actor.spec, graphic) for graphic in (actor.graphic, *graphics)]
        # How far its hit shape can ever reach from its position.
        self.across = max(max(-shape.left, shape.right) for shape in shapes) * scale + 1
        self.down = max(max(-shape.top, shape.bottom) for shape in shapes) * scale + 1
        self.arrivals = [*filter(None, map(self._arrival, later)), *[_EVERYWHERE] * swapped]
        if self.reshapes:  # a hop keeps to its floor, so a change of size shifts it
            self.arrivals += filter(None, map(self._arrival, filter(_hops, opening)))
        self.fixed = not (self.speed or self.reshapes or self.arrivals)

    def now(self) -> _Hazard:
        actor = self.actor
        if self.reshapes:
            return self._around(actor.x, actor.y, actor.x, actor.y)
        return _hazard(actor, self.speed)

    def _around(self, left: float, top: float, right: float, bottom: float) -> _Hazard:
        x, y = self.across, self.down
        return left - x, top - y, right + x, bottom + y, 0, self.speed

    def _arrival(self, action: Entry) -> _Hazard | None:
        match action:
            case then.JumpToLocation(location=spot):
                return self._around(spot.x, spot.y, spot.x, spot.y)
            case then.JumpToArea(area=area) | then.MoveRoam(area=area):
                box = Shape.of(area)
                x, y = self._spill(self.across, box.width), self._spill(self.down, box.height)
                return box.left - x, box.top - y, box.right + x, box.bottom + y, 0, self.speed
            case then.JumpToObject() | then.MoveSwap():
                return _EVERYWHERE
        return None

    def _spill(self, reach: float, room: float) -> float:
        """How far it can stick out of an area that it was put in."""
        return max(2 * reach + ROOM_TO_ROAM - room, 0) + 2 * reach * self.reshapes


def _hops(action: Entry) -> bool:
    return isinstance(action, then.MoveRoam) and action.mode == "bounce"


def _hazard(shape: Shape, speed: float = 0) -> _Hazard:
    r = shape.radius
    return shape.left + r, shape.top + r, shape.right - r, shape.bottom - r, r, speed


class Foresight:
    """Made once the opening actions have run."""

    def __init__(self, world: World, solids: list[Actor], rules: Rules) -> None:
        self._world, self._rules = world, rules
        self._flight = lru_cache(maxsize=8)(self._fly)
        self._later: dict[int, list[Entry]] = {number: [] for number in world.actors}
        steering = []
        for owner, behaviour in world.script.document.behaviours():
            if not behaviour.at_start:
                self._later[owner.id] += behaviour.actions
                if owner.name == BUBBLE and STEERING & set(map(type, behaviour.actions)):
                    steering.append((owner.id, behaviour))
        actions = [do for later in self._later.values() for do in later]
        self._swapped = {do.object for do in actions if isinstance(do, then.MoveSwap)}

        ranges = list(map(self._range, solids))
        self._fixed = [one.actor for one in ranges if one.fixed]
        self._watched = {one.actor: one for one in ranges if not one.fixed}
        self._windows: list[tuple[float, float]] = []  # ticks at which the clock may steer a shot
        places = [hazard for bubble, one in steering for hazard in self._watch(bubble, one)]
        places += (hazard for one in self._watched.values() for hazard in one.arrivals)
        self._places = np.array(list(set(places))).reshape(-1, 6)

    def hint(self, board: Board, aim: int) -> Hint:
        """For a shot that is fired at the next tick."""
        flight = self._flight(board, aim)
        hint = Hint.of(flight, self._rules.guide_length)
        doubt = min(self._first_hazard(hint.path, flight.steps_per_tick), self._deadline(flight))
        if doubt >= len(hint.path):
            return hint
        return Hint(hint.path[: max(int(doubt), 1)], None, misses=False, certain=False)

    def _range(self, actor: Actor) -> _Range:
        number = actor.spec.id
        return _Range(actor, self._world, self._later[number], number in self._swapped)

    def _watch(self, bubble: int, behaviour: Behaviour) -> Iterator[_Hazard]:
        """Note one thing without which this behaviour cannot steer a shot."""
        for trigger in behaviour.triggers:
            match trigger:
                case when.TouchArea() | when.OverlapArea() if trigger.object == bubble:
                    yield _hazard(Shape.of(trigger.area))
                    return
                case when.TouchObject() | when.OverlapObject():
                    pair = {trigger.object, trigger.other}
                    if bubble in pair and len(pair) == 2:
                        actor = self._world.actors[(pair - {bubble}).pop()]
                        self._watched[actor] = self._watched.get(actor) or self._range(actor)
                        return
        match behaviour.triggers[0]:
            case when.TimeExact(time=time):
                self._windows.append((self._world.tick_at(time),) * 2)
            case when.TimeRandom(time=time, time2=other):
                first, last = sorted(map(self._world.tick_at, (time, other or time)))
                self._windows.append((first, last))
            case _:
                yield _EVERYWHERE

    def _fly(self, board: Board, aim: int) -> Flight:
        shot = LiveShot(board, self._rules, aim)
        while not shot.ended:
            shot.fly_a_tick(self._fixed)
        return shot.flight()

    def _deadline(self, flight: Flight) -> float:
        clock = self._world.clock
        waits = (max(first - clock, 1) for first, last in self._windows if last > clock)
        return min(waits, default=math.inf) * flight.steps_per_tick

    def _first_hazard(self, path: Floats, steps_per_tick: int) -> float:
        moving = np.array([one.now() for one in self._watched.values()]).reshape(-1, 6)
        left, top, right, bottom, radius, speed = np.concatenate([self._places, moving]).T
        for start in range(0, len(path) if len(left) else 0, _STEPS_AT_ONCE):
            some = path[start : start + _STEPS_AT_ONCE]
            xs, ys = (to_stage(0, 0) + some * (DIAMETER, -DIAMETER)).T[:, :, None]
            ticks = (start + np.arange(len(some)))[:, None] / steps_per_tick + 1
            apart = np.hypot(xs - xs.clip(left, right), ys - ys.clip(top, bottom))
            reached = (apart < radius + speed * ticks + _CLEARANCE).any(axis=1)
            if reached.any():
                return start + int(reached.argmax())
        return math.inf
