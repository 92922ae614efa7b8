"""What the player's controller is told about the game."""

from collections.abc import Iterator
from urllib.parse import urljoin

from puzzlebobble.controller.snapshot import Screen, Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.sound.cues import cues

_BIG_POP = 5  # bubbles, popped and dropped together
_MS_PER_BUBBLE, _LONGEST_MS = 25, 400
_LOSS_MS = 700
_SOUNDS = "fire", "pop0", "drop", "won", "lost"


def downloads(link: str) -> list[str]:
    return [f"/download/{urljoin(link, f'/sounds/{name}.wav')}" for name in _SOUNDS]


def feedback(snapshot: Snapshot, table: Table, *, new_screen: bool, sounds: bool) -> Iterator[str]:
    if sounds:
        yield from (f"/play/{cue.name}.wav" for cue in cues(table) if cue.name in _SOUNDS)
    removed = 0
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
        case Screen.WON if snapshot.mode == "versus":
            yield f"/message/{'You win' if table.lives else 'You lose'} this round. {score}"
        case Screen.WON:
            yield f"/message/Level clear! {score}"
        case Screen.LOST:
            yield f"/message/Frozen! {score}. Lives left: {table.lives}"
        case Screen.GAME_OVER if snapshot.standing.place is not None:
            yield f"/message/{score}. Place {snapshot.standing.place + 1}! Enter your initials"
        case Screen.GAME_OVER:
            yield f"/message/Game over. {score}"
