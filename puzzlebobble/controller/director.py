"""What the loop needs of a game, a replay or the editor."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.menu import Change
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.model.geometry import Size
from puzzlebobble.settings import Settings


@dataclass(frozen=True, slots=True)
class Venue:
    """Where the game is played."""

    menus: bool = True  # false where there is no window to show them
    unattended: bool = False  # attract mode, unless the settings say otherwise
    largest: Size | None = None  # board that every wall shows whole
    link: str = ""  # by which guests can join


class Director(ABC):
    """Inputs go in and a snapshot comes out, once a tick."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.notice = ""
        self.closed = False
        self.changes: list[Change] = []  # of settings, for the program to make and `apply`

    @abstractmethod
    def tick(self, received: Iterable[Input] = ()) -> Snapshot: ...

    def apply(self, settings: Settings, venue: Venue | None = None) -> None:
        self.settings = settings

    def hang_up(self) -> None:  # noqa: B027
        """The loop is about to end."""

    def wind_up(self) -> None:  # noqa: B027
        """Save what would be lost: the program is ending."""
