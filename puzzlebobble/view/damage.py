"""Redrawing only the part of the picture that moves.

Without a GPU every pixel is paid for, and while the camera rests most of them do not change.
Software renderers keep a buffer's pixels from one frame to the next; GPUs need not, and can
afford to draw everything.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from panda3d import core

_BUFFERS = 2  # the most that a software renderer takes turns with; each must see every change


class Box(NamedTuple):
    """In pixels from the top left."""

    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


NOTHING = Box(0, 0, 1, 1)  # Panda3D skips an empty one


def clip(node: core.NodePath, box: Box | None, size: tuple[int, int]) -> None:
    """Draw nothing under `node` outside `box`."""
    if box is None:
        node.clear_attrib(core.ScissorAttrib)
        return
    left, top, right, bottom = np.round(box) / (*size, *size)
    node.set_attrib(core.ScissorAttrib.make(*np.clip([left, right, 1 - bottom, 1 - top], 0, 1)))


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Trail:
    """What moved in the last frames must be redrawn too, to erase it."""

    def __init__(self) -> None:
        self._boxes: deque[Box] = deque(maxlen=_BUFFERS + 1)

    def cover(self, box: Box) -> Box:
        self._boxes.append(box)
        return around(self._boxes)


class Damage:
    def __init__(self) -> None:
        self._scenery: object = None
        self._whole_frames_due = 0

    def is_whole(self, scenery: object) -> bool:
        """Whether to draw all of this frame. `scenery` is what the resting part depends on."""
        if scenery != self._scenery:
            self._scenery, self._whole_frames_due = scenery, _BUFFERS
        self._whole_frames_due -= 1
        return self._whole_frames_due >= 0
