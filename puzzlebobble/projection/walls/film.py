"""A wall that is a GIF file."""

import logging
from pathlib import Path

import numpy as np

from puzzlebobble.gif import write_gif
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.walls.wiring import as_seen
from puzzlebobble.settings.wall_url import WallSpec

log = logging.getLogger(__name__)

_LONGEST_SECONDS = 60
_MOST_LAMPS = 30_000_000  # in all frames together
_WIDTH = 480  # about, in pixels
_UNLIT = 20


def enlarged(frame: Pixels) -> Pixels:
    """As a wall looks: lamps with dark gaps between them."""
    side = max(_WIDTH // max(frame.shape), 1)
    from_middle = np.hypot(*(np.indices((side, side)) - (side - 1) / 2))
    lamp = (from_middle < side / 2 - 0.3) if side > 4 else np.ones((side, side), bool)
    return np.asarray(np.kron(as_seen(frame).clip(_UNLIT), lamp[..., np.newaxis]), np.uint8)


class FilmWall:
    def __init__(self, spec: WallSpec) -> None:
        self._path = Path(spec.host)
        self._fps = spec.fps
        self._room = min(_LONGEST_SECONDS * spec.fps, _MOST_LAMPS // (spec.size[0] * spec.size[1]))
        self._frames: list[Pixels] = []

    def show(self, frame: Pixels) -> None:
        if len(self._frames) < self._room:
            self._frames.append(frame)
            if len(self._frames) == self._room:
                log.info(
                    "%s: full after %d s; saving it on quitting", self._path, self._room / self._fps
                )

    def close(self) -> None:
        if not self._frames:
            return
        try:
            write_gif(self._path, map(enlarged, self._frames), self._fps)
        except OSError as error:
            log.warning("%s: cannot save (%s)", self._path, error.strerror)
