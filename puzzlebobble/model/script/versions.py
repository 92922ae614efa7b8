"""Rewriting older triggers and actions as version 5 has them, before types are checked.

No key is moved, so that a fault is still reported where the file has it.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

type _Json = dict[str, Any]


class _Upgrade(NamedTuple):
    below: int  # the first version that needs none
    owner_key: str | None  # the key that older files leave out, meaning the owner
    becomes: str | None = None


_STAGE_KEYS = "colour", "label", "hidden"  # in a plain file, they are anybody's extra keys
_ALWAYS = 6
_UPGRADES = {
    "clickSelf": _Upgrade(_ALWAYS, "objectID", "clickObject"),
    "gameEnd": _Upgrade(_ALWAYS, None, "gameLose"),
    "touchObject": _Upgrade(3, "object2ID"),
    "overlapObject": _Upgrade(3, "object2ID"),
    "touchArea": _Upgrade(3, "objectID"),
    "overlapArea": _Upgrade(3, "objectID"),
    "counterEqualsNumber": _Upgrade(4, "objectID"),
    "counterGreaterNumber": _Upgrade(4, "objectID"),
    "counterSmallerNumber": _Upgrade(4, "objectID"),
    "counterEqualsObject": _Upgrade(4, "object2ID"),
    # The owner was the left side and becomes the right, so the comparison turns round.
    "counterGreaterObject": _Upgrade(4, "object2ID", "counterSmallerObject"),
    "counterSmallerObject": _Upgrade(4, "object2ID", "counterGreaterObject"),
}


def upgrade(document: _Json, version: int) -> None:
    for owner in _listed(document, "gameObjects"):
        for key in () if "board" in document else _STAGE_KEYS:
            owner.pop(key, None)
        bounds = owner.get("boundingArea")
        if isinstance(bounds, dict) and not (bounds.get("width") or bounds.get("radius")):
            del owner["boundingArea"]  # the frame counts then, whatever else it holds or lacks
        for behaviour in _listed(owner, "behaviours"):
            for entry in (*_listed(behaviour, "triggers"), *_listed(behaviour, "actions")):
                change = _UPGRADES.get(str(entry.get("ID")))
                if change and version < change.below:
                    entry["ID"] = change.becomes or entry["ID"]
                    if change.owner_key:
                        entry[change.owner_key] = owner.get("ID", 0)


def _listed(parent: _Json, key: str) -> Iterator[_Json]:
    items = parent.get(key)
    if isinstance(items, list):
        yield from (item for item in items if isinstance(item, dict))
