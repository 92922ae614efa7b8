"""The part of the window that the HUD and the menus leave for the tables."""

from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.view import hud, party_hud
from puzzlebobble.view.canvas import Sheet
from puzzlebobble.view.damage import Box
from puzzlebobble.view.pages import editor, title


def room_for(sheet: Sheet, snapshot: Snapshot) -> Box:
    width, height, edge = sheet.width, sheet.height, 12
    if snapshot.screen is Screen.TITLE and not snapshot.banner:
        card = title.card(sheet)
        if sheet.portrait:
            return Box(edge, 200, width - edge, card.top + 60)
        left = card.left + card.width + edge
        right = width - (hud.CARD_WIDTH + hud.MARGIN) * bool(snapshot.party.link) - edge
        return Box(left, 2 * edge, min(right, left + 760), height - 2 * edge)
    if snapshot.bonus:
        code = (hud.CARD_WIDTH + hud.MARGIN) * (bool(snapshot.party.link) and not sheet.portrait)
        return Box(edge, edge, width - edge - code, height - edge)
    if len(snapshot.tables) > 1:
        return Box(edge, party_hud.PLATE_HEIGHT + 2 * edge, width - edge, height - edge)
    if snapshot.screen is Screen.EDIT:
        return editor.room(sheet)
    if sheet.portrait:
        return Box(edge, hud.CARD_HEIGHT + 2 * hud.MARGIN, width - edge, height - edge)
    size = snapshot.tables[0].game.board.size
    if size.columns > 1.3 * size.rows:  # a wide table goes under the cards, not between them
        return Box(edge, hud.CARD_HEIGHT + hud.MARGIN, width - edge, height - edge)
    beside = edge if snapshot.comfort.camera == "first" else hud.CARD_WIDTH - 2 * hud.MARGIN
    return Box(beside, edge, width - beside, height - edge)
