"""Where things are on the table.

The launcher is the origin; x runs to the right and y up the slope, in bubble diameters.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Ints = NDArray[np.integer[Any]]
type Point = tuple[float, float]

RADIUS = 0.5
ROW_HEIGHT = math.sqrt(3) / 2
LAST_ROW_Y = 1.5
DANGER_Y = LAST_ROW_Y - RADIUS  # a bubble whose centre is below this line loses

BUMPER_RADIUS = 0.85  # the launcher's base, as loose balls feel it
LIP_Y = -1.3  # the table's low end, where the tray begins
TRAY_END_Y = -2.6


class Cell(NamedTuple):
    """A place for a bubble. Row 0 hangs from the ceiling."""

    row: int
    column: int


class Size(NamedTuple):
    """A table's bubbles across, and its safe rows."""

    columns: int
    rows: int

    @property
    def top(self) -> float:
        """y of the top row before the ceiling has dropped."""
        return LAST_ROW_Y + (self.rows - 1) * ROW_HEIGHT

    @property
    def reach(self) -> float:
        """x of a bubble that touches the right wall."""
        return self.columns / 2 - RADIUS

    @property
    def diagonal(self) -> float:
        """From the launcher to a top corner."""
        return math.hypot(self.top, self.reach)

    def fits(self, room: Size) -> bool:
        return self.columns <= room.columns and self.rows <= room.rows


CLASSIC = Size(8, 12)


class Lattice(NamedTuple):
    """Hexagonal cells fixed to a table: rows count from its top, wherever the ceiling is."""

    size: Size
    parity: int  # 1 if the even rows are the short ones

    def centres(self, rows: Ints, columns: Ints) -> Floats:
        """The (x, y) of each cell, in a new last axis."""
        x = columns + (rows + self.parity) % 2 * RADIUS - self.size.reach
        return np.stack([x, self.size.top - rows * ROW_HEIGHT], axis=-1)

    def around(self, points: Floats) -> tuple[Ints, Floats]:
        """For each point, six cells that include all within one diameter, and how far they are.

        Cells are numbered row by row, and one may be listed twice.
        """
        # Straight and bank shots meet the centre line exactly; the nudge settles such ties.
        x, y = points[:, :1] + 1e-9, points[:, 1:]
        rows = np.rint((self.size.top - y) / ROW_HEIGHT).astype(np.intp) + _ROW_OFFSETS
        rows = rows.clip(0, self.size.rows)
        short = (rows + self.parity) & 1
        across = x + self.size.reach - short * RADIUS
        columns = np.floor(across).astype(np.intp) + _COLUMN_OFFSETS
        columns = columns.clip(0, self.size.columns - 1 - short)
        distances = np.hypot(across - columns, self.size.top - rows * ROW_HEIGHT - y)
        return rows * self.size.columns + columns, distances


_ROW_OFFSETS = np.array([-1, -1, 0, 0, 1, 1])
_COLUMN_OFFSETS = np.array([0, 1, 0, 1, 0, 1])


def frozen[T: np.generic](array: NDArray[T]) -> NDArray[T]:
    """Make `array` read-only, so that snapshots can share it."""
    array.flags.writeable = False
    return array
