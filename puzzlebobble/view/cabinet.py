"""The table itself: frame, legs, bed, press and launcher, pulled to a board's size and slope."""

import math

from panda3d import core

from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import (
    CLASSIC,
    DANGER_Y,
    LIP_Y,
    RADIUS,
    ROW_HEIGHT,
    TRAY_END_Y,
    Size,
)
from puzzlebobble.model.state import GameState, Status
from puzzlebobble.view import gpu
from puzzlebobble.view.easing import ease_out, overshoot, pulse, spring
from puzzlebobble.view.moments import Moments

# As `models/table.py` has them.
HEAD_ROOM = 1.1  # from the top row to the head of the table
HEAD_DEPTH = 1.4
RAIL = 0.8
FOOT_Y = TRAY_END_Y - 0.9
_UNDERSIDE = -1.45
_MODELLED_LENGTH = 10  # of the leg and the press

_CLEARANCE = 1.3  # from the floor to the table's lowest corner


class Cabinet:
    """`bed` is the node in which the model's x and y hold, with ball centres at z = 0."""

    def __init__(self, root: core.NodePath, size: Size, slope: float, x: float, high: bool) -> None:
        self.size, self.slope = size, slope
        self.node = root.attach_new_node("cabinet")
        self.node.set_shader(gpu.shader("solid", "solid", high))
        self.node.set_shader_input("stretch", (0, 0, 0))
        self.node.set_bin("fixed", gpu.Layer.SOLID)
        self._widening = (size.columns - CLASSIC.columns) / 2

        # A large table is shrunk to fit the same room.
        self.scale = min(1, (CLASSIC.top + 5) / max(size.top + 5, size.columns * 0.75))
        self.bed = self.node.attach_new_node("bed")
        self.bed.set_p(slope)
        self.bed.set_scale(self.scale)
        lowest = self.node.get_relative_point(self.bed, (0, FOOT_Y, _UNDERSIDE))
        middle = self.node.get_relative_point(self.bed, (0, size.top / 2, 0))
        self.bed.set_pos(x * self.scale, -middle.y, _CLEARANCE - lowest.z)

        frame = gpu.part("table", "frame", self.bed)
        frame.set_shader_input("stretch", (self._widening, size.top - CLASSIC.top, 0))
        self._press = gpu.part("table", "press", self.bed)
        self._launcher = gpu.part("table", "launcher", self.bed)
        self._felt = gpu.square(self.bed, gpu.shader("plane", "bed", high), gpu.Layer.BED)
        self._felt.set_z(-RADIUS)
        side = size.columns / 2
        self._felt.set_shader_input("bounds", (-side, LIP_Y, side, size.top + HEAD_ROOM))
        self._stand_on_legs()

    def place(self, x: float, y: float, z: float = 0) -> core.LPoint3f:
        """A point of the bed, in the world."""
        return self.node.get_relative_point(self.bed, (x, y, z))

    def show_works(self, shown: bool) -> None:
        for part in (self._press, self._launcher, self._felt):
            part.show() if shown else part.hide()

    def press_offset(self, game: GameState, moments: Moments) -> tuple[float, float]:
        """How far the press, and what hangs from it, is from where the board has it."""
        lag = ROW_HEIGHT * (1 - overshoot(moments.since(ev.Lowered), 0.3))
        due = game.shots_until_drop if game.status is Status.PLAYING and not moments.calm else None
        shudder = {1: 0.045, 2: 0.018}.get(due or 0, 0) * math.sin(moments.now * 50)
        return shudder, lag

    def draw(self, game: GameState, moments: Moments) -> None:
        shudder, lag = self.press_offset(game, moments)
        lowered = game.board.ceiling * ROW_HEIGHT - lag
        self._press.set_pos(shudder / 2, self.size.top + RADIUS - lowered, 0)
        length = lowered + HEAD_ROOM - RADIUS + 0.4
        self._press.set_shader_input("stretch", (self._widening, length - _MODELLED_LENGTH, 0))

        degrees = game.rules.degrees(game.aim)
        fired = moments.since(ev.Fired)
        recoil = 0.3 * (1 - ease_out(fired, 0.25)) + 0.08 * spring(fired, 0.5, 2)
        self._launcher.set_h(-degrees)
        angle = math.radians(degrees)
        self._launcher.set_pos(-recoil * math.sin(angle), -recoil * math.cos(angle), 0)

        self._felt.set_shader_input("danger", (DANGER_Y, alarm(game) * self._throb(moments)))

    def _throb(self, moments: Moments) -> float:
        return 0.8 if moments.calm else 0.4 + 0.6 * pulse(moments.now, 1.5)

    def _stand_on_legs(self) -> None:
        side = self.size.columns / 2 + 0.25
        for x in (-side, side):
            for y in (LIP_Y + 0.4, self.size.top + 0.6):
                hip = self.place(x, y, _UNDERSIDE + 0.3)
                leg = gpu.part("table", "leg", self.node)
                leg.set_pos(hip.x, hip.y, 0)
                leg.set_scale(max(self.scale, 0.4))
                leg.set_shader_input("stretch", (0, 0, hip.z / leg.get_sz() - _MODELLED_LENGTH))
        near, far = self.place(side, FOOT_Y), self.place(side, self.size.top + 2, _UNDERSIDE)
        # Of the shadow on the floor: its middle's y, its right edge, and half its length.
        self.footprint = (near.y + far.y) / 2, near.x, abs(far.y - near.y) / 2


def alarm(game: GameState) -> float:
    """From 0 while the bubbles are far from the line, to 1 when they are at it."""
    return min(max(1 - game.board.room / 4, 0), 1)
