"""All that outputs may know of one tick. Immutable, so another thread can read it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.menu import Menu
from puzzlebobble.controller.panel import BLANK, Round
from puzzlebobble.model.events import Event
from puzzlebobble.model.flights import Flight
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.levels import Level, tidy
from puzzlebobble.model.loose import NOTHING_LOOSE, LooseState
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import GameState, Status
from puzzlebobble.records import HighScore
from puzzlebobble.settings import default_rules
from puzzlebobble.settings.schema import Mode


class Screen(Enum):
    TITLE = auto()  # its tables hold a bot's game, which is only a backdrop
    PLAY = auto()
    PAUSE = auto()
    WON = auto()
    LOST = auto()
    GAME_OVER = auto()
    BONUS = auto()
    EDIT = auto()


RESULTS = {Status.WON: Screen.WON, Status.LOST: Screen.LOST}


class Advice(NamedTuple):
    """The bot's hint."""

    flight: Flight
    colour: int


class Timeline(NamedTuple):
    """Where a replay is, in seconds."""

    position: float
    length: float
    speed: float


class Chair(NamedTuple):
    """One player of a match."""

    source: str  # a kind of seat, or a guest's id
    name: str
    board: int
    by_bot: bool
    wins: int


class Guest(NamedTuple):
    id: str
    name: str
    ready: bool


class Party(NamedTuple):
    """Who is playing; on the title, who would be."""

    chairs: tuple[Chair, ...] = (Chair("keys", "Player 1", 0, by_bot=False, wins=0),)
    waiting: tuple[Guest, ...] = ()
    turn: int | None = None  # the chair that shoots next, in co-op
    rounds: int = 1
    link: str = ""  # for guests to join by
    own_board: int = 0  # of whoever is looking


ALONE = Party()


class Desk(NamedTuple):
    """The editor's state."""

    cursor: tuple[Cell, ...]  # and its mirror image
    unsupported: tuple[Cell, ...]
    brush: int
    in_menu: bool  # the arrow keys work the menu, not the cursor
    unsaved: bool
    message: str


@dataclass(frozen=True, slots=True)
class Table:
    """One board of the match."""

    game: GameState
    loose: LooseState
    score: int
    lives: int
    events: tuple[Event, ...]  # of this tick
    advice: Advice | None = None

    @classmethod
    def of(cls, level: Level, rules: Rules) -> Table:
        """The level on a table with nothing to shoot."""
        idle = Status.PLAYING, 0, None, EMPTY, EMPTY, None, 0, 0, None, 0, 0
        return cls(
            GameState(level.rules(rules), level.board(rules), *idle), NOTHING_LOOSE, 0, 0, ()
        )


@cache
def empty_table() -> Table:
    """What a bonus round's picture lies on."""
    return Table.of(BLANK, default_rules())


class Standing(NamedTuple):
    """The high scores that this game competes with."""

    scores: tuple[HighScore, ...] = ()
    place: int | None = None  # this game's index in them
    new_best: bool = False  # the level just won has never been done better


NO_STANDING = Standing()


@dataclass(frozen=True, slots=True)
class Snapshot:
    screen: Screen
    screen_seconds: float  # since this screen came up
    attempt: int  # 1 at the start of a game; each new level or retry adds one
    level: int
    level_count: int
    stage: Level
    tables: tuple[Table, ...]
    comfort: Comfort
    mode: Mode = "campaign"
    menu: Menu | None = None
    still: bool = False  # time stands: the game is paused, or hidden by a menu
    pointing: bool = False  # the mouse was the last thing to steer
    invitation: str = ""  # while the bot is playing only until a passer-by takes over
    standing: Standing = NO_STANDING
    party: Party = ALONE
    bonus: Round | None = None
    timeline: Timeline | None = None
    desk: Desk | None = None
    banner: str = ""  # what a client is waiting for
    notice: str = ""  # something that went wrong

    def playing(self, bonus: Round) -> Snapshot:
        """With the round's own table in place of the game's."""
        stage, comfort = replace(BLANK, name=tidy(bonus.title)), replace(self.comfort, camera="top")
        return replace(self, stage=stage, tables=(empty_table(),), comfort=comfort, bonus=bonus)

    @property
    def decided(self) -> bool:
        return self.screen in (Screen.WON, Screen.LOST) or bool(self.bonus and self.bonus.result)

    @property
    def own(self) -> Table:
        return self.tables[self.party.own_board]
