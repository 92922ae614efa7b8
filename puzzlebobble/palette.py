"""The bubbles' colours and marks, and the materials that the table is made of."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Rgb = tuple[int, int, int]
type Pixels = NDArray[np.uint8]  # rows from the top, columns from the left, then R G B


class Mark(IntEnum):
    """The cells of `models/marks.png`."""

    RING = 0
    SQUARE = 1
    MOON = 2
    TRIANGLE = 3
    BOLT = 4
    HEART = 5
    CROSS = 6
    DOTS = 7
    STAR = 8
    ARCS = 9
    BURST = 10
    CRACKS = 11
    LOCK = 12


class Material(IntEnum):
    """A theme gives each a colour, but for PAINT, which keeps the model's own."""

    PAINT = 0
    BODY = 1
    ACCENT = 2
    METAL = 3
    DARK = 4
    GLOW = 5


class Colour(NamedTuple):
    name: str
    body: Rgb  # on screen
    mark: Mark
    ink: Rgb  # of the mark
    led: Rgb  # before a wall's gamma
    effect: str = ""  # of a special bubble, as the help page puts it
    stand_in: str = ""  # its colour over OSC, where patches know only the eight


# In the order of their numbers in level packs and over OSC; then the special bubbles.
# An LED cannot shine black, so teal stands for it on a wall, and marks it on screen.
COLOURS = (
    Colour("black", (34, 36, 46), Mark.RING, (20, 225, 205), (0, 190, 170)),
    Colour("silver", (222, 228, 238), Mark.SQUARE, (84, 94, 122), (235, 235, 235)),
    Colour("blue", (36, 98, 245), Mark.MOON, (235, 243, 255), (30, 70, 255)),
    Colour("green", (24, 178, 104), Mark.TRIANGLE, (236, 255, 238), (0, 255, 0)),
    Colour("yellow", (255, 228, 44), Mark.BOLT, (128, 78, 0), (255, 240, 0)),
    Colour("pink", (248, 124, 228), Mark.HEART, (112, 10, 92), (255, 60, 235)),
    Colour("red", (214, 24, 44), Mark.CROSS, (255, 236, 232), (255, 0, 0)),
    Colour("orange", (250, 124, 12), Mark.DOTS, (104, 36, 0), (255, 150, 0)),
    Colour("star", (104, 40, 196), Mark.STAR, (255, 226, 92), (190, 110, 255),
           "clears the colour that hits it", "yellow"),
    Colour("rainbow", (255, 190, 235), Mark.ARCS, (255, 255, 255), (255, 255, 255),
           "takes the colour of a pop beside it", "pink"),
    Colour("bomb", (84, 14, 30), Mark.BURST, (255, 176, 48), (150, 0, 0),
           "blows up its neighbours", "black"),
    Colour("stone", (132, 124, 116), Mark.CRACKS, (52, 46, 46), (112, 106, 100),
           "can only be dropped", "silver"),
)  # fmt: skip
NAMES = [colour.name for colour in COLOURS]
