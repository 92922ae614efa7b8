"""Level packs: Frozen Bubble's text format, plus headings, special bubbles and wider boards."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.model.notation import (
    EMPTY,
    Line,
    NotationError,
    Rows,
    format_rows,
    parse_rows,
)
from puzzlebobble.model.popping import COLOURS, LETTERS
from puzzlebobble.model.rules import Rules

if TYPE_CHECKING:
    from puzzlebobble.model.game import Game
    from puzzlebobble.model.script import Script

LONGEST_NAME = 60
LONGEST_TIP = 100
_EDITOR_ROWS = 10  # Frozen Bubble's editor writes this many for every level
_BUBBLES_A_SHOT = 2.2  # for the par of a level that gives none
_WORD = re.compile(r"[^\W\d_]{2}")
_RUN_TOGETHER = re.compile(rf"[-\s{LETTERS}]{{5,}}", re.IGNORECASE)  # a row, if short of a space
_DETAIL = re.compile(r"(slope|par|tip)\s*[:=]\s*(.*)", re.IGNORECASE)
_MISSPELT_SLOPE = re.compile(r"s[lope]{3,5}\s*[:=]\s*[\d.]+°?", re.IGNORECASE)
_PLAIN = frozenset(range(COLOURS))


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    rows: Rows
    slope: float | None = None  # None: as the settings say
    par: int | None = None
    tip: str = ""
    # Comment lines, as they were written. Only a pack's last level has any below.
    above: tuple[str, ...] = field(default=(), compare=False)
    below: tuple[str, ...] = field(default=(), compare=False)
    script: Script | None = None

    def board(self, rules: Rules) -> Board:
        # A script's positions are for the classic height, whatever the settings say.
        return Board.of(self.rows, CLASSIC.rows if self.script else rules.safe_rows)

    def game(self, rules: Rules, seed: int) -> Game:
        """A fresh attempt."""
        from puzzlebobble.model.game import Game  # it generates levels, so it imports this module

        board, rules = self.board(rules), self.rules(rules)
        if self.script is None:
            return Game(board, rules, seed)
        from puzzlebobble.model.script.stage import StageGame  # which ordinary play never loads

        return StageGame(self.script, board, rules, seed)

    def rules(self, usual: Rules) -> Rules:
        if self.slope is None:
            return usual
        rules = replace(usual, slope=self.slope)
        return replace(rules, speed=max(rules.speed, rules.slowest_speed))

    @property
    def playable(self) -> bool:
        return any(not _PLAIN.isdisjoint(row) for row in self.rows)

    @property
    def shots_to_beat(self) -> int:
        bubbles = sum(len(row) - row.count(EMPTY) for row in self.rows)
        return self.par or math.ceil(bubbles / _BUBBLES_A_SHOT)

    def stars(self, shots: int) -> int:
        """For a clear in this many shots."""
        return 1 + (shots <= math.ceil(1.5 * self.shots_to_beat)) + (shots <= self.shots_to_beat)


def parse_pack(text: str) -> list[Level]:
    """Every level in `text`. Raises `NotationError` at the first fault."""
    levels: list[Level] = []
    for heading, lines in _blocks(text):
        if lines:
            levels.append(Level(rows=parse_rows(lines), **_read_heading(heading)))
            if not levels[-1].playable:
                raise NotationError(lines[0][0], 1, "this level has no bubbles of any colour")
        elif levels:
            levels[-1] = replace(levels[-1], below=tuple(line for _, line in heading))
    if not levels:
        raise NotationError(1, 1, "there is no level here; a row looks like 6 6 4 4 - - 3 3")
    return levels


def format_pack(levels: Iterable[Level], *, comments: bool = False) -> str:
    """The clean form. For plain 8-wide levels it is what Frozen Bubble's editor writes."""
    blocks: list[str] = []
    below: list[str] = []
    for level in levels:
        above = list(level.above) if comments else []
        below += level.below if comments else ()
        # The last line of a heading is the name, so under comments even no name needs a line.
        heading = [*above, f"# {level.name}".strip()] if level.name or above else []
        details = {"slope": level.slope, "par": level.par, "tip": level.tip or None}
        heading += [
            f"# {key}: {value if isinstance(value, str) else format(value, 'g')}"
            for key, value in details.items()
            if value is not None
        ]
        padding = [(EMPTY,) * len(level.rows[0])] * (_EDITOR_ROWS - len(level.rows))
        blocks.append("\n".join([*heading, format_rows([*level.rows, *padding]), ""]))
    return "\n".join([*blocks, "\n".join([*below, ""])] if below else blocks)


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    words = "".join(filter(str.isprintable, " ".join(text.split())))
    return " ".join(words.split())[:longest].rstrip()


def as_name(text: str) -> str:
    """Tidied so that, written above a level, it reads back as the same name."""
    name = tidy(tidy(text, len(text)).lstrip("# "))
    like_a_setting = _DETAIL.fullmatch(name) or _MISSPELT_SLOPE.fullmatch(name)
    return tidy(re.sub("[:=]", " ", name)) if like_a_setting else name


def _blocks(text: str) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each run of rows, after the lines of text above it. The last may have no rows."""
    heading: list[Line] = []
    lines: list[Line] = []
    for number, line in enumerate([*text.splitlines(), ""], 1):
        content = line.strip()
        if content and not _is_text(content):
            lines.append((number, line))
            continue
        if lines:
            yield heading, lines
            heading, lines = [], []
        if content:
            heading.append((number, content))
    yield heading, lines


def _read_heading(heading: list[Line]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    comments = []
    for number, line in heading:
        if detail := _DETAIL.fullmatch(line.lstrip("#").strip()):
            key, value = detail[1].lower(), detail[2]
            found[key] = tidy(value, LONGEST_TIP) if key == "tip" else _number(key, value, number)
        elif _MISSPELT_SLOPE.fullmatch(line.lstrip("#").strip()):
            raise NotationError(number, 1, "unknown setting; did you mean slope?")
        else:
            comments.append(line)
    name = as_name(comments.pop()) if comments else ""
    return found | {"name": name, "above": tuple(comments)}


def _number(key: str, text: str, line: int) -> float:
    pattern, least, most = {"slope": (r"\d\d?(\.\d{1,3})?", 0, 90), "par": (r"\d{1,4}", 1, 9999)}[
        key
    ]
    text = text.removesuffix("°").strip()
    if not re.fullmatch(pattern, text, re.ASCII) or not least <= float(text) <= most:
        raise NotationError(line, 1, f"{key} must be a number from {least} to {most}")
    return float(text) if key == "slope" else int(text)


def _is_text(line: str) -> bool:
    if _RUN_TOGETHER.fullmatch(line):
        return False
    if line.startswith("#") or (line[0].isalpha() and line[1:2].strip()):
        return True
    if not _WORD.search(line):
        return False
    # "100 Easy Levels" is a title, but a row with one slip in it must be refused, not skipped.
    tokens = line.split()
    return 2 * sum(1 for token in tokens if _WORD.search(token)) >= len(tokens)
