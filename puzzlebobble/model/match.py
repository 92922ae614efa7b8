"""A run through a level pack, with scores and lives."""

from collections.abc import Iterable, Sequence
from random import Random

from puzzlebobble.model.commands import Command
from puzzlebobble.model.events import Event
from puzzlebobble.model.game import Game
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status


class Player:
    """One board's place in a match."""

    def __init__(self, game: Game, score: int = 0, lives: int | None = None) -> None:
        self.game = game
        self._earlier_score = score
        self._lives = lives or game.rules.lives

    @property
    def score(self) -> int:
        return self._earlier_score + self.game.score

    @property
    def lives(self) -> int:
        return self._lives - (self.game.status is Status.LOST)

    def begin(self, game: Game) -> None:
        """An attempt that is given up costs no life, and its points do not count."""
        if self.game.status is not Status.PLAYING:
            self._earlier_score, self._lives = self.score, self.lives
        self.game = game


class Match:
    """Boards that play the same levels with the same seeds. Solo is a match of one."""

    def __init__(
        self, levels: Sequence[Level], rules: Rules, seed: int, *, level: int = 1, boards: int = 1
    ) -> None:
        self.levels = levels
        self.level = level
        self.attempt = 1  # counts on through the levels
        self._seeds = Random(seed)
        self.players = tuple(map(Player, self._new_games(rules, boards)))
        self.wins = [0] * boards

    @property
    def status(self) -> Status:
        """Of this attempt: won when any board is clear, lost when all are."""
        statuses = {player.game.status for player in self.players}
        return next(s for s in (Status.WON, Status.PLAYING, Status.LOST) if s in statuses)

    @property
    def over(self) -> bool:
        if self.status is Status.WON:
            return self.level == len(self.levels)
        return not any(player.lives for player in self.players)

    def orders(self, board: int) -> list[Command]:
        """The match's own commands for a board's next tick."""
        return []

    def step(self, commands: Iterable[Iterable[Command]]) -> list[list[Event]]:
        """One tick: commands in and events out, board by board."""
        return [p.game.step(own) for p, own in zip(self.players, commands, strict=True)]

    def go_on(self, rules: Rules) -> None:
        """Start the next level after a win, else this one again."""
        self.attempt += 1
        self.level += self.status is Status.WON
        games = self._new_games(rules, len(self.players))
        for player, game in zip(self.players, games, strict=True):
            player.begin(game)

    def _new_games(self, rules: Rules, boards: int) -> list[Game]:
        self.rules = rules  # before the level has had its say
        level = self.levels[self.level - 1]
        seed = int(self._seeds.random() * 2**32)
        return [level.game(rules, seed) for _ in range(boards)]
