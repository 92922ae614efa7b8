"""From the command to the first frame that shows a level, watched on an X server's screen."""

import os
import shutil
import subprocess
import sys
import time
from statistics import median

import numpy as np
from PIL import ImageGrab

from tests.benchmarks.measure import Ratio
from tests.support.processes import command, running, start_xvfb

_FROZEN_BUBBLE = shutil.which("frozen-bubble", path=f"{os.environ['PATH']}:/usr/games")


def ours_is_up(screen):
    """The gold of the score."""
    return (abs(screen - (255, 212, 64)).max(axis=2) < 12).sum() > 10


def theirs_is_up(screen):
    """The strong blue of the first level's bubbles, in the top of the playing field."""
    red, green, blue = screen[80:140, 255:385].T
    return ((blue > 200) & (red < 130) & (green < 130)).sum() > 30


def seconds_until(words, is_up):
    with start_xvfb() as display:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEO_CENTERED": "1"}
        start = time.perf_counter()
        with running(words, env=environment, **quiet):
            while not is_up(np.asarray(ImageGrab.grab(xdisplay=display).reduce(2), np.int16)):
                assert time.perf_counter() - start < 30, f"{words[0]} showed no level"
                time.sleep(0.02)
            return time.perf_counter() - start


def results():
    if not _FROZEN_BUBBLE:
        print("skipped: needs Debian's frozen-bubble", file=sys.stderr)
        return
    pairs = [
        (
            seconds_until(command("--level", 1), ours_is_up),
            seconds_until([_FROZEN_BUBBLE, "--solo", "--no-sound"], theirs_is_up),
        )
        for _ in range(7)
    ]
    yield Ratio("Launch to the first playable frame", *map(median, zip(*pairs, strict=True)), 2)
