"""A heading over a column of buttons."""

from collections.abc import Iterator

from puzzlebobble.controller.menu import Menu
from puzzlebobble.view.canvas import Element, Sheet
from puzzlebobble.view.pages import widgets


def page(sheet: Sheet, menu: Menu) -> Iterator[Element]:
    width = 500 if any(item.reverse for item in menu.items) else 340
    box = widgets.dialog(sheet, width, widgets.HEADING + len(menu.items) * widgets.ROW + 18)
    yield box
    yield widgets.heading(box, menu.heading)
    yield from widgets.buttons(menu, box.left + 26, box.top + widgets.HEADING, box.width - 52)
