"""The one loop that polls, ticks, publishes and draws."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable

from puzzlebobble.app.notices import Notices
from puzzlebobble.app.stage import Stage
from puzzlebobble.controller.clock import Metronome
from puzzlebobble.controller.director import Director
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings import Sources

log = logging.getLogger(__name__)

_CONFIG_CHECKS_PER_SECOND = 5


async def _let_sockets_run() -> None:
    """A message takes a few turns of the event loop, which must not be a frame each."""
    for _ in range(3):
        await asyncio.sleep(0)


class Loop:
    def __init__(
        self, director: Director, stage: Stage, sources: Sources, notices: Notices
    ) -> None:
        self._director = director
        self._stage = stage
        self._sources = sources
        self._notices = notices

    async def run(self, goes_on: Callable[[Snapshot], bool]) -> Snapshot:
        """Returns the last snapshot."""
        director, stage = self._director, self._stage
        snapshot = director.tick()
        stage.publish(snapshot)
        if stage.window:
            stage.window.draw(0)  # before the clock starts: the first frame compiles the shaders
        gc.freeze()  # what exists by now stays, and looking through it would take a frame's time
        ticks = Metronome(TICK_RATE, time.monotonic())
        config_checks = Metronome(_CONFIG_CHECKS_PER_SECOND, time.monotonic())
        next_frame = ticks.next_beat
        while goes_on(snapshot) and not director.closed:
            now = time.monotonic()
            if config_checks.beats_due(now) and self._sources.changed() and self._reload():
                log.info("%s: applied; rules count from the next level", self._sources.path)
            director.notice = self._notices.current()
            for late in range(ticks.beats_due(now)):
                snapshot = director.tick(() if late else stage.poll())
                stage.publish(snapshot)
            if director.changes:
                self._make_changes()
            wake = ticks.next_beat
            if stage.window:
                await _let_sockets_run()
                if now >= next_frame:
                    stage.window.draw(ticks.phase(now))
                    fps = stage.settings.view.max_fps
                    next_frame = max(next_frame + 1 / fps, now) if fps else now
                    await _let_sockets_run()
                wake = wake if snapshot.still else min(wake, next_frame)
            await asyncio.sleep(wake - time.monotonic())
        stage.hang_up()
        director.hang_up()
        if goodbyes := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(goodbyes, timeout=1)
        return snapshot

    def _make_changes(self) -> None:
        changes = {change.key: change for change in self._director.changes}
        self._director.changes.clear()
        for change in changes.values():
            try:
                self._sources.change(change.key, change.value, lasting=change.lasting)
            except InputError as error:
                log.warning("%s. The change lasts until you quit.", error)
        self._adopt()

    def _reload(self) -> bool:
        try:
            self._sources.load()
        except InputError as error:
            self._keep_settings(error)
            return False
        self._notices.clear()
        return self._adopt()

    def _adopt(self) -> bool:
        try:
            settings = self._sources.settings()
            self._stage.apply(settings)
        except InputError as error:
            self._keep_settings(error)
            return False
        self._director.apply(settings, self._stage.venue)
        return True

    def _keep_settings(self, error: InputError) -> None:
        log.warning("%s (keeping the last good settings)", error)
        self._notices.hold()
