"""The numbers that one attempt at a level is played by. `config/default.toml` explains each."""

import math
from dataclasses import dataclass

from puzzlebobble.model.geometry import CLASSIC, Size

TICK_RATE = 60
MAX_AIM = 200  # notches each side of straight up


@dataclass(frozen=True, slots=True)
class Rules:
    difficulty: int
    shots_per_drop: int | None  # None: the ceiling never drops
    hurry_seconds: float | None  # None: the launcher never fires by itself
    guide_length: float | None  # None: the whole path and the landing cell
    lives: int
    safe_rows: int
    group: int

    slope: float
    gravity: float
    speed: float
    contact: float
    aim_degrees: float
    least_pull: float

    pop_points: int
    drop_points: int
    drop_doublings: int
    clear_bonus: int
    full_bonus_seconds: float
    bonus_fade_seconds: float

    endless: bool = False  # new rows push in, and the ceiling stays up
    chains: bool = False  # a dropped bubble flies to a group of its colour, and pops it

    @property
    def pull(self) -> float:
        """Acceleration down the table."""
        return self.gravity * math.sin(math.radians(self.slope))

    @property
    def slowest_speed(self) -> float:
        """The least `speed` that carries a shot to every top-row cell, on a table of any size."""
        return math.sqrt(2.2 * self.pull * CLASSIC.diagonal)

    def launch_speed(self, size: Size) -> float:
        return self.speed * math.sqrt(size.diagonal / CLASSIC.diagonal)

    def degrees(self, aim: float) -> float:
        """An aim's angle, clockwise from straight up."""
        return aim * self.aim_degrees / MAX_AIM

    def points_for_drop(self, bubbles: int) -> int:
        return self.drop_points << min(bubbles, self.drop_doublings)

    def bonus_for_clear(self, ticks: int) -> int:
        late = (ticks / TICK_RATE - self.full_bonus_seconds) / self.bonus_fade_seconds
        return round(self.clear_bonus * min(max(1 - late, 0), 1))
