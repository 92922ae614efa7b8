"""From the command to the first whole frame of a level, watched in an X server's memory."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from statistics import median

import numpy as np

from tests.benchmarks.measure import Ratio
from tests.support.processes import command, running, start_xvfb

_FROZEN_BUBBLE = shutil.which("frozen-bubble", path=f"{os.environ['PATH']}:/usr/games")
_NO_SOUND_CARD = {
    "SDL_AUDIODRIVER": "dummy",
    "ALSOFT_DRIVERS": "null",
}  # both still load their sounds


def seconds_until_playable(words):
    """Both games are black in the middle of the screen until their level is all there."""
    with tempfile.TemporaryDirectory() as folder, start_xvfb("-fbdir", folder) as display:
        screen = np.memmap(f"{folder}/Xvfb_screen0", np.uint32, "r")[-1280 * 720 :]
        middle = screen.reshape(720, 1280)[400:480, 540:740]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEO_CENTERED": "1"} | _NO_SOUND_CARD
        start = time.perf_counter()
        with running(words, env=environment, **quiet):
            while np.count_nonzero(middle & 0xFFFFFF) < 0.95 * middle.size:
                assert time.perf_counter() - start < 30, f"{words[0]} showed no level"
                time.sleep(0.005)
            return time.perf_counter() - start


def results():
    if not _FROZEN_BUBBLE:
        print("skipped: needs Debian's frozen-bubble", file=sys.stderr)
        return
    games = command("--level", 1), [_FROZEN_BUBBLE, "--solo"]
    pairs = [[seconds_until_playable(game) for game in games] for _ in range(7)]
    yield Ratio("Launch to the first playable frame", *map(median, zip(*pairs, strict=True)), 2)
