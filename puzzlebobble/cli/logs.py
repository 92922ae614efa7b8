"""Log lines on standard error: one line each, and never more than a person could read."""

import logging
import sys

from puzzlebobble.errors import printable
from puzzlebobble.rates import Allowance

_LINES_PER_SECOND, _BURST = 1 / 10, 60


class Log(logging.StreamHandler):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__()
        # One for each part of the program, so that a flood of joins hides no failing wall.
        self._allowances: dict[str, Allowance] = {}
        self._left_out = 0

    def filter(self, record: logging.LogRecord) -> bool:
        allowance = self._allowances.setdefault(record.name, Allowance(_LINES_PER_SECOND, _BURST))
        allowed = allowance.take(record.created)
        self._left_out += not allowed
        return allowed

    def format(self, record: logging.LogRecord) -> str:
        wipe = "\x1b[J" if sys.stderr.isatty() else ""  # what is left of a terminal wall
        kind = "warning: " if record.levelno == logging.WARNING else ""
        gap = f" (after {self._left_out} lines left out)" if self._left_out else ""
        self._left_out = 0
        return f"{wipe}puzzlebobble: {kind}{printable(record.getMessage())}{gap}"
