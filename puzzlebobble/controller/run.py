"""One game, from its first level to its last life."""

from collections.abc import Sequence

from puzzlebobble.controller.bot.skills import Skill
from puzzlebobble.controller.scoring import Scorer
from puzzlebobble.controller.seat import Seat
from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model.commands import Command
from puzzlebobble.model.match import Match
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status
from puzzlebobble.progress import Progress


class Run:
    """Played by the bot if it is given a skill for it. Only a person's game sets records."""

    def __init__(self, match: Match, progress: Progress, bot: Skill | None) -> None:
        self.match = match
        self.bot = bot
        self.scorer = None if bot else Scorer(progress, match)
        self.ticks_since_end = 0
        self._take_seats()

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(seat.table for seat in self._seats)

    def step(self, commands: Sequence[Command]) -> None:
        was_playing = self.match.status is Status.PLAYING
        reports = self.match.step(seat.commands(commands) for seat in self._seats)
        for seat, events in zip(self._seats, reports, strict=True):
            seat.follow(events)
        self.ticks_since_end = 0 if was_playing else self.ticks_since_end + 1
        if was_playing and self.match.status is not Status.PLAYING:
            self.record()

    def stand_still(self) -> None:
        for seat in self._seats:
            seat.stand_still()

    def go_on(self, rules: Rules) -> None:
        """The next level after a win, else this one again."""
        self.match.go_on(rules)
        self._take_seats()

    def record(self, name: str = "") -> None:
        if self.scorer:
            self.scorer.enter(name)

    def _take_seats(self) -> None:
        self.ticks_since_end = 0
        self._seats = [Seat(player, self.bot) for player in self.match.players]
