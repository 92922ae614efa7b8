"""One board of a running match, with its loose bubbles and, if no person plays it, its bot."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebobble.controller.bot.player import Bot
from puzzlebobble.controller.bot.skills import Skill
from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model.commands import Command
from puzzlebobble.model.events import Event
from puzzlebobble.model.loose import Loose
from puzzlebobble.model.match import Player


class Seat:
    """Lasts for one attempt at a level."""

    def __init__(self, player: Player, bot: Skill | None) -> None:
        self._player = player
        self._bot = Bot(bot, player.game.seed) if bot else None
        self._loose = Loose(player.game.board.size, player.game.rules)
        self.table = self._table(())

    def commands(self, from_person: Sequence[Command]) -> Sequence[Command]:
        return self._bot.commands(self.table.game) if self._bot else from_person

    def follow(self, events: Sequence[Event]) -> None:
        """Catch up with a tick of the game."""
        self.table = self._table((*events, *self._loose.step(events)))

    def stand_still(self) -> None:
        if self.table.events:
            self.table = replace(self.table, events=())

    def _table(self, events: tuple[Event, ...]) -> Table:
        player = self._player
        return Table(player.game.state(), self._loose.state, player.score, player.lives, events)
