"""A plain Game JSON file, played on a table of its own with a pointer or a crosshair."""

from collections.abc import Callable
from functools import cache, partial

from puzzlebobble.controller.crosshair import Crosshair
from puzzlebobble.controller.panel import Round
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.script import Engine
from puzzlebobble.palette import Pixels
from puzzlebobble.scripts import Loaded, paint_round

_INTRO_TICKS = 5 * TICK_RATE // 2
_RESULT_TICKS = TICK_RATE


class BonusRound:
    def __init__(self, loaded: Loaded, seed: int) -> None:
        self._loaded = loaded
        self._engine = Engine(loaded.script, seed)
        self.crosshair = Crosshair()
        self._ticks_since_end = 0
        self._intro = _INTRO_TICKS
        self._sprites: object = None
        self._picture: Callable[[], Pixels]

    @property
    def over(self) -> bool:
        return self._ticks_since_end >= _RESULT_TICKS

    @property
    def result(self) -> str | None:
        return self._engine.result

    def tick(self) -> None:
        clicks = self.crosshair.tick()
        if self._intro:
            self._intro -= 1
        elif self._engine.finished:
            self._ticks_since_end += 1
        else:
            self._engine.step(clicks)

    def state(self) -> Round:
        script, engine = self._loaded.script, self._engine
        if engine.sprites != self._sprites:
            self._sprites = engine.sprites
            self._picture = cache(partial(paint_round, self._loaded, engine.sprites))
        left = script.seconds and max(1 - engine.ticks / TICK_RATE / script.seconds, 0)
        about = script.title, script.instructions, bool(self._intro), left, engine.result
        return Round(*about, self.crosshair.place, self._picture)
