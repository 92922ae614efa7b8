"""What a player needs in play: score, level, lives, the two bubbles, the ceiling's count."""

from collections.abc import Callable, Iterator
from textwrap import wrap

from puzzlebobble.controller.snapshot import Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.state import HURRY_FROM, GameState
from puzzlebobble.palette import Mark
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Ball, Element, Icon, Panel, Sheet, Target, Text
from puzzlebobble.view.easing import ease_out, overshoot, progress, pulse
from puzzlebobble.view.lettering import LEFT, RIGHT, Rgba
from puzzlebobble.view.moments import Moments
from puzzlebobble.view.scene import BIG_DROP

MARGIN = 20
CARD_WIDTH, CARD_HEIGHT = 204, 142
CALLOUT_REACH = 64  # how far above the table one may rise
_INSET = 18
_INNER = CARD_WIDTH - 2 * _INSET
_MOST_PIPS = 16
_FLOAT_SECONDS = 1.2
_PRAISE = {BIG_DROP: "Nice drop!", 7: "Great drop!", 11: "Avalanche!"}


def _sides(sheet: Sheet) -> tuple[float, float]:
    # On a very wide window the cards stay near the table, where the eye is.
    left = max(MARGIN, sheet.width / 2 - 720)
    return left, sheet.width - left - CARD_WIDTH


def cards(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    """What the readings are written on, and the button for a player with only a mouse."""
    left, right = _sides(sheet)
    for x in (left, right):
        yield Panel(x, MARGIN, CARD_WIDTH, CARD_HEIGHT, inks.CARD, border=inks.EDGE)
    button = Panel(right + CARD_WIDTH - 44, sheet.height - MARGIN - 44, 44, 44, inks.CARD, 22, 0.16)
    yield from (button, Target(button, None))
    for x in (14, 24):
        yield Panel(button.left + x - 0.5, button.top + 13, 7, 18, inks.SOFT, 2)
    if snapshot.comfort.muted:
        yield Text(
            "Sound off", button.left - 10, button.top + 22, 17, inks.WHITE, RIGHT, shadow=True
        )


def readings(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    """Each on an opaque ground, so that they can be redrawn without the scene behind them."""
    left, right = _sides(sheet)
    for x in (left, right):
        yield Panel(x + 7, MARGIN + 7, CARD_WIDTH - 14, CARD_HEIGHT - 14, inks.CARD, 10)
    yield from _standing(left + _INSET, snapshot)
    yield from _ammunition(right + _INSET, snapshot.tables[0].game)


def _standing(left: float, snapshot: Snapshot) -> Iterator[Element]:
    table, top, right = snapshot.tables[0], MARGIN, left + _INNER
    yield Text("SCORE", left, top + 24, 14, inks.SOFT, LEFT)
    yield Text(f"{table.score:,}", left, top + 54, 36, inks.GOLD, LEFT, _INNER)
    yield Text("LEVEL", left, top + 92, 14, inks.SOFT, LEFT)
    yield Text(str(snapshot.level), left, top + 117, 26, inks.WHITE, LEFT, 64)
    yield Text("LIVES", right, top + 92, 14, inks.SOFT, RIGHT)
    slots = max(table.game.rules.lives, table.lives)
    pitch = min(29, 96 / slots)
    for slot in range(slots):
        colour = inks.RED if slot < table.lives else inks.WELL
        yield Icon(Mark.HEART, right - (slots - slot - 0.5) * pitch, top + 117, pitch + 1, colour)


def _ammunition(left: float, game: GameState) -> Iterator[Element]:
    top, right = MARGIN, left + _INNER
    yield Text("LOADED", left + 32, top + 24, 14, inks.SOFT)
    yield Ball(game.loaded, left + 32, top + 60, 46)
    yield Text("NEXT", right - 32, top + 24, 14, inks.SOFT)
    yield Ball(game.next, right - 32, top + 60, 34)
    yield Icon(Mark.TRIANGLE, left + _INNER / 2 + 3, top + 60, 16, inks.faded(inks.SOFT, 0.5), 90)

    due, every = game.shots_until_drop, game.rules.shots_per_drop
    if due is None or every is None:
        yield Text("CEILING STAYS UP", left, top + 112, 14, inks.SOFT, LEFT)
        return
    colour = inks.RED if due <= 2 else inks.MINT
    yield Text("CEILING DROPS IN", left, top + 103, 14, inks.SOFT, LEFT)
    yield Text(str(due), right, top + 101, 22, colour, RIGHT, 36)
    pips = min(every, _MOST_PIPS)
    pitch = (_INNER + 3) / pips
    for pip in range(pips):
        lit = pip < due * pips / every
        yield Panel(left + pip * pitch, top + 117, pitch - 3, 10, colour if lit else inks.WELL, 4)


def callouts(table: Table, moments: Moments, locate: Callable[[Point], Point]) -> Iterator[Element]:
    """Words over the table. `locate` says where a point of the bed is on the sheet."""
    game = table.game
    if popped := moments.recent(ev.Popped, _FLOAT_SECONDS):
        pop, age = popped
        yield _floating(f"+{pop.points:,}", locate(pop.rings[0][0].position), 26, inks.WHITE, age)
    if dropped := moments.recent(ev.Dropped, _FLOAT_SECONDS + 0.15):
        drop, age = dropped
        across = sum(one.position[0] for one in drop.bubbles) / len(drop.bubbles)
        x, y = locate((across / 2, game.board.size.top * 0.3))
        yield _floating(f"+{drop.points:,}", (x, y), 38, inks.GOLD, age - 0.15)
        if earned := [words for least, words in _PRAISE.items() if len(drop.bubbles) >= least]:
            yield _floating(earned[-1], (x, y - 48), 50, inks.WHITE, age - 0.15)
    if game.hurried:
        x, y = locate((0, 2.6))
        zoom = 1 if moments.calm else 1 + 0.1 * pulse(moments.now, 2)
        left = (1 - game.hurry) / (1 - HURRY_FROM)
        yield Text("Hurry!", x, y - 22, 38, inks.GOLD, shadow=True, zoom=zoom)
        yield Panel(x - 62, y + 4, 124, 12, inks.CARD)
        yield Panel(x - 60, y + 6, max(120 * left, 8), 8, inks.GOLD if left > 0.3 else inks.RED)


def _floating(words: str, place: Point, size: float, colour: Rgba, age: float) -> Text:
    rise = 46 * ease_out(age, _FLOAT_SECONDS)
    zoom = overshoot(age, 0.25) * (1 - progress(age - _FLOAT_SECONDS + 0.2, 0.2) ** 2)
    return Text(words, place[0], place[1] - rise, size, colour, shadow=True, zoom=zoom)


def notice(sheet: Sheet, message: str) -> Iterator[Element]:
    """A fault, such as a broken config file, along the bottom."""
    if not message:
        return
    lines = wrap(message, int(sheet.width / 9.5), max_lines=4, placeholder=" ...")
    height = 22 * len(lines) + 18
    top = sheet.height - height - 10
    yield Panel(10, top, sheet.width - 20, height, (0.55, 0.06, 0.14, 0.95), 12)
    for number, line in enumerate(lines):
        yield Text(line, 24, top + 20 + 22 * number, 16, inks.WHITE, LEFT, sheet.width - 48)
