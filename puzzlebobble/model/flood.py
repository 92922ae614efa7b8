"""Sets of hexagonal cells as the bits of an int, and the search that spreads through them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzlebobble.model.geometry import Cell, Ints

_DEEPEST = 100  # calls; the longest snake has 2,000 rings, which is more than the stack takes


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
        real = columns < width - (rows + parity) % 2
        self.everywhere = self.of_mask(real)
        self.rows = [self.of_mask(real & (rows == row)) for row in range(height)]
        self.by_index: list[int] = [1 << number for number in self._numbers.ravel().tolist()]

    def of_cell(self, cell: Cell) -> int:
        return 1 << int(self._numbers[cell])

    def of_mask(self, mask: NDArray[np.bool]) -> int:
        flags = np.zeros(self._length, np.bool)
        flags[self._numbers[mask]] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def indices(self, bits: int) -> Ints:
        """The cells in `bits`, as indices into the flattened grid."""
        packed = np.frombuffer(bits.to_bytes(self._length // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").take(self._numbers).ravel().nonzero()[0]

    def contacts(self, bits: int) -> int:
        """How many pairs of neighbours there are."""
        down = bits >> self._width
        return (
            (bits & bits >> 1).bit_count()
            + (bits & down).bit_count()
            + (bits & down >> 1).bit_count()
        )

    def groups(self, bits: int) -> int:
        """How many separate groups there are, less the holes in them: Euler's V - E + F."""
        diagonal = bits & bits >> self._width + 1
        faces = (diagonal & bits >> 1).bit_count() + (diagonal & bits >> self._width).bit_count()
        return bits.bit_count() - self.contacts(bits) + faces

    def clear_below(self, bits: int) -> int:
        """The other cells, unless these block the way to them from just below."""
        down = bits >> self._width
        return self.everywhere & ~(bits | down & down >> 1 | down >> self._width + 1)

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
        unclaimed = within & ~start
        while unclaimed := self._grow(rings, unclaimed, _DEEPEST):
            pass
        return rings

    def _grow(self, rings: list[int], unclaimed: int, depth: int) -> int:
        """Add rings until none is left, and return 0; or `depth` of them, and return the rest."""
        ring = self.neighbours(rings[-1]) & unclaimed
        if not ring:
            return 0
        rings.append(ring)
        return self._grow(rings, unclaimed ^ ring, depth - 1) if depth else unclaimed ^ ring


bits_for = lru_cache(maxsize=16)(Bits)
