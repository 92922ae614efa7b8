"""The game as a picture: draws snapshots, in a window or off screen."""

import math
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model.events import Started
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import parse_size
from puzzlebobble.themes import theme_name, themes
from puzzlebobble.view import bonus_hud, hud, pages, party_hud
from puzzlebobble.view.canvas import Canvas, Element, Overlay, Sheet, Target
from puzzlebobble.view.damage import Box
from puzzlebobble.view.moments import Moments
from puzzlebobble.view.redraw import Redraw
from puzzlebobble.view.room import room_for
from puzzlebobble.view.scene import Scene
from puzzlebobble.view.surface import Surface

_MOST_TABLES = 4
_TICKS_BETWEEN_STILLS = 20  # a window that was covered needs its picture again


class View:
    """Must be given every tick's snapshot through `follow`; `draw` shows the latest."""

    def __init__(self, settings: Settings, *, offscreen: bool = False) -> None:
        self.surface = Surface(parse_size(settings.view.size), offscreen=offscreen)
        self.settings = settings
        self.snapshot: Snapshot
        self._moments = [Moments() for _ in range(_MOST_TABLES)]
        self._ticks = self._drawn_at = self._rendered_at = 0.0
        self._targets: list[Target] = []
        self._laid_out: tuple[object, list[Element]] = None, []
        self._wishes: object = None
        self._build(self._wants_high())

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        if self._wants_high() != self._high:
            self._build(not self._high)

    def follow(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._ticks += 1
        for moments, table in zip(self._moments, snapshot.tables, strict=False):
            if snapshot.desk:
                moments.forget()
            elif not snapshot.still:
                moments.tick(table.events)
            if snapshot.still or snapshot.timeline:  # a board that grows in would stay unseen
                moments.skip(Started)

    def draw(self, phase: float) -> None:
        """Show the game `phase` of a tick after the latest snapshot."""
        snapshot = self.snapshot
        wishes = _showing(snapshot), snapshot.comfort, self.settings, self.surface.size
        resting = snapshot.still and not self._redraw.whole and wishes == self._wishes
        self._wishes = wishes
        if resting and self._ticks - self._rendered_at < _TICKS_BETWEEN_STILLS:
            self._drawn_at = self._ticks
            return
        self._rendered_at = self._ticks
        self._arrange(phase)
        self.surface.render()

    def locate(self, place: Point, board: int = 0) -> Point:
        """The pixel at which a point of a table was last drawn."""
        return self.scene.cameras.on_screen(self.scene.tables[board].bed, place, self.surface.size)

    def under(self, pixel: Point) -> Target | Point | None:
        """What was last drawn at a pixel: something to click or, in play, a point of the table."""
        if not self.scene.tables:
            return None
        unit = Sheet.of(self.surface.size).pixels
        for target in self._targets:
            if target.area.holds(pixel[0] / unit, pixel[1] / unit):
                return target
        if self.snapshot.screen not in (Screen.PLAY, Screen.EDIT, Screen.BONUS):
            return None
        own = min(self.snapshot.party.own_board, len(self.scene.tables) - 1)
        return self.scene.cameras.on_bed(self.scene.tables[own].bed, pixel, self.surface.size)

    def close(self) -> None:
        self.surface.close()

    def _wants_high(self) -> bool:
        quality = self.settings.view.quality
        return quality == "high" or (quality == "auto" and not self.surface.software)

    def _build(self, high: bool) -> None:
        self._high = high
        self._targets = []
        self.scene, self._overlay = Scene(high), Overlay()
        self._cards, self._readings, self._front = (Canvas(self._overlay, high) for _ in range(3))
        self._redraw = Redraw(self.scene, self._cards, self._readings, self._front)
        self.surface.show(self.scene.cameras.node, self._overlay.camera, high=high)

    def _arrange(self, phase: float) -> None:
        snapshot, size, wanted = self.snapshot, self.surface.size, self.settings.view
        sheet = Sheet.of(size)
        seconds = max(self._ticks + phase - self._drawn_at, 0) / TICK_RATE
        self._drawn_at = self._ticks + phase
        in_step = not snapshot.still and not (snapshot.timeline and snapshot.timeline.speed < 1)
        for moments in self._moments:
            moments.phase, moments.calm = phase * in_step, wanted.reduced_motion
        self._overlay.fit(size)
        for root in (self.scene.root, self._overlay.root):
            root.set_shader_inputs(screen_height=size[1], show_marks=float(wanted.marks))
        theme = themes()[theme_name(wanted.theme, snapshot.level)]
        room = Box(*(edge * sheet.pixels for edge in room_for(sheet, snapshot)))
        self.scene.draw(snapshot, self._moments, theme, room, size, seconds)

        cards, readings = list(party_hud.surroundings(sheet, snapshot)), []
        if snapshot.screen not in (Screen.TITLE, Screen.EDIT, Screen.BONUS):
            shown = party_hud if len(snapshot.tables) > 1 else hud
            cards += [*shown.cards(sheet, snapshot), *hud.corners(sheet, snapshot)]
            readings += shown.readings(sheet, snapshot)
        front = [*self._page(sheet), *hud.notice(sheet, snapshot.notice)]
        self._cards.show(sheet, cards)
        self._readings.show(sheet, readings)
        self._front.show(sheet, [*front, *self._callouts(sheet, covered=bool(front))])
        self._targets = [one for one in (*front, *cards) if isinstance(one, Target)]

        backdrop = sheet, self.scene.tables, self.scene.cameras.placing, theme, wanted, cards
        still = snapshot.still and _showing(snapshot)
        self._redraw.plan(snapshot, self._moments, (*backdrop, still), readings, front)
        if self.surface.software and not self._high:
            self._redraw.limit(size, sheet.pixels)

    def _page(self, sheet: Sheet) -> list[Element]:
        """Laid out only when it may have changed: a sheet of levels has thousands of parts."""
        snapshot = self.snapshot
        moment = math.ceil(min(snapshot.screen_seconds, 2) * 10)  # results come up bit by bit
        about = sheet, _showing(snapshot), self.settings, moment
        if about != self._laid_out[0]:
            self._laid_out = about, list(pages.lay_out(sheet, snapshot, self.settings))
        return self._laid_out[1]

    def _callouts(self, sheet: Sheet, *, covered: bool) -> Iterator[Element]:
        def on_sheet(place: Point, board: int) -> Point:
            x, y = self.locate(place, board)
            return x / sheet.pixels, y / sheet.pixels

        if self.snapshot.bonus:
            yield from bonus_hud.elements(self.snapshot.bonus, partial(on_sheet, board=0))
        elif self.snapshot.screen is Screen.PLAY or not covered:
            for board, table in enumerate(self.snapshot.tables):
                yield from hud.callouts(table, self._moments[board], partial(on_sheet, board=board))


def _showing(snapshot: Snapshot) -> tuple[object, ...]:
    """What can change while time stands still."""
    board = snapshot.still and snapshot.tables[0].game.board
    editing = snapshot.desk, snapshot.stage, snapshot.level, snapshot.level_count
    words = snapshot.menu, snapshot.notice, snapshot.banner
    return *words, snapshot.party, snapshot.timeline, board, editing


def save_screenshot(settings: Settings, snapshot: Snapshot, path: Path) -> None:
    """Draw one frame off screen. There is time for high quality, so that is what `auto` means."""
    if settings.view.quality == "auto":
        settings = replace(settings, view=replace(settings.view, quality="high"))
    with closing(View(settings, offscreen=True)) as view:
        view.follow(snapshot)
        view.draw(0)
        view.surface.save(path)
