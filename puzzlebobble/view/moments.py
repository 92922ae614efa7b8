"""When things last happened, for the animations that follow from them."""

from collections.abc import Iterable

from puzzlebobble.model import events as ev
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.view.easing import LONG_AGO


class Moments:
    """Its time is counted in ticks, so a pause stops every animation."""

    def __init__(self) -> None:
        self.phase = 0.0  # of a tick, since the latest one
        self.calm = False  # the player has asked for less motion
        self._ticks = 0
        self._latest: dict[type, tuple[float, ev.Event]] = {}

    @property
    def now(self) -> float:
        return (self._ticks + self.phase) / TICK_RATE

    def tick(self, events: Iterable[ev.Event]) -> None:
        self._ticks += 1
        for event in events:
            if isinstance(event, ev.Started):
                self.forget()
            self._latest[type(event)] = self._ticks / TICK_RATE, event

    def forget(self) -> None:
        self._latest.clear()

    def skip(self, kind: type) -> None:
        self._latest.pop(kind, None)

    def since(self, *kinds: type) -> float:
        """Seconds since the latest event of one of these kinds."""
        times = (self._latest[kind][0] for kind in kinds if kind in self._latest)
        return self.now - max(times, default=LONG_AGO)

    def recent[E: ev.Event](self, kind: type[E], seconds: float) -> tuple[E, float] | None:
        """The latest event of this kind and its age, unless it is older than `seconds`."""
        age = self.since(kind)
        event = self._latest[kind][1] if age < seconds else None
        return (event, age) if isinstance(event, kind) else None
