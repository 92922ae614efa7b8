"""A play-test from the editor: one attempt, which leaves no record."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.inputs import Input, KeyDown
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model.levels import Level
from puzzlebobble.settings import Settings

_RESULT_SECONDS = 1.5


class Trial:
    def __init__(self, level: Level, settings: Settings, fullscreen: bool) -> None:
        self.outcome = ""
        view = structs.replace(settings.view, fullscreen=fullscreen)
        settings = structs.replace(settings, mode="campaign", view=view)
        level = replace(level, tip=level.tip or "Testing. T or pause goes back to the editor.")
        self._session = Session(
            [level], settings, secrets.randbits(32), level=1, venue=Venue(False)
        )

    def tick(self, received: Sequence[Input]) -> Snapshot | None:
        """None once it is over."""
        snapshot = self._session.tick(received)
        ended = snapshot.screen in (Screen.WON, Screen.LOST)
        if ended:
            self.outcome = (
                f"{snapshot.screen.name.capitalize()} at shot {snapshot.tables[0].game.shots}."
            )
        goes_on = (
            snapshot.screen_seconds < _RESULT_SECONDS if ended else snapshot.screen is Screen.PLAY
        )
        wanted = KeyDown("t") not in received and not self._session.closed and snapshot.attempt == 1
        return snapshot if goes_on and wanted else None
