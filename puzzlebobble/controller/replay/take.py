"""The record of one attempt at a level: all that is needed to play it again, and to check it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from puzzlebobble.model.commands import Command
from puzzlebobble.model.game import Game
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.levels import Level
from puzzlebobble.model.match import Match, Player
from puzzlebobble.model.notation import format_rows, parse_rows
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.script import parse_script

type Number = Annotated[int, Meta(ge=1, le=10**9)]


class Heading(Struct, frozen=True, omit_defaults=True):
    attempt: Number
    level: Number
    name: Annotated[str, Meta(max_length=100)]
    par: Number
    seed: int
    score: Annotated[int, Meta(ge=0, le=2**62)]  # and lives: before this attempt
    lives: Annotated[int, Meta(ge=1, le=9)]
    board: tuple[str, ...]
    rules: Rules
    script: str = ""

    @classmethod
    def of(cls, match: Match, number: int) -> Heading:
        player, level = match.players[0], match.levels[match.level - 1]
        rows = tuple(" ".join(row.split()) for row in format_rows(level.rows).splitlines())
        standing = player.game.seed, player.score, player.lives
        about = match.attempt, number, level.name, level.shots_to_beat
        return cls(
            *about, *standing, rows, player.game.rules, level.script.source if level.script else ""
        )

    def stage(self) -> Level:
        if self.script and (stage := parse_script(self.script).level):
            return stage
        return Level(self.name, parse_rows(list(enumerate(self.board, 1))), par=self.par)

    def player(self) -> Player:
        return Player(self.stage().game(self.rules, self.seed), self.score, self.lives)


class Landed(NamedTuple):
    """How a shot turned out."""

    tick: int
    colour: int
    cell: Cell | None

    def __str__(self) -> str:
        end = "row {}, column {}".format(*self.cell) if self.cell else "the gutter"
        return f"colour {self.colour} to {end} at tick {self.tick}"


@dataclass
class Take:
    heading: Heading
    commands: dict[int, list[Command]] = field(default_factory=dict)  # by tick, from 1
    shots: list[Landed] = field(default_factory=list)
    ticks: int = 0
    score: int = 0

    def note(self, game: Game, commands: Sequence[Command]) -> None:
        """Add the tick that `game` has just taken."""
        self.ticks, self.score = game.ticks, game.score
        if commands:
            self.commands[game.ticks] = list(commands)
        if game.last_shot and len(self.shots) < game.shots:
            self.shots.append(
                Landed(game.ticks, game.last_shot.colour, game.last_shot.flight.landing)
            )

    def disagreement(self) -> str | None:
        """Play it again under today's rules, and say where that first turns out otherwise."""
        game, again = self.heading.player().game, Take(self.heading)
        for tick in range(1, self.ticks + 1):
            game.step(self.commands.get(tick, ()))
            again.note(game, ())
        for number in range(max(len(self.shots), len(again.shots))):
            then, now = (
                next(iter(one.shots[number : number + 1]), "no shot") for one in (self, again)
            )
            if then != now:
                return f"shot {number + 1} was {then}, but is now {now}"
        if again.score != self.score:
            return (
                f"the score after shot {len(self.shots)} was {self.score}, but is now {again.score}"
            )
        return None
