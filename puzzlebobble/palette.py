"""The bubbles' colours, in the order of their numbers in level packs and over OSC."""

from typing import NamedTuple

type Rgb = tuple[int, int, int]


class Colour(NamedTuple):
    name: str
    body: Rgb  # on screen
    mark: Rgb
    led: Rgb  # before a wall's gamma


# An LED cannot shine black, so teal stands for it on a wall, and marks it on screen.
COLOURS = (
    Colour("black", (34, 36, 46), (20, 225, 205), (0, 190, 170)),
    Colour("silver", (222, 228, 238), (84, 94, 122), (235, 235, 235)),
    Colour("blue", (36, 98, 245), (235, 243, 255), (30, 70, 255)),
    Colour("green", (30, 178, 88), (236, 255, 238), (0, 255, 0)),
    Colour("yellow", (255, 222, 40), (128, 78, 0), (255, 240, 0)),
    Colour("pink", (250, 118, 214), (112, 10, 92), (255, 60, 235)),
    Colour("red", (214, 24, 44), (255, 236, 232), (255, 0, 0)),
    Colour("orange", (255, 134, 20), (104, 36, 0), (255, 150, 0)),
)
