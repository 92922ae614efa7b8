"""All that outputs may know of one tick. Immutable, so another thread can read it."""

from dataclasses import dataclass
from enum import Enum, auto

from puzzlebobble.model.events import Event
from puzzlebobble.model.loose import LooseState
from puzzlebobble.model.state import GameState
from puzzlebobble.settings.schema import Camera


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


@dataclass(frozen=True, slots=True)
class Snapshot:
    screen: Screen
    screen_seconds: float  # since this screen came up
    attempt: int  # 1 at the start of a game; each new level or retry adds one
    level: int
    level_count: int
    level_name: str
    tables: tuple[Table, ...]
    camera: Camera
    pan: tuple[int, int]  # the way that the camera is being pushed: right, up
    notice: str  # something that went wrong, to be shown until it is mended
