"""Places and bubbles as the protocol gives them: columns, rows from the ceiling, and boards."""

import numpy as np

from puzzlebobble.model.board import Board
from puzzlebobble.model.geometry import RADIUS, ROW_HEIGHT, Cell, Floats, Point, frozen
from puzzlebobble.palette import COLOURS
from puzzlebobble.remote.match.messages import Location, Path

INKS = [bytes([*colour.body, 255]).hex() for colour in COLOURS]


def of_cell(board: Board, cell: Cell, z: int) -> Location:
    return Location(cell.column + (cell.row + board.parity) % 2 * RADIUS, cell.row, z)


def to_cell(location: Location) -> Cell:
    return Cell(int(location.y), int(location.x))


def of_points(board: Board, points: Floats) -> Path:
    scaled = points * (1, -1 / ROW_HEIGHT) + (board.size.reach, _launcher_row(board))
    return [(x, y) for x, y in scaled.round(2).tolist()]


def to_point(board: Board, location: Location) -> Point:
    x, y = to_points(board, [(location.x, location.y)])[0].tolist()
    return x, y


def to_points(board: Board, path: Path) -> Floats:
    return frozen((np.array(path) - (board.size.reach, _launcher_row(board))) * (1, -ROW_HEIGHT))


def of_launcher(board: Board, z: int) -> Location:
    return Location(board.size.reach, round(_launcher_row(board), 3), z)


def bubble_id(z: int, number: int) -> str:
    return f"b{z}.{number}"


def seat_id(index: int) -> str:
    return f"seat{index + 1}"


def _launcher_row(board: Board) -> float:
    return board.size.top / ROW_HEIGHT - board.ceiling
