"""What keyboards and remote peers tell the controller."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Action(StrEnum):
    """What a key can mean: one for each `keys.` setting."""

    GO_ON = auto()
    LEFT = auto()
    RIGHT = auto()
    FINE_LEFT = auto()
    FINE_RIGHT = auto()
    FIRE = auto()
    SWAP = auto()
    PAUSE = auto()
    QUIT = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    FIRST_PERSON = auto()
    TOP_VIEW = auto()
    THIRD_PERSON = auto()


@dataclass(frozen=True, slots=True)
class KeyDown:
    name: str


@dataclass(frozen=True, slots=True)
class KeyUp:
    name: str


@dataclass(frozen=True, slots=True)
class KeyTyped:
    """A key from a terminal, which never reports its release."""

    name: str


@dataclass(frozen=True, slots=True)
class FocusLost:
    """The keys that are down will not be seen to come up."""


@dataclass(frozen=True, slots=True)
class Step:
    """Turn one coarse step: -1 is left."""

    direction: int


@dataclass(frozen=True, slots=True)
class Sweep:
    """Keep taking coarse steps until the next sweep; direction 0 stops."""

    direction: int


@dataclass(frozen=True, slots=True)
class Trigger:
    """The one button of a remote player: fires in play, and goes on from any other screen."""


@dataclass(frozen=True, slots=True)
class Close:
    """End the program."""


type Input = KeyDown | KeyUp | KeyTyped | FocusLost | Step | Sweep | Trigger | Close
