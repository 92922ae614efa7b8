"""The stack of open menu pages, and what keys and clicks do in them."""

from collections.abc import Callable

from puzzlebobble.controller import pages
from puzzlebobble.controller.inputs import Action, Device
from puzzlebobble.controller.menu import ARROWS, Do, Effect, Leaf, Menu, Page, Spell

# By name, so that menus work the same whatever the keys are bound to in play.
_CHOOSE = {(Device.KEYBOARD, "space"), (Device.KEYBOARD, "enter"), (Device.PAD, "a")}
_BACK = {
    (Device.KEYBOARD, "escape"),
    (Device.KEYBOARD, "backspace"),
    (Device.PAD, "b"),
    (Device.MOUSE, "right_button"),
}
_FIRST_INITIALS = "AAA"


class Menus:
    """Methods return the effects that reach beyond the menus, for the session to carry out."""

    def __init__(self, context: Callable[[int | None, str], pages.Context]) -> None:
        self.initials = _FIRST_INITIALS
        self._context = context
        self._stack: list[Menu] = []
        self._sheet: int | None = None

    @property
    def shown(self) -> Menu | None:
        return self._stack[-1] if self._stack else None

    @property
    def nested(self) -> bool:
        return len(self._stack) > 1

    def show(self, page: Page | None) -> None:
        """Close every page, and open this one."""
        self.initials = _FIRST_INITIALS
        self._stack = [self._build(page)] if page else []

    def open(self, page: Page) -> None:
        self._sheet = None
        self._stack.append(self._build(page))

    def refresh(self) -> None:
        self._stack = [self._build(menu.page).at(menu.cursor) for menu in self._stack]

    def hover(self, index: int) -> None:
        if self._stack:
            self._stack[-1] = self._stack[-1].at(index)

    def click(self, index: int, *, backwards: bool) -> Effect | None:
        self.hover(index)
        if self.shown is None:
            return None
        item = self.shown.current
        return self._carry_out(item.reverse if backwards else item.effect)

    def takes(self, key: str, device: Device, action: Action | None) -> bool:
        menu = self.shown
        if menu is None:
            return False
        if menu.page is Page.INITIALS and (key in ARROWS or _is_letter(key, device)):
            return True
        if device is Device.CONTROLLER:
            return False
        chooses = (device, key) in _CHOOSE or action is Action.GO_ON
        return key in ARROWS or chooses or ((device, key) in _BACK and self.nested)

    def press(self, key: str, device: Device) -> Effect | None:
        """For a key that it `takes`."""
        menu = self._stack[-1]
        if key in ARROWS:
            result = menu.pushed(*ARROWS[key])
            if not isinstance(result, Menu):
                return self._carry_out(result)
            self._stack[-1] = result
            return None
        if (device, key) in _BACK:
            return self._carry_out(Do.BACK)
        if menu.page is not Page.INITIALS:
            return self._carry_out(menu.current.effect)
        if not _is_letter(key, device):
            return Do.GO_ON
        place = menu.cursor % 3
        self.hover(place + 1)
        return self._carry_out(
            Spell(self.initials[:place] + key.upper() + self.initials[place + 1 :])
        )

    def _carry_out(self, effect: Effect | None) -> Effect | None:
        match effect:
            case Page():
                self.open(effect)
            case Do.BACK:
                self._stack.pop()
            case Leaf(sheet):
                from_the_end = len(self._stack[-1].items) - self._stack[-1].cursor
                self._sheet = sheet
                menu = self._build(self._stack[-1].page)
                self._stack[-1] = menu.at(len(menu.items) - from_the_end)
            case Spell(letters):
                self.initials = letters
                self.refresh()
            case _:
                return effect
        return None

    def _build(self, page: Page) -> Menu:
        return pages.build(page, self._context(self._sheet, self.initials))


def _is_letter(key: str, device: Device) -> bool:
    return device is Device.KEYBOARD and len(key) == 1 and key.isascii() and key.isalnum()
