"""The bot at a table, tick by tick."""

from collections.abc import Iterator
from random import Random

from puzzlebobble.controller.bot.search import Thought
from puzzlebobble.controller.bot.skills import Skill, choose
from puzzlebobble.model.commands import Aim, Command, Fire, Swap
from puzzlebobble.model.state import GameState, Status

_SLICES_PER_TICK = 16  # about 2 ms; counted, as the controller reads no clock


class Pondering[T]:
    """A thought that is given a little time in each tick."""

    def __init__(self, thought: Thought[T]) -> None:
        self.result: T | None = None
        self._thought = thought

    def tick(self) -> T | None:
        try:
            for _ in range(_SLICES_PER_TICK if self.result is None else 0):
                next(self._thought)
        except StopIteration as done:
            self.result = done.value
        return self.result


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._random = Random(f"bot {seed}")
        self._turn: Iterator[list[Command]] = iter(())
        self._shots: int | None = None

    def commands(self, state: GameState) -> list[Command]:
        if state.status is not Status.PLAYING or state.shot:
            return []
        if state.shots != self._shots:
            self._shots, self._turn = state.shots, self._take_turn(state)
        return next(self._turn, [])

    def _take_turn(self, state: GameState) -> Iterator[list[Command]]:
        pondering = Pondering(choose(state, self._skill, self._random))
        while (move := pondering.tick()) is None:
            yield []
        if move.swap:
            yield [Swap()]
        aim, most = state.aim, self._skill.notches_per_tick
        while aim != move.aim:
            aim += min(max(move.aim - aim, -most), most)
            yield [Aim(aim)]
        yield from [[]] * self._skill.pause_ticks
        yield [Fire()]
