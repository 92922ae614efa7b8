"""What an LED frame is, and how a Mate Light shows one."""

import numpy as np

from puzzlebobble.palette import Pixels

WIDTH, HEIGHT = 40, 16
FRAME_BYTES = WIDTH * HEIGHT * 3

# The wall's server applies this itself, so frames are sent without it.
LIGHT = np.round(255 * (np.arange(256) / 255) ** 2.5).astype(np.uint8)
_AS_SEEN = np.round(255 * (LIGHT / 255) ** (1 / 2.2)).astype(np.uint8)


def as_seen(frame: Pixels) -> Pixels:
    """The monitor colours that look like `frame` does on the wall."""
    return _AS_SEEN[frame]
