"""The game, and the editor while it has been opened from the game's menu."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.director import Director, Venue
from puzzlebobble.controller.editor.draft import Draft
from puzzlebobble.controller.editor.editor import Editor
from puzzlebobble.controller.inputs import Arrive, Depart, Input
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.packs import load_pack
from puzzlebobble.settings import Settings

log = logging.getLogger(__name__)


class GameWithEditor(Director):
    """`pack` is either the one being `played`, or the player's own, which the menu then offers."""

    def __init__(self, session: Session, pack: Path, *, played: bool = False) -> None:
        super().__init__(session.settings)
        self.changes = session.changes
        self._session = session
        self._pack = pack
        self._played = played
        self._editor: Editor | None = None
        if not played:
            self._read_pack()

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        active = self._editor or self._session
        active.notice = self.notice
        received = list(received)
        for one in received:
            if self._editor and isinstance(one, Arrive | Depart):  # guests come and go meanwhile
                self._session.receive(one)
        snapshot = active.tick(received)
        if self._editor and self._editor.closed:
            self.closed, self._editor = self._editor.window_closing, None
            self._read_pack()
        elif self._session.wants_editor:
            self._session.wants_editor = False
            try:
                self._editor = Editor(Draft(self._pack), snapshot.comfort.within(self.settings))
            except InputError as error:
                log.warning("%s", error)
        self.closed |= self._session.closed
        return snapshot

    def apply(self, settings: Settings, venue: Venue | None = None) -> None:
        super().apply(settings)
        for director in filter(None, (self._session, self._editor)):
            director.apply(settings, venue)

    def wind_up(self) -> None:
        for director in filter(None, (self._session, self._editor)):
            director.wind_up()

    def _read_pack(self) -> None:
        screens = self._session.screens
        try:
            levels = load_pack(self._pack) if self._pack.exists() else ()
        except (InputError, OSError) as error:
            log.warning("%s", error)
            return
        if not self._played:
            screens.campaign = replace(screens.campaign, own=levels)
        elif levels:
            screens.campaign = Campaign.of(levels)
        screens.menus.refresh()
