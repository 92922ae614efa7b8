"""The bot playing a level at full speed, with no outputs."""

from puzzlebobble.controller.bot import best_move
from puzzlebobble.model.commands import Swap
from puzzlebobble.model.game import Game
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status

_MOST_SHOTS = 5000  # with a ceiling that never drops, a game need not end


def solve(level: Level, rules: Rules, seed: int) -> Game:
    """The game as the bot leaves it."""
    game = Game(level.board(rules), rules, seed)
    while game.status is Status.PLAYING and game.shots < _MOST_SHOTS:
        move = best_move(game.state())
        if move.swap:
            game.step([Swap()])
        game.shoot(move.aim)
    return game
