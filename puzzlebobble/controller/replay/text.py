"""Replays as text. `docs/replays.md` describes the format."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

import msgspec

from puzzlebobble.controller.replay.take import Heading, Landed, Take
from puzzlebobble.errors import InputError
from puzzlebobble.model.commands import Aim, Command
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings import check_rules

VERSION = 1
LONGEST_TICKS = 24 * 3600 * TICK_RATE
FIRST_LINE, _LAST_LINE = "puzzlebobble replay", "the end"
_BY_WORD: dict[str, type[Command]] = {
    kind.__name__.lower(): kind for kind in get_args(Command.__value__)
}
_ENTRY = re.compile(r"(\d{1,8})\s+([a-z]+)((?:\s+-?\d{1,19})*+)", re.ASCII)


def format_replay(takes: Iterable[str]) -> str:
    """From takes that `format_take` has written."""
    return "\n".join([f"{FIRST_LINE} {VERSION}\n", *takes, f"{_LAST_LINE}\n"])


def format_take(take: Take) -> str:
    shots = {shot.tick: shot for shot in take.shots}
    lines = [f"attempt {msgspec.json.encode(take.heading).decode()}"]
    turning_at = 0  # the tick at which one more aim could join the last line
    for tick in sorted(take.commands.keys() | shots):
        for command in take.commands.get(tick, ()):
            values = "".join(f" {getattr(command, name)}" for name in command.__match_args__)
            if isinstance(command, Aim) and tick == turning_at:
                lines[-1] += values
            else:
                lines.append(f"{tick} {type(command).__name__.lower()}{values}")
            turning_at = tick + 1 if isinstance(command, Aim) else 0
        if shot := shots.get(tick):
            lines.append(" ".join(map(str, (tick, "shot", shot.colour, *(shot.cell or ())))))
            turning_at = 0
    return "\n".join([*lines, f"{take.ticks} end {take.score}\n"])


def parse_replay(text: str, place: str) -> list[Take]:
    """Raises `InputError`, naming `place` and the line."""
    lines = [
        (n, line.strip()) for n, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()
    ]
    start = next(
        (i for i, (_, line) in enumerate(lines[:9]) if _words(line).startswith(FIRST_LINE)), None
    )
    if start is None:
        raise InputError(f"{place}:1: not a puzzlebobble replay")
    if _words(lines[start][1]) != f"{FIRST_LINE} {VERSION}":
        raise InputError(f"{place}:{lines[start][0]}: a replay from a newer puzzlebobble")
    if _words(lines[-1][1]) != _LAST_LINE:
        raise InputError(f"{place}:{lines[-1][0]}: the replay is cut off here")
    takes = list(_takes(lines[start + 1 :], place))
    if not takes:
        raise InputError(f"{place}: the replay holds no game")
    if sum(take.ticks for take in takes) > LONGEST_TICKS:
        raise InputError(f"{place}: longer than the limit of 24 hours")
    return takes


def _words(line: str) -> str:
    return " ".join(line.lower().split())


def _takes(lines: list[tuple[int, str]], place: str) -> Iterator[Take]:
    take: Take | None = None
    for number, line in lines:
        try:
            if take:
                _add_entry(take, line.lower())
            elif number != lines[-1][0]:
                take = Take(_parse_heading(line))
        except (ValueError, RecursionError, InputError) as error:
            raise InputError(f"{place}:{number}: {error}") from None
        if take and take.ticks:
            yield take
            take = None


def _parse_heading(line: str) -> Heading:
    if line[:7].lower() != "attempt":
        raise ValueError("expected an attempt here")
    heading = msgspec.json.decode(line[7:], type=Heading)
    check_rules(heading.rules)
    heading.player()
    return heading


def _add_entry(take: Take, line: str) -> None:
    entry = _ENTRY.fullmatch(line)
    tick, word = (int(entry[1]), entry[2]) if entry else (0, "")
    values = list(map(int, entry[3].split())) if entry else []
    match word, values:
        case "aim", [_, *_]:
            for later, notch in enumerate(values, tick):
                take.commands.setdefault(later, []).append(Aim(notch))
        case "shot", [colour, *cell] if len(cell) in (0, 2):
            take.shots.append(Landed(tick, colour, Cell(*cell) if cell else None))
        case "end", [score] if tick:
            take.ticks, take.score = tick, score
        case _ if word in _BY_WORD and len(values) == len(_BY_WORD[word].__match_args__):
            take.commands.setdefault(tick, []).append(_BY_WORD[word](*values))
        case _:
            raise ValueError(f"cannot read {line[:40]!r}; expected a tick, a word and numbers")
