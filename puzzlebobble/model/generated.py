"""Boards and rows made by chance: for the daily board and for endless play.

Python promises a stable sequence for `random()` alone, so nothing else is asked of it.
"""

from collections.abc import Sequence
from random import Random

from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.model.levels import Level
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.model.popping import BOMB, COLOURS, RAINBOW, STAR, STONE

_BY_CONTRAST = 6, 2, 4, 3, 1, 5, 0, 7  # the order in which colours join an endless game
_FIRST_COLOURS = 4
_ROWS_PER_COLOUR = 6
_ROWS_PER_SPEED_UP = 4
_LIKE_ITS_NEIGHBOUR = 0.42
_SPECIAL_ODDS = 0.025


def _pick[T](random: Random, choices: Sequence[T]) -> T:
    return choices[int(random.random() * len(choices))]


def _row(random: Random, width: int, colours: Sequence[int]) -> list[int]:
    row = [_pick(random, colours)]
    while len(row) < width:
        row.append(row[-1] if random.random() < _LIKE_ITS_NEIGHBOUR else _pick(random, colours))
    return row


class RowFeed:
    """The rows of an endless game, which come ever sooner and in ever more colours."""

    def __init__(self, seed: int, first_interval: int) -> None:
        self.pushed = 0
        self._random = Random(f"rows {seed}")
        self._first_interval = first_interval

    @property
    def interval(self) -> int:
        """Shots from one row to the next."""
        return max(self._first_interval - self.pushed // _ROWS_PER_SPEED_UP, 1)

    def take(self, width: int) -> list[int]:
        colours = _BY_CONTRAST[: _FIRST_COLOURS + self.pushed // _ROWS_PER_COLOUR]
        self.pushed += 1
        first, *rest = _row(self._random, width, colours)
        special = (self._random.random() < _SPECIAL_ODDS for _ in rest)
        return [first] + [
            _pick(self._random, (STAR, RAINBOW, BOMB)) if odd else colour
            for colour, odd in zip(rest, special, strict=True)
        ]


def endless_start(seed: int, colours: int = _FIRST_COLOURS) -> Level:
    random, width = Random(seed), CLASSIC.columns
    rows = [_row(random, width - n % 2, _BY_CONTRAST[:colours]) for n in range(5)]
    return Level("Endless", tuple((*row, EMPTY)[:width] for row in rows))


def daily_board(day: str) -> Level:
    """Mirrored left to right, with a pair of special bubbles and a ragged lower edge."""
    random, width = Random(day), CLASSIC.columns
    colours = sorted(range(COLOURS), key=lambda _: random.random())[:6]
    halves = [_row(random, width // 2, colours) for _ in range(7)]
    halves[_pick(random, range(1, 4))][_pick(random, range(3))] = _pick(
        random, (STAR, RAINBOW, BOMB)
    )
    halves[4][_pick(random, range(3))] = _pick(random, (STONE, RAINBOW))
    halves[-1] = [colour if random.random() < 0.6 else EMPTY for colour in halves[-1]]
    rows = (
        (*half, *half[-2::-1], EMPTY) if number % 2 else (*half, *half[::-1])
        for number, half in enumerate(halves)
    )
    return Level(f"Daily board {day}", tuple(rows), slope=_pick(random, (20, 30, 45, 45, 60, 75)))
