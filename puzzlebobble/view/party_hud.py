"""The HUD for several players: a plate for each table, whose turn it is, and the way to join."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from puzzlebobble.controller.snapshot import Chair, Screen, Snapshot, Table
from puzzlebobble.model.state import Status
from puzzlebobble.palette import Mark
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Ball, Element, Icon, Panel, Sheet, Text
from puzzlebobble.view.hud import CARD_HEIGHT, CARD_WIDTH, MARGIN
from puzzlebobble.view.lettering import LEFT, RIGHT, width_of

PLATE_HEIGHT = 84
_PLATE_WIDTH = 290
_BLACK = 0, 0, 0, 1


def cards(sheet: Sheet, snapshot: Snapshot) -> Iterator[Panel]:
    count = len(snapshot.tables)
    pitch = min((sheet.width - 16) / count, 480)
    width = min(pitch - 8, _PLATE_WIDTH)
    for board in range(count):
        left = sheet.width / 2 + (board - (count - 1) / 2) * pitch - width / 2
        yield Panel(left, 12, width, PLATE_HEIGHT, inks.CARD, border=inks.EDGE)


def readings(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    seats = zip(cards(sheet, snapshot), snapshot.party.chairs, snapshot.tables, strict=False)
    for card, chair, table in seats:
        yield Panel(card.left + 7, card.top + 7, card.width - 14, card.height - 14, inks.CARD, 10)
        yield from _plate(card, chair, table, snapshot.party.rounds)


def _plate(card: Panel, chair: Chair, table: Table, rounds: int) -> Iterator[Element]:
    game, left, right = table.game, card.left + 16, card.left + card.width - 16
    upper, lower, inner = card.top + 26, card.top + 58, card.width - 32
    pitch = min(24, inner * 0.4 / rounds)
    yield Text(chair.name, left, upper, 22, inks.WHITE, LEFT, inner - pitch * rounds - 6)
    for won in range(rounds):
        ink = inks.GOLD if won < chair.wins else inks.WELL
        yield Icon(Mark.STAR, right - (rounds - won - 0.5) * pitch, upper, pitch, ink)
    if game.status is not Status.PLAYING:
        prize = "Wins the match!" if chair.wins >= rounds else "Wins the round!"
        words, ink = (prize, inks.MINT) if game.status is Status.WON else ("Out", inks.ICE)
        yield Text(words, left, lower, 20, ink, LEFT, inner)
        return
    yield from (Ball(game.loaded, left + 15, lower, 30), Ball(game.next, left + 46, lower, 21))
    if game.garbage:
        yield Text(f"{game.garbage} incoming!", right, lower, 22, inks.RED, RIGHT, inner - 66)
    else:
        yield Text(
            f"New row in {game.shots_until_drop}", right, lower, 15, inks.SOFT, RIGHT, inner - 66
        )


def surroundings(sheet: Sheet, snapshot: Snapshot) -> Iterator[Element]:
    party = snapshot.party
    turn = f"{party.chairs[party.turn].name} to shoot" if party.turn is not None else ""
    if words := ".  ".join(
        filter(None, [turn * (snapshot.screen is Screen.PLAY), snapshot.banner])
    ):
        width = min(width_of(words, 24) + 48, sheet.width - 160)
        pill = Panel((sheet.width - width) / 2, sheet.height - 58, width, 44, inks.GOLD, 22)
        yield from (pill, Text(words, pill.middle, pill.top + 22, 24, inks.DARK, widest=width - 30))
    in_play = snapshot.screen in (Screen.PLAY, Screen.BONUS) and not snapshot.invitation
    close_up = snapshot.comfort.camera == "first" and not snapshot.bonus
    no_room = in_play and (len(snapshot.tables) > 1 or sheet.portrait or close_up)
    if party.link and not no_room:
        on_title = snapshot.screen is Screen.TITLE
        top = MARGIN if on_title else CARD_HEIGHT + 2 * MARGIN
        names = tuple(guest.name for guest in party.waiting)
        yield from _invitation(sheet, top, party.link, names)


@lru_cache(maxsize=2)
def _invitation(sheet: Sheet, top: float, link: str, names: tuple[str, ...]) -> list[Element]:
    import segno  # only a host needs it

    rows = [list(row) for row in segno.make(link, error="L").matrix_iter(border=3)]
    module = math.floor((CARD_WIDTH - 20) * sheet.pixels / len(rows)) / sheet.pixels
    side, lines = module * len(rows), [*link.removeprefix("http://").split("/?code="), *names[:6]]
    card = Panel(
        sheet.width - MARGIN - CARD_WIDTH, top, CARD_WIDTH, side + 54 + 21 * len(lines), inks.CARD
    )
    # On whole pixels, so that the code is sharp.
    left, top = (round(n * sheet.pixels) / sheet.pixels for n in (card.middle - side / 2, top + 38))
    parts: list[Element] = [card, Panel(left, top, side, side, inks.WHITE, 6)]
    parts.append(Text("Scan to play", card.middle, card.top + 21, 19, inks.GOLD))
    bleed = 0.5 / sheet.pixels
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            box = (
                left + x * module - bleed,
                top + y * module - bleed,
                length * module + 2 * bleed,
                module + 2 * bleed,
            )
            parts += [Panel(*box, _BLACK, 0)] * dark
            x += length
    lines[1] = f"code {lines[1]}"
    for number, line in enumerate(lines):
        ink = inks.SOFT if number < 2 else inks.MINT
        parts.append(
            Text(line, card.middle, top + side + 16 + 21 * number, 16, ink, widest=CARD_WIDTH - 20)
        )
    return parts
