"""The game with no window, in its own process, as walls and controllers see it. Linux only."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

import numpy as np

from tests.benchmarks.measure import Limit
from tests.support.controllers import Controller
from tests.support.processes import command, running
from tests.support.receivers import Receiver, free_port

_FLOOD = """
import os, socket, sys, time
udp = socket.socket(type=socket.SOCK_DGRAM)
while True:
    kinds = os.urandom(200), bytes(1924), b"#bundle\\0" + bytes(40), b"/controller/x"
    for port in map(int, sys.argv[1:]):
        for junk in kinds * 25:
            udp.sendto(junk, ("127.0.0.1", port))
    time.sleep(0.005)
"""


@contextmanager
def installation(*options):
    port = free_port()
    with Receiver() as wall, Receiver() as osc:
        outputs = "--wall", wall.url(), "--controllers", port, *osc.osc_options
        with running(command("--no-window", *outputs, *options), stderr=subprocess.DEVNULL) as game:
            osc.receive()
            yield game, wall, port, osc.sender[1]


def cpu_seconds(game):
    threads = Path(f"/proc/{game.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def memory(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def waiting():
    deal = "--level", 7, "--seed", 1  # two different colours, so that a swap shows
    with installation(*deal, "--difficulty", 10) as (game, wall, port, _):
        time.sleep(2)
        before = cpu_seconds(game)
        time.sleep(10)
        yield Limit("Waiting for a shot: CPU", (cpu_seconds(game) - before) * 10, 3, "% of a core")
        yield Limit("Waiting for a shot: memory", memory(game.pid), 70, "MiB")
        with Controller(("127.0.0.1", port)) as pad:
            pad.join()
            delays = [frames_until_a_swap_shows(pad, wall, turn) for turn in range(40)]
        yield Limit("Wall frames until a button press shows, worst of 40", max(delays), 2)


def frames_until_a_swap_shows(pad, wall, turn):
    pad.hold()
    time.sleep(0.1)
    wall.waiting()
    before = wall.frame()
    time.sleep(turn / 40 / 30)
    wall.waiting()
    pad.hold("b")
    return next(n for n in range(1, 9) if not np.array_equal(wall.frame()[13, 8], before[13, 8]))


def gaps(wall, what):
    wall.waiting()
    times = []
    for _ in range(900):
        wall.receive()
        times.append(time.perf_counter())
    errors = abs(np.diff(times) - 1 / 30) * 1000
    return Limit(
        f"Frame gap error, 99th percentile, {what}", quantiles(errors, n=100)[-1], 10, "ms"
    )


def results():
    yield from waiting()
    with installation("--bot") as (_, wall, *ports):
        yield gaps(wall, "bot playing")
        with running([sys.executable, "-c", _FLOOD, *map(str, ports)]):
            yield gaps(wall, "junk flood")
