"""Where a stage lies on the table, and the objects that stand for parts of the game."""

import math

from puzzlebobble.model.geometry import Point
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.script import then
from puzzlebobble.model.script.actor import Actor
from puzzlebobble.model.script.document import GameObject
from puzzlebobble.model.script.values import Area, Entry

DIAMETER = 28  # pixels
_LAUNCHER_X, _LAUNCHER_Y = 320, 360

BUBBLE, LAUNCHER, CEILING = "@bubble", "@launcher", "@ceiling"
SCORE, POPPED, REMAINING = "@score", "@popped", "@remaining"

STEERING: set[type] = {
    *(then.MoveInDirection, then.MoveInRandom, then.MoveInLocation, then.MoveInObject),
    *(then.JumpToLocation, then.JumpToObject, then.JumpToArea),
    *(then.FlipObject, then.MoveStop),
}
_RECOLOURING: set[type] = {then.ArtToFrame, then.ArtPlay, then.ArtStop}
_COUNTING: set[type] = {then.CounterSet, then.CounterUp, then.CounterDown}
_ENDING: set[type] = {then.GameWin, then.GameLose}
MEANINGFUL = {
    BUBBLE: STEERING | _RECOLOURING | _COUNTING | _ENDING,
    LAUNCHER: _ENDING,
    CEILING: _COUNTING - {then.CounterDown} | _ENDING,
    SCORE: _COUNTING | _ENDING,
    POPPED: _ENDING,
    REMAINING: _ENDING,
}


def to_table(x: float, y: float) -> Point:
    return (x - _LAUNCHER_X) / DIAMETER, (_LAUNCHER_Y - y) / DIAMETER


def to_stage(x: float, y: float) -> Point:
    return _LAUNCHER_X + x * DIAMETER, _LAUNCHER_Y - y * DIAMETER


def table_velocity(dx: float, dy: float) -> Point:
    """Of a move in one tick."""
    return dx * TICK_RATE / DIAMETER, -dy * TICK_RATE / DIAMETER


class Proxy(Actor):
    """Stands for the shot. It notes what actions ask, for the game to carry out."""

    def __init__(self, spec: GameObject) -> None:
        super().__init__(spec, None)
        self.velocity: Point = (0, 0)  # on the table
        self.jumped = self.stopped = False

    def head(self, angle: float, step: float) -> None:
        self.velocity = table_velocity(step * math.cos(angle), step * math.sin(angle))

    def jump(self, x: float, y: float, errand: Entry | None = None) -> None:
        self.place(x, y)
        self.jumped = True

    def stop(self) -> None:
        self.stopped = True

    def flip(self, across: int, down: int) -> None:
        self.velocity = self.velocity[0] * across, self.velocity[1] * down


class Reserved:
    """An actor for every reserved name, whether or not the file has it."""

    def __init__(self, objects: tuple[GameObject, ...], columns: int) -> None:
        ids = {spec.name: spec.id for spec in objects if spec.name in MEANINGFUL}
        ball, beam = Area(0, 0, radius=DIAMETER / 2), columns * DIAMETER
        shapes = {BUBBLE: ball, LAUNCHER: ball, CEILING: Area(-beam / 2, -DIAMETER, beam, DIAMETER)}
        specs = {n: GameObject(ids.get(n, 0), n, bounds=shapes.get(n)) for n in MEANINGFUL}
        self.bubble = Proxy(specs.pop(BUBBLE))
        others = [Actor(spec, None) for spec in specs.values()]
        self.launcher, self.ceiling, self.score, self.popped, self.remaining = others
        self.launcher.place(_LAUNCHER_X, _LAUNCHER_Y)
        self.in_the_file = [actor for actor in (self.bubble, *others) if actor.spec.name in ids]
