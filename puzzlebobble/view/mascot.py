"""Pip turns the launcher's wheel, holds up the next bubble, cheers and frets."""

import math
from itertools import product

from panda3d import core

from puzzlebobble.model import events as ev
from puzzlebobble.model.state import GameState, Status
from puzzlebobble.view import gpu
from puzzlebobble.view.cabinet import Cabinet, alarm
from puzzlebobble.view.easing import progress, spring
from puzzlebobble.view.moments import Moments

REACH = 3.2  # from the table's side to the far edge of the perch
PERCH_Y = 3.3
_SCALE = 1.15
_HEAD = 1.28


class Mascot:
    def __init__(self, cabinet: Cabinet) -> None:
        self._bed = cabinet.bed
        self._perch = perch = gpu.part("table", "perch", cabinet.bed)
        perch.set_pos(-cabinet.size.columns / 2 - 2.0, PERCH_Y, -0.7)
        perch.set_p(-cabinet.slope)  # level with the floor
        perch.set_scale(_SCALE)
        self._crank = gpu.part("table", "crank", perch).get_child(0)
        self._crank.get_parent().set_pos_hpr((0.85, -0.3, 0.85), (-60, 0, 0))
        self._body = gpu.part("mascot", "body", perch)
        self._body.set_h(18)
        self._eyes, self._mouth = (
            gpu.part("mascot", name, self._body) for name in ("eyes", "mouth")
        )
        self._eyes.set_z(_HEAD + 0.04)
        self._mouth.set_pos(0, -0.5, _HEAD - 0.16)
        self._arms = self._pair("arm", (0.34, -0.08, 0.76))
        self._frills = self._pair("frills", (0.48, 0.05, _HEAD + 0.08))

    @property
    def held(self) -> core.LPoint3f:
        """Where the next bubble balances, on the bed's axes."""
        return self._bed.get_relative_point(self._body, (0, 0, _HEAD + 0.85))

    def bounds(self) -> list[tuple[float, float, float]]:
        """The corners of the space that it moves in, on the bed's axes."""
        corners = product((-1.15, 1.15), (-0.6, 0.6), (0, 3.2))
        return [(*self._bed.get_relative_point(self._perch, corner),) for corner in corners]

    def draw(self, game: GameState, moments: Moments) -> None:
        now = 0.0 if moments.calm else moments.now
        cheer = 1.0 if game.status is Status.WON else 1 - progress(moments.since(ev.Popped), 0.8)
        fret = max(alarm(game), game.hurried) if game.status is Status.PLAYING else 0.0
        gloom = float(game.status is Status.LOST)
        toss = spring(moments.since(ev.Fired, ev.Swapped), 0.45, 1)

        hop = abs(math.sin(now * 8)) * 0.42 * cheer
        self._body.set_pos(math.sin(now * 42) * 0.025 * fret, 0, hop)
        stretch = 1 + 0.02 * math.sin(now * 3) + 0.16 * toss - 0.14 * gloom
        self._body.set_scale(stretch**-0.5, stretch**-0.5, stretch)
        self._body.set_p(14 * gloom)
        self._crank.set_p(game.aim * 4)

        raised = 25 + 35 * gloom - 85 * min(2 * cheer, 1) - 60 * fret * (cheer == 0)
        self._arms[0].set_r(raised - 40 * toss)
        self._arms[1].set_r(raised if cheer or gloom else -8 + 16 * math.sin(game.aim * 0.07))
        for frills in self._frills:
            frills.set_r(
                6 * math.sin(now * (2.5 + 6 * cheer)) + 30 * fret + 55 * gloom - 12 * cheer
            )

        blinking = now % 3.7 > 3.58
        self._eyes.set_sz(0.18 if blinking or gloom else 0.45 if cheer > 0.3 else 1 + 0.3 * fret)
        self._mouth.set_scale(1 + 0.4 * cheer - 0.3 * fret, 1, 0.7 + 0.7 * cheer)
        self._mouth.set_r(180 if gloom or (fret > 0.4 and not cheer) else 0)

    def _pair(self, name: str, pivot: tuple[float, float, float]) -> list[core.NodePath]:
        """A part on the left and on the right, each turning about its own pivot."""
        parts = []
        for heading in (180, 0):
            socket = self._body.attach_new_node("socket")
            socket.set_pos(-pivot[0] if heading else pivot[0], pivot[1], pivot[2])
            socket.set_h(heading)
            parts.append(gpu.part("mascot", name, socket))
        return parts
