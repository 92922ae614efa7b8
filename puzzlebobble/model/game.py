"""One attempt at one level."""

import math
from collections.abc import Generator, Iterable, Iterator
from itertools import count

from puzzlebobble.model import events as ev
from puzzlebobble.model.board import Board
from puzzlebobble.model.commands import Aim, Attack, Command, Fire, Prevail, Swap
from puzzlebobble.model.dealer import Dealer
from puzzlebobble.model.events import Bubble, Event
from puzzlebobble.model.flights import Flight, guide
from puzzlebobble.model.garbage import Garbage
from puzzlebobble.model.generated import RowFeed
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.popping import COLOURS, chain_target
from puzzlebobble.model.rolling import UPRIGHT
from puzzlebobble.model.rules import MAX_AIM, TICK_RATE, Rules
from puzzlebobble.model.state import HURRY_FROM, GameState, Hint, Shot, Status, hint_for

_MOVES_PER_SECOND = 80
_WARNINGS = 6
_LONGEST_FREEZE = 2 * TICK_RATE
_SLOWEST_ROWS = 13  # shots, in an endless game whose ceiling would never drop
_ROWS_AFTER_A_CLEAR = 4


class Game:
    """Changes only through `step`: the same commands at the same ticks give the same events."""

    def __init__(
        self, board: Board, rules: Rules, seed: int = 0, queue: Iterable[int] = ()
    ) -> None:
        if not any(board.counts()) or board.room < 0:
            raise ValueError(
                "a game starts with at least one coloured bubble, and none over the line"
            )
        self.board = board
        self.rules = rules
        self.seed = seed
        self.status = Status.PLAYING
        self.aim = self.score = self.shots = self.ticks = 0
        self.shot: Shot | None = None  # in flight
        self.last_shot: Shot | None = None  # as it was fired
        self._dealer = Dealer(board, seed, queue)
        self._ids = {cell: number for number, cell in enumerate(board.cells())}
        self._new_ids = count(len(self._ids))
        self._feed = RowFeed(seed, rules.shots_per_drop or _SLOWEST_ROWS) if rules.endless else None
        self._until_drop = self._interval()
        self._garbage = Garbage(seed)
        self._idle_ticks = 0
        self._frozen = 0

    @property
    def loaded(self) -> int:
        return self._dealer.loaded

    @property
    def next(self) -> int:
        return self._dealer.next

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Obey `commands`, then let one tick pass."""
        events: list[Event] = []
        if self.ticks == 0:
            events.append(ev.Started(self.bubbles()))
        self.ticks += 1
        if self.status is Status.PLAYING:
            for command in commands:
                events += self._obey(command)
            if self.shot is None and self.status is Status.PLAYING:
                events += self._wait()
            if self.shot is not None:
                events += self._advance(self.shot)
        elif self.status is Status.LOST:
            events += self._freeze()
        return events

    def shoot(self, aim: int) -> list[Event]:
        """Aim, fire and step until the shot has ended. Leaves out the `Moved` events."""
        events = self.step([Aim(aim), Fire()])
        while self.shot is not None:
            events += self.step()
        return [event for event in events if not isinstance(event, ev.Moved)]

    def bubbles(self) -> tuple[Bubble, ...]:
        """Those at rest."""
        return self._bubbles(self.board.cells())

    def state(self) -> GameState:
        return GameState(
            rules=self.rules,
            board=self.board,
            status=self.status,
            aim=self.aim,
            hint=self._hint() if self.status is Status.PLAYING else None,
            loaded=self.loaded,
            next=self.next,
            shot=self.shot,
            shots=self.shots,
            score=self.score,
            shots_until_drop=self._until_drop,
            hurry=self._hurry(self._idle_ticks),
            frozen=self._frozen,
            garbage=len(self._garbage),
            ids=self._ids,
        )

    def _hint(self) -> Hint:
        return hint_for(self.board, self.rules, self.aim)

    def _launch(self) -> Flight:
        return guide(self.board, self.rules, self.aim)

    def _obey(self, command: Command) -> Iterator[Event]:
        match command:
            case Aim(notch):
                self.aim = min(max(notch, -MAX_AIM), MAX_AIM)
                yield ev.Aimed(self.aim)
            case Swap():
                self._dealer.swap()
                yield ev.Swapped()
            case Attack(bubbles):
                self._garbage.announce(bubbles, self.ticks)
                yield ev.Threatened()
            case Prevail():
                self.status, self.shot = Status.WON, None
                yield ev.Won(0)
            case Fire() if self.shot is None and self.status is Status.PLAYING:
                flight = self._launch()
                colour = self._dealer.take(self.board)
                self.shot = Shot(next(self._new_ids), colour, flight, 0, UPRIGHT)
                self.last_shot, self._idle_ticks = self.shot, 0
                yield ev.Fired(_bubble_at(self.shot, 0))

    def _hurry(self, idle_ticks: int) -> float:
        allowed = self.rules.hurry_seconds
        return idle_ticks / round(allowed * TICK_RATE) if allowed else 0.0

    def _warnings_by(self, idle_ticks: int) -> int:
        late = (self._hurry(idle_ticks) - HURRY_FROM) / (1 - HURRY_FROM)
        return max(math.floor(late * _WARNINGS) + 1, 0)

    def _wait(self) -> Iterator[Event]:
        self._idle_ticks += 1
        if self._hurry(self._idle_ticks) >= 1:
            yield from self._obey(Fire())
        elif self._warnings_by(self._idle_ticks) > self._warnings_by(self._idle_ticks - 1):
            yield ev.Hurried()

    def _advance(self, shot: Shot) -> Iterator[Event]:
        flight = shot.flight
        later = shot.a_tick_later()
        steps_per_second = flight.steps_per_tick * TICK_RATE
        for step in range(shot.step + 1, later.step + 1):
            if step in flight.bounces:
                x, y = flight.path[step].tolist()
                wall = math.copysign(self.board.size.reach, x)
                yield ev.Bounced(Bubble(shot.id, shot.colour, (wall, y)))
            elif step * _MOVES_PER_SECOND % steps_per_second < _MOVES_PER_SECOND:
                yield ev.Moved(_bubble_at(shot, step))
        self.shot = shot = later
        if shot.step == len(flight.path) - 1:
            self.shot = None
            self.shots += 1
            yield from self._land(shot, flight.landing) if flight.landing else self._miss(shot)
            yield from self._judge()

    def _miss(self, shot: Shot) -> Iterator[Event]:
        vx, vy = shot.flight.velocity(shot.step).tolist()
        yield ev.Missed(_bubble_at(shot, shot.step), (vx, vy), tuple(shot.orientation.tolist()))
        yield from self._take_garbage()

    def _land(self, shot: Shot, cell: Cell) -> Iterator[Event]:
        before = len(self.board) + 1
        yield ev.Moved(Bubble(shot.id, shot.colour, self.board.centre(cell)))
        dropped = yield from self._settle(shot.id, shot.colour, cell)
        while self.rules.chains and (link := self._next_link(dropped)):
            dropped.remove(link[0])
            yield ev.Chained()
            dropped += yield from self._settle(link[0].id, link[0].colour, link[1])
        if dropped:
            points = self.rules.points_for_drop(len(dropped))
            self.score += points
            yield ev.Dropped(tuple(dropped), points)
        if removed := before - len(self.board):
            if surplus := self._garbage.cancel(max(removed - self.rules.group, 0)):
                yield ev.Surplus(surplus)
        else:
            yield from self._take_garbage()

    def _settle(self, number: int, colour: int, cell: Cell) -> Generator[Event, None, list[Bubble]]:
        """Returns the bubbles that it cut loose."""
        outcome = self.board.land(cell, colour, self.rules.group)
        self._add(number, colour, cell)
        if outcome.tinted:
            self.board = self.board.painted(outcome.tinted, colour)
            yield ev.Tinted(self._bubbles(outcome.tinted))
        if outcome.rings:
            points = self.rules.pop_points * sum(map(len, outcome.rings))
            self.score += points
            yield ev.Popped(tuple(map(self._bubbles, outcome.rings)), points)
        else:
            yield ev.Stuck(*self._bubbles([cell]))
        dropped = list(self._bubbles(outcome.dropped))
        self.board = outcome.board
        return dropped

    def _add(self, number: int, colour: int, cell: Cell) -> None:
        self.board = self.board.with_bubble(cell, colour)
        self._ids = self._ids | {cell: number}  # a new one, as states share it

    def _next_link(self, dropped: list[Bubble]) -> tuple[Bubble, Cell] | None:
        bits, layers = self.board.bits, self.board.layers
        for colour, bubble in {one.colour: one for one in dropped if one.colour < COLOURS}.items():
            if target := chain_target(bits, layers, colour, self.rules.group):
                return bubble, bits.cells(target)[0]
        return None

    def _take_garbage(self) -> Iterator[Event]:
        arrivals = dict(self._garbage.deliver(self.board, self.ticks))
        for cell, colour in arrivals.items():
            self._add(next(self._new_ids), colour, cell)
        if arrivals:
            yield ev.Arrived(self._bubbles(list(arrivals)))

    def _judge(self) -> Iterator[Event]:
        if not self.board and not self._feed:
            yield self._win()
            return
        if not self.board:
            yield from (self._lower() for _ in range(_ROWS_AFTER_A_CLEAR))
        elif self._until_drop and self.board.room >= 0:
            self._until_drop -= 1
            if not self._until_drop:
                yield self._lower()
        self._dealer.replace_absent(self.board)
        if self.board.room < 0:
            self.status = Status.LOST
            yield ev.Lost(self._over_the_line())

    def _win(self) -> Event:
        self.status = Status.WON
        bonus = self.rules.bonus_for_clear(self.ticks)
        self.score += bonus
        return ev.Won(bonus)

    def _over_the_line(self) -> int:
        return int(self.board.occupied[self.board.depth - 1].sum())

    def _interval(self) -> int | None:
        return self._feed.interval if self._feed else self.rules.shots_per_drop

    def _lower(self) -> Event:
        new: list[Cell] = []
        if self._feed:
            self.board = self.board.under(self._feed.take(self.board.size.columns))
            new = [cell for cell in self.board.cells() if cell.row == 0]
            moved = {Cell(row + 1, column): number for (row, column), number in self._ids.items()}
            self._ids = {cell: moved[cell] for cell in self.board.cells() if cell.row}
            self._ids |= zip(new, self._new_ids, strict=False)
        else:
            self.board = self.board.lowered()
        self._until_drop = self._interval()
        return ev.Lowered(self._bubbles(new))

    def _freeze(self) -> Iterator[Event]:
        total = len(self.board)
        if self._frozen == total:
            return
        warm = self.board.cells()[: total - self._frozen]
        freezing = warm[::-1][: math.ceil(total / _LONGEST_FREEZE)]
        self._frozen += len(freezing)
        yield from map(ev.Frozen, self._bubbles(freezing))
        if self._frozen == total:
            yield ev.FrozenSolid()

    def _bubbles(self, cells: list[Cell]) -> tuple[Bubble, ...]:
        return tuple(
            Bubble(self._ids[cell], self.board[cell], (x, y))
            for cell, (x, y) in zip(cells, self.board.centres(cells).tolist(), strict=True)
        )


def _bubble_at(shot: Shot, step: int) -> Bubble:
    x, y = shot.flight.path[step].tolist()
    return Bubble(shot.id, shot.colour, (x, y))
