"""Limits on how often something may happen."""

import math


class Allowance:
    """`burst` at once, and `per_second` in the long run."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at = float(burst), -math.inf

    def take(self, now: float, count: int = 1) -> bool:
        self._left = min(self._left + (now - self._at) * self._per_second, self._burst)
        self._at = now
        if self._left < count:
            return False
        self._left -= count
        return True
