"""Which keys are down, and what they mean."""

from collections.abc import Mapping

from puzzlebobble.controller.inputs import Action


class Keyboard:
    def __init__(self, bindings: Mapping[str, str]) -> None:
        self._actions = {key: Action(action) for key, action in bindings.items()}
        self._down: dict[str, Action] = {}  # in the order of pressing

    def meaning(self, key: str) -> Action | None:
        return self._actions.get(key)

    def press(self, key: str) -> Action | None:
        """What the key means, unless this is only its auto-repeat."""
        if key in self._down or key not in self._actions:
            return None
        self._down[key] = self._actions[key]
        return self._down[key]

    def release(self, key: str) -> None:
        self._down.pop(key, None)

    def release_all(self) -> None:
        self._down.clear()

    def axis(self, negative: Action, positive: Action) -> int:
        """-1, 0 or 1. Of two opposite keys the later wins, so that reversing has no dead moment."""
        signs = {negative: -1, positive: 1}
        return next((signs[held] for held in reversed(self._down.values()) if held in signs), 0)
