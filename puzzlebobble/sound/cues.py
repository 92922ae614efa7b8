"""Which sounds a tick of the game calls for, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from puzzlebobble.controller.snapshot import Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.state import GameState, Status
from puzzlebobble.sound.effects import POP_NOTES

_TICKS_BETWEEN_POPS = 3
_HURRIES_AT_ROOM = 2


class Cue(NamedTuple):
    name: str
    side: float = 0  # from -1, the left rail, to 1
    delay: int = 0  # ticks


class Rumble(NamedTuple):
    """Of whatever is rolling fastest."""

    speed: float  # as a share of the launch speed
    side: float


def cues(table: Table) -> Iterator[Cue]:
    def side(bubble: ev.Bubble) -> float:
        return bubble.position[0] / table.game.board.size.reach

    for event in table.events:
        match event:
            case ev.Fired():
                yield Cue("fire")
            case ev.Swapped():
                yield Cue("swap")
            case ev.Bounced(bubble) | ev.Struck(bubble):
                yield Cue("bounce", side(bubble))
            case ev.Stuck(bubble):
                yield Cue("stick", side(bubble))
            case ev.Popped(rings):
                popped = [bubble for ring in rings for bubble in ring][: len(POP_NOTES)]
                for step, bubble in enumerate(popped):
                    yield Cue(f"pop{step}", side(bubble), step * _TICKS_BETWEEN_POPS)
            case ev.Dropped(bubbles):
                yield Cue("drop", sum(map(side, bubbles)) / len(bubbles), delay=12)
            case ev.Missed(bubble):
                yield Cue("gutter", side(bubble))
            case ev.Arrived():
                yield Cue("press")
            case ev.Hurried() | ev.Threatened():
                yield Cue("hurry")
            case ev.Lowered():
                yield Cue("press")
            case ev.Won():
                yield Cue("won", delay=24)
            case ev.Lost():
                yield Cue("lost", delay=10)
        ended = isinstance(event, ev.Stuck | ev.Popped | ev.Missed)
        if ended and table.game.status is Status.PLAYING and table.game.shots_until_drop in (1, 2):
            yield Cue("creak", delay=18)


def of_all(tables: Sequence[Table]) -> Iterator[Cue]:
    """Each table sounds from its own part of the room."""
    for board, table in enumerate(tables):
        for cue in cues(table):
            yield cue._replace(side=(cue.side + 1 + 2 * board) / len(tables) - 1)


def rumble(table: Table) -> Rumble:
    game, balls = table.game, table.loose.balls
    if shot := game.shot:
        speed, x = np.hypot(*shot.flight.velocity(shot.step)), shot.position()[0]
    elif len(balls):
        speeds = np.hypot(*balls["velocity"].T)
        speed, x = speeds.max(), balls["position"][speeds.argmax(), 0]
    else:
        return Rumble(0, 0)
    size = game.board.size
    return Rumble(float(speed / game.rules.launch_speed(size)), float(x / size.reach))


def near_the_line(game: GameState) -> bool:
    return game.board.room <= _HURRIES_AT_ROOM
