"""The bubbles that opponents send."""

from collections.abc import Iterator
from random import Random

from puzzlebobble.model.board import Board
from puzzlebobble.model.dealer import colour_by_share
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.rules import TICK_RATE

_NOTICE_TICKS = TICK_RATE
_MOST_AT_ONCE = 7
_MOST_WAITING = 99


class Garbage:
    def __init__(self, seed: int) -> None:
        self._random = Random(f"garbage {seed}")
        self._due: list[int] = []  # for each bubble, the first tick at which it may arrive

    def __len__(self) -> int:
        return len(self._due)

    def announce(self, count: int, tick: int) -> None:
        self._due += [tick + _NOTICE_TICKS] * min(count, _MOST_WAITING - len(self._due))

    def cancel(self, count: int) -> int:
        """Returns what is left of `count`."""
        left = max(count - len(self._due), 0)
        del self._due[:count]
        return left

    def deliver(self, board: Board, tick: int) -> Iterator[tuple[Cell, int]]:
        """Each rises up a column of its own until it touches something, but never past the line."""
        count = min(sum(due <= tick for due in self._due), _MOST_AT_ONCE)
        if not count:
            return
        del self._due[:count]
        bits, bubbles = board.bits, sum(board.layers)
        held = bits.cells((bits.neighbours(bubbles) | bits.rows[0]) & bits.everywhere & ~bubbles)
        lowest = {cell.column: cell for cell in held}
        safe = [cell for cell in lowest.values() if cell.row < board.size.rows - board.ceiling]
        for cell in sorted(safe, key=lambda _: self._random.random())[:count]:
            yield cell, colour_by_share(board, self._random)
