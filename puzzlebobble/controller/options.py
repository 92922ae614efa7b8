"""The menu items that change settings."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, get_args

from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.menu import Change, Item
from puzzlebobble.controller.roster import GUEST, KEYS, label
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import Mode, SeatKind
from puzzlebobble.themes import themes

_SWITCH = {False: "Off", True: "On"}
_VOLUMES = {n: f"{n}%" if n else "Off" for n in range(0, 101, 10)}
_CAMERAS = {"first": "First person", "top": "Top", "third": "Third person"}
_SEATS = {KEYS: "Keys", "keys2": "Second keys", GUEST: "Guest", None: "Nobody"}
_HANDICAPS = {n: f"{n:+}" if n else "None" for n in range(-5, 6)}


def general(settings: Settings) -> list[Item]:
    difficulties = _plain(*range(1, 11)) | {1: "1, hardest", 10: "10, easiest"}
    return [
        _option(settings, "Difficulty", "difficulty", difficulties),
        _option(settings, "View", "view.camera", _CAMERAS),
        _option(settings, "Quality", "view.quality", _plain("auto", "low", "high")),
        _option(settings, "Theme", "view.theme", _plain("auto", *themes())),
        _option(settings, "Fullscreen", "view.fullscreen", _SWITCH),
        _option(settings, "Music", "sound.music", _VOLUMES),
        _option(settings, "Effects", "sound.effects", _VOLUMES),
        _option(settings, "Marks on bubbles", "view.marks", _SWITCH),
        _option(settings, "Reduced motion", "view.reduced_motion", _SWITCH),
    ]


def party(settings: Settings, mode: Mode, seats: list[str], *, serving: bool) -> list[Item]:
    """Seats and handicaps are for this occasion: saved, they would keep the next party out."""
    seats = [kind if serving or kind != GUEST else "easy" for kind in seats]
    items = [_seat(seats, index, serving=serving) for index in range(min(len(seats) + 1, 4))]
    if mode == "versus":
        first, *others = settings.party.handicaps or (0,)
        items += [
            _option(settings, "Rounds to win", "party.rounds", _plain(*range(1, 10))),
            _option(settings, "Chain reactions", "party.chains", _SWITCH),
            _stepper(
                "Handicap, seat 1",
                first,
                _HANDICAPS,
                lambda n: Change("party.handicaps", [n, *others], lasting=False),
            ),
        ]
    return items


def _seat(seats: list[str], index: int, *, serving: bool) -> Item:
    def change(kind: str | None) -> Change:
        changed = [*seats[:index], *filter(None, [kind]), *seats[index + 1 :]]
        return Change("party.seats", changed, lasting=False)

    current = seats[index] if index < len(seats) else None
    taken = set(seats) - {GUEST, *SKILLS} | ({GUEST} if not serving else set())
    kinds = [kind for kind in get_args(SeatKind.__value__) if kind == current or kind not in taken]
    kinds += [None] * (index >= max(len(seats) - 1, 2))
    words = {kind: _SEATS.get(kind) or label(kind) for kind in kinds}
    return _stepper(f"Seat {index + 1}", current, words, change)


def _option(settings: Settings, name: str, key: str, words: dict[Any, str]) -> Item:
    value = attrgetter(key)(settings)
    if value not in words:  # a volume between the steps
        words = dict(sorted((words | {value: f"{value}%"}).items()))
    return _stepper(name, value, words, lambda chosen: Change(key, chosen))


def _stepper(name: str, value: Any, words: dict[Any, str], change: Callable[[Any], Change]) -> Item:
    values = list(words)
    place = values.index(value)
    return Item(
        name, change(values[(place + 1) % len(values)]), change(values[place - 1]), words[value]
    )


def _plain(*values: object) -> dict[object, str]:
    return {value: str(value).capitalize() for value in values}
