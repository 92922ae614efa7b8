"""Turns the passing of time into a count of ticks."""

import math

_LONGEST_CATCH_UP = 0.25  # seconds; a longer stall, such as a suspend, is skipped


class Metronome:
    def __init__(self, rate: float, now: float) -> None:
        self._period = 1 / rate
        self.next_beat = now

    def beats_due(self, now: float) -> int:
        """How many beats have come since the last call."""
        if now - self.next_beat > max(_LONGEST_CATCH_UP, self._period):
            self.next_beat = now
        due = max(math.floor((now - self.next_beat) / self._period + 1e-6) + 1, 0)
        self.next_beat += due * self._period
        return due

    def phase(self, now: float) -> float:
        """How far `now` is from the last beat to the next, from 0 to 1."""
        return min(max(1 - (self.next_beat - now) / self._period, 0), 1)
