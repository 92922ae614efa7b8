"""The bot playing a level at full speed, with no outputs."""

from collections.abc import Sequence
from random import Random
from statistics import median_high

from puzzlebobble.controller.bot.search import Thought
from puzzlebobble.controller.bot.skills import Skill, choose
from puzzlebobble.model.commands import Swap
from puzzlebobble.model.game import Game
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status

_MOST_SHOTS = 3000  # with a ceiling that never drops, a game need not end
_PAR_ALLOWANCE = 1.15


def solve(level: Level, rules: Rules, skill: Skill, seed: int) -> Thought[Game]:
    """The game as the bot leaves it."""
    game, random = Game(level.board(rules), level.rules(rules), seed), Random(f"bot {seed}")
    while game.status is Status.PLAYING and game.shots < _MOST_SHOTS:
        move = yield from choose(game.state(), skill, random)
        game.step([Swap()] * move.swap)
        game.shoot(move.aim)
        yield from [None] * 8  # a whole flight is that many slices' work
    return game


def par_from(games: Sequence[Game]) -> int | None:
    """A little more than the bot's usual winning count."""
    shots = [game.shots for game in games if game.status is Status.WON]
    return round(median_high(shots) * _PAR_ALLOWANCE) if shots else None
