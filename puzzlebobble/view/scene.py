"""The 3D scene: a table in its place, seen through a camera."""

import math
from itertools import product

from panda3d import core

from puzzlebobble.controller.snapshot import Desk, Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import TRAY_END_Y, Point
from puzzlebobble.model.state import GameState
from puzzlebobble.themes import Theme
from puzzlebobble.view import gpu
from puzzlebobble.view.aim_guide import AimGuide
from puzzlebobble.view.backdrop import Backdrop
from puzzlebobble.view.bubbles import Bubbles, paint_bubbles
from puzzlebobble.view.cabinet import HEAD_ROOM, Cabinet
from puzzlebobble.view.cameras import Cameras
from puzzlebobble.view.damage import Box
from puzzlebobble.view.easing import spring
from puzzlebobble.view.lettering import Lettering
from puzzlebobble.view.mascot import Mascot
from puzzlebobble.view.moments import Moments
from puzzlebobble.view.sparks import Sparks

BIG_DROP = 4  # bubbles
_LEAST_MARKED_PIXELS = 15


class TableView:
    """All that stands on one table. Built anew when the board's size or slope changes."""

    def __init__(self, root: core.NodePath, game: GameState, high: bool) -> None:
        self.cabinet = Cabinet(root, game.board.size, game.rules.slope, high)
        bed = self.cabinet.bed
        self.mascot = Mascot(self.cabinet)
        self._bubbles = Bubbles(bed, high)
        self._guide = AimGuide(bed, high)
        self._sparks = Sparks(bed.attach_new_node("sparks"), high)
        marquee = bed.attach_new_node("marquee")
        marquee.set_pos_hpr((0, game.board.size.top + HEAD_ROOM + 0.68, 0.66), (0, -90, 0))
        marquee.set_scale(1 / 64)
        self._sign = Lettering(marquee, gpu.Layer.ON_BED)

    def suits(self, game: GameState) -> bool:
        return (self.cabinet.size, self.cabinet.slope) == (game.board.size, game.rules.slope)

    def draw(
        self,
        table: Table,
        desk: Desk | None,
        moments: Moments,
        eye: core.NodePath,
        sign: str,
        theme: Theme,
        bubble_pixels: float,
    ) -> None:
        game, cabinet = table.game, self.cabinet
        cabinet.draw(game, moments)
        self.mascot.draw(game, moments)
        offset = cabinet.press_offset(game, moments)
        self._bubbles.draw(table, moments, offset, self.mascot.held, eye.get_pos(cabinet.bed))
        self._bubbles.simplify(bubble_pixels < _LEAST_MARKED_PIXELS)
        self._guide.draw(table, moments, desk)
        self._sparks.draw(table, moments)
        self._sign.write(sign, 0, 0, 40, (*theme.glow, 1), widest=64 * (cabinet.size.columns - 2.2))


class Scene:
    def __init__(self, high: bool) -> None:
        self.root = gpu.stage("scene")
        self.root.set_antialias(core.AntialiasAttrib.M_multisample if high else 0)
        paint_bubbles(self.root)
        self.cameras = Cameras(self.root)
        self._high = high
        self._backdrop = Backdrop(self.root, high)
        self._table: TableView | None = None

    @property
    def bed(self) -> core.NodePath:
        assert self._table, "nothing has been drawn yet"
        return self._table.cabinet.bed

    @property
    def sparks(self) -> core.NodePath:
        return self.bed.find("sparks")

    def lively_part(self, size: tuple[int, int], headroom: float) -> Box:
        """A box around the table and the mascot, which holds everything that moves."""
        assert self._table, "nothing has been drawn yet"
        cabinet = self._table.cabinet
        side, head = cabinet.size.columns / 2 + 0.3, cabinet.size.top + HEAD_ROOM
        corners = [*product((-side, side), (TRAY_END_Y - 0.3, head), (-1, 1.5))]
        corners += self._table.mascot.bounds()
        seen = [self.cameras.on_screen(self.bed, (x, y), size, z) for x, y, z in corners]
        across, down = zip(*seen, strict=True)
        return Box(min(across), min(down) - headroom, max(across), max(down))

    def draw(
        self,
        snapshot: Snapshot,
        moments: Moments,
        theme: Theme,
        room: Box,
        size: tuple[int, int],
        seconds: float,
    ) -> None:
        """`seconds` have passed since the last frame."""
        table = snapshot.tables[0]
        game = table.game
        if not (self._table and self._table.suits(game)):
            if self._table:
                self._table.cabinet.node.remove_node()
            self._table = TableView(self.root, game, self._high)
        self._backdrop.dress(theme)
        degrees = 0 if moments.calm else game.rules.degrees(game.aim)
        seconds = math.inf if moments.calm else seconds
        self.cameras.glide(snapshot.comfort, self._table.cabinet, degrees, room, size, seconds)
        self.cameras.place(size, _shake(moments))
        sign = snapshot.stage.name or f"Level {snapshot.level}"
        middle = game.board.size.top / 2
        left, right = (self.cameras.on_screen(self.bed, (x, middle), size) for x in (0, 1))
        self._table.draw(
            table, snapshot.desk, moments, self.cameras.node, sign, theme, math.dist(left, right)
        )


def _shake(moments: Moments) -> Point:
    if moments.calm:
        return 0, 0
    strength = 0.006 * spring(moments.since(ev.Lowered, ev.Lost), 0.4, 3)
    if (drop := moments.recent(ev.Dropped, 0.5)) and len(drop[0].bubbles) >= BIG_DROP:
        strength += min(len(drop[0].bubbles), 12) * 0.001 * spring(drop[1], 0.5, 4)
    return strength * 0.4, strength
