"""What Frozen Bubble OSCified does not tell, under /pb/."""

from collections.abc import Iterator

from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model import events as ev
from puzzlebobble.projection.osc.frozen_bubble import Message

_LARGEST_INT = 2**31 - 1


class Extras:
    """Must be given every tick's snapshot. Values are told at each level and as they change."""

    def __init__(self) -> None:
        self._told: dict[str, float] = {}

    def messages(self, snapshot: Snapshot) -> Iterator[Message]:
        table = snapshot.tables[0]
        paused = snapshot.screen is Screen.PAUSE
        if snapshot.screen in (Screen.TITLE, Screen.EDIT, Screen.BONUS) or (
            not table.events and paused == self._told.get("paused")
        ):
            return
        for event in table.events:
            match event:
                case ev.Started():
                    self._told = {}
                case ev.Popped(rings):
                    yield "/pb/cluster", sum(map(len, rings))
                case ev.Dropped(bubbles):
                    yield "/pb/drop", len(bubbles)
        values = {
            "score": min(table.score, _LARGEST_INT),
            "danger": table.game.danger,
            "loaded": table.game.loaded,
            "next": table.game.next,
            "paused": int(paused),
        }
        yield from ((f"/pb/{name}", v) for name, v in values.items() if v != self._told.get(name))
        self._told = values
