"""The game, and the editor while it has been opened from the game's menu."""

import logging
from collections.abc import Iterable
from pathlib import Path

from puzzlebobble.controller.director import Director, Venue
from puzzlebobble.controller.editor.draft import Draft
from puzzlebobble.controller.editor.editor import Editor
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.settings import Settings

log = logging.getLogger(__name__)


class GameWithEditor(Director):
    def __init__(self, session: Session, pack: Path) -> None:
        super().__init__(session.settings)
        self.changes = session.changes
        self._session = session
        self._pack = pack
        self._editor: Editor | None = None

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        active = self._editor or self._session
        active.notice = self.notice
        snapshot = active.tick(received)
        if self._editor and self._editor.closed:
            self.closed, self._editor = self._editor.window_closing, None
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
