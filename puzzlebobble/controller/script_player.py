"""The `script` command's director: one Game JSON file, started again whenever it is saved."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from puzzlebobble.controller.director import Director, Venue
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.panel import BLANK
from puzzlebobble.controller.replay.archive import Archive
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.files import Watch
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.scripts import Loaded, load_script
from puzzlebobble.settings import Settings

log = logging.getLogger(__name__)

_TICKS_BETWEEN_LOOKS = TICK_RATE // 5


class ScriptPlayer(Director):
    def __init__(
        self, loaded: Loaded, settings: Settings, seed: int, venue: Venue, archive: Archive
    ) -> None:
        super().__init__(settings)
        self._watch = Watch(loaded.path)
        self._seed, self._venue, self._archive = seed, venue, archive
        self._ticks = 0
        self._start(loaded)

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_LOOKS == 0 and self._watch.changed():
            self._reload()
        self._session.notice = self.notice
        snapshot = self._session.tick(received)
        self.closed = self._session.closed
        self.changes += self._session.changes
        self._session.changes.clear()
        if snapshot.screen is Screen.TITLE:  # there is nothing else to choose from
            self._seed += 1
            self._start(self._loaded)
            return self._session.tick()
        return snapshot

    def apply(self, settings: Settings, venue: Venue | None = None) -> None:
        super().apply(settings)
        self._session.apply(_alone(settings))

    def wind_up(self) -> None:
        self._session.wind_up()

    def _reload(self) -> None:
        self._watch.mark()
        try:
            loaded = load_script(self._loaded.path)
        except InputError as error:
            log.warning("%s. Keeping the last good one.", error)
        else:
            self._session.wind_up()
            self._start(loaded)

    def _start(self, loaded: Loaded) -> None:
        self._loaded, level = loaded, loaded.script.level
        venue = replace(self._venue, unattended=False)
        self._session = Session(
            [level or _STAND_BY],
            _alone(self.settings),
            self._seed,
            level=1,
            venue=venue,
            archive=self._archive,
        )
        if not level:
            self._session.screens.play_bonus(
                loaded, self._seed, then=self._session.screens.show_title
            )


_STAND_BY = replace(BLANK, rows=((0,) * 8,))


def _alone(settings: Settings) -> Settings:
    return structs.replace(
        settings, mode="campaign", attract=structs.replace(settings.attract, enabled=False)
    )
