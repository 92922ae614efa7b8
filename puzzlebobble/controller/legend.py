"""The keys as they are bound, in words for the player."""

from puzzlebobble.controller.inputs import Action
from puzzlebobble.settings import Settings

_AIM = (Action.LEFT, Action.RIGHT), "aim"
_SHOOT = [((Action.FIRE,), "fire"), ((Action.SWAP,), "swap")]
_PAUSE = (Action.PAUSE,), "pause"
_IN_A_WINDOW = [
    _AIM,
    *_SHOOT,
    ((Action.FIRST_PERSON, Action.TOP_VIEW, Action.THIRD_PERSON), "camera"),
    ((Action.PAN_UP, Action.PAN_LEFT, Action.PAN_DOWN, Action.PAN_RIGHT), "pan"),
    _PAUSE,
]
_IN_A_TERMINAL = [
    _AIM,
    ((Action.FINE_LEFT, Action.FINE_RIGHT), "aim finely"),
    *_SHOOT,
    ((Action.GO_ON,), "start, go on"),
    _PAUSE,
    ((Action.QUIT,), "quit"),
]


def key_for(settings: Settings, action: Action) -> str:
    keys = (key for key, bound in settings.bindings().items() if bound == action)
    return next(keys, "(no key)").upper().replace("ESCAPE", "ESC").replace("_", " ")


def legend(settings: Settings, *, terminal: bool = False) -> list[tuple[str, str]]:
    """Pairs such as ("LEFT RIGHT", "aim")."""
    return [
        ("  ".join(key_for(settings, action) for action in actions), meaning)
        for actions, meaning in (_IN_A_TERMINAL if terminal else _IN_A_WINDOW)
    ]
