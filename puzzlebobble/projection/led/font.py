"""Capitals and digits, three pixels by five."""

from functools import lru_cache

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

HEIGHT = 5

_SHEET = {
    "0123456789": """
        ### .#. ### ### #.# ### ### ### ### ###
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
        #.# .#. ### .## ### ### ### .#. ### ###
        #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
        ### ### ### ### ..# ### ### .#. ### ###
    """,
    "ABCDEFGHIJKLM": """
        .#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...#
        #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##
        ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#
        #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#
        #.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #..# .#. ##. .#. ##. .## ### #.# #.# #...# #.# #.# ###
        ##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#
        #.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
        #..# #.# #.. ### #.# ..# .#. #.# #.# ##.## #.# .#. #..
        #..# .#. #.. .## #.# ##. .#. ### .#. #...# #.# .#. ###
    """,
    " .!-:?,'/*♥": """
        .. . # ... . ##. .. # ..# ... .#.#.
        .. . # ... # ..# .. # ..# .#. #####
        .. . # ### . .#. .. . .#. ### #####
        .. . . ... # ... .# . #.. .#. .###.
        .. # # ... . .#. #. . #.. ... ..#..
    """,
}

_GLYPHS = {
    character: np.array([[dot == "#" for dot in f"{row}."] for row in rows])
    for characters, drawing in _SHEET.items()
    for character, rows in zip(
        characters, zip(*map(str.split, drawing.strip().splitlines()), strict=True), strict=True
    )
}


@lru_cache(maxsize=64)
def render(text: str) -> NDArray[np.bool]:
    """The lit pixels of `text`, with other letters spelt in plain Latin ones."""
    spelt = "".join(c if c in _GLYPHS else anyascii(c) for c in text).upper() or "?"
    return np.hstack([_GLYPHS.get(c, _GLYPHS["?"]) for c in spelt])[:, :-1]
