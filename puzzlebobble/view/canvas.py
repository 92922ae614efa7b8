"""Draws flat things over the scene. Each frame says what it wants; only what changed is redone."""

import math
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple, cast

import numpy as np
from panda3d import core

from puzzlebobble.palette import Mark
from puzzlebobble.view import gpu
from puzzlebobble.view.bubbles import paint_bubbles
from puzzlebobble.view.damage import Box, clip
from puzzlebobble.view.lettering import MIDDLE, Lettering, Rgba


class Panel(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    colour: Rgba
    corner: float = 18
    border: float = 0

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height


class Icon(NamedTuple):
    mark: Mark
    x: float
    y: float
    size: float
    colour: Rgba
    degrees: float = 0


class Ball(NamedTuple):
    colour: int
    x: float
    y: float
    size: float


class Text(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    colour: Rgba
    align: float = MIDDLE
    widest: float = math.inf
    shadow: bool = False
    zoom: float = 1


class Target(NamedTuple):
    """Not drawn: where the pointer finds an item of the menu. Of two, the first counts."""

    area: Panel
    item: int | None  # None: the HUD's button that opens the menu
    backwards: bool = False


type Element = Panel | Icon | Ball | Text | Target


class Sheet(NamedTuple):
    """The window in the HUD's units, from the top left, so that layouts ignore pixel density."""

    width: float
    height: float
    pixels: float  # to a unit

    @classmethod
    def of(cls, size: tuple[int, int]) -> Sheet:
        width, height = size
        least = (560, 860) if width < 1.1 * height else (960, 720)
        pixels = min(width / least[0], height / least[1])
        return cls(width / pixels, height / pixels, pixels)

    @property
    def portrait(self) -> bool:
        return self.width < 1.1 * self.height


class Overlay:
    """Canvases one upon another, in pixels from the window's top left."""

    def __init__(self) -> None:
        self.root = gpu.stage("hud")
        self.camera = gpu.flat_camera(self.root)
        paint_bubbles(self.root)
        self.root.set_shader_input("horizon", (0.7, 0.8, 1.0))

    def fit(self, size: tuple[int, int]) -> None:
        cast("core.Camera", self.camera.node()).get_lens().set_film_size(*size)
        self.camera.set_pos(size[0] / 2, 0, -size[1] / 2)


class Canvas:
    """Over those made before it. Its panels are at the back, then balls, icons and text."""

    def __init__(self, overlay: Overlay, high: bool) -> None:
        self._order = order = 4 * overlay.root.get_num_children()
        self.root = overlay.root.attach_new_node("canvas")
        self._panels = gpu.Batch(self.root, gpu.shader("panel", "panel", False), order)
        self._balls = gpu.Batch(self.root, gpu.shader("bubble", "bubble", high), order + 1)
        self._icons = gpu.Batch(self.root, gpu.shader("panel", "icon", False), order + 2)
        self.areas: list[Box] = []  # of the panels, in pixels
        self._lines: list[Lettering] = []
        self._texts: list[Text] = []
        self._shown: tuple[Sheet, list[Element]] | None = None

    def show(self, sheet: Sheet, elements: Iterable[Element]) -> None:
        elements = list(elements)
        if (sheet, elements) == self._shown:
            return
        if not self._shown or sheet != self._shown[0]:
            self._texts = [text._replace(size=0) for text in self._texts]  # so all are redone
        self._shown = sheet, elements
        unit = sheet.pixels
        panels = (one for one in elements if isinstance(one, Panel))
        self.areas = [
            Box(x * unit, y * unit, (x + w) * unit, (y + h) * unit) for x, y, w, h, *_ in panels
        ]
        self._panels.show(_rows(_panel(e, unit) for e in elements if isinstance(e, Panel)))
        self._balls.show(_rows(_ball(e, unit) for e in elements if isinstance(e, Ball)))
        self._icons.show(_rows(_icon(e, unit) for e in elements if isinstance(e, Icon)))
        self._write([e for e in elements if isinstance(e, Text)], unit)

    def limit(self, box: Box | None, size: tuple[int, int]) -> None:
        """Draw only within `box`; and if none of the panels reaches into it, not at all."""
        clip(self.root, box, size)
        hidden = box and not any(box.overlaps(area) for area in self.areas)
        self.root.hide() if hidden else self.root.show()

    def _write(self, texts: list[Text], unit: float) -> None:
        self._lines += [Lettering(self.root, self._order + 3) for _ in texts[len(self._lines) :]]
        for line, new, old in zip_longest(self._lines, texts, self._texts):
            if new == old:
                continue
            if new is None:
                line.node.hide()
                continue
            text, x, y, size, colour, align, widest, shadow, zoom = new
            line.write(
                text, x * unit, -y * unit, size * unit, colour, align, widest * unit, shadow, zoom
            )
            line.node.show()
        self._texts = texts


def _rows(rows: Iterable[tuple[float, ...]]) -> gpu.Instances:
    return np.array(list(rows), np.float32).reshape(-1, gpu.INSTANCE_FLOATS)


def _panel(panel: Panel, unit: float) -> tuple[float, ...]:
    left, top, width, height, colour, corner, border = panel
    box = left + width / 2, -top - height / 2, width / 2, height / 2
    corner = max(min(corner, width / 2, height / 2) * unit, 2.5 if corner else 1)
    return *(length * unit for length in box), *colour, corner, 0, 0, border


def _ball(ball: Ball, unit: float) -> tuple[float, ...]:
    return ball.x * unit, 0, -ball.y * unit, ball.size * unit / 2, 0, 0, 0, 1, ball.colour, 0, 0, 1


def _icon(icon: Icon, unit: float) -> tuple[float, ...]:
    half = icon.size * unit / 2
    angle = math.radians(icon.degrees)
    return icon.x * unit, -icon.y * unit, half, half, *icon.colour, 0, icon.mark, angle, 0
