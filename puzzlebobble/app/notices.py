"""Warnings reach a player who is looking at the window, not at the terminal."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from puzzlebobble.errors import printable

_SHOWN_SECONDS = 8.0


class Notices(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lasting = ""  # a fault that is shown until it is mended
        self._latest = "", 0.0

    def emit(self, record: logging.LogRecord) -> None:
        self._latest = printable(record.getMessage()), time.monotonic() + _SHOWN_SECONDS

    def hold(self) -> None:
        """Keep the latest warning up until `clear`."""
        self.lasting, self._latest = self._latest[0], ("", 0.0)

    def clear(self) -> None:
        self.lasting = ""

    def current(self) -> str:
        text, until = self._latest
        return text if time.monotonic() < until else self.lasting


@contextmanager
def notices() -> Iterator[Notices]:
    log = logging.getLogger("puzzlebobble")
    log.addHandler(handler := Notices())
    try:
        yield handler
    finally:
        log.removeHandler(handler)
