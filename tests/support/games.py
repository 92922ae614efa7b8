"""Boards and sessions for tests."""

from random import Random

from puzzlebobble.controller.inputs import KeyDown, KeyUp
from puzzlebobble.controller.session import Session
from puzzlebobble.model import Board, Cell, parse_pack
from puzzlebobble.packs import load_pack
from puzzlebobble.settings import default_settings

ONE_SHOT = "- - - 6 6 - - -"  # cleared by a straight shot
DOOMED = "\n".join(
    "0 1 2 3 4 5 6 7"[:: 1 - row // 2 % 2 * 2][: 15 - row % 2 * 2] for row in range(10)
)


def neighbours(board, cell):
    """Found by distance alone, so that it shares nothing with the searches under test."""
    x, y = board.centre(cell)
    near = [Cell(cell.row + i, cell.column + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    return [
        other
        for other in near
        if 0 <= other.row <= board.size.rows
        and 0 <= other.column < board.size.columns - (other.row + board.parity) % 2
        and 0.9 < abs(complex(*board.centre(other)) - complex(x, y)) < 1.1
    ]


def random_board(seed, columns=8, rows=7, colours=4, fill=0.7, parity=0):
    """May hold unsupported bubbles."""
    random = Random(seed)
    lines = [
        " ".join(
            str(random.randrange(colours)) if random.random() < fill else "-"
            for _ in range(columns - (row + parity) % 2)
        )
        for row in range(rows)
    ]
    return Board.parse("\n".join(lines), parity).with_bubble(Cell(0, 0), 0)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Driver:
    """Works a session as a player does, and keeps every snapshot."""

    def __init__(self, pack=None, *, level=1, seed=1, settings=None, **options):
        self.settings = default_settings(**settings or {})
        levels = parse_pack(pack) if pack else load_pack()
        self.session = Session(levels, self.settings, seed, level=level, **options)
        self.seen = []
        self.tick()

    @property
    def now(self):
        return self.seen[-1]

    @property
    def screen(self):
        return self.now.screen

    @property
    def game(self):
        return self.now.tables[0].game

    @property
    def events(self):
        return [event for snapshot in self.seen for event in snapshot.tables[0].events]

    def tick(self, *inputs):
        self.seen.append(self.session.tick(inputs))
        return self.now

    def wait(self, ticks):
        for _ in range(ticks):
            self.tick()

    def tap(self, *keys):
        for key in keys:
            self.tick(KeyDown(key))
            self.tick(KeyUp(key))

    def until(self, condition, *each_tick):
        for _ in range(30_000):
            if condition():
                return
            self.tick(*each_tick)
        raise AssertionError(f"stuck on {self.screen}")

    def shoot(self):
        self.tap("up")
        self.until(lambda: not self.game.shot)

    def shoot_until(self, screen):
        for _ in range(200):
            if self.screen is screen:
                return
            self.shoot()
        raise AssertionError(f"stuck on {self.screen}")
