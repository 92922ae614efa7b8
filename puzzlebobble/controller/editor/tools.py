"""The editor's menu. Each item is a shortcut for a key."""

from itertools import batched

from puzzlebobble.controller.menu import Item, Menu, Page, Shortcut
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.model.popping import LETTERS

_KEYS = LETTERS.lower().replace("*", "8")  # a star would need the shift key
BRUSHES = {key: kind for kind, key in enumerate(_KEYS)} | {"x": EMPTY}
_COMMANDS = {
    "Earlier": "page_up",
    "Later": "page_down",
    "Undo": "z",
    "Redo": "y",
    "New": "n",
    "Copy": "c",
    "Move up": ",",
    "Move down": ".",
    "Name": "enter",
    "Delete": "d",
    "Narrower": "[",
    "Wider": "]",
    "Flatter": "-",
    "Steeper": "=",
    "Mirror": "m",
    "Test": "t",
    "Verdict": "v",
    "Set par": "p",
    "Save": "w",
    "Quit": "q",
}


def _row(*choices: tuple[str, str]) -> tuple[Item, ...]:
    return tuple(Item(label, Shortcut(key), value=key) for label, key in choices)


TOOLS = Menu(
    Page.EDITOR,
    (
        *(_row(*(("", key) for key in keys)) for keys in batched(BRUSHES, 5, strict=False)),
        *(_row(*pair) for pair in batched(_COMMANDS.items(), 2, strict=True)),
    ),
)
SAVE_FIRST = Menu(
    Page.QUESTION,
    tuple(
        _row(one) for one in (("Save", "save"), ("Discard", "discard"), ("Go on editing", "stay"))
    ),
    heading="Save your changes?",
)
