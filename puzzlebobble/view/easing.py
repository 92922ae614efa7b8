"""Curves for animation. `age` is seconds since something happened."""

import math

LONG_AGO = -1e6


def progress(age: float, seconds: float) -> float:
    return min(max(age / seconds, 0.0), 1.0)


def ease_out(age: float, seconds: float) -> float:
    return 1 - (1 - progress(age, seconds)) ** 3


def overshoot(age: float, seconds: float) -> float:
    """From 0 to 1, by way of a little more."""
    left = progress(age, seconds) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def spring(age: float, seconds: float, swings: float) -> float:
    """Swings between -1 and 1 that die away."""
    share = progress(age, seconds)
    return math.sin(share * swings * math.tau) * (1 - share) ** 2


def pulse(now: float, per_second: float) -> float:
    """From 0 to 1 and back. Keep to under three a second: flashing can cause seizures."""
    return 0.5 - 0.5 * math.cos(now * per_second * math.tau)
