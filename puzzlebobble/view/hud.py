"""What a player needs in play: score, level, lives, the two bubbles, the ceiling's count."""

import math
from collections.abc import Callable, Iterator
from textwrap import wrap

from puzzlebobble.controller.replay.playback import STOPS
from puzzlebobble.controller.snapshot import Screen, Snapshot, Table, Timeline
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
CARD_WIDTH, CARD_HEIGHT = 204, 166
CALLOUT_REACH = 64  # how far above the table one may rise
_INSET = 18
_INNER = CARD_WIDTH - 2 * _INSET
_MOST_PIPS = 16
_TIP_SHOTS = 4
_TIMELINE = 94
_FLOAT_SECONDS = 1.2
_PRAISE = {BIG_DROP: "Nice drop!", 7: "Great drop!", 11: "Avalanche!"}


def _sides(sheet: Sheet) -> tuple[float, float]:
    # On a very wide window the cards stay near the table, where the eye is.
    left = max(MARGIN, sheet.width / 2 - 720)
    return left, sheet.width - left - CARD_WIDTH


def cards(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    """What the readings are written on."""
    for x in _sides(sheet):
        yield Panel(x, MARGIN, CARD_WIDTH, CARD_HEIGHT, inks.CARD, border=inks.EDGE)


def corners(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    """Along the bottom: the tip or the timeline, and the button for a player with only a mouse."""
    right = _sides(sheet)[1]
    button = Panel(right + CARD_WIDTH - 44, sheet.height - MARGIN - 44, 44, 44, inks.CARD, 22, 0.16)
    yield from (button, Target(button, None))
    for x in (14, 24):
        yield Panel(button.left + x - 0.5, button.top + 13, 7, 18, inks.SOFT, 2)
    yield from timeline_card(sheet) if snapshot.timeline else tip(sheet, snapshot)
    if snapshot.comfort.muted:
        yield button._replace(left=button.left - 116, width=108)
        yield Text("Sound off", button.left - 62, button.top + 22, 17, inks.WHITE)


def tip(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    """The level's own words, until the first few shots are made."""
    if snapshot.screen is not Screen.PLAY or snapshot.tables[0].game.shots >= _TIP_SHOTS:
        return
    width = sheet.width - 3 * MARGIN - 44 if sheet.portrait else CARD_WIDTH + 30
    if lines := wrap(snapshot.stage.tip, int(width / 10.5)):
        height = 24 * len(lines) + 26
        box = Panel(_sides(sheet)[0], sheet.height - MARGIN - height, width, height, inks.GOLD)
        yield box
        for number, line in enumerate(lines):
            yield Text(
                line, box.middle, box.top + 25 + 24 * number, 18, inks.DARK, widest=width - 20
            )


def timeline(sheet: Sheet, line: Timeline) -> Iterator[Element]:
    """A replay's progress, on an opaque ground like the readings. It can be clicked."""
    left, top = _sides(sheet)[0], sheet.height - MARGIN - _TIMELINE
    yield Panel(left + 7, top + 7, CARD_WIDTH - 14, _TIMELINE - 14, inks.CARD, 10)
    left += _INSET
    clock = " / ".join("{}:{:02}".format(*divmod(int(s), 60)) for s in (line.position, line.length))
    yield Text(clock, left, top + 26, 17, inks.WHITE, LEFT, 118)
    yield Text(f"{line.speed:g}x", left + _INNER, top + 26, 17, inks.GOLD, RIGHT)
    yield Panel(left, top + 46, _INNER, 10, inks.WELL)
    yield Panel(left, top + 46, max(round(_INNER * line.position / line.length), 10), 10, inks.GOLD)
    yield Text("SPACE pause   ARROWS skip, speed", left, top + 74, 12, inks.SOFT, LEFT, _INNER)


def timeline_card(sheet: Sheet) -> Iterator[Element]:
    left, top = _sides(sheet)[0], sheet.height - MARGIN - _TIMELINE
    yield Panel(left, top, CARD_WIDTH, _TIMELINE, inks.CARD, border=inks.EDGE)
    pitch = _INNER / STOPS
    for stop in range(STOPS):
        yield Target(Panel(left + _INSET + stop * pitch, top + 36, pitch, 30, inks.CARD), stop)


def readings(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    """Each on an opaque ground, so that they can be redrawn without the scene behind them."""
    left, right = _sides(sheet)
    for x in (left, right):
        yield Panel(x + 7, MARGIN + 7, CARD_WIDTH - 14, CARD_HEIGHT - 14, inks.CARD, 10)
    if snapshot.timeline:
        yield from timeline(sheet, snapshot.timeline)
    yield from _standing(left + _INSET, snapshot)
    yield from _ammunition(right + _INSET, snapshot.tables[0].game)


def _standing(left: float, snapshot: Snapshot) -> Iterator[Element]:
    table, top, right = snapshot.tables[0], MARGIN, left + _INNER
    yield Text("SCORE", left, top + 24, 14, inks.SOFT, LEFT)
    yield Text(f"{table.score:,}", left, top + 54, 36, inks.GOLD, LEFT, _INNER)
    in_a_pack = snapshot.mode in ("campaign", "coop")
    yield Text("LEVEL" if in_a_pack else "MODE", left, top + 92, 14, inks.SOFT, LEFT)
    level = str(snapshot.level) if in_a_pack else snapshot.mode.capitalize()
    yield Text(level, left, top + 117, 26 if in_a_pack else 20, inks.WHITE, LEFT, 76)
    yield Text(f"SHOTS {table.game.shots}", left, top + 146, 14, inks.SOFT, LEFT)
    if table.game.seconds_left is not None:
        ink = inks.RED if table.game.seconds_left < 10 else inks.GOLD
        yield Text(f"TIME {math.ceil(table.game.seconds_left)}", right, top + 145, 18, ink, RIGHT)
    elif in_a_pack:
        yield Text(f"PAR {snapshot.stage.shots_to_beat}", right, top + 146, 14, inks.SOFT, RIGHT)
    yield Text("LIVES", right, top + 92, 14, inks.SOFT, RIGHT)
    slots = max(table.game.rules.lives, table.lives)
    pitch = min(29, 96 / slots)
    for slot in range(slots):
        colour = inks.RED if slot < table.lives else inks.WELL
        yield Icon(Mark.HEART, right - (slots - slot - 0.5) * pitch, top + 117, pitch + 1, colour)


def _ammunition(left: float, game: GameState) -> Iterator[Element]:
    top, right = MARGIN, left + _INNER
    yield Text("LOADED", left + 32, top + 24, 14, inks.SOFT)
    yield Ball(game.loaded, left + 32, top + 72, 60)
    yield Text("NEXT", right - 32, top + 24, 14, inks.SOFT)
    yield Ball(game.next, right - 32, top + 72, 42)
    yield Icon(Mark.TRIANGLE, left + _INNER / 2 + 4, top + 72, 16, inks.faded(inks.SOFT, 0.5), 90)

    due, top = game.shots_until_drop, top + 24
    if due is None:
        yield Text("CEILING STAYS UP", left, top + 112, 14, inks.SOFT, LEFT)
        return
    colour = inks.RED if due <= 2 else inks.MINT
    every = game.rules.shots_per_drop or due
    yield Text(
        "NEW ROW IN" if game.rules.endless else "CEILING DROPS IN",
        left,
        top + 103,
        14,
        inks.SOFT,
        LEFT,
    )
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
    if chain := moments.recent(ev.Chained, _FLOAT_SECONDS):
        yield _floating("Chain!", locate((0, game.board.size.top * 0.6)), 44, inks.MINT, chain[1])
    if table.advice and table.advice.colour != game.loaded:
        yield Text("Swap first", *locate((0, -1.9)), 26, inks.GOLD, shadow=True)
    if game.hint and game.hint.misses and not game.shot and not game.hurried:
        yield Text("Rolls back", *locate((0, 2.6)), 26, inks.WHITE, shadow=True)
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
    lines = wrap(message, int(sheet.width / 9.5) - 8, max_lines=4, placeholder=" ...")
    height = 22 * len(lines) + 18
    top = sheet.height - height - 10
    width = sheet.width - 2 * MARGIN - 44  # short of the pause button
    yield Panel(10, top, width, height, (0.55, 0.06, 0.14, 0.95), 12)
    for number, line in enumerate(lines):
        yield Text(line, 24, top + 20 + 22 * number, 16, inks.WHITE, LEFT, width - 28)
