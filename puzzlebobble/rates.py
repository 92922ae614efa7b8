"""Limits on how often something may happen."""

import math

_SHARES = 256


class Allowance:
    """`burst` at once, and `per_second` in the long run."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at = float(burst), -math.inf

    def has(self, now: float, count: int = 1) -> bool:
        self._left = min(self._left + max(now - self._at, 0) * self._per_second, self._burst)
        self._at = now
        return self._left >= count

    def take(self, now: float, count: int = 1) -> bool:
        allowed = self.has(now, count)
        self._left -= count * allowed
        return allowed


class Allowances:
    """One for each address, out of a fixed stock, so that forged addresses use no memory."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._stock = [Allowance(per_second, burst) for _ in range(_SHARES)]

    def of(self, address: str) -> Allowance:
        return self._stock[hash(address) % _SHARES]
