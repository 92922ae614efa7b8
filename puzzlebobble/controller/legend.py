"""The goal, and the keys as they are bound, in words for the player."""

from enum import Enum

from puzzlebobble.controller.inputs import Action
from puzzlebobble.settings import Settings

GOAL = (
    "Roll bubbles uphill. Three of a colour pop.",
    "Clear the table before they cross the red line.",
)

_MEANINGS = {
    "aim": (Action.LEFT, Action.RIGHT),
    "aim finely": (Action.FINE_LEFT, Action.FINE_RIGHT),
    "fire": (Action.FIRE,),
    "swap": (Action.SWAP,),
    "hint": (Action.HINT,),
    "start, go on": (Action.GO_ON,),
    "camera": (Action.FIRST_PERSON, Action.TOP_VIEW, Action.THIRD_PERSON),
    "pan": (Action.PAN_UP, Action.PAN_LEFT, Action.PAN_DOWN, Action.PAN_RIGHT),
    "zoom": (Action.ZOOM_IN, Action.ZOOM_OUT),
    "reset camera": (Action.RESET_CAMERA,),
    "pause": (Action.PAUSE,),
    "mute": (Action.MUTE,),
    "fullscreen": (Action.FULLSCREEN,),
    "quit": (Action.QUIT,),
}
_SHORTER = {"escape": "esc", "page_up": "pg up", "page_down": "pg dn"}


class Keys(Enum):
    MAIN = "aim", "fire", "swap", "camera", "pan", "pause"
    TERMINAL = "aim", "aim finely", "fire", "swap", "start, go on", "pause", "quit"
    ALL = tuple(meaning for meaning in _MEANINGS if meaning not in ("aim finely", "start, go on"))


def key_for(settings: Settings, action: Action) -> str:
    key = next((key for key, bound in settings.bindings().items() if bound == action), "(no key)")
    return _SHORTER.get(key, key).upper()


def legend(settings: Settings, keys: Keys) -> list[tuple[str, str]]:
    """Pairs such as ("LEFT  RIGHT", "aim")."""
    bound = set(settings.bindings().values())
    rows = [
        ("  ".join(key_for(settings, one) for one in _MEANINGS[meaning] if one in bound), meaning)
        for meaning in keys.value
    ]
    return [row for row in rows if row[0]]
