"""One source of input, such as the keys or one pad: what it holds, and the commands it gives."""

from collections.abc import Mapping

from puzzlebobble.controller import inputs
from puzzlebobble.controller.inputs import Action
from puzzlebobble.controller.keyboard import Keyboard
from puzzlebobble.controller.steering import COARSE_STEP, Steering
from puzzlebobble.model.commands import Aim, Command, Fire, Swap
from puzzlebobble.model.flights import aim_through
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.state import GameState

_TRIGGER_BOUNCE = 3  # ticks; a button that sends press and release must not count twice at once
_TURNS = {Action.LEFT: -1, Action.RIGHT: 1, Action.FINE_LEFT: -1, Action.FINE_RIGHT: 1}


class Hand:
    def __init__(self, bindings: Mapping[str, str]) -> None:
        self.keyboard = Keyboard(bindings)
        self._steering = Steering()
        self._pointing_at: Point | None = None
        self._commands: list[Command] = []
        self._trigger_rests = 0

    def steer(self, received: inputs.Input) -> None:
        match received:
            case inputs.PointAt(place):
                self._pointing_at = place
            case inputs.Tilt(amount):
                self._steering.tilt = amount
            case inputs.Step(direction):
                self._steering.nudge(direction * COARSE_STEP)
            case inputs.Sweep(direction):
                self._steering.sweep = direction
            case inputs.TurnTo(notch):
                self._steering.turn_to(notch)

    def act(self, action: Action | None, *, coarse: bool = False) -> None:
        """In play."""
        if action is Action.FIRE or action is Action.TRIGGER:
            self._commands.append(Fire())
        elif action is Action.SWAP:
            self._commands.append(Swap())
        elif action and action in _TURNS:
            step = COARSE_STEP if coarse and action in (Action.LEFT, Action.RIGHT) else 1
            self._steering.nudge(_TURNS[action] * step)

    def pull_trigger(self) -> bool:
        """False if it is only the last pull's bounce."""
        pulled = self._trigger_rests <= 0
        self._trigger_rests = _TRIGGER_BOUNCE if pulled else self._trigger_rests
        return pulled

    def tick(self, game: GameState, aim: int) -> list[Command]:
        """`aim` is where the launcher points by now."""
        self._trigger_rests -= 1
        place, self._pointing_at = self._pointing_at, None
        if place and (wanted := aim_through(game.board, game.rules, place)) != aim:
            self._steering.turn_to(wanted)
        turned = self._steering.tick(aim, self.keyboard.axis(Action.LEFT, Action.RIGHT))
        commands, self._commands = self._commands, []
        return commands if turned is None else [Aim(turned), *commands]
