"""All that can happen in a game, as plain values."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlebobble.model.geometry import Point


class Bubble(NamedTuple):
    """Ids count from 0 in each attempt: the board row by row, then each new bubble."""

    id: int
    colour: int  # or a special kind
    position: Point


@dataclass(frozen=True, slots=True)
class Started:
    bubbles: tuple[Bubble, ...]


@dataclass(frozen=True, slots=True)
class Aimed:
    notch: int


@dataclass(frozen=True, slots=True)
class Swapped:
    pass


@dataclass(frozen=True, slots=True)
class Hurried:
    """A warning that the launcher is about to fire by itself."""


@dataclass(frozen=True, slots=True)
class Fired:
    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Moved:
    """Where the shot is. The last of a flight that lands is the centre of its cell."""

    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Bounced:
    bubble: Bubble  # touching the wall


@dataclass(frozen=True, slots=True)
class Struck:
    """The shot has hit a stage's solid piece, or has come out of a portal."""

    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Stuck:
    """The shot landed and nothing popped."""

    bubble: Bubble


@dataclass(frozen=True, slots=True)
class Popped:
    rings: tuple[tuple[Bubble, ...], ...]  # the shot, then its group from there outwards
    points: int


@dataclass(frozen=True, slots=True)
class Tinted:
    """Rainbows, or a stage's shot, that have taken a colour. Some may pop in the same tick."""

    bubbles: tuple[Bubble, ...]


@dataclass(frozen=True, slots=True)
class Dropped:
    bubbles: tuple[Bubble, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Missed:
    """The shot touched nothing and has rolled back to the launcher's line."""

    bubble: Bubble
    velocity: Point
    orientation: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Gone:
    """A popped, dropped or missed bubble has left the table."""

    id: int


@dataclass(frozen=True, slots=True)
class Lowered:
    """Every bubble has moved down a row: with the ceiling, or to make room for new ones."""

    new: tuple[Bubble, ...] = ()


@dataclass(frozen=True, slots=True)
class Chained:
    """A bubble that was cut loose pops a group instead of dropping. A `Popped` follows."""


@dataclass(frozen=True, slots=True)
class Surplus:
    """Bubbles removed beyond the least that pop, less those that cancelled an attack."""

    count: int


@dataclass(frozen=True, slots=True)
class Threatened:
    """An opponent's bubbles are on their way."""


@dataclass(frozen=True, slots=True)
class Arrived:
    """An opponent's bubbles have joined the board, or a stage has put its own back."""

    bubbles: tuple[Bubble, ...]


@dataclass(frozen=True, slots=True)
class Won:
    bonus: int


@dataclass(frozen=True, slots=True)
class Lost:
    over_the_line: int


@dataclass(frozen=True, slots=True)
class Frozen:
    """After a loss the bubbles freeze one by one, bottom row first and from the right."""

    bubble: Bubble


@dataclass(frozen=True, slots=True)
class FrozenSolid:
    """The last bubble has frozen."""


type Event = (
    Started
    | Aimed
    | Swapped
    | Hurried
    | Fired
    | Moved
    | Bounced
    | Struck
    | Stuck
    | Popped
    | Tinted
    | Dropped
    | Missed
    | Gone
    | Lowered
    | Chained
    | Surplus
    | Threatened
    | Arrived
    | Won
    | Lost
    | Frozen
    | FrozenSolid
)
