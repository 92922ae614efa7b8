"""The bubbles at rest, as an immutable value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from puzzlebobble.model import popping
from puzzlebobble.model.flood import Bits, bits_for
from puzzlebobble.model.geometry import CLASSIC, Cell, Floats, Lattice, Point, Size, frozen
from puzzlebobble.model.notation import EMPTY, Rows, format_rows, parse_rows
from puzzlebobble.model.popping import COLOURS, KINDS

_ROOM_BELOW = 2  # safe rows that a level always has under its last bubble


class Outcome(NamedTuple):
    """What one landed bubble did."""

    board: Board
    rings: list[list[Cell]]  # the popped group, from the landed bubble outwards
    dropped: list[Cell]
    tinted: list[Cell]  # rainbows that took the colour


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """Bubbles hanging from a ceiling.

    >>> board = Board.parse("6 6 3\\n 2 -")
    >>> sorted(board.cluster(Cell(0, 0)))
    [Cell(row=0, column=0), Cell(row=0, column=1)]
    """

    grid: NDArray[np.int8]  # colours or EMPTY; the last row is the first that loses
    ceiling: int = 0  # rows that it has dropped
    parity: int = 0  # 1 if the top row is a short one

    def __post_init__(self) -> None:
        frozen(self.grid)

    @classmethod
    def of(cls, rows: Rows, safe_rows: int = CLASSIC.rows, parity: int = 0) -> Self:
        height = max(safe_rows, len(rows) + _ROOM_BELOW) + 1
        grid = np.full((height, len(rows[0]) if rows else CLASSIC.columns), EMPTY, np.int8)
        if rows:
            grid[: len(rows)] = rows
        return cls(grid, parity=parity)

    @classmethod
    def parse(cls, text: str, parity: int = 0) -> Self:
        """A board from rows as a level pack writes them."""
        lines = [line for line in enumerate(text.splitlines(), 1) if line[1].strip()]
        return cls.of(parse_rows(lines, parity), parity=parity)

    def __str__(self) -> str:
        return format_rows(self.grid[: max(self.depth, 1)].tolist(), self.parity)

    def __repr__(self) -> str:
        size = "{} x {}".format(*self.size)
        return f"<Board {size}, {len(self)} bubbles, ceiling {self.ceiling}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __len__(self) -> int:
        return int(np.count_nonzero(self.occupied))

    def __getitem__(self, cell: tuple[int, int]) -> int:
        return int(self.grid[cell])

    @cached_property
    def _identity(self) -> tuple[bytes, Size, int, int]:
        return self.grid.tobytes(), self.size, self.ceiling, self.parity

    @cached_property
    def size(self) -> Size:
        return Size(self.grid.shape[1], self.grid.shape[0] - 1)

    @cached_property
    def occupied(self) -> NDArray[np.bool]:
        return frozen(self.grid != EMPTY)

    @cached_property
    def depth(self) -> int:
        """Rows from the ceiling to the lowest bubble."""
        return int(np.flatnonzero(self.occupied.any(axis=1)).max(initial=-1)) + 1

    @property
    def room(self) -> int:
        """Free safe rows below the lowest bubble; negative once one is over the line."""
        return self.size.rows - self.ceiling - self.depth

    @property
    def lattice(self) -> Lattice:
        return Lattice(self.size, (self.parity + self.ceiling) % 2)

    def cells(self) -> list[Cell]:
        """The cells that hold a bubble, row by row."""
        return [Cell(row, column) for row, column in np.argwhere(self.occupied).tolist()]

    def centres(self, cells: Iterable[Cell] | None = None) -> Floats:
        """Where `cells` are on the table; by default, those of `cells()`."""
        places = np.argwhere(self.occupied) if cells is None else np.array(list(cells), np.intp)
        rows, columns = places.reshape(-1, 2).T
        return self.lattice.centres(rows + self.ceiling, columns)

    def centre(self, cell: Cell) -> Point:
        x, y = self.centres([cell])[0].tolist()
        return x, y

    def cell_at(self, place: Point) -> Cell | None:
        """The safe cell that a point of the table is in."""
        (indices,), (distances,) = self.lattice.around(np.array([place]))
        row, column = divmod(int(indices[distances.argmin()]), self.size.columns)
        inside = distances.min() < 0.6 and self.ceiling <= row < self.size.rows
        return Cell(row - self.ceiling, column) if inside else None

    def counts(self) -> list[int]:
        """How many bubbles there are of each colour, leaving out the special ones."""
        return [layer.bit_count() for layer in self.layers[:COLOURS]]

    def rings(self, cell: Cell) -> list[list[Cell]]:
        """The group of one colour that `cell` is in, ring by ring from that cell."""
        if self[cell] == EMPTY:
            return []
        rings = self.bits.rings(self.bits.of_cell(cell), self.layers[self[cell]])
        return list(map(self.bits.cells, rings))

    def cluster(self, cell: Cell) -> set[Cell]:
        return {member for ring in self.rings(cell) for member in ring}

    def unsupported(self) -> list[Cell]:
        """The bubbles with no path to the ceiling, in any of the six directions."""
        return self.bits.cells(popping.unsupported(self.bits, sum(self.layers)))

    def holds(self, cell: Cell) -> bool:
        """Whether there is such a cell."""
        row, column = cell
        return (
            0 <= row <= self.size.rows and 0 <= column < self.size.columns - (row + self.parity) % 2
        )

    def with_bubble(self, cell: Cell, colour: int) -> Self:
        if not (self.holds(cell) and 0 <= colour < KINDS):
            raise ValueError(f"this board cannot hold colour {colour} at {cell}")
        return self.painted([cell], colour)

    def without(self, cells: Iterable[Cell]) -> Self:
        return self.painted(cells, EMPTY)

    def painted(self, cells: Iterable[Cell], colour: int) -> Self:
        grid = self.grid.copy()
        for cell in cells:
            grid[cell] = colour
        return replace(self, grid=grid)

    def lowered(self) -> Self:
        return replace(self, ceiling=self.ceiling + 1)

    def under(self, colours: Sequence[int]) -> Self:
        """With a new row pushed in at the top, which is short if the old top row was not."""
        grid = np.vstack([np.array(colours, np.int8), self.grid[:-1]])
        if not self.parity:
            grid[0, -1] = EMPTY
        return replace(self, grid=grid, parity=1 - self.parity)

    def land(self, cell: Cell, colour: int, group: int) -> Outcome:
        """Add a bubble. If that makes `group` alike they pop, and what they held drops."""
        board, bits = self.with_bubble(cell, colour), self.bits
        landing = popping.land(bits, self.without([cell]).layers, bits.of_cell(cell), colour, group)
        rings, dropped = list(map(bits.cells, landing.rings)), bits.cells(landing.dropped)
        tinted = bits.cells(landing.tinted)
        return Outcome(
            board.painted(tinted, colour).without(chain(dropped, *rings)), rings, dropped, tinted
        )

    @property
    def bits(self) -> Bits:
        return bits_for(*self.grid.shape, self.parity)

    @cached_property
    def layers(self) -> popping.Layers:
        return [self.bits.of_mask(self.grid == kind) for kind in range(KINDS)]
