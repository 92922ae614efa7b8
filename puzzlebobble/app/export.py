"""A replay as a GIF of the 3D view."""

import dataclasses
import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from msgspec.structs import replace
from rich.console import Console
from rich.progress import track

from puzzlebobble.controller.replay.playback import Playback
from puzzlebobble.controller.replay.take import Take
from puzzlebobble.errors import GameError
from puzzlebobble.gif import write_gif
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.palette import Pixels
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import parse_size
from puzzlebobble.view.view import View

log = logging.getLogger(__name__)

_FPS = 20
_SIZE = "480x360"
_MOST_PIXELS = 420_000_000  # in all frames, which the encoder holds at a byte each


def export_gif(
    takes: Sequence[Take], settings: Settings, path: Path, speed: float, seconds: float | None
) -> None:
    if "view.size" not in settings.named:
        settings = replace(settings, view=replace(settings.view, size=_SIZE))
    playback = Playback(takes, settings, speed, ends=True)
    whole = min(playback.length / TICK_RATE / speed, math.inf if seconds is None else seconds)
    count = min(math.ceil(whole * _FPS), _MOST_PIXELS // math.prod(parse_size(settings.view.size)))
    if count < whole * _FPS:
        log.warning("a GIF holds only the first %d s; --speed fits in more", count / _FPS)
    bar = Console(stderr=True)
    with closing(View(settings, offscreen=True)) as view:
        frames = iter(
            track(islice(_frames(playback, view), max(count, 1)), "Drawing", count, console=bar)
        )
        try:
            write_gif(path, frames, _FPS)
        except OSError as error:
            raise GameError(f"{path}: {error.strerror}") from None


def _frames(playback: Playback, view: View) -> Iterator[Pixels]:
    while not playback.closed:
        for _ in range(TICK_RATE // _FPS):
            view.follow(dataclasses.replace(playback.tick(), timeline=None))
        view.draw(0)
        yield view.surface.pixels()
