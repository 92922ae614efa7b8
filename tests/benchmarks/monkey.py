"""A million ticks of random input from every source. Any fault raises. It runs only when named."""

import tempfile
from collections import Counter
from pathlib import Path

from puzzlebobble.controller.snapshot import Screen
from tests.benchmarks.measure import Count
from tests.support.monkey import rampage


def results():
    seen = Counter()
    for seed in range(50):
        with tempfile.TemporaryDirectory() as folder:
            seen += rampage(seed, 20_000, Path(folder))
    yield Count(
        f"Screens visited in {seen.total():,} random ticks", len(seen), len(Screen), len(Screen)
    )
