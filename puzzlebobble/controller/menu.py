"""A menu as a value: its items, what each one does, and how the cursor moves among them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple, Self

from puzzlebobble.model.levels import Level
from puzzlebobble.records import Best, HighScore
from puzzlebobble.settings.schema import Mode

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Page(Enum):
    """As an item's effect, it opens that page."""

    TITLE = auto()
    PAUSE = auto()
    RESULT = auto()
    INITIALS = auto()
    LEVELS = auto()
    OWN_LEVELS = auto()
    OPTIONS = auto()
    HELP = auto()
    SCORES = auto()
    VERSUS = auto()
    COOP = auto()
    EDITOR = auto()
    QUESTION = auto()


LOBBIES: dict[Page, Mode] = {Page.VERSUS: "versus", Page.COOP: "coop"}


class Do(Enum):
    BACK = auto()
    GO_ON = auto()
    RESTART = auto()
    LEAVE = auto()  # for the title
    EDIT = auto()
    QUIT = auto()


@dataclass(frozen=True, slots=True)
class Begin:
    level: int
    mode: Mode = "campaign"
    own: bool = False  # of the levels made in the editor


@dataclass(frozen=True, slots=True)
class Shortcut:
    """Do what this key of the editor does."""

    key: str


@dataclass(frozen=True, slots=True)
class Change:
    """Set a setting. If `lasting`, in the user's file."""

    key: str
    value: object
    lasting: bool = True


@dataclass(frozen=True, slots=True)
class Leaf:
    """Show another sheet of levels or of high scores."""

    sheet: int


@dataclass(frozen=True, slots=True)
class Spell:
    initials: str


type Effect = Page | Do | Begin | Change | Leaf | Spell | Shortcut


class Item(NamedTuple):
    label: str
    effect: Effect | None  # None: locked
    reverse: Effect | None = None  # an item with a value steps forwards and back
    value: str = ""
    level: Level | None = None
    best: Best | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    page: Page
    rows: tuple[tuple[Item, ...], ...]
    cursor: int = 0  # into `items`
    heading: str = ""
    scores: tuple[HighScore, ...] = ()

    @property
    def items(self) -> list[Item]:
        return list(chain(*self.rows))

    @property
    def current(self) -> Item:
        return self.items[self.cursor]

    def at(self, cursor: int) -> Self:
        return replace(self, cursor=min(max(cursor, 0), len(self.items) - 1))

    def pushed(self, right: int, down: int) -> Self | Effect:
        """The menu with its cursor moved or, where it has nowhere to go, the value's step."""
        places = [(r, c) for r, row in enumerate(self.rows) for c in range(len(row))]
        row, column = places[self.cursor]
        if len(self.rows[row] if right else self.rows) == 1:
            item = self.current
            step = item.reverse and (item.effect if right - down > 0 else item.reverse)
            return step or self
        if right:
            return self.at(self.cursor + right)
        row = (row + down) % len(self.rows)
        return self.at(places.index((row, min(column, len(self.rows[row]) - 1))))
