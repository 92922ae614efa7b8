"""The screens, and what each input does on each of them."""

from collections.abc import Iterable, Sequence
from random import Random

from puzzlebobble.controller import inputs
from puzzlebobble.controller.inputs import Action, Input
from puzzlebobble.controller.keyboard import Keyboard
from puzzlebobble.controller.seat import Seat
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.controller.steering import COARSE_STEP, Steering
from puzzlebobble.model.commands import Aim, Command, Fire, Swap
from puzzlebobble.model.levels import Level
from puzzlebobble.model.match import Match
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.model.state import Status
from puzzlebobble.settings.schema import Camera, Settings

_BOT_RESTS = 5 * TICK_RATE // 2  # on a result, before it goes on
_TRIGGER_BOUNCE = 3  # ticks; a button that sends press and release must not count twice at once
_CAMERAS: dict[Action, Camera] = {
    Action.FIRST_PERSON: "first",
    Action.TOP_VIEW: "top",
    Action.THIRD_PERSON: "third",
}
_TURNS = {Action.LEFT: -1, Action.RIGHT: 1, Action.FINE_LEFT: -1, Action.FINE_RIGHT: 1}
_RESULTS = {Status.WON: Screen.WON, Status.LOST: Screen.LOST}


class Session:
    """From launch to quitting. It opens on the title screen, unless given a `level` to start at."""

    def __init__(
        self,
        levels: Sequence[Level],
        settings: Settings,
        seed: int,
        *,
        level: int | None = None,
        bot: bool = False,
    ) -> None:
        self.notice = ""
        self.closed = False
        self._levels = levels
        self._bot = bot
        self._seeds = Random(seed)
        self._backdrop_seeds = Random(0)  # time spent on the title must not change the game
        self._settings = settings
        self._camera = settings.view.camera
        self._keyboard = Keyboard(settings.bindings())
        self._steering = Steering()
        self._commands: list[Command] = []
        self._ticks = self._screen_since = self._ended_at = 0
        self._triggered_at = -_TRIGGER_BOUNCE
        self._screen = Screen.TITLE
        if level is None:
            self._show_title()
        else:
            self._start(level)

    def apply(self, settings: Settings) -> None:
        """New settings: rules count from the next attempt, the rest at once."""
        if settings.view.camera != self._settings.view.camera:
            self._camera = settings.view.camera
        if settings.keys != self._settings.keys:
            self._keyboard = Keyboard(settings.bindings())
        self._settings = settings

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        self._ticks += 1
        for one in received:
            self._receive(one)
        turn = self._steering.tick(self._keyboard.axis(Action.LEFT, Action.RIGHT))
        commands, self._commands = self._commands, []
        if turn is not None:
            commands.insert(0, Aim(self._match.players[0].game.aim + turn))
        if self._screen is Screen.PAUSE:
            for seat in self._seats:
                seat.stand_still()
        else:
            self._play(commands)
        return self._snapshot()

    def _receive(self, received: Input) -> None:
        match received:
            case inputs.KeyDown(name):
                self._act(self._keyboard.press(name))
            case inputs.KeyUp(name):
                self._keyboard.release(name)
            case inputs.KeyTyped(name):
                self._act(self._keyboard.meaning(name), coarse=True)
            case inputs.FocusLost():
                self._keyboard.release_all()
            case inputs.Step(direction):
                self._steering.nudge(direction * COARSE_STEP)
            case inputs.Sweep(direction):
                self._steering.sweep = direction
            case inputs.Trigger() if self._ticks - self._triggered_at >= _TRIGGER_BOUNCE:
                self._triggered_at = self._ticks
                self._act(Action.FIRE if self._screen is Screen.PLAY else Action.GO_ON)
            case inputs.Close():
                self.closed = True

    def _act(self, action: Action | None, *, coarse: bool = False) -> None:
        match action, self._screen:
            case Action.LEFT | Action.RIGHT, _ if coarse:
                self._steering.nudge(_TURNS[action] * COARSE_STEP)
            case Action(), _ if action in _TURNS:
                self._steering.nudge(_TURNS[action])
            case Action(), _ if action in _CAMERAS:
                self._camera = _CAMERAS[action]
            case Action.FIRE, Screen.PLAY:
                self._commands.append(Fire())
            case Action.SWAP, Screen.PLAY:
                self._commands.append(Swap())
            case Action.PAUSE | Action.QUIT, Screen.PLAY:
                self._show(Screen.PAUSE)
            case Action.PAUSE | Action.GO_ON, Screen.PAUSE:
                self._show(Screen.PLAY)
            case Action.QUIT, _:
                self.closed = True
            case Action.GO_ON, _:
                self._go_on()

    def _play(self, commands: list[Command]) -> None:
        if self._match.status is Status.PLAYING:
            self._ended_at = self._ticks
        elif self._ticks - self._ended_at >= _BOT_RESTS:
            if self._screen is Screen.TITLE:
                self._show_title(self._match.level % len(self._levels) + 1)
            elif self._bot:
                self._go_on()
        reports = self._match.step(seat.commands(commands) for seat in self._seats)
        for seat, events in zip(self._seats, reports, strict=True):
            seat.follow(events)
        if self._screen is Screen.PLAY and self._match.status in _RESULTS:
            self._show(_RESULTS[self._match.status])

    def _go_on(self) -> None:
        match self._screen:
            case Screen.TITLE:
                self._start(1)
            case Screen.WON | Screen.LOST if not self._match.over:
                self._match.go_on(self._settings.game_rules())
                self._take_seats(Screen.PLAY)
            case Screen.LOST:
                self._ended_at = self._ticks
                self._show(Screen.GAME_OVER)
            case Screen.WON | Screen.GAME_OVER if self._bot:
                self._start(1)
            case Screen.WON | Screen.GAME_OVER:
                self._show_title()

    def _start(self, level: int) -> None:
        self._new_match(level, self._seeds)
        self._take_seats(Screen.PLAY)

    def _show_title(self, level: int = 1) -> None:
        self._new_match(level, self._backdrop_seeds)
        self._take_seats(Screen.TITLE)

    def _new_match(self, level: int, seeds: Random) -> None:
        seed = int(seeds.random() * 2**32)
        self._match = Match(self._levels, self._settings.game_rules(), seed, level=level)

    def _take_seats(self, screen: Screen) -> None:
        bot = self._bot or screen is Screen.TITLE
        self._seats = [Seat(player, bot=bot) for player in self._match.players]
        self._show(screen)

    def _show(self, screen: Screen) -> None:
        if screen is not self._screen:
            self._screen, self._screen_since = screen, self._ticks

    def _snapshot(self) -> Snapshot:
        axis = self._keyboard.axis
        return Snapshot(
            screen=self._screen,
            screen_seconds=(self._ticks - self._screen_since) / TICK_RATE,
            attempt=self._match.attempt,
            level=self._match.level,
            level_count=len(self._levels),
            level_name=self._levels[self._match.level - 1].name,
            tables=tuple(seat.table for seat in self._seats),
            camera=self._camera,
            pan=(axis(Action.PAN_LEFT, Action.PAN_RIGHT), axis(Action.PAN_DOWN, Action.PAN_UP)),
            notice=self.notice,
        )
