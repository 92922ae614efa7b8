"""The card at the end of a level, and the table of high scores."""

from collections.abc import Iterator

from puzzlebobble.controller.menu import Menu, Page
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model.state import Status
from puzzlebobble.palette import Mark
from puzzlebobble.records import PLACES, HighScore
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Element, Icon, Panel, Sheet, Target, Text
from puzzlebobble.view.lettering import LEFT, RIGHT, Rgba
from puzzlebobble.view.pages import widgets

_WAIT_SECONDS = 0.8  # the last pop, or the freeze, is seen first; the keys work at once
_LINE = 32


def _headline(snapshot: Snapshot) -> tuple[str, Rgba]:
    if snapshot.mode == "versus":
        decided = any(chair.wins >= snapshot.party.rounds for chair in snapshot.party.chairs)
        won = [
            c.name
            for c in snapshot.party.chairs
            if snapshot.tables[c.board].game.status is Status.WON
        ]
        what = "the match" if decided else "the round"
        return (f"{won[0]} wins {what}!", inks.GOLD) if won else ("A draw", inks.WHITE)
    return _solo_headline(snapshot)


def _solo_headline(snapshot: Snapshot) -> tuple[str, Rgba]:
    won = snapshot.tables[0].game.status is Status.WON
    if snapshot.screen is Screen.GAME_OVER:
        return ("All clear!", inks.MINT) if won else ("Game over", inks.RED)
    return ("Level clear!", inks.MINT) if won else ("Frozen!", inks.ICE)


def verdict(sheet: Sheet, menu: Menu, snapshot: Snapshot) -> Iterator[Element]:
    if snapshot.screen is not Screen.GAME_OVER and snapshot.screen_seconds < _WAIT_SECONDS:
        return
    table = snapshot.tables[0]
    starred = snapshot.screen is Screen.WON and snapshot.mode == "campaign"
    par = f" (par {snapshot.stage.shots_to_beat})" * starred
    lines = [("Shots", f"{table.game.shots}{par}")]
    if snapshot.screen is Screen.WON:
        label = "New best!" if snapshot.standing.new_best else "This level"
        lines.append((label, f"{table.game.score:,}"))
    elif snapshot.screen is Screen.LOST:
        lines.append(("Lives left", str(table.lives)))
    lines.append(("Score", f"{table.score:,}"))
    if snapshot.mode == "versus":
        lines = [(chair.name, str(chair.wins)) for chair in snapshot.party.chairs]
    head, buttons = widgets.HEADING + 52 * starred, len(menu.items) * widgets.ROW
    box = widgets.dialog(sheet, 380, head + len(lines) * _LINE + buttons + 34)
    box = box._replace(top=box.top + 50)
    if len(snapshot.tables) == 1 and not sheet.portrait:  # beside the table and the mascot
        left = min(sheet.width / 2 + 240, sheet.width - box.width - 20)
        box = box._replace(left=left, top=box.top + 30)
    yield box
    yield widgets.heading(box, *_headline(snapshot))
    if starred:  # they come up one by one
        due = int((snapshot.screen_seconds - _WAIT_SECONDS) / 0.3)
        yield from widgets.stars(
            min(snapshot.stage.stars(table.game.shots), due), box.middle, box.top + 100, 54
        )
    for number, (label, value) in enumerate(lines):
        y = box.top + head + (number + 0.4) * _LINE
        yield Text(label, box.left + 50, y, 20, inks.SOFT, LEFT, 200)
        yield Text(value, box.left + box.width - 50, y, 22, inks.GOLD, RIGHT, 130)
    yield from widgets.buttons(menu, box.middle - 120, box.top + box.height - buttons - 14, 240)


def scores(sheet: Sheet, menu: Menu, snapshot: Snapshot) -> Iterator[Element]:
    signing = menu.page is Page.INITIALS
    entries, own, _ = snapshot.standing if signing else (menu.scores, None, False)
    height = widgets.HEADING + 24 + max(len(entries), 2) * _LINE + (150 if signing else 104)
    box = widgets.dialog(sheet, 440, height)
    yield box
    yield widgets.heading(box, *_headline(snapshot) if signing else (menu.heading, inks.WHITE))
    if signing:
        yield Text("A high score! Enter your initials", box.middle, box.top + 84, 17, inks.SOFT)
    else:
        yield from widgets.button(menu, 0, box.left + 20, box.top + 80, box.width - 40)
    top = box.top + widgets.HEADING + (40 if signing else 66)
    for place, entry in enumerate(entries):
        typed = "".join(item.value for item in menu.items) if place == own else ""
        yield from _entry(box, top + place * _LINE, place, entry, typed)
    if not entries:
        yield Text(f"The best {PLACES} games will be here.", box.middle, top + 12, 19, inks.WHITE)
    yield from _initials(menu, box) if signing else widgets.last_button(menu, box)


def _entry(box: Panel, y: float, place: int, entry: HighScore, typed: str) -> Iterator[Element]:
    ink = inks.GOLD if typed else inks.WHITE
    if typed:
        yield Panel(box.left + 20, y - _LINE / 2, box.width - 40, _LINE, inks.WELL, 10)
    yield Text(str(place + 1), box.left + 58, y, 19, inks.SOFT, RIGHT)
    yield Text(typed or entry.name or "---", box.left + 78, y, 21, ink, LEFT)
    if entry.level > 1:
        yield Text(f"level {entry.level}", box.left + 160, y, 16, inks.SOFT, LEFT, 90)
    yield Text(f"{entry.score:,}", box.left + box.width - 36, y, 21, ink, RIGHT, 140)


def _initials(menu: Menu, box: Panel) -> Iterator[Element]:
    y = box.top + box.height - 72
    for index, item in enumerate(menu.items[:-1]):
        x, chosen = box.middle - 134 + index * 62, index == menu.cursor
        yield Panel(x - 26, y - 26, 52, 52, inks.GOLD if chosen else inks.WELL, 12)
        yield Text(item.value, x, y, 32, inks.DARK if chosen else inks.WHITE)
        yield Icon(Mark.TRIANGLE, x, y - 41, 20, inks.SOFT)
        yield Icon(Mark.TRIANGLE, x, y + 41, 20, inks.SOFT, 180)
        yield Target(Panel(x - 30, y + 26, 60, 36, inks.WELL), index, backwards=True)
        yield Target(Panel(x - 30, y - 62, 60, 88, inks.WELL), index)
    yield from widgets.button(menu, len(menu.items) - 1, box.middle + 44, y - 21, 116)
