"""The game told in the OSC messages of Frozen Bubble OSCified."""

from collections.abc import Iterator

from puzzlebobble.controller.snapshot import Screen, Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import Point
from puzzlebobble.model.rules import MAX_AIM
from puzzlebobble.palette import COLOURS, NAMES

type Message = tuple[str, *tuple[int | float, ...]]

_HEARD_AS = [NAMES.index(colour.stand_in or colour.name) for colour in COLOURS]


class Narrator:
    """Must be given every tick's snapshot, in order."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._last_y: dict[int, float] = {}  # of each board's shot
        self._freezing: dict[int, int] = {}  # the lives that each such board has left

    def messages(self, snapshot: Snapshot) -> Iterator[Message]:
        if self._screen is None:
            self._screen = Screen.EDIT  # any screen but the title
            yield ("/fb/state/init",)
        if snapshot.screen in (Screen.EDIT, Screen.BONUS):
            return
        if snapshot.screen is not Screen.TITLE:
            for board, table in enumerate(snapshot.tables):
                for event in table.events:
                    yield from _for_board(board, self._tell(event, table, snapshot, board))
        elif self._screen is not Screen.TITLE:
            for board in list(self._freezing):
                yield from _for_board(board, self._lose_life(board))
            yield ("/fb/state/splash",)
        self._screen = snapshot.screen

    def _tell(
        self, event: ev.Event, table: Table, snapshot: Snapshot, board: int
    ) -> Iterator[Message]:
        match event:
            case ev.Started(bubbles):
                yield from self._lose_life(board)
                if snapshot.attempt == 1:
                    yield ("/fb/state/start",)
                yield ("/fb/event/new",)
                yield "/fb/level", snapshot.level
                yield from (_spawn(bubble, table) for bubble in bubbles)
                yield "/fb/life", table.lives
                yield "/fb/direction", 0.0
            case ev.Aimed(notch):
                yield "/fb/direction", notch / MAX_AIM
            case ev.Hurried():
                yield ("/fb/event/hurry",)
            case ev.Fired(bubble):
                self._last_y[board] = 1.0
                yield ("/fb/event/fire",)
                yield _spawn(bubble, table)
            case ev.Moved(bubble) | ev.Struck(bubble):
                yield self._position(bubble, table, board)
            case ev.Bounced(bubble):
                side = 1 if bubble.position[0] > 0 else -1
                yield "/fb/bubble/rebound", bubble.id, side, self._last_y[board]
                yield self._position(bubble, table, board)
            case ev.Stuck(bubble):
                yield "/fb/bubble/stick", bubble.id
            case ev.Popped(rings):
                yield from (("/fb/bubble/jump", bubble.id) for ring in rings for bubble in ring)
            case ev.Dropped(bubbles):
                for bubble in sorted(bubbles, key=lambda one: _column_then_row(one, table)):
                    yield "/fb/bubble/fall", bubble.id
            case ev.Missed(bubble):
                yield "/fb/bubble/fall", bubble.id
            case ev.Gone(number):
                yield "/fb/bubble/delete", number
            case ev.Lowered(new):
                yield ("/fb/event/movedown",)
                yield from (_spawn(bubble, table) for bubble in new)
            case ev.Arrived(bubbles):
                yield from (_spawn(bubble, table) for bubble in bubbles)
            case ev.Won():
                yield ("/fb/state/won",)
            case ev.Lost(over_the_line):
                self._freezing[board] = table.lives
                yield from [("/fb/event/frozenify",), ("/fb/state/lost",)] * over_the_line
            case ev.Frozen(bubble):
                yield "/fb/bubble/frozenify", bubble.id
            case ev.FrozenSolid():
                yield from self._lose_life(board)

    def _lose_life(self, board: int) -> Iterator[Message]:
        """When the board has frozen, or the player has gone on without waiting for that."""
        if board in self._freezing:
            yield ("/fb/event/lostlife",)
            yield "/fb/life", self._freezing.pop(board)

    def _position(self, bubble: ev.Bubble, table: Table, board: int) -> Message:
        x, self._last_y[board] = _normalised(bubble, table)
        return "/fb/bubble/position", bubble.id, x, self._last_y[board]


def _for_board(board: int, messages: Iterator[Message]) -> Iterator[Message]:
    prefix = f"/fb{board + 1}" if board else "/fb"
    for address, *values in messages:
        yield prefix + address.removeprefix("/fb"), *values


def _spawn(bubble: ev.Bubble, table: Table) -> Message:
    colour = _HEARD_AS[bubble.colour]
    return "/fb/bubble/spawn", bubble.id, colour, *_normalised(bubble, table)


def _normalised(bubble: ev.Bubble, table: Table) -> Point:
    """x from the first column to the last, and y from the top row to the launcher, as 0 to 1."""
    size = table.game.board.size
    x, y = bubble.position
    return (x / size.reach + 1) / 2, min(max(1 - y / size.top, 0.0), 1.0)


def _column_then_row(bubble: ev.Bubble, table: Table) -> tuple[int, float]:
    x, y = bubble.position
    return int(x + table.game.board.size.reach), -y
