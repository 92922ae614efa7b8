"""The 3D scene: tables side by side in their place, seen through a camera."""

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
from puzzlebobble.view.mascot import REACH, Mascot
from puzzlebobble.view.moments import Moments
from puzzlebobble.view.pieces import Pieces
from puzzlebobble.view.screen import PictureScreen
from puzzlebobble.view.sparks import Sparks

BIG_DROP = 4  # bubbles
_LEAST_MARKED_PIXELS = 15
_AISLE = REACH + 1.2


class TableView:
    """All that stands on one table, `x` to the right of the middle of the room."""

    def __init__(self, root: core.NodePath, game: GameState, x: float, high: bool) -> None:
        self.cabinet = Cabinet(root, game.board.size, game.rules.slope, x, high)
        self.bed = bed = self.cabinet.bed
        self.sparks = bed.attach_new_node("sparks")
        self._mascot = Mascot(self.cabinet)
        self._bubbles = Bubbles(bed, high)
        self._guide = AimGuide(bed, high)
        self._sparks = Sparks(self.sparks, high)
        self._pieces = Pieces(bed, high)
        self.screen = PictureScreen(bed, high)
        marquee = bed.attach_new_node("marquee")
        marquee.set_pos_hpr(
            (0, game.board.size.top + HEAD_ROOM + 0.46, 0.72), (0, -68, 0)
        )  # leaning, for first person
        marquee.set_scale(1 / 64)
        self._sign = Lettering(marquee, gpu.Layer.ON_BED)

    def corners(self, up_to: float) -> list[tuple[float, float, float]]:
        """Of a space that holds everything that moves, on the bed's axes."""
        side = self.cabinet.size.columns / 2 + 0.3
        head = min(self.cabinet.size.top + HEAD_ROOM, up_to)
        return [
            *product((-side, side), (TRAY_END_Y - 0.3, head), (-1, 1.5)),
            *self._mascot.bounds(),
        ]

    def draw(
        self, table: Table, desk: Desk | None, moments: Moments, eye: core.NodePath, tiny: bool
    ) -> None:
        game, cabinet = table.game, self.cabinet
        cabinet.draw(game, moments)
        self._mascot.draw(game, moments)
        offset = cabinet.press_offset(game, moments)
        self._bubbles.draw(table, moments, offset, self._mascot.held, eye.get_pos(self.bed))
        self._bubbles.simplify(tiny)
        self._guide.draw(table, moments, desk)
        self._sparks.draw(table, moments)
        self._pieces.draw(game.pieces)

    def label(self, words: str, theme: Theme) -> None:
        self._sign.write(
            words, 0, 0, 40, (*theme.glow, 1), widest=64 * (self.cabinet.size.columns - 2.2)
        )


class Scene:
    def __init__(self, high: bool) -> None:
        self.root = gpu.stage("scene")
        self.root.set_antialias(core.AntialiasAttrib.M_multisample if high else 0)
        paint_bubbles(self.root)
        self.cameras = Cameras(self.root)
        self.tables: list[TableView] = []
        self._high = high
        self._backdrop = Backdrop(self.root, high)
        self._built_for: object = None

    def lively_part(self, size: tuple[int, int], headroom: float, up_to: float = math.inf) -> Box:
        """A box around everything that moves, below `up_to` on the tables."""
        seen = [
            self.cameras.on_screen(table.bed, (x, y), size, z)
            for table in self.tables
            for x, y, z in table.corners(up_to)
        ]
        across, down = zip(*seen, strict=True)
        if self.cameras.close_up and len(self.tables) > 1:  # corners behind the eye say nothing
            return Box(0, 0, *size)
        return Box(min(across), min(down) - headroom, max(across), max(down))

    def draw(
        self,
        snapshot: Snapshot,
        moments: list[Moments],
        theme: Theme,
        room: Box,
        size: tuple[int, int],
        seconds: float,
    ) -> None:
        """`seconds` have passed since the last frame."""
        self._build(snapshot)
        self._backdrop.dress(theme)
        game, own = snapshot.own.game, snapshot.party.own_board
        calm, cabinets = moments[own].calm, tuple(table.cabinet for table in self.tables)
        degrees = 0 if calm else game.rules.degrees(game.aim)
        seconds = math.inf if calm else seconds
        self.cameras.glide(snapshot.comfort, cabinets, own, degrees, room, size, seconds)
        self.cameras.place(size, _shake(moments[own]))
        bed, middle = self.tables[own].bed, game.board.size.top / 2
        bubble_pixels = math.dist(*(self.cameras.on_screen(bed, (x, middle), size) for x in (0, 1)))
        names = {chair.board: chair.name for chair in snapshot.party.chairs if len(self.tables) > 1}
        for board, (view, table) in enumerate(zip(self.tables, snapshot.tables, strict=True)):
            tiny = bubble_pixels < _LEAST_MARKED_PIXELS
            view.draw(table, snapshot.desk, moments[board], self.cameras.node, tiny)
            view.screen.draw(snapshot.bonus)
            view.cabinet.show_works(not snapshot.bonus)
            view.label(names.get(board) or snapshot.stage.name or f"Level {snapshot.level}", theme)

    def _build(self, snapshot: Snapshot) -> None:
        game, count = snapshot.tables[0].game, len(snapshot.tables)
        if (wanted := (game.board.size, game.rules.slope, count)) == self._built_for:
            return
        self._built_for = wanted
        for table in self.tables:
            table.cabinet.node.remove_node()
        pitch = game.board.size.columns + _AISLE
        places = [(board - (count - 1) / 2) * pitch for board in range(count)]
        self.tables = [TableView(self.root, game, x, self._high) for x in places]
        self.root.set_shader_input("footprint", self.tables[-1].cabinet.footprint)


def _shake(moments: Moments) -> Point:
    if moments.calm:
        return 0, 0
    strength = 0.006 * spring(moments.since(ev.Lowered, ev.Lost), 0.4, 3)
    if (drop := moments.recent(ev.Dropped, 0.5)) and len(drop[0].bubbles) >= BIG_DROP:
        strength += min(len(drop[0].bubbles), 12) * 0.001 * spring(drop[1], 0.5, 4)
    return strength * 0.4, strength
