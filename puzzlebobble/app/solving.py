"""The `solve` command."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from puzzlebobble.controller.bot.search import finish
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.bot.solver import par_from, solve
from puzzlebobble.model.levels import Level
from puzzlebobble.model.state import Status
from puzzlebobble.settings import Settings


class Verdict(NamedTuple):
    """`shots` and `score` are those of the best try."""

    level: int
    name: str
    won: bool
    shots: int
    score: int
    wins: int
    tries: int
    par: int | None  # as the bot would set it


def verdicts(levels: Sequence[Level], settings: Settings, seeds: range) -> Iterator[Verdict]:
    rules, skill = settings.game_rules(), SKILLS[settings.bot.skill]
    for number, level in enumerate(levels, 1):
        games = [finish(solve(level, rules, skill, seed)) for seed in seeds]
        wins = [game for game in games if game.status is Status.WON]
        best = min(wins, key=lambda game: game.shots, default=games[0])
        result = bool(wins), best.shots, best.score, len(wins), len(games), par_from(games)
        yield Verdict(number, level.name, *result)


def print_json(found: Iterable[Verdict]) -> None:
    for verdict in found:
        print(json.dumps(verdict._asdict()), flush=True)


def print_table(found: Iterable[Verdict], count: int) -> None:
    numbers = (Column(heading, justify="right") for heading in ("Shots", "Score", "Fair par"))
    table = Table(Column("Level", justify="right"), "Name", "Result", *numbers, box=box.SIMPLE_HEAD)
    bar, won = Console(stderr=True), 0
    for one in track(
        found, "Playing", count, console=bar, transient=True, disable=not bar.is_terminal
    ):
        words = (
            ("won" if one.won else "lost") if one.tries == 1 else f"won {one.wins} of {one.tries}"
        )
        result = Text(words, "green" if one.won else "red")
        figures = str(one.shots), f"{one.score:,}", str(one.par or "")
        table.add_row(str(one.level), Text(one.name), result, *figures)
        won += one.won
    Console().print(
        table,
        f"Won {won} of {count}. A level that is lost may fall to more --tries."
        if won < count
        else f"Won all {count}.",
    )
