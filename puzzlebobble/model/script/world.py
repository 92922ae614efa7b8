"""All that triggers read and actions change."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.script.actor import Actor
from puzzlebobble.model.script.script import Script

type Result = Literal["won", "lost", "timeout"]


class World:
    def __init__(self, script: Script, seed: int, understudies: Sequence[Actor] = ()) -> None:
        """`understudies` take the places of the objects that they were made from."""
        self.script = script
        self.actors = {
            spec.id: Actor(spec, script.graphics.get(spec.graphic))
            for spec in script.document.objects
        } | {actor.spec.id: actor for actor in understudies}
        self.random = Random(f"script {seed}")
        self.clock = 0  # ticks; it stops at the result
        self.clicks: Sequence[tuple[float, float]] = ()
        self.result: Result | None = None

    def end(self, result: Result) -> None:
        self.result = self.result or result

    def tick_at(self, percent: float) -> float:
        # Rounded, so that 10% of 3 seconds is tick 18 and not a hair after it.
        return round(percent / 100 * (self.script.seconds or 0) * TICK_RATE, 6)
