"""The editor's menu. Each item is a shortcut for a key."""

from itertools import batched

from puzzlebobble.controller.menu import Item, Menu, Page, Shortcut
from puzzlebobble.model.notation import BOMB, COLOURS, EMPTY, RAINBOW, STAR, STONE

BRUSHES = {str(colour): colour for colour in range(COLOURS)}
BRUSHES |= {"8": STAR, "r": RAINBOW, "b": BOMB, "s": STONE, "x": EMPTY}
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
