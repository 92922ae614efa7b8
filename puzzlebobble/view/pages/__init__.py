"""How each page of the menus looks."""

from collections.abc import Iterator

from puzzlebobble.controller.menu import Page
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.settings import Settings
from puzzlebobble.view.canvas import Element, Sheet
from puzzlebobble.view.pages import editor, help, levels, lists, results, title


def lay_out(sheet: Sheet, snapshot: Snapshot, settings: Settings) -> Iterator[Element]:
    menu = snapshot.menu
    if menu is None:
        return
    match menu.page:
        case Page.TITLE:
            yield from title.page(sheet, menu, settings)
        case Page.EDITOR if snapshot.desk:
            yield from editor.page(sheet, menu, snapshot, snapshot.desk)
        case Page.PAUSE | Page.OPTIONS | Page.QUESTION | Page.VERSUS | Page.COOP:
            yield from lists.page(sheet, menu)
        case Page.LEVELS | Page.OWN_LEVELS:
            yield from levels.page(sheet, menu)
        case Page.HELP:
            yield from help.page(sheet, menu, settings)
        case Page.SCORES | Page.INITIALS:
            yield from results.scores(sheet, menu, snapshot)
        case Page.RESULT:
            yield from results.verdict(sheet, menu, snapshot)
