"""The actions, as version 5 writes them. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal

from msgspec import Meta

from puzzlebobble.model.script.values import Area, Count, Entry, Frame, Percent, Speed, Vector

_NO_OFFSET = Vector(0, 0)


class Move(Entry, frozen=True, kw_only=True):
    speed: Speed = 2


class MoveInDirection(Move, frozen=True):
    """Go straight on. Radians: 0 is right and 1.57 is down."""

    angle: Annotated[float, Meta(ge=-1000, le=1000)]


class MoveInRandom(Move, frozen=True):
    """Go straight on at a random angle."""


class MoveInLocation(Move, frozen=True):
    """Head for the point and carry on past it."""

    location: Vector


class MoveInObject(Move, frozen=True):
    """Head for where the object is now and carry on past it."""

    object: int


class MoveToLocation(Move, frozen=True):
    """Travel to the point and stop."""

    location: Vector


class MoveToObject(Move, frozen=True):
    """Follow the object, and stop on arrival."""

    object: int
    offset: Vector = _NO_OFFSET


class MoveRoam(Move, frozen=True):
    """Wander inside the area."""

    mode: Literal["reflect", "wiggle", "insect", "bounce"]
    area: Area


class MoveAlongPath(Move, frozen=True):
    """Follow the points. Where the object is now stands in for the first."""

    mode: Literal["once", "ping-pong", "circular", "loop"]
    path: Annotated[tuple[Vector, ...], Meta(min_length=2, max_length=1000)]


class JumpToLocation(Entry, frozen=True):
    """Teleport to the point."""

    location: Vector


class JumpToObject(Entry, frozen=True):
    """Teleport to the object."""

    object: int
    offset: Vector = _NO_OFFSET


class JumpToArea(Entry, frozen=True):
    """Teleport to a random spot in the area."""

    area: Area


class MoveSwap(Entry, frozen=True):
    """Exchange places with the object. Both stop."""

    object: int


class MoveStop(Entry, frozen=True):
    """Stop. @bubble sticks in the nearest free cell."""


class ScaleSize(Entry, frozen=True):
    """Go to a percentage of the original size. Speed 4 is instant."""

    scale: Percent
    speed: Speed = 2


class FlipObject(Entry, frozen=True):
    """Mirror the object, or the velocity of @bubble."""

    mode: Literal["horizontally", "vertically", "both"]


class ArtToFrame(Entry, frozen=True):
    """Show the frame, counted from 1. On @bubble it is a colour, 0 to 7."""

    frame: Frame


class ArtPlay(Entry, frozen=True):
    """Animate from `frame` to `frame2`."""

    mode: Literal["loop", "ping-pong", "once"]
    frame: Frame
    frame2: Frame
    speed: Speed = 2


class ArtStop(Entry, frozen=True):
    """Stop animating."""


class ArtChange(Entry, frozen=True):
    """Switch to another graphic."""

    graphic: int


class CounterSet(Entry, frozen=True):
    """Set the counter."""

    counter: Count


class CounterUp(Entry, frozen=True):
    """Add 1 to the counter."""


class CounterDown(Entry, frozen=True):
    """Take 1 from the counter."""


class GameWin(Entry, frozen=True):
    """Win, unless there is a result already."""


class GameLose(Entry, frozen=True):
    """Lose, unless there is a result already."""


type Action = (
    MoveInDirection
    | MoveInRandom
    | MoveInLocation
    | MoveInObject
    | MoveToLocation
    | MoveToObject
    | MoveRoam
    | MoveAlongPath
    | JumpToLocation
    | JumpToObject
    | JumpToArea
    | MoveSwap
    | MoveStop
    | ScaleSize
    | FlipObject
    | ArtToFrame
    | ArtPlay
    | ArtStop
    | ArtChange
    | CounterSet
    | CounterUp
    | CounterDown
    | GameWin
    | GameLose
)
