"""Keys typed in the terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING

from puzzlebobble.controller.inputs import KeyTyped

if TYPE_CHECKING:
    from blessed import Terminal

_MOST_KEYS = 16  # in one poll, should somebody paste a book
_NAMES = {" ": "space", "pgup": "page_up", "pgdown": "page_down"}


def at_a_terminal() -> bool:
    """Whether a person can type to this process and see it. A background job must not try."""
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    try:
        return sys.platform == "win32" or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:
        return True  # not our controlling terminal, so job control does not apply


class TerminalKeys:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def poll(self) -> list[KeyTyped]:
        return list(islice(self._typed(), _MOST_KEYS))

    def _typed(self) -> Iterator[KeyTyped]:
        while key := self._terminal.inkey(timeout=0, esc_delay=0.005):
            name = (key.name.removeprefix("KEY_") if key.name else str(key)).lower()
            yield KeyTyped(_NAMES.get(name, name))


@contextmanager
def terminal_keys() -> Iterator[TerminalKeys]:
    from blessed import Terminal  # slow to import, and most games have a window

    terminal = Terminal()
    with terminal.cbreak():
        yield TerminalKeys(terminal)
