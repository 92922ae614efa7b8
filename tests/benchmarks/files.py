"""Opening the largest files."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from puzzlebobble.controller.replay.archive import Archive, load_replay
from puzzlebobble.model import format_pack
from puzzlebobble.model.generated import daily_board
from puzzlebobble.packs import load_pack
from tests.benchmarks.measure import Limit
from tests.support.games import Driver


def seconds(job, path):
    start = time.perf_counter()
    job(path)
    return time.perf_counter() - start


def results():
    with tempfile.TemporaryDirectory() as folder:
        pack, replay = Path(folder, "pack"), Path(folder, "replay")
        pack.write_text(format_pack(daily_board(str(day)) for day in range(10_000)))
        yield Limit("Open a pack of 10,000 levels", seconds(load_pack, pack), 1, "s")
        with closing(Archive(record=replay)) as archive:
            session = Driver(
                bot=True, archive=archive, settings={"bot": {"skill": "normal"}}
            ).session
            for _ in range(3600 * 60):
                session.tick()
            session.wind_up()
        yield Limit("An hour's replay: size", replay.stat().st_size / 1000, 999, "kB")
        yield Limit(
            "An hour's replay: open and check", seconds(load_replay, replay), 3600 / 1000, "s"
        )
