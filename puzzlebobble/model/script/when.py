"""The triggers, as version 5 writes them. The docstrings go into the JSON Schema."""

from puzzlebobble.model.script.values import Area, Count, Entry, Frame, Percent


class Pair(Entry, frozen=True):
    object: int
    other: int


class Zone(Entry, frozen=True):
    object: int
    area: Area


class Tally(Entry, frozen=True):
    object: int
    counter: Count


class GameStart(Entry, frozen=True):
    """Before the first tick. The behaviour's other triggers are ignored."""


class ClickObject(Entry, frozen=True):
    """A click, or in a stage a shot that comes to rest, is on the object."""

    object: int


class ClickArea(Entry, frozen=True):
    """A click, or in a stage a shot that comes to rest, is in the area."""

    area: Area


class TouchObject(Pair, frozen=True):
    """The two have begun to overlap."""


class OverlapObject(Pair, frozen=True):
    """The two overlap."""


class TouchArea(Zone, frozen=True):
    """The object has begun to overlap the area."""


class OverlapArea(Zone, frozen=True):
    """The object overlaps the area."""


class TimeExact(Entry, frozen=True):
    """Once, when `time` percent of the duration has passed."""

    time: Percent


class TimeRandom(Entry, frozen=True):
    """Once, at a random percentage of the duration between the two."""

    time: Percent
    time2: Percent = 0


class CounterEqualsNumber(Tally, frozen=True):
    """The object's counter equals the number."""


class CounterGreaterNumber(Tally, frozen=True):
    """The object's counter is above the number."""


class CounterSmallerNumber(Tally, frozen=True):
    """The object's counter is below the number."""


class CounterEqualsObject(Pair, frozen=True):
    """The two counters are equal."""


class CounterGreaterObject(Pair, frozen=True):
    """The first object's counter is above the second's."""


class CounterSmallerObject(Pair, frozen=True):
    """The first object's counter is below the second's."""


class GameWasWon(Entry, frozen=True):
    """At every tick after a win."""


class GameWasLost(Entry, frozen=True):
    """At every tick after a loss or a timeout."""


class GameIsWon(Entry, frozen=True):
    """Once, after a win."""


class GameIsLost(Entry, frozen=True):
    """Once, after a loss or a timeout."""


class ArtHasFrame(Entry, frozen=True):
    """Once, when the object shows the frame. The frame of @bubble is its colour."""

    object: int
    frame: Frame


class ArtHasGraphic(Entry, frozen=True):
    """Never: the original player left it unfinished."""

    object: int
    graphic: int


type Trigger = (
    GameStart
    | ClickObject
    | ClickArea
    | TouchObject
    | OverlapObject
    | TouchArea
    | OverlapArea
    | TimeExact
    | TimeRandom
    | CounterEqualsNumber
    | CounterGreaterNumber
    | CounterSmallerNumber
    | CounterEqualsObject
    | CounterGreaterObject
    | CounterSmallerObject
    | GameWasWon
    | GameWasLost
    | GameIsWon
    | GameIsLost
    | ArtHasFrame
    | ArtHasGraphic
)
