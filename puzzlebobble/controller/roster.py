"""Who sits where, and who is waiting."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from puzzlebobble.controller.bot.player import Bot
from puzzlebobble.controller.bot.skills import SKILLS, Skill
from puzzlebobble.controller.snapshot import Chair, Guest

GUEST, KEYS = "guest", "keys"
_NAMES = {"keys": "Player 1", "keys2": "Player 2", "osc": "OSC", GUEST: "Bot"}


@dataclass(eq=False)
class Place:
    """One player's part in a run. A guest's place is the bot's while no guest has it."""

    kind: str
    board: int
    guest: str | None = None
    bot: Bot | None = None

    @property
    def source(self) -> str:
        return self.guest or self.kind

    @property
    def skill(self) -> Skill | None:
        return SKILLS["easy"] if self.source == GUEST else SKILLS.get(self.kind)


def label(kind: str) -> str:
    if kind in SKILLS:
        return f"{kind.capitalize()} bot"
    return (
        _NAMES.get(kind)
        or f"{kind.rstrip('234').capitalize()} {kind[-1] * kind[-1].isdigit()}".strip()
    )


class Roster:
    def __init__(self) -> None:
        self._guests: dict[str, Guest] = {}  # in the order of their turns

    @property
    def ready(self) -> int:
        return sum(guest.ready for guest in self._guests.values())

    def name(self, guest: str | None) -> str:
        return self._guests[guest].name if guest in self._guests else ""

    def arrive(self, guest: Guest) -> None:
        self._guests[guest.id] = guest

    def depart(self, guest: str) -> None:
        self._guests.pop(guest, None)

    def wake(self, guest: str) -> None:
        if guest in self._guests:
            self.arrive(self._guests[guest]._replace(ready=True))

    def to_the_back(self, guests: Collection[str | None], *, ready: bool) -> None:
        for guest in [one for one in self._guests.values() if one.id in guests]:
            self.depart(guest.id)
            self.arrive(guest._replace(ready=ready))

    def kinds(self, chosen: Sequence[str], *, at_the_desk: bool, most: int) -> list[str]:
        """The seats of a game for several, if none were `chosen`: two, and more for more guests."""
        first = [KEYS] * at_the_desk
        return list(chosen) or [*first, *[GUEST] * 4][: min(max(len(first) + self.ready, 2), most)]

    def seat(self, places: Sequence[Place]) -> None:
        """Give the guests' places that are free to those who wait."""
        for place in places:
            place.guest = place.guest if place.guest in self._guests else None
        waiting = (guest.id for guest in self.waiting(places) if guest.ready)
        for place in places:
            if place.source == GUEST:
                place.guest = next(waiting, None)

    def waiting(self, places: Sequence[Place]) -> tuple[Guest, ...]:
        seated = {place.guest for place in places}
        return tuple(guest for guest in self._guests.values() if guest.id not in seated)

    def chairs(self, places: Sequence[Place], wins: Sequence[int]) -> tuple[Chair, ...]:
        return tuple(
            Chair(
                one.source,
                self.name(one.guest) or label(one.kind),
                one.board,
                bool(one.skill),
                wins[one.board],
            )
            for one in places
        )
