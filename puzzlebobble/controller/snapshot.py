"""All that outputs may know of one tick. Immutable, so another thread can read it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.menu import Menu
from puzzlebobble.model.events import Event
from puzzlebobble.model.loose import LooseState
from puzzlebobble.model.state import GameState
from puzzlebobble.records import HighScore


class Screen(Enum):
    TITLE = auto()  # its tables hold a bot's game, which is only a backdrop
    PLAY = auto()
    PAUSE = auto()
    WON = auto()
    LOST = auto()
    GAME_OVER = auto()


@dataclass(frozen=True, slots=True)
class Table:
    """One board of the match."""

    game: GameState
    loose: LooseState
    score: int
    lives: int
    events: tuple[Event, ...]  # of this tick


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
    level_name: str
    tables: tuple[Table, ...]
    comfort: Comfort
    menu: Menu | None = None
    still: bool = False  # time stands: the game is paused, or hidden by a menu
    pointing: bool = False  # the mouse was the last thing to steer
    invitation: str = ""  # while the bot is playing only until a passer-by takes over
    standing: Standing = NO_STANDING
    notice: str = ""  # something that went wrong
