"""Watching a replay: it drives the same outputs as a game."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from puzzlebobble.controller import inputs
from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.director import Director
from puzzlebobble.controller.inputs import Action, Device, Input
from puzzlebobble.controller.keyboard import Keyboard
from puzzlebobble.controller.replay.take import Take
from puzzlebobble.controller.seat import Seat
from puzzlebobble.controller.snapshot import RESULTS, Screen, Snapshot, Timeline
from puzzlebobble.model import events as ev
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings import Settings

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
STOPS = 100  # on the timeline, for the pointer
_AFTERMATH = 5 * TICK_RATE // 2  # of each attempt
_SKIP = 5 * TICK_RATE


class Playback(Director):
    """At the end it stays, unless it `ends`."""

    def __init__(
        self, takes: Sequence[Take], settings: Settings, speed: float, *, ends: bool
    ) -> None:
        super().__init__(settings)
        self._takes = takes
        self._ends = ends
        self._starts = [0, *accumulate(take.ticks + _AFTERMATH for take in takes)]
        self._speed = speed
        self._paused = False
        self._owed = 0.0  # ticks of the game
        self._keyboard = Keyboard(settings.bindings())
        self._comfort = Comfort(settings.view.camera, settings.view.fullscreen)
        self._events: list[ev.Event] = []
        self._position = self._ticks_at_end = 0
        self._begin(0)

    @property
    def length(self) -> int:
        return self._starts[-1]

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        for one in received:
            self._receive(one)
        self._comfort = self._comfort.panned(self._keyboard)
        self._owed += 0 if self._paused else self._speed
        while self._owed >= 1 and self._position < self.length:
            if self._position == self._starts[self._index + 1]:
                if self._events:  # a snapshot tells of one attempt only
                    break
                self._begin(self._index + 1)
            self._owed -= 1
            self._seat.follow(self._step())
            self._events += self._seat.table.events
        if self._position == self.length:
            self._owed = 0
            self.closed |= self._ends
        self._ticks_at_end = (self._ticks_at_end + 1) * (self._position == self.length)
        return self._snapshot()

    def _receive(self, received: Input) -> None:
        match received:
            case inputs.KeyDown(name, device) if self._keyboard.press(name, device):
                self._act(self._keyboard.meaning(name, device))
            case inputs.KeyUp(name, device):
                self._keyboard.release(name, device)
            case inputs.KeyTyped(name):
                self._act(self._keyboard.meaning(name, Device.KEYBOARD))
            case inputs.FocusLost():
                self._keyboard.release_all(*Device)
            case inputs.Click(stop):
                self._seek(self.length * stop // STOPS)
            case inputs.Pause(wanted):
                self._paused = not self._paused if wanted is None else wanted
            case inputs.Close():
                self.closed = True

    def _act(self, action: Action | None) -> None:
        self._comfort = self._comfort.after(action)
        match action:
            case Action.GO_ON | Action.TRIGGER if self._position == self.length:
                self._seek(0)
            case Action.GO_ON | Action.PAUSE | Action.TRIGGER | Action.START:
                self._paused = not self._paused
            case Action.LEFT | Action.RIGHT:
                self._seek(self._position + (_SKIP if action is Action.RIGHT else -_SKIP))
            case Action.FINE_LEFT | Action.FINE_RIGHT:
                index = self._index + (1 if action is Action.FINE_RIGHT else -1)
                self._seek(self._starts[max(index, 0)])
            case Action.FIRE:
                self._speed = next((one for one in SPEEDS if one > self._speed), SPEEDS[-1])
            case Action.SWAP:
                self._speed = next((one for one in SPEEDS[::-1] if one < self._speed), SPEEDS[0])
            case Action.QUIT:
                self.closed = True

    def _begin(self, index: int) -> None:
        self._index, self._position = index, self._starts[index]
        self._take = self._takes[index]
        self._stage = self._take.heading.stage()
        self._player = self._take.heading.player()
        self._seat = Seat(self._player)

    def _step(self) -> list[ev.Event]:
        self._position += 1
        game = self._player.game
        if game.ticks >= self._take.ticks and game.status not in RESULTS:
            return []  # the attempt was given up here
        return game.step(self._take.commands.get(game.ticks + 1, ()))

    def _seek(self, position: int) -> None:
        position = min(max(position, 0), self.length - 1)
        if not self._position <= position < self._starts[self._index + 1]:
            self._begin(bisect(self._starts, position) - 1)
        game = self._player.game
        # On to the end of any flight, so that outputs hear of no bubble that they have not met.
        while self._position < position or (game.shot and game.ticks < self._take.ticks):
            self._step()
        self._seat = Seat(self._player)
        self._events = [ev.Started(game.bubbles())] if game.ticks else []

    def _snapshot(self) -> Snapshot:
        table = replace(self._seat.table, events=tuple(self._events))
        self._events = []
        heading, screen = self._take.heading, RESULTS.get(table.game.status, Screen.PLAY)
        ticks = self._position - self._starts[self._index]
        return Snapshot(
            screen=screen,
            screen_seconds=(ticks - self._take.ticks * (screen is not Screen.PLAY)) / TICK_RATE,
            attempt=heading.attempt,
            level=heading.level,
            level_count=heading.level,
            stage=self._stage,
            tables=(table,),
            comfort=self._comfort,
            mode="endless" if heading.rules.endless else "campaign",
            still=(self._paused or self._ticks_at_end > _AFTERMATH) and not table.events,
            banner="The end" if self._ticks_at_end else "Paused" * self._paused,
            timeline=Timeline(self._position / TICK_RATE, self.length / TICK_RATE, self._speed),
            notice=self.notice,
        )
