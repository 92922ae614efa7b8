"""Boards against each other, round after round. The last one standing wins the round."""

import math
from collections.abc import Iterable, Sequence

from puzzlebobble.model import events as ev
from puzzlebobble.model.commands import Attack, Command, Prevail
from puzzlebobble.model.game import Game
from puzzlebobble.model.generated import endless_start
from puzzlebobble.model.match import Match, Player
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status

_COLOURS = 6  # with fewer, the first shots drop half the board on the opponent


class Versus(Match):
    """A board's handicap is added to each attack on it."""

    def __init__(self, rules: Rules, seed: int, handicaps: Sequence[int], rounds: int) -> None:
        self._handicaps = handicaps
        self._rounds = rounds
        super().__init__([], rules, seed, boards=len(handicaps))

    @property
    def over(self) -> bool:
        return max(self.wins) >= self._rounds

    def orders(self, board: int) -> list[Command]:
        return self._orders[board]

    def step(self, commands: Iterable[Iterable[Command]]) -> list[list[ev.Event]]:
        reports = super().step(commands)
        self._orders: list[list[Command]] = [[] for _ in reports]
        standing = [n for n, one in enumerate(self.players) if one.game.status is Status.PLAYING]
        if len(standing) == 1:
            self._orders[standing[0]].append(Prevail())
        for board, events in enumerate(reports):
            for event in events:
                if isinstance(event, ev.Surplus):
                    self._send(event.count, [other for other in standing if other != board])
                self.wins[board] += isinstance(event, ev.Won)
        return reports

    def go_on(self, rules: Rules) -> None:
        self.attempt += 1
        self.players = tuple(map(Player, self._new_games(rules, len(self.players))))

    def _send(self, count: int, victims: list[int]) -> None:
        for victim in victims:
            if (share := math.ceil(count / len(victims)) + self._handicaps[victim]) > 0:
                self._orders[victim].append(Attack(share))

    def _new_games(self, rules: Rules, boards: int) -> list[Game]:
        self.levels = [endless_start(int(self._seeds.random() * 2**32), _COLOURS)]
        self._orders = [[] for _ in range(boards)]
        return super()._new_games(rules, boards)
