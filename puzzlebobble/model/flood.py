"""Sets of hexagonal cells as the bits of an int, and the search that spreads through them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzlebobble.model.geometry import Cell


class Bits:
    """Numbers cells so that the six neighbours of bit n are n ± 1, n ± width and n ± (width + 1).

    One unused bit between rows keeps the two edges apart.
    """

    def __init__(self, height: int, width: int, parity: int) -> None:
        rows, columns = np.indices((height, width))
        self._width = width
        self._numbers = rows * width + (rows + parity + 1) // 2 + columns
        self._length = int(self._numbers[-1, -1]) + 1
        self._cells = {
            int(self._numbers[row, column]): Cell(row, column)
            for row in range(height)
            for column in range(width - (row + parity) % 2)
        }
        self.top_row = self.of_mask(rows == 0)

    def of_cell(self, cell: Cell) -> int:
        return 1 << int(self._numbers[cell])

    def of_mask(self, mask: NDArray[np.bool]) -> int:
        flags = np.zeros(self._length, np.bool)
        flags[self._numbers[mask]] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def cells(self, bits: int) -> list[Cell]:
        """The cells in `bits`, row by row."""
        found = []
        while bits:
            lowest = bits & -bits
            found.append(self._cells[lowest.bit_length() - 1])
            bits ^= lowest
        return found

    def neighbours(self, bits: int) -> int:
        width = self._width
        pairs = bits | bits << 1
        return bits << 1 | bits >> 1 | pairs << width | pairs >> width + 1

    def rings(self, start: int, within: int) -> list[int]:
        """`start`, then the cells of `within` that are one step from it, two steps, and so on."""
        rings = [start]
        self._grow(rings, within & ~start, depth=self._length.bit_length())
        return rings[:-1]

    def _grow(self, rings: list[int], unclaimed: int, depth: int) -> int:
        """Add up to 2 ** depth rings, ending with an empty one; return the cells still unclaimed.

        Recursing on halves keeps the stack 13 deep for a snake of 2,000 rings.
        """
        if not rings[-1]:
            return unclaimed
        if depth == 0:
            rings.append(self.neighbours(rings[-1]) & unclaimed)
            return unclaimed ^ rings[-1]
        return self._grow(rings, self._grow(rings, unclaimed, depth - 1), depth - 1)


bits_for = lru_cache(maxsize=16)(Bits)
