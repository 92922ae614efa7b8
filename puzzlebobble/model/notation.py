"""Rows of bubbles as text. As in Frozen Bubble, `-` is empty and 0-7 are colours."""

import re
from collections.abc import Iterable, Sequence

from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.model.popping import COLOURS, LETTERS

EMPTY = -1
LARGEST = 64  # bubbles across, and rows of them

type Rows = tuple[tuple[int, ...], ...]
type Line = tuple[int, str]  # its number in the file, and its text

_SYMBOLS = dict(enumerate("-" + LETTERS, EMPTY))
_VALUES = {case: value for value, symbol in _SYMBOLS.items() for case in (symbol, symbol.lower())}


class NotationError(ValueError):
    """Text that is no board. `line` and `column` count from 1."""

    def __init__(self, line: int, column: int, cause: str) -> None:
        super().__init__(f"line {line}, column {column}: {cause}")
        self.line, self.column, self.cause = line, column, cause


def parse_rows(lines: Sequence[Line], parity: int = 0) -> Rows:
    """Rows of one width, without the empty ones at the bottom."""
    if len(lines) > LARGEST:
        raise _error(lines[LARGEST], 0, f"a level has at most {LARGEST} rows")
    rows = [_parse_row(line) for line in lines]
    width = max([CLASSIC.columns, *map(len, rows)])
    for row, line in zip(rows[1 - parity :: 2], lines[1 - parity :: 2], strict=True):
        if len(row) == width and row[-1] != EMPTY:
            cause = f"every second row is shifted, so this one holds only {width - 1} bubbles"
            raise _error(line, width - 1, cause)
    while rows and max(rows[-1]) == EMPTY:
        rows.pop()
    return tuple(row + (EMPTY,) * (width - len(row)) for row in rows)


def format_rows(rows: Iterable[Sequence[int]], parity: int = 0) -> str:
    return "\n".join(
        "  " + _format_row(row[:-1]) if (number + parity) % 2 else _format_row(row)
        for number, row in enumerate(rows)
    )


def _format_row(row: Sequence[int]) -> str:
    return "   ".join(map(_SYMBOLS.__getitem__, row))


def _parse_row(line: Line) -> tuple[int, ...]:
    tokens = line[1].split(maxsplit=LARGEST)
    if len(tokens) > LARGEST:
        raise _error(line, LARGEST, f"a row holds at most {LARGEST} bubbles")
    try:
        return tuple(map(_VALUES.__getitem__, tokens))
    except KeyError as unknown:
        token = unknown.args[0]
        known = f"0 to 7, {', '.join(LETTERS[COLOURS:])} or -"
        cause = f"unknown cell {token[:20]!r}; write {known}, with spaces between"
        raise _error(line, tokens.index(token), cause) from None


def _error(line: Line, token: int, cause: str) -> NotationError:
    number, text = line
    starts = (match.start() for match in re.finditer(r"\S+", text))
    column = next(start for index, start in enumerate(starts) if index == token)
    return NotationError(number, column + 1, cause)
