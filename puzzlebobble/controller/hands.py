"""Every source of input that has been heard from, and the seat that each one steers."""

from collections import defaultdict

from msgspec.structs import asdict

from puzzlebobble.controller.hand import Hand
from puzzlebobble.controller.inputs import Device
from puzzlebobble.controller.roster import Place
from puzzlebobble.controller.run import Run
from puzzlebobble.model.commands import Aim, Command
from puzzlebobble.settings import Settings

SECOND_KEYS = "keys2"


class Hands:
    def __init__(self, settings: Settings) -> None:
        self.guests: set[str] = set()  # the sources that are not devices of this machine
        self._settings = settings
        self._hands: dict[str, Hand] = {}

    def __getitem__(self, source: str) -> Hand:
        if source not in self._hands:
            self._hands[source] = Hand(self._bindings(source))
        return self._hands[source]

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        for source, hand in self._hands.items():
            hand.keyboard.bind(self._bindings(source))

    def let_go(self, *sources: str) -> None:
        """Forget what these hold down; with none named, what any does."""
        for source in sources or list(self._hands):
            self._hands.pop(source, None)

    def source(self, run: Run, key: str, device: Device, unit: int = 0) -> str:
        """While a second player shares the keyboard, their keys are theirs."""
        shared = any(place.kind == SECOND_KEYS for place in run.places)
        theirs = shared and device is Device.KEYBOARD and key in self._bindings(SECOND_KEYS)
        return SECOND_KEYS if theirs else device.source(unit)

    def commands(self, run: Run) -> defaultdict[Place | None, list[Command]]:
        """For one tick. Of several hands on one place, each turns from where the last left off."""
        given = defaultdict[Place | None, list[Command]](list)
        for source, hand in self._hands.items():
            place = run.place_of(source, guest=source in self.guests)
            game = run.seats[place.board if place else 0].table.game
            aims = [command.notch for command in given[place] if isinstance(command, Aim)]
            given[place] += hand.tick(game, aims[-1] if aims else game.aim)
        return given

    def introduction(self, run: Run) -> str:
        """The second player's keys, for the first shots."""
        for place in run.places:
            if place.kind == SECOND_KEYS and run.seats[place.board].table.game.shots < 2:
                keys = self._bindings(SECOND_KEYS).items()
                return "Player 2: " + ", ".join(f"{key.upper()} {name}" for key, name in keys)
        return ""

    def _bindings(self, source: str) -> dict[str, str]:
        if source != SECOND_KEYS:
            return self._settings.bindings()
        return {key: name for name, keys in asdict(self._settings.keys2).items() for key in keys}
