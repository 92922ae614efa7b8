"""One board of a running match, with its loose bubbles and the bot's advice."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebobble.controller.bot.player import Pondering
from puzzlebobble.controller.bot.search import Move, ranked_moves
from puzzlebobble.controller.snapshot import Advice, Table
from puzzlebobble.model.events import Event
from puzzlebobble.model.flights import guide
from puzzlebobble.model.loose import Loose
from puzzlebobble.model.match import Player
from puzzlebobble.model.state import GameState, Status


class Seat:
    """Lasts for one attempt at a level."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._loose = Loose(player.game.board.size, player.game.rules)
        self._asked: tuple[GameState, Pondering[list[Move]]] | None = None
        self.table = self._table(())

    def ask_for_advice(self) -> None:
        game = self.table.game
        if not self._asked and game.status is Status.PLAYING and not game.shot:
            self._asked = game, Pondering(ranked_moves(game, look_ahead=True))

    def follow(self, events: Sequence[Event]) -> None:
        """Catch up with a tick of the game."""
        self.table = self._table((*events, *self._loose.step(events)))

    def stand_still(self) -> None:
        if self.table.events:
            self.table = replace(self.table, events=())

    def _table(self, events: tuple[Event, ...]) -> Table:
        player, game = self._player, self._player.game.state()
        return Table(
            game, self._loose.state, player.score, player.lives, events, self._advice(game)
        )

    def _advice(self, now: GameState) -> Advice | None:
        if self._asked and (now.shot or now.shots != self._asked[0].shots):
            self._asked = None
        if not self._asked or not (moves := self._asked[1].tick()):
            return None
        then, (aim, swap, _) = self._asked[0], moves[0]
        colour = then.next if swap else then.loaded
        return self.table.advice or Advice(guide(then.board, then.rules, aim), colour)
