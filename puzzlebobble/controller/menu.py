"""A menu as a value: its items, what each one does, and how the cursor moves among them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple, Self

from puzzlebobble.model.levels import Level
from puzzlebobble.records import Best


class Page(Enum):
    """As an item's effect, it opens that page."""

    TITLE = auto()
    PAUSE = auto()
    RESULT = auto()
    INITIALS = auto()
    LEVELS = auto()
    OPTIONS = auto()
    HELP = auto()
    SCORES = auto()


class Do(Enum):
    BACK = auto()
    GO_ON = auto()
    RESTART = auto()
    LEAVE = auto()  # for the title
    QUIT = auto()


@dataclass(frozen=True, slots=True)
class Begin:
    level: int


@dataclass(frozen=True, slots=True)
class Change:
    """Set a setting. If `lasting`, in the user's file."""

    key: str
    value: object
    lasting: bool = True


@dataclass(frozen=True, slots=True)
class Leaf:
    """Show another sheet of levels."""

    sheet: int


@dataclass(frozen=True, slots=True)
class Spell:
    initials: str


type Effect = Page | Do | Begin | Change | Leaf | Spell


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
