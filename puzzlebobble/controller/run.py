"""One game, from its first level to its last life."""

from collections.abc import Sequence

from puzzlebobble.controller.bot.skills import Skill
from puzzlebobble.controller.course import Course
from puzzlebobble.controller.replay.archive import Album
from puzzlebobble.controller.replay.take import Heading, Take
from puzzlebobble.controller.scoring import Scorer
from puzzlebobble.controller.seat import Seat
from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model.commands import Command
from puzzlebobble.model.state import Status
from puzzlebobble.progress import Progress
from puzzlebobble.settings import Settings


class Run:
    """Played by the bot if it is given a skill for it. Only a person's game sets records."""

    def __init__(
        self,
        course: Course,
        settings: Settings,
        level: int,
        progress: Progress,
        album: Album | None,
        bot: Skill | None,
    ) -> None:
        self.course = course
        self.match = course.match(settings, level)
        self.bot = bot
        self.scorer = None if bot else Scorer(progress, course, self.match)
        self.ticks_since_end = 0
        self._album = album
        self._take_seats()

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(seat.table for seat in self.seats)

    def step(self, commands: Sequence[Command]) -> None:
        was_playing = self.match.status is Status.PLAYING
        given = [seat.commands(commands) for seat in self.seats]
        reports = self.match.step(given)
        for seat, events in zip(self.seats, reports, strict=True):
            seat.follow(events)
        self.ticks_since_end = 0 if was_playing else self.ticks_since_end + 1
        if was_playing and self._take:
            self._take.note(self.match.players[0].game, given[0])
        if was_playing and self.match.status is not Status.PLAYING:
            self.record()

    def stand_still(self) -> None:
        for seat in self.seats:
            seat.stand_still()

    def go_on(self, settings: Settings) -> None:
        """The next level after a win, else this one again."""
        self.match.go_on(self.course.rules(settings))
        self._take_seats()

    def record(self, name: str = "") -> None:
        if self.scorer:
            self.scorer.enter(name)
        if self._album:
            self._album.save()

    def _take_seats(self) -> None:
        self.ticks_since_end = 0
        self.seats = [Seat(player, self.bot) for player in self.match.players]
        self._take: Take | None = None
        if self._album:
            self._take = self._album.add(Heading.of(self.match))
