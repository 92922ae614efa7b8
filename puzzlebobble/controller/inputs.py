"""What keyboards, mice, pads and remote peers tell the controller."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from puzzlebobble.model.geometry import Point


class Action(StrEnum):
    """What a key can mean. All but the last three are `keys.` settings."""

    GO_ON = auto()
    LEFT = auto()
    RIGHT = auto()
    FINE_LEFT = auto()
    FINE_RIGHT = auto()
    FIRE = auto()
    SWAP = auto()
    HINT = auto()
    PAUSE = auto()
    QUIT = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    RESET_CAMERA = auto()
    FIRST_PERSON = auto()
    TOP_VIEW = auto()
    THIRD_PERSON = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    NEXT_CAMERA = auto()
    TRIGGER = auto()  # fires in play, and goes on from any other screen
    START = auto()  # pauses in play, and goes on from any other screen


class Device(Enum):
    KEYBOARD = "keys"
    MOUSE = "mouse"
    PAD = "pad"
    CONTROLLER = "controller"  # a visitor's, over the network: it plays, but cannot work the menus

    def source(self, unit: int = 0) -> str:
        """Its name among the seats."""
        return f"{self.value}{unit + 1}" if unit else self.value


@dataclass(frozen=True, slots=True)
class KeyDown:
    name: str
    device: Device = Device.KEYBOARD
    unit: int = 0  # which pad or controller


@dataclass(frozen=True, slots=True)
class KeyUp:
    name: str
    device: Device = Device.KEYBOARD
    unit: int = 0


@dataclass(frozen=True, slots=True)
class KeyTyped:
    """A key from a terminal, which never reports its release."""

    name: str


@dataclass(frozen=True, slots=True)
class Character:
    """Text as the keyboard's layout gives it, besides the `KeyDown`."""

    text: str


@dataclass(frozen=True, slots=True)
class FocusLost:
    """The keys that are down will not be seen to come up."""


@dataclass(frozen=True, slots=True)
class PointAt:
    """Aim so that the shot passes through this point of the table."""

    place: Point


@dataclass(frozen=True, slots=True)
class Hover:
    """The pointer is on this item of the menu."""

    index: int


@dataclass(frozen=True, slots=True)
class Click:
    index: int
    backwards: bool = False


@dataclass(frozen=True, slots=True)
class Tilt:
    """A stick, from -1 to 1, with its dead zone taken out."""

    amount: float
    unit: int = 0


@dataclass(frozen=True, slots=True)
class Step:
    """Turn one coarse step: -1 is left."""

    direction: int


@dataclass(frozen=True, slots=True)
class Sweep:
    """Keep taking coarse steps until the next sweep; direction 0 stops."""

    direction: int


@dataclass(frozen=True, slots=True)
class TurnTo:
    notch: int


@dataclass(frozen=True, slots=True)
class Trigger:
    """The one button of an OSC player."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """Swap the loaded and the next bubble."""


@dataclass(frozen=True, slots=True)
class Pause:
    """`wanted` None turns it on or off, whichever it is not."""

    wanted: bool | None = None


@dataclass(frozen=True, slots=True)
class SetDifficulty:
    """For this run of the program, from the next level."""

    difficulty: int


@dataclass(frozen=True, slots=True)
class Name:
    """Initials for the table of high scores."""

    text: str


@dataclass(frozen=True, slots=True)
class Close:
    """End the program."""


type Local = (
    KeyDown | KeyUp | KeyTyped | Character | FocusLost | PointAt | Hover | Click | Tilt | Close
)
type Remote = Step | Sweep | TurnTo | Trigger | Exchange | Pause | SetDifficulty | Name


@dataclass(frozen=True, slots=True)
class Arrive:
    """A guest, on a phone or another computer, wants to play; or has a new name, or is resting."""

    guest: str
    name: str
    ready: bool = True


@dataclass(frozen=True, slots=True)
class Depart:
    guest: str


@dataclass(frozen=True, slots=True)
class Vacate:
    """Whoever was playing with this device has gone, and somebody else is waiting for it."""

    source: str


@dataclass(frozen=True, slots=True)
class GuestMove:
    guest: str
    move: PointAt | TurnTo | Trigger | Exchange


type Input = Local | Remote | Arrive | Depart | Vacate | GuestMove
