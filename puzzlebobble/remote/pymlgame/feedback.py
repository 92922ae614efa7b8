"""What the player's controller is told about the game."""

from collections.abc import Iterator

from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model import events as ev

_BIG_POP = 5  # bubbles, popped and dropped together
_MS_PER_BUBBLE, _LONGEST_MS = 25, 400
_LOSS_MS = 700


def feedback(snapshot: Snapshot, *, new_screen: bool) -> Iterator[str]:
    table, removed = snapshot.tables[0], 0
    for event in table.events:
        match event:
            case ev.Popped(rings):
                removed += sum(map(len, rings))
            case ev.Dropped(bubbles):
                removed += len(bubbles)
            case ev.Lost():
                yield f"/rumble/{_LOSS_MS}"
    if removed >= _BIG_POP:
        yield f"/rumble/{min(removed * _MS_PER_BUBBLE, _LONGEST_MS)}"
    if not new_screen:
        return
    score = f"Your score: {table.score}"
    match snapshot.screen:
        case Screen.WON:
            yield f"/message/Level clear! {score}"
        case Screen.LOST:
            yield f"/message/Frozen! {score}. Lives left: {table.lives}"
        case Screen.GAME_OVER if snapshot.standing.place is not None:
            yield f"/message/{score}. Place {snapshot.standing.place + 1}! Enter your initials"
        case Screen.GAME_OVER:
            yield f"/message/Game over. {score}"
