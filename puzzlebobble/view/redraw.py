"""Which part of each frame must be drawn again."""

import math

from puzzlebobble.controller.snapshot import Screen, Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.view.canvas import Canvas, Element
from puzzlebobble.view.damage import NOTHING, Box, Damage, Trail, around, clip
from puzzlebobble.view.hud import CALLOUT_REACH
from puzzlebobble.view.moments import Moments
from puzzlebobble.view.scene import Scene


class Redraw:
    def __init__(self, scene: Scene, cards: Canvas, readings: Canvas, front: Canvas) -> None:
        self.whole = True
        self._scene, self._cards, self._readings, self._front = scene, cards, readings, front
        self._damage, self._readings_damage, self._trail = Damage(), Damage(), Trail()
        self._lively: dict[float, Box] = {}  # by how far up the tables things move
        self._up_to = math.inf
        self._still = self._has_menu = self._readings_changed = False

    def plan(
        self,
        snapshot: Snapshot,
        moments: list[Moments],
        scenery: object,
        readings: list[Element],
        front: list[Element],
    ) -> None:
        """`scenery` is all that the resting part of the picture depends on."""
        self._still = snapshot.still
        self._has_menu = snapshot.still or snapshot.screen is Screen.TITLE
        # Over a live table a dialog is redrawn with it; but it may cover readings that change.
        resting = scenery, self._has_menu and front, bool(front) and readings
        self.whole = self._damage.is_whole(resting)
        self._readings_changed = self._readings_damage.is_whole(readings) and not front
        self._up_to = max(map(_highest_motion, snapshot.tables, moments, strict=False))
        self._up_to = math.inf if snapshot.timeline else self._up_to  # it may jump at any time

    def limit(self, size: tuple[int, int], unit: float) -> None:
        """Have the frame drawn only there. `unit` is the HUD's, in pixels."""
        if self.whole:
            self._lively = {math.inf: self._scene.lively_part(size, CALLOUT_REACH * unit)}
            for table in self._scene.tables:  # a spark drawn outside would never be erased
                clip(table.sparks, self._lively[math.inf], size)
        if self._up_to not in self._lively:
            self._lively[self._up_to] = self._scene.lively_part(size, 0, self._up_to)
        dialog = [] if self._has_menu else self._front.areas
        moving = self._trail.cover(around([self._lively[self._up_to], *dialog]))
        box = None if self.whole else NOTHING if self._still else moving
        clip(self._scene.root, box, size)
        clip(self._front.root, box, size)
        self._cards.limit(box, size)
        self._readings.limit(None if self._readings_changed else box, size)


def _highest_motion(table: Table, moments: Moments) -> float:
    """While the board itself is at rest, nothing moves above the guide and the shot."""
    game, loose = table.game, table.loose
    stirred = moments.since(ev.Started, ev.Stuck, ev.Lowered, ev.Arrived) < 0.65
    stirred |= moments.since(ev.Popped) < 1.4 or bool(len(loose.balls) or len(loose.bursts))
    if (
        stirred
        or game.hint is None
        or table.advice
        or game.pieces
        or game.shots_until_drop in (1, 2)
    ):
        return math.inf
    paths = [game.hint.path, *([game.shot.flight.path] if game.shot else [])]
    return math.ceil(max(2.5, *(float(path[:, 1].max()) for path in paths)) + 1)
