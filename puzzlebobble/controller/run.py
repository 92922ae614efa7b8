"""One game, from its first level to its last life."""

from collections.abc import Callable, Sequence

from puzzlebobble.controller.bot.player import Bot
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.course import Course
from puzzlebobble.controller.replay.archive import Album
from puzzlebobble.controller.replay.take import Heading, Take
from puzzlebobble.controller.roster import KEYS, Place
from puzzlebobble.controller.scoring import Scorer
from puzzlebobble.controller.seat import Seat
from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model.commands import Command
from puzzlebobble.model.match import Player
from puzzlebobble.model.state import Status
from puzzlebobble.progress import Progress
from puzzlebobble.settings import Settings


class Run:
    """Only a game that one person plays alone sets records."""

    def __init__(
        self,
        course: Course,
        settings: Settings,
        level: int,
        kinds: Sequence[str],
        progress: Progress,
        album: Album | None,
    ) -> None:
        self.course = course
        self.match = course.match(settings, level, len(kinds))
        boards = len(self.match.players)
        self.places = [Place(kind, index % boards) for index, kind in enumerate(kinds)]
        self.bots_only = all(kind in SKILLS for kind in kinds)
        alone = len(kinds) == 1 and not self.bots_only
        self.scorer = Scorer(progress, course, self.match) if alone else None
        self.seats: list[Seat] = []
        self.ticks_since_end = 0
        self._album = album
        self._take_seats()

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(seat.table for seat in self.seats)

    @property
    def turn(self) -> int | None:
        """The place that shoots next, where several share a board."""
        if len(self.places) == len(self.seats):
            return None
        game = self.match.players[0].game
        return (game.shots + bool(game.shot)) % len(self.places)

    def place_of(self, source: str, *, guest: bool = False) -> Place | None:
        """A device of this machine that has no seat of its own helps the keys."""
        wanted = (source,) if guest else (source, KEYS)
        return next((one for name in wanted for one in self.places if one.source == name), None)

    def step(self, from_people: Callable[[Place], Sequence[Command]]) -> None:
        was_playing, turn = self.match.status is Status.PLAYING, self.turn
        given = [list(self.match.orders(board)) for board in range(len(self.seats))]
        for index, place in enumerate(self.places):
            if turn in (None, index):
                given[place.board] += self._from_bot(place) if place.skill else from_people(place)
        for seat, events in zip(self.seats, self.match.step(given), strict=True):
            seat.follow(events)
        self.ticks_since_end = 0 if was_playing else self.ticks_since_end + 1
        if was_playing and self._take:
            self._take.note(self.match.players[0].game, given[0])
        if was_playing and self.match.status is not Status.PLAYING:
            self.record()

    def stand_still(self) -> None:
        for seat in self.seats:
            seat.stand_still()

    def go_on(self, settings: Settings, prize: int = 0) -> None:
        """The next level after a win, else this one again."""
        self.match.go_on(self.course.rules(settings))
        players = self.match.players
        self.match.players = tuple(
            Player(one.game, one.score + prize, one.lives) for one in players
        )
        self._take_seats()

    def record(self, name: str = "") -> None:
        if self.scorer:
            self.scorer.enter(name)
        if self._album:
            self._album.save()

    def _from_bot(self, place: Place) -> Sequence[Command]:
        assert place.skill
        game = self.match.players[place.board].game
        place.bot = place.bot or Bot(place.skill, game.seed + self.places.index(place))
        return place.bot.commands(self.seats[place.board].table.game)

    def _take_seats(self) -> None:
        self.ticks_since_end = 0
        self.seats = list(map(Seat, self.match.players))
        for place in self.places:
            place.bot = None
        self._take: Take | None = (
            self._album.add(Heading.of(self.match, self.course.number(self.match.level)))
            if self._album
            else None
        )
