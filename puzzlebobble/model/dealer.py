"""The loaded and the next bubble."""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from puzzlebobble.model.board import Board


def colour_by_share(board: Board, random: Random) -> int:
    """Each colour's odds equal its share of the board."""
    # Python promises a stable sequence for random() alone, and a seed must stay the same game.
    totals = list(accumulate(board.counts()))
    return bisect(totals, random.random() * totals[-1])


class Dealer:
    def __init__(self, board: Board, seed: int, queue: Iterable[int] = ()) -> None:
        self._queue = iter(queue)  # dealt before any are left to chance
        self._random = Random(seed)
        self._again = Random(f"again {seed}")  # so that opponents' luck stays in step
        self.loaded = self._deal(board)
        self.next = self._deal(board)

    def take(self, board: Board) -> int:
        """Hand over the loaded bubble, and reload."""
        taken, self.loaded, self.next = self.loaded, self.next, self._deal(board)
        return taken

    def swap(self) -> None:
        self.loaded, self.next = self.next, self.loaded

    def replace_absent(self, board: Board) -> None:
        """Deal again for a colour that has left the board."""
        counts = board.counts()
        if not counts[self.loaded]:
            self.loaded = colour_by_share(board, self._again)
        if not counts[self.next]:
            self.next = colour_by_share(board, self._again)

    def _deal(self, board: Board) -> int:
        queued = next(self._queue, None)
        return colour_by_share(board, self._random) if queued is None else queued
