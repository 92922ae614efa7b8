"""Running the game and its system programs as a user does."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

GAME = [sys.executable, "-m", "puzzlebobble"]
ROOT = Path(__file__).parents[2]
FROZEN_BUBBLE_LEVELS = Path("/usr/share/games/frozen-bubble/data/levels")
_PLAYING = {"play", "replay", "edit", "join", "script"}


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            missing(program)


def frozen_bubble_levels():
    if not FROZEN_BUBBLE_LEVELS.exists():
        missing("Debian's frozen-bubble-data")
    return FROZEN_BUBBLE_LEVELS


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def command(*arguments):
    """OSC is off unless the test names its port, so nothing goes where no test listens."""
    words = [str(word) for word in arguments]
    plays = not words or words[0].startswith("-") or words[0] in _PLAYING
    return [*GAME, *words, *["--no-osc"] * (plays and "-port" not in words)]


@contextmanager
def running(words, **options):
    with subprocess.Popen(words, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Launcher(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def run(self, *arguments):
        return subprocess.run(
            command(*arguments),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=90,
        )

    def start(self, *arguments):
        """Its output goes to `log`."""
        with (self.folder / "log").open("a") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return self.enter_context(running(command(*arguments), cwd=self.folder, **streams))

    def serve(self, *arguments):
        """A host with no window, and its link."""
        host = self.start("--no-window", "--serve", 0, *arguments)
        return host, eventually(lambda: re.search(r"http\S+", self.log))[0]

    @property
    def log(self):
        return (self.folder / "log").read_text()


@contextmanager
def start_xvfb(*options):
    need("Xvfb", "xdotool")
    words = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", *options]
    with running(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


def xdotool(*arguments):
    words = ["xdotool", *map(str, arguments)]
    return subprocess.run(words, check=True, capture_output=True, text=True, timeout=30).stdout


def focus_the_game():
    window = xdotool("search", "--sync", "--onlyvisible", "--name", "puzzlebobble").split()[0]
    xdotool("windowfocus", "--sync", window)
    return window
