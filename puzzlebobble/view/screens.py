"""The title, and the cards that come up over a game."""

import math
from collections.abc import Iterator

from puzzlebobble.controller.inputs import Action
from puzzlebobble.controller.legend import key_for, legend
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.settings import Settings
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Ball, Element, Page, Panel, Text
from puzzlebobble.view.lettering import LEFT, width_of

TITLE_WIDTH = 440
GOAL = (
    "Roll bubbles uphill. Three of a colour pop.",
    "Clear the table before they cross the red line.",
)


def logo(x: float, y: float, now: float) -> Iterator[Element]:
    """The name, with a bubble bobbing in place of the o."""
    size = 92
    yield Text("puzzle", x, y, size, inks.WHITE, shadow=True)
    before, gap, after = width_of("b", size), 60, width_of("bble", size)
    left = x - (before + gap + after) / 2
    yield Text("b", left, y + 88, size, inks.GOLD, LEFT, shadow=True)
    yield Ball(5, left + before + gap / 2, y + 96 - 9 * abs(math.sin(now * 2.4)), 56)
    yield Text("bble", left + before + gap, y + 88, size, inks.GOLD, LEFT, shadow=True)


def key_chart(left: float, top: float, width: float, settings: Settings) -> Iterator[Element]:
    """Two columns of key caps and what they do."""
    for index, (keys, meaning) in enumerate(legend(settings)):
        x, y = left + index // 3 * width * 0.54, top + index % 3 * 32
        for key in keys.split("  "):
            cap = max(width_of(key, 13) + 12, 24)
            yield Panel(x, y - 12, cap, 24, inks.WELL, 6, 0.25)
            yield Text(key, x + cap / 2, y, 13, inks.WHITE)
            x += cap + 3
        yield Text(meaning, x + 5, y, 16, inks.SOFT, LEFT)


def title(page: Page, snapshot: Snapshot, settings: Settings) -> Iterator[Element]:
    left = (page.width - TITLE_WIDTH) / 2 if page.portrait else max(30, page.width / 2 - 570)
    middle, top = left + TITLE_WIDTH / 2, page.height / 2 - 280
    yield from logo(middle, top + 40, snapshot.screen_seconds)
    yield Panel(left, top + 210, TITLE_WIDTH, 300, inks.CARD, border=inks.EDGE)
    for number, line in enumerate(GOAL):
        yield Text(line, middle, top + 246 + 26 * number, 18, inks.WHITE, widest=TITLE_WIDTH - 40)
    yield from key_chart(left + 28, top + 322, TITLE_WIDTH - 56, settings)
    yield from _button(f"{key_for(settings, Action.GO_ON)} to play", middle, top + 456)


def verdict(page: Page, snapshot: Snapshot, settings: Settings) -> Iterator[Element]:
    table = snapshot.tables[0]
    last = snapshot.level == snapshot.level_count
    heading, colour, sequel = {
        Screen.PAUSE: ("Paused", inks.WHITE, "resume"),
        Screen.WON: ("All clear!" if last else "Level clear!", inks.MINT, "go on"),
        Screen.LOST: ("Frozen!", inks.ICE, "try again" if table.lives else "go on"),
        Screen.GAME_OVER: ("Game over", inks.RED, "go on"),
    }[snapshot.screen]
    x, y = page.width / 2, page.height / 2
    yield Panel(x - 180, y - 105, 360, 210, inks.DIALOG, border=inks.EDGE)
    yield Text(heading, x, y - 56, 48, colour)
    yield Text(f"Score {table.score:,}", x, y - 4, 22, inks.GOLD)
    yield from _button(f"{key_for(settings, Action.GO_ON)} to {sequel}", x, y + 54)


def _button(words: str, x: float, y: float) -> Iterator[Element]:
    yield Panel(x - 140, y - 25, 280, 50, inks.GOLD, 25)
    yield Text(words, x, y, 24, inks.DARK, widest=250)
