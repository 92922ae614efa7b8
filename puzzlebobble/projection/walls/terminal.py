"""A wall drawn in the terminal, in true colour."""

import shutil
import sys
from contextlib import suppress
from itertools import groupby

from puzzlebobble.palette import Pixels
from puzzlebobble.projection.walls.wiring import as_seen

_REDRAW_EVERY = 30  # frames, even if nothing has changed: a log line may have wiped the picture
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
_NO_WRAP, _WRAP = "\x1b[?7l", "\x1b[?7h"
_END_LINE = "\x1b[0m\x1b[K"


class TerminalWall:
    """Draws below the cursor and leaves the cursor there, so that log lines pile up above."""

    def __init__(self) -> None:
        self.caption = ""
        self._frame = b""
        self._skipped = 0
        self._lines = 0

    def show(self, frame: Pixels) -> None:
        self._skipped += 1
        if frame.tobytes() == self._frame and self._skipped < _REDRAW_EVERY:
            return
        self._frame, self._skipped = frame.tobytes(), 0
        columns, rows = shutil.get_terminal_size()
        caption = self.caption.splitlines()
        roomy = columns >= 2 * frame.shape[1] and rows > len(frame) + len(caption)
        pixels = as_seen(frame).tolist()
        lines = [*(_large(pixels) if roomy else _small(pixels)), *caption][:rows]
        self._lines = len(lines)
        picture = "\r\n".join(f"\x1b[K{line}\x1b[0m" if line in caption else line for line in lines)
        _write(f"{_HIDE_CURSOR}{_NO_WRAP}{picture}{_WRAP}\r\x1b[{len(lines) - 1}A")

    def close(self) -> None:
        _write("\n" * self._lines + _SHOW_CURSOR)


def _large(pixels: list[list[list[int]]]) -> list[str]:
    """Two blanks to a pixel."""
    return [
        "".join(_paper(colour) + "  " * len(list(run)) for colour, run in groupby(row)) + "\x1b[0m"
        for row in pixels
    ]


def _small(pixels: list[list[list[int]]]) -> list[str]:
    """Two pixels to a character."""
    pixels = pixels + [[[0, 0, 0]] * len(pixels[0])] * (len(pixels) % 2)
    return [
        "".join(f"{_ink(above)}{_paper(below)}▀" for above, below in zip(*pair, strict=True))
        + _END_LINE
        for pair in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _ink(colour: list[int]) -> str:
    return "\x1b[38;2;{};{};{}m".format(*colour)


def _paper(colour: list[int]) -> str:
    return "\x1b[48;2;{};{};{}m".format(*colour)


def _write(text: str) -> None:
    with suppress(OSError):  # a closed terminal must not stop the other walls
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
