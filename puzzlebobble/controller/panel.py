"""The panel that a bonus round is played on: an empty, steep table, as wide as its picture."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlebobble.model.geometry import LIP_Y, Point
from puzzlebobble.model.levels import Level
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.palette import Pixels

WIDTH, HEIGHT = 640, 390
COLUMNS = 22
BLANK = Level("", ((EMPTY,) * COLUMNS,), slope=78)
SCALE = WIDTH / COLUMNS  # pixels to a bubble's diameter
TOP_Y = LIP_Y + HEIGHT / SCALE


class Round(NamedTuple):
    """A bonus round at one tick. Places are the picture's pixels."""

    title: str
    instructions: str
    intro: bool
    time_left: float | None  # as a share
    result: str | None
    crosshair: Point
    picture: Callable[[], Pixels]  # the same function for as long as the picture is the same


def to_pixel(place: Point) -> Point:
    return place[0] * SCALE + WIDTH / 2, (TOP_Y - place[1]) * SCALE


def to_place(pixel: Point) -> Point:
    return (pixel[0] - WIDTH / 2) / SCALE, TOP_Y - pixel[1] / SCALE
