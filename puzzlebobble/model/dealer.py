"""The loaded and the next bubble, and the game's only source of chance."""

from bisect import bisect
from itertools import accumulate
from random import Random

from puzzlebobble.model.board import Board


class Dealer:
    """Deals each colour with odds equal to its share of the board."""

    def __init__(self, board: Board, seed: int) -> None:
        self._random = Random(seed)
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
            self.loaded = self._deal(board)
        if not counts[self.next]:
            self.next = self._deal(board)

    def _deal(self, board: Board) -> int:
        # Python promises a stable sequence for random() alone, and a seed must stay the same game.
        totals = list(accumulate(board.counts()))
        return bisect(totals, self._random.random() * totals[-1])
