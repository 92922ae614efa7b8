"""Keys typed in the terminal."""

import os
import signal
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
    with terminal.cbreak(), _surviving_ctrl_z(terminal):
        yield TerminalKeys(terminal)


@contextmanager
def _surviving_ctrl_z(terminal: Terminal) -> Iterator[None]:
    """The shell needs its cursor, and gives the terminal back reading whole lines."""
    if sys.platform == "win32":
        yield
        return
    import tty

    def suspend(*_: object) -> None:
        os.write(sys.stdout.fileno(), f"{terminal.clear_eos}{terminal.normal_cursor}".encode())
        signal.raise_signal(signal.SIGSTOP)

    def resume(*_: object) -> None:
        if at_a_terminal():
            tty.setcbreak(sys.stdin)

    handlers = {signal.SIGTSTP: suspend, signal.SIGCONT: resume}
    earlier = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
