"""The `script` command's director: one Game JSON file, started again whenever it is saved."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.director import Director, Venue
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.panel import BLANK
from puzzlebobble.controller.replay.archive import Archive
from puzzlebobble.controller.roster import GUEST, KEYS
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
        self._loaded, self._seed = loaded, seed
        self._ticks = 0
        self._mended = ""  # a fault that need not be shown any more
        venue = replace(venue, unattended=False)
        self._session = Session([_STAND_BY], _alone(settings), seed, venue=venue, archive=archive)
        self.changes = self._session.changes
        self._screens = self._session.screens
        self._screens.solo = True
        self._start()

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_LOOKS == 0 and self._watch.changed():
            self._reload()
        self._session.notice = "" if self.notice == self._mended else self.notice
        snapshot = self._session.tick(received)
        self.closed = self._session.closed
        if snapshot.screen is Screen.TITLE or self._guest_takes_over(snapshot):
            self._start()  # there is nothing else to choose from
            return self._session.tick()
        return snapshot

    def apply(self, settings: Settings, venue: Venue | None = None) -> None:
        super().apply(settings)
        self._session.apply(_alone(settings))

    def wind_up(self) -> None:
        self._session.wind_up()

    def _guest_takes_over(self, snapshot: Snapshot) -> bool:
        screens = self._screens
        waiting = screens.roster.ready and screens.run.places[0].kind != GUEST
        return bool(waiting and not snapshot.bonus)

    def _reload(self) -> None:
        self._watch.mark()
        try:
            self._loaded = load_script(self._loaded.path)
        except InputError as error:
            self._mended = ""
            log.warning("%s (keeping the last good one)", error)
        else:
            self._mended = self.notice
            self._session.wind_up()
            self._start()

    def _start(self) -> None:
        screens, level = self._screens, self._loaded.script.level
        screens.campaign = Campaign.of([level or _STAND_BY])
        screens.start(first=GUEST if level and screens.roster.ready else KEYS)
        if not level:
            screens.play_bonus(self._loaded, self._seed, then=self._start)
            self._seed += 1


_STAND_BY = replace(BLANK, rows=((0,) * 8,))


def _alone(settings: Settings) -> Settings:
    return structs.replace(
        settings, mode="campaign", attract=structs.replace(settings.attract, enabled=False)
    )
