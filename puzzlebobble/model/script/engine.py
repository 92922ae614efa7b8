"""Running a script, tick by tick."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.script import then, when
from puzzlebobble.model.script.actions import EFFECTS
from puzzlebobble.model.script.actor import Actor, Sprite
from puzzlebobble.model.script.document import Behaviour
from puzzlebobble.model.script.script import Script
from puzzlebobble.model.script.triggers import TESTS, Test
from puzzlebobble.model.script.values import HEIGHT, WIDTH
from puzzlebobble.model.script.world import Result, World

_OUTRO_TICKS = round(1.5 * TICK_RATE)
_FIRST_QUEUED_VERSION = 5

type Click = tuple[float, float]
type _Effects = list[Callable[[], None]]


class Engine(World):
    """The same seed and the same clicks at the same ticks give the same game."""

    def __init__(self, script: Script, seed: int, understudies: Sequence[Actor] = ()) -> None:
        super().__init__(script, seed, understudies)
        self.ticks = 0
        self._queued = script.document.version >= _FIRST_QUEUED_VERSION
        self._last_tick = self.tick_at(100)
        self._out_of_time: Result = "timeout"
        self._rules: list[tuple[list[Test], _Effects]] = []
        opening: list[_Effects] = []
        for owner, behaviour in script.document.behaviours():
            actor = self.actors[owner.id]
            effects: _Effects = [
                partial(EFFECTS[type(action)], self, actor, action) for action in behaviour.actions
            ]
            if behaviour.at_start:
                opening.append(effects)
            else:
                self._rules.append(([TESTS[type(t)](self, t) for t in behaviour.triggers], effects))
                if _judges_at_the_end(behaviour):
                    self._out_of_time = "lost"
        _run(opening)

    @property
    def seconds(self) -> float:
        """On the clock, which stops at the result."""
        return min(self.clock / TICK_RATE, self.script.seconds or self.clock)

    @property
    def finished(self) -> bool:
        return self.ticks >= self.clock + _OUTRO_TICKS

    @property
    def sprites(self) -> tuple[Sprite, ...]:
        """Back to front."""
        return tuple(actor.sprite() for actor in self.actors.values() if actor.graphic.frame_width)

    def step(self, clicks: Sequence[Click] = ()) -> None:
        self.ticks += 1
        self.clicks = ()
        if self.result is None:
            self.clock += 1
            if clicks:
                self.clicks = [(x, y) for x, y in clicks if 0 <= x <= WIDTH and 0 <= y <= HEIGHT]
        _run(list(self._due()) if self._queued else self._due())
        for actor in self.actors.values():
            actor.advance()
        if self.clock > self._last_tick and self.script.seconds:
            self.end(self._out_of_time)

    def _due(self) -> Iterator[_Effects]:
        for tests, effects in self._rules:
            for test in tests:
                if not test():
                    break
            else:
                yield effects


def _run(due: Iterable[_Effects]) -> None:
    for effects in due:
        for effect in effects:
            effect()


def _judges_at_the_end(behaviour: Behaviour) -> bool:
    """A game that is meant to last its whole time, and then fails its test, is lost outright."""
    return when.TimeExact(100) in behaviour.triggers and then.GameWin() in behaviour.actions


def simulate(
    script: Script, clicks: Mapping[int, Sequence[Click]], seed: int = 0
) -> tuple[str, float]:
    """The result and its time. Ticks count from 1; clicks at tick 0 join those of the first."""
    if script.seconds is None:
        raise ValueError("a stage with no time limit cannot be simulated")
    engine = Engine(script, seed)
    engine.step([*clicks.get(0, ()), *clicks.get(1, ())])
    while engine.result is None:
        engine.step(clicks.get(engine.ticks + 1, ()))
    return engine.result, engine.seconds
