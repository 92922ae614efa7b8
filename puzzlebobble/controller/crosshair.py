"""The crosshair of a bonus round, steered by pointer, keys, pad or OSC."""

from puzzlebobble.controller import inputs
from puzzlebobble.controller.inputs import Device, Input
from puzzlebobble.controller.menu import ARROWS
from puzzlebobble.controller.panel import HEIGHT, WIDTH, to_pixel
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.rules import MAX_AIM

_CLICKS = {"space", "enter", "a", "left_button"}
_SLOWEST, _FASTEST, _RAMP_TICKS = 2.5, 9.0, 18  # pixels a tick
_STEP = 16  # pixels, for a terminal's key or an OSC step


class Crosshair:
    def __init__(self) -> None:
        self._x, self._y = WIDTH / 2, HEIGHT / 2
        self._held: set[tuple[str, Device]] = set()
        self._held_ticks = 0
        self._clicks: list[Point] = []

    @property
    def place(self) -> Point:
        return self._x, self._y

    def receive(self, received: Input) -> None:
        match received:
            case inputs.KeyDown(name, device) if (name, device) not in self._held:
                self._held.add((name, device))
                self._click(name in _CLICKS)
            case inputs.KeyUp(name, device):
                self._held.discard((name, device))
            case inputs.KeyTyped(name):
                self._move(*ARROWS.get(name, (0, 0)), _STEP)
                self._click(name in _CLICKS)
            case inputs.FocusLost():
                self._held.clear()
            case inputs.PointAt(place):
                self._x, self._y = to_pixel(place)
                self._move(0, 0, 0)
            case inputs.Step(direction):
                self._move(direction, 0, _STEP)
            case inputs.TurnTo(notch):
                self._move((notch / MAX_AIM + 1) * WIDTH / 2 - self._x, 0, 1)
            case inputs.Trigger():
                self._click(wanted=True)

    def tick(self) -> list[Point]:
        """Returns the clicks since the last tick."""
        ways = [ARROWS[name] for name, _ in self._held if name in ARROWS]
        self._held_ticks = (self._held_ticks + 1) * bool(ways)
        speed = _SLOWEST + (_FASTEST - _SLOWEST) * min(self._held_ticks / _RAMP_TICKS, 1)
        for way in ways:
            self._move(*way, speed)
        clicks, self._clicks = self._clicks, []
        return clicks

    def _click(self, wanted: bool) -> None:
        self._clicks += [(self._x, self._y)] * wanted

    def _move(self, right: float, down: float, pixels: float) -> None:
        self._x = min(max(self._x + right * pixels, 0), WIDTH - 1)
        self._y = min(max(self._y + down * pixels, 0), HEIGHT - 1)
