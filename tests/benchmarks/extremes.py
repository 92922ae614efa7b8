"""The largest inputs: what a frame, a tick and a wall frame cost on them."""

import gc
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from statistics import median

from puzzlebobble.app.osc_link import OscLink
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.settings import default_settings
from puzzlebobble.view.view import View
from tests.benchmarks.measure import Limit, clock_seconds, side_by_side
from tests.support.games import Driver, random_board
from tests.support.processes import command
from tests.support.receivers import Receiver

_FRAME = 1000 / 60
_LOW = {"view": {"quality": "low"}}


def milliseconds(job, count):
    """The collector is off, or it would walk through every snapshot that is kept here."""
    times = []
    gc.disable()
    for _ in range(count):
        start = time.perf_counter()
        job()
        times.append((time.perf_counter() - start) * 1000)
    gc.enable()
    return times


def ticks(player, count):
    """With OSC."""
    with Receiver() as sink:
        settings = default_settings(osc={"port": sink.port, "listen": 0})
        with closing(OscLink(settings, [Narrator().messages])) as osc:
            return milliseconds(lambda: osc.follow(player.tick()), count)


def frames(player, count):
    with closing(View(player.settings, offscreen=True)) as view:
        return milliseconds(lambda: (view.follow(player.tick()), view.draw(0)), count)


def huge_drop():
    """Some 2,000 bubbles hang from one red pair, with a shaft up the middle."""
    rows = [["-"] * 31 + ["6", "6"] + ["-"] * 31]
    rows += [["S"] * (64 - row % 2) for row in range(1, 36)]
    for row in rows[1:]:
        row[30:34] = ["-"] * 4
    rows[1][30] = rows[1][32] = rows[1][33] = "S"
    player = Driver("\n".join(map(" ".join, rows)), settings=_LOW)
    player.tap("up")
    player.until(lambda: player.game.shot.step > len(player.game.shot.flight.path) - 30)
    return player


def results():
    largest = Driver(str(random_board(1, 64, 62, colours=8)), bot=True, settings=_LOW)
    times = ticks(largest, 3000)[1:]
    yield Limit("64 x 64 board, bot playing: slowest tick", max(times), _FRAME, "ms")
    yield Limit("The same: median frame", median(frames(largest, 100)), _FRAME, "ms")
    wall = iter(largest.seen[-1200::2])
    times = milliseconds(lambda: paint(next(wall), Shape(256, 128)), 600)
    yield Limit("The same: slowest frame of a 256 x 128 wall", max(times), 1000 / 30, "ms")

    dropping = huge_drop()
    times = ticks(dropping, 600)
    fallen = max(len(one.tables[0].loose.balls) for one in dropping.seen)
    yield Limit(f"A drop of {fallen:,} bubbles: slowest tick", max(times), _FRAME, "ms")
    four = Driver(settings=_LOW | {"mode": "versus", "party": {"seats": ["normal"] * 4}})
    yield Limit("Four tables: median frame", median(frames(four, 400)), _FRAME, "ms")

    run = partial(subprocess.run, capture_output=True, check=True)
    ours, bare = side_by_side(
        lambda: run(command("--help")),
        lambda: run([sys.executable, "-c", "import numpy"]),
        rounds=31,
        timed=clock_seconds,
    )
    yield Limit("--help / a bare import of numpy", ours / bare, 3)
