"""The game in a window: draws snapshots, and reports keys."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from panda3d import core

from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import parse_size
from puzzlebobble.themes import theme_for
from puzzlebobble.view import hud, screens
from puzzlebobble.view.canvas import Canvas, Element, Page
from puzzlebobble.view.damage import Box, Damage, clip
from puzzlebobble.view.moments import Moments
from puzzlebobble.view.scene import Scene
from puzzlebobble.view.surface import Surface
from puzzlebobble.view.window_input import WindowInput


class View:
    """Must be given every tick's snapshot through `follow`; `draw` shows the latest."""

    def __init__(self, settings: Settings, *, offscreen: bool = False) -> None:
        self.surface = Surface(parse_size(settings.view.size), offscreen=offscreen)
        self._input = WindowInput(self.surface.window) if self.surface.window else None
        self._settings = settings
        self._moments = Moments()
        self._damage = Damage()
        self._snapshot: Snapshot
        self._ticks = self._drawn_at = 0.0
        self._build(self._wants_high())

    def apply(self, settings: Settings) -> None:
        earlier, self._settings = self._settings, settings
        if self.surface.window and settings.view.size != earlier.view.size:
            size = parse_size(settings.view.size)
            self.surface.window.request_properties(core.WindowProperties(size=size))
        if self._wants_high() != self._high:
            self._build(not self._high)

    def poll(self) -> list[Input]:
        self.surface.take_events()
        return list(self._input.poll()) if self._input else []

    def follow(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._ticks += 1
        if snapshot.screen is not Screen.PAUSE:
            self._moments.tick(snapshot.tables[0].events)

    def draw(self, phase: float) -> None:
        """Show the game `phase` of a tick after the latest snapshot."""
        self._arrange(phase)
        self.surface.render()

    def locate(self, place: Point) -> Point:
        """The pixel at which a point of the table was last drawn."""
        return self.scene.cameras.on_screen(self.scene.bed, place, self.surface.size)

    def close(self) -> None:
        self.surface.close()

    def _wants_high(self) -> bool:
        quality = self._settings.view.quality
        return quality == "high" or (quality == "auto" and not self.surface.software)

    def _build(self, high: bool) -> None:
        self._high = high
        self.scene, self._canvas = Scene(high), Canvas(high)
        self.surface.show(self.scene.cameras.node, self._canvas.camera, high=high)

    def _arrange(self, phase: float) -> None:
        snapshot, size = self._snapshot, self.surface.size
        page = Page.of(size)
        seconds = max(self._ticks + phase - self._drawn_at, 0) / TICK_RATE
        self._drawn_at = self._ticks + phase
        self._moments.phase = 0 if snapshot.screen is Screen.PAUSE else phase
        for root in (self.scene.root, self._canvas.root):
            root.set_shader_inputs(screen_height=size[1], show_marks=1)
        theme = theme_for(self._settings.view.theme, snapshot.level)
        room = Box(*(edge * page.pixels for edge in _room(page, snapshot)))
        self.scene.draw(snapshot, self._moments, theme, room, size, seconds)
        steady = list(self._steady(page))
        self._canvas.show(page, [*steady, *self._callouts(page)])

        if self.surface.software and not self._high:
            self._limit_drawing(page, (self.scene.bed, self.scene.cameras.placing, theme, steady))

    def _limit_drawing(self, page: Page, scenery: tuple[object, ...]) -> None:
        size = self.surface.size
        if self._damage.is_whole((page, *scenery)):
            self._lively = self.scene.lively_part(size, hud.CALLOUT_REACH * page.pixels)
            clip(self.scene.sparks, self._lively, size)  # one drawn outside would never be erased
            box = None
        else:
            box = self._lively
        for root in (self.scene.root, self._canvas.root):
            clip(root, box, size)

    def _steady(self, page: Page) -> Iterator[Element]:
        snapshot = self._snapshot
        if snapshot.screen is Screen.TITLE:
            yield from screens.title(page, snapshot, self._settings)
        else:
            yield from hud.cards(page, snapshot)
            if snapshot.screen is not Screen.PLAY:
                yield from screens.verdict(page, snapshot, self._settings)
        if snapshot.notice:
            yield from hud.notice(page, snapshot.notice)

    def _callouts(self, page: Page) -> Iterator[Element]:
        def on_page(place: Point) -> Point:
            x, y = self.locate(place)
            return x / page.pixels, y / page.pixels

        if self._snapshot.screen is Screen.PLAY:
            yield from hud.callouts(self._snapshot.tables[0], self._moments, on_page)


def _room(page: Page, snapshot: Snapshot) -> Box:
    """What the HUD leaves for the table."""
    width, height, edge = page.width, page.height, 12
    if page.portrait:
        return Box(edge, hud.CARD_HEIGHT + 2 * hud.MARGIN, width - edge, height - edge)
    if snapshot.screen is Screen.TITLE:
        left = max(30, width / 2 - 570) + screens.TITLE_WIDTH + edge
        return Box(left, 2 * edge, min(width - edge, left + 760), height - 2 * edge)
    size = snapshot.tables[0].game.board.size
    if size.columns > 1.3 * size.rows:  # a wide table goes under the cards, not between them
        return Box(edge, hud.CARD_HEIGHT + hud.MARGIN, width - edge, height - edge)
    beside = edge if snapshot.camera == "first" else hud.CARD_WIDTH - 2 * hud.MARGIN
    return Box(beside, edge, width - beside, height - edge)


def save_screenshot(settings: Settings, snapshot: Snapshot, path: Path) -> None:
    """Draw one frame off screen. There is time for high quality, so that is what `auto` means."""
    if settings.view.quality == "auto":
        settings = replace(settings, view=replace(settings.view, quality="high"))
    with closing(View(settings, offscreen=True)) as view:
        view.follow(snapshot)
        view.draw(0)
        view.surface.save(path)
