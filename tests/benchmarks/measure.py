"""Timing two things side by side, and the rows of the report."""

import os
import time
from importlib import import_module
from statistics import median
from timeit import timeit
from typing import NamedTuple

_UNITS = {"s": 1, "ms": 1e3, "µs": 1e6}


class Ratio(NamedTuple):
    """Seconds, ours and the baseline's. `target` is the least baseline / ours."""

    what: str
    ours: float
    baseline: float
    target: float
    unit: str = "ms"

    def cells(self):
        ours, baseline = (f"{t * _UNITS[self.unit]:,.1f} {self.unit}" for t in self[1:3])
        ratio = self.baseline / self.ours
        verdict = "met" if ratio >= self.target else "MISSED"
        return self.what, ours, baseline, f"{ratio:,.2f}x", f"{self.target:g}x", verdict


class Count(NamedTuple):
    what: str
    ours: float
    baseline: float
    least: float

    def cells(self):
        verdict = "met" if self.ours >= self.least else "MISSED"
        return self.what, f"{self.ours:.1f}", f"{self.baseline:.1f}", "", f"{self.least:g}", verdict


class Limit(NamedTuple):
    what: str
    value: float
    most: float
    unit: str = ""

    def cells(self):
        verdict = "met" if self.value <= self.most else "MISSED"
        value, most = f"{self.value:,.2f} {self.unit}", f"at most {self.most:.3g} {self.unit}"
        return self.what, value, "", "", most, verdict


def run(name, home):
    os.environ |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
    return list(import_module(f"tests.benchmarks.{name}").results())


def cpu_seconds(job):
    start = time.process_time()
    job()
    return time.process_time() - start


def clock_seconds(job):
    return timeit(job, number=1)


def side_by_side(*jobs, rounds=7, timed=cpu_seconds):
    """The median time of each job, taken in turns so that noise falls on all alike."""
    for job in jobs:
        job()
    times = [[timed(job) for job in jobs] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]
