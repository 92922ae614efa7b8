"""A level pack being edited, with its history and its file."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from puzzlebobble.errors import InputError
from puzzlebobble.files import write_atomically
from puzzlebobble.model.geometry import CLASSIC, Cell
from puzzlebobble.model.levels import Level, format_pack
from puzzlebobble.model.notation import EMPTY, LARGEST, Rows
from puzzlebobble.packs import load_pack

_BLANK = Level("", ((EMPTY,) * CLASSIC.columns,))
_REMEMBERED = 1000  # steps of undo


class _Version(NamedTuple):
    levels: tuple[Level, ...]
    place: int


class Draft:
    """A file that does not exist yet, or is empty, starts as one empty level."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file_state = self._stat()
        written = self._file_state and path.stat().st_size
        self.levels = tuple(load_pack(path)) if written else (_BLANK,)
        self.index = 0
        self._saved = self.levels
        self._undo: deque[_Version] = deque(maxlen=_REMEMBERED)
        self._redo: list[_Version] = []

    @property
    def level(self) -> Level:
        return self.levels[self.index]

    @property
    def unsaved(self) -> bool:
        return self.levels is not self._saved

    def change(self, *, same_stroke: bool = False, **fields: Any) -> bool:
        """Of this level; true if that made a difference. A stroke is undone in one step."""
        level = replace(self.level, **fields)
        if changed := level != self.level:
            self._splice(level, remember=not same_stroke)
        return changed

    def paint(self, cells: tuple[Cell, ...], colour: int, *, same_stroke: bool = False) -> bool:
        width = len(self.level.rows[0])
        rows = list(map(list, self.level.rows))
        for row, column in cells:
            rows += [[EMPTY] * width for _ in range(row + 1 - len(rows))]
            rows[row][column] = colour
        return self.change(rows=_trimmed(rows), same_stroke=same_stroke)

    def widen(self, columns: int) -> None:
        width = min(max(len(self.level.rows[0]) + columns, CLASSIC.columns), LARGEST)
        rows = [
            [*row[: width - number % 2], EMPTY][:width]
            for number, row in enumerate(self.level.rows)
        ]
        self.change(rows=_trimmed(rows))

    def add(self, *, copy: bool) -> None:
        self._splice(self.level, replace(self.level, above=(), below=()) if copy else _BLANK)
        self.index += 1

    def delete(self) -> None:
        """Its comments go with it, but for those at the very top and bottom of the file."""
        gone, first = self.level, self.index == 0
        self._splice(*[_BLANK] * (len(self.levels) == 1))
        levels = list(self.levels)
        levels[0] = replace(levels[0], above=gone.above * first + levels[0].above)
        levels[-1] = replace(levels[-1], below=levels[-1].below + gone.below)
        self.levels, self.index = tuple(levels), min(self.index, len(levels) - 1)

    def move(self, step: int) -> None:
        levels, other = list(self.levels), self.index + step
        if 0 <= other < len(levels):
            self._splice(self.level)
            levels[self.index], levels[other] = levels[other], levels[self.index]
            self.levels, self.index = tuple(levels), other

    def turn(self, step: int) -> None:
        self.index = (self.index + step) % len(self.levels)

    def undo(self) -> None:
        if self._undo:
            self._redo.append(_Version(self.levels, self.index))
            self.levels, self.index = self._undo.pop()

    def redo(self) -> None:
        if self._redo:
            self._undo.append(_Version(self.levels, self.index))
            self.levels, self.index = self._redo.pop()

    def save(self) -> None:
        """Raises `InputError` with words for the author."""
        for index, level in enumerate(self.levels):
            if not level.playable:
                self.index = index
                raise InputError(
                    f"Not saved: level {index + 1} has no coloured bubble. D deletes it."
                )
        known, self._file_state = self._file_state, self._stat()
        if known != self._file_state and self._file_state:
            raise InputError("Another program has changed the file. Save again to replace it.")
        self._write(self.path, self.levels)
        self._saved, self._file_state = self.levels, self._stat()

    def rescue(self) -> Path:
        """Save beside the file, for when there is no asking the author."""
        names = (self.path.with_name(f"{self.path.name}.unsaved-{n}") for n in range(1, 10**6))
        path = next(name for name in names if not name.exists())
        self._write(path, tuple(level for level in self.levels if level.playable))
        return path

    def _splice(self, *levels: Level, remember: bool = True) -> None:
        """Put these in place of this level."""
        if remember:
            self._undo.append(_Version(self.levels, self.index))
        self._redo.clear()
        self.levels = (*self.levels[: self.index], *levels, *self.levels[self.index + 1 :])

    def _write(self, path: Path, levels: tuple[Level, ...]) -> None:
        try:
            write_atomically(path, format_pack(levels, comments=True).encode())
        except OSError as error:
            raise InputError(f"Not saved: {path}: {error.strerror}.") from None

    def _stat(self) -> tuple[int, int] | None:
        return (
            (status.st_mtime_ns, status.st_size)
            if self.path.exists() and (status := self.path.stat())
            else None
        )


def _trimmed(rows: list[list[int]]) -> Rows:
    while len(rows) > 1 and max(rows[-1]) == EMPTY:
        rows.pop()
    return tuple(map(tuple, rows))
