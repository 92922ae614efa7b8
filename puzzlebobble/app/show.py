"""Putting a game, a replay or the editor on the stage."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from puzzlebobble.app.lifetime import lifetime
from puzzlebobble.app.loop import Loop
from puzzlebobble.app.notices import Notices, notices
from puzzlebobble.app.stage import Stage, open_stage
from puzzlebobble.controller.director import Director
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.settings import Sources

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Showing:
    """What the command line asked for, apart from settings."""

    window: bool = True
    seconds: float | None = None
    screenshot: Path | None = None


@dataclass(frozen=True)
class Show:
    stage: Stage
    _sources: Sources
    _showing: Showing
    _notices: Notices
    _running: Callable[[], bool]

    def run(
        self,
        director: Director,
        until: Callable[[Snapshot], bool] = lambda _: False,
        without_a_window: str = "going on without a window",
    ) -> Snapshot:
        """Returns the last snapshot."""
        if self.stage.no_window_because:
            log.info("%s; %s", self.stage.no_window_because, without_a_window)
        self.stage.start_walls()
        loop = Loop(director, self.stage, self._sources, self._notices)
        try:
            last = asyncio.run(loop.run(lambda now: self._running() and not until(now)))
        finally:
            director.wind_up()
        if self._showing.screenshot:
            from puzzlebobble.view.view import save_screenshot

            save_screenshot(self.stage.settings, last, self._showing.screenshot)
        return last


@contextmanager
def open_show(sources: Sources, showing: Showing) -> Iterator[Show]:
    with (
        lifetime(showing.seconds) as running,
        notices() as shown,
        open_stage(sources.load(), window=showing.window) as stage,
    ):
        yield Show(stage, sources, showing, shown, running)
