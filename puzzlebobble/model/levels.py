"""Level packs: Frozen Bubble's text format, plus names and wider boards."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from puzzlebobble.model.board import Board
from puzzlebobble.model.notation import EMPTY, Line, NotationError, Rows, format_rows, parse_rows
from puzzlebobble.model.rules import Rules

_LONGEST_NAME = 60
_EDITOR_ROWS = 10  # Frozen Bubble's editor writes this many for every level
_WORD = re.compile(r"[^\W\d_]{2}")


class Level(NamedTuple):
    name: str
    rows: Rows

    def board(self, rules: Rules) -> Board:
        return Board.of(self.rows, rules.safe_rows)


def parse_pack(text: str) -> list[Level]:
    """Every level in `text`. Raises `NotationError` at the first fault."""
    levels = []
    for name, lines in _blocks(text):
        rows = parse_rows(lines)
        if not rows:
            raise NotationError(lines[0][0], 1, "this level has no bubbles")
        levels.append(Level(name, rows))
    if not levels:
        raise NotationError(1, 1, "there is no level here; a row looks like 6 6 4 4 - - 3 3")
    return levels


def format_pack(levels: Iterable[Level]) -> str:
    """The clean form. For unnamed 8-wide levels it is what Frozen Bubble's editor writes."""
    blocks = []
    for name, rows in levels:
        padding = [(EMPTY,) * len(rows[0])] * (_EDITOR_ROWS - len(rows))
        heading = f"# {name}\n" if name else ""
        blocks.append(f"{heading}{format_rows([*rows, *padding])}\n")
    return "\n".join(blocks)


def _blocks(text: str) -> Iterator[tuple[str, list[Line]]]:
    """Each run of rows, with the last name above it."""
    name = ""
    lines: list[Line] = []
    for number, line in enumerate([*text.splitlines(), ""], 1):
        content = line.strip()
        if content and not _is_name(content):
            lines.append((number, line))
            continue
        if lines:
            yield name, lines
            name, lines = "", []
        if content:
            words = " ".join(content.lstrip("#").split())[:_LONGEST_NAME]
            name = "".join(filter(str.isprintable, words)).strip()


def _is_name(line: str) -> bool:
    if line.startswith("#") or (line[0].isalpha() and line[1:2].strip()):
        return True
    if not _WORD.search(line):
        return False
    # "100 Easy Levels" is a title, but a row with one slip in it must be refused, not skipped.
    tokens = line.split()
    return 2 * sum(1 for token in tokens if _WORD.search(token)) >= len(tokens)
