"""`make bench`, or `make bench ARGS="frames wall"` for some. Each runs in a process of its own."""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pkgutil import iter_modules

from rich.console import Console
from rich.table import Table

from tests import benchmarks
from tests.benchmarks.measure import run

_ONLY_IF_NAMED = {"__main__", "measure", "monkey", "soak"}


def main():
    known = [module.name for module in iter_modules(benchmarks.__path__)]
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the game sets it
    for name in sys.argv[1:] or sorted(set(known) - _ONLY_IF_NAMED):
        with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1) as process:
            print(f"{name} ...", file=sys.stderr)
            table = Table("What", "Ours", "Baseline", "Ratio", "Target", "")
            for result in process.submit(run, name, home).result():
                table.add_row(*result.cells())
        Console(width=150).print(table)


if __name__ == "__main__":
    main()
