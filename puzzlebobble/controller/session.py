"""The game: what each input does on each screen."""

from collections.abc import Iterable, Sequence

from puzzlebobble.controller import inputs
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.director import Director, Venue
from puzzlebobble.controller.inputs import Action, Device, Input
from puzzlebobble.controller.keyboard import Keyboard
from puzzlebobble.controller.menu import Begin, Change, Do, Effect
from puzzlebobble.controller.replay.archive import Archive
from puzzlebobble.controller.screens import Screens
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.controller.steering import COARSE_STEP, Steering
from puzzlebobble.model.commands import Aim, Command, Fire, Swap
from puzzlebobble.model.flights import aim_through
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.progress import Progress
from puzzlebobble.records import initials
from puzzlebobble.settings import Settings

_TRIGGER_BOUNCE = 3  # ticks; a button that sends press and release must not count twice at once
_TURNS: dict[Action | None, int] = {
    Action.LEFT: -1,
    Action.RIGHT: 1,
    Action.FINE_LEFT: -1,
    Action.FINE_RIGHT: 1,
}
_AT_THE_DESK = Device.KEYBOARD, Device.MOUSE
_WINDOWED = Venue()


class Session(Director):
    """From launch to quitting. It opens on the title screen, unless given a `level` to start at."""

    def __init__(
        self,
        levels: Sequence[Level],
        settings: Settings,
        seed: int,
        *,
        level: int | None = None,
        bot: bool = False,
        progress: Progress | None = None,
        archive: Archive | None = None,
        venue: Venue = _WINDOWED,
    ) -> None:
        super().__init__(settings)
        self.wants_editor = False
        self.eager = False  # attract mode starts at once, without the first wait on the title
        self.screens = Screens(levels, settings, seed, progress or Progress(), archive or Archive())
        self.screens.venue = venue
        self._keyboard = Keyboard(settings.bindings())
        self._steering = Steering()
        self._commands: list[Command] = []
        self._steered_by: Device | None = None  # None: over OSC, or not yet
        self._idle_ticks = 0
        self._trigger_rests = 0
        if level is None:
            self.screens.show_title()
        else:
            self.screens.start(level, SKILLS[settings.bot.skill] if bot else None)

    def wind_up(self) -> None:
        self.screens.run.record()

    def apply(self, settings: Settings, venue: Venue | None = None) -> None:
        """New settings: rules count from the next attempt, the rest at once."""
        super().apply(settings)
        self.screens.venue = venue or self.screens.venue
        self._keyboard.bind(settings.bindings())
        self.screens.apply(settings)

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        self._trigger_rests -= 1
        self._idle_ticks += 1
        for one in received:
            self._receive(one)
        self._mind_the_empty_seat()
        self.screens.comfort = self.screens.comfort.panned(self._keyboard)
        game = self.screens.run.match.players[0].game
        aim = self._steering.tick(game.aim, self._keyboard.axis(Action.LEFT, Action.RIGHT))
        commands, self._commands = self._commands, []
        self.screens.tick(commands if aim is None else [Aim(aim), *commands])
        return self._snapshot()

    def _receive(self, received: Input) -> None:
        screens = self.screens
        match received:
            case inputs.KeyDown(name, device):
                if self._keyboard.press(name, device):
                    self._press(name, device)
            case inputs.KeyUp(name, device):
                self._keyboard.release(name, device)
            case inputs.KeyTyped(name):
                self._press(name, Device.KEYBOARD, coarse=True)
            case inputs.FocusLost():
                self._keyboard.release_all(*_AT_THE_DESK)
                if self._steered_by in _AT_THE_DESK and not screens.run.bot:
                    screens.pause()
            case inputs.PointAt(place):
                self._steered_by = Device.MOUSE
                game = screens.run.match.players[0].game
                if (aim := aim_through(game.board, game.rules, place)) != game.aim:
                    self._steering.turn_to(aim)
            case inputs.Hover(index):
                screens.menus.hover(index)
            case inputs.Click(index, backwards):
                self._touched(Device.MOUSE)
                self._carry_out(screens.menus.click(index, backwards=backwards))
            case inputs.Tilt(amount):
                self._touched(Device.PAD)
                self._steering.tilt = amount
            case inputs.Character():
                pass
            case inputs.Close():
                self._carry_out(Do.QUIT)
            case _:
                self._obey(received)

    def _obey(self, received: inputs.Remote) -> None:
        screens = self.screens
        if isinstance(received, inputs.SetDifficulty):
            self.changes.append(Change("difficulty", received.difficulty, lasting=False))
            return
        self._touched(None)
        if self._takes_over():
            self._trigger_rests = _TRIGGER_BOUNCE
        match received:
            case inputs.Step(direction):
                self._steering.nudge(direction * COARSE_STEP)
            case inputs.Sweep(direction):
                self._steering.sweep = direction
            case inputs.TurnTo(notch):
                self._steering.turn_to(notch)
            case inputs.Trigger() if self._trigger_rests <= 0:
                self._trigger_rests = _TRIGGER_BOUNCE
                self._act(Action.TRIGGER)
            case inputs.Exchange():
                self._act(Action.SWAP)
            case inputs.Pause(wanted) if wanted != (screens.screen is Screen.PAUSE):
                self._act(Action.PAUSE)
            case inputs.Name(text) if screens.run.match.over and initials(text):
                screens.leave(initials(text))

    def _press(self, key: str, device: Device, *, coarse: bool = False) -> None:
        action, menus = self._keyboard.meaning(key, device), self.screens.menus
        if menus.takes(key, device, action) and not self.screens.attract:
            self._touched(device)
            self._carry_out(menus.press(key, device))
        elif (comfort := self.screens.comfort.after(action)) is not self.screens.comfort:
            self.screens.comfort = comfort
            menus.refresh()
        elif action or device is Device.CONTROLLER:
            self._touched(device)
            if action is Action.QUIT or not self._takes_over():
                if action in _TURNS:
                    step = COARSE_STEP if coarse and action in (Action.LEFT, Action.RIGHT) else 1
                    self._steering.nudge(_TURNS[action] * step)
                self._act(action)

    def _act(self, action: Action | None) -> None:
        match action, self.screens.screen:
            case Action.FIRE | Action.TRIGGER, Screen.PLAY:
                self._commands.append(Fire())
            case Action.SWAP, Screen.PLAY:
                self._commands.append(Swap())
            case Action.HINT, Screen.PLAY:
                self.screens.run.seats[0].ask_for_advice()
            case Action.PAUSE | Action.START | Action.QUIT, Screen.PLAY:
                self.screens.pause()
            case Action.QUIT, _:
                self._carry_out(Do.QUIT)
            case (Action.GO_ON | Action.TRIGGER | Action.START, _) | (Action.PAUSE, Screen.PAUSE):
                self.screens.go_on()
            case Action.PAUSE, Screen.WON | Screen.LOST if self._steered_by in _AT_THE_DESK:
                self.screens.go_on()
                self.screens.pause()

    def _carry_out(self, effect: Effect | None) -> None:
        match effect:
            case Begin(level, mode):
                self.screens.start(level, mode=mode)
            case Do.EDIT:
                self.wants_editor = True
                self._keyboard.release_all(*Device)
            case Change():
                self.screens.comfort = self.screens.comfort.changed(effect.key, effect.value)
                self.changes.append(effect)
            case Do.GO_ON:
                self.screens.go_on()
            case Do.RESTART:
                self.screens.restart()
            case Do.LEAVE:
                self.screens.leave()
            case Do.QUIT:
                self.closed = True

    def _touched(self, device: Device | None) -> None:
        self._steered_by, self._idle_ticks, self.eager = device, 0, False

    @property
    def _attracts(self) -> bool:
        wanted = self.screens.settings.attract.enabled
        return self.screens.venue.unattended if wanted == "auto" else wanted

    def _takes_over(self) -> bool:
        """Start a fresh game if the bot was only keeping the seat warm."""
        screens = self.screens
        waiting = screens.attract or (self._attracts and screens.screen is Screen.TITLE)
        if waiting:
            screens.start(1)
        return waiting

    def _mind_the_empty_seat(self) -> None:
        screens, wanted = self.screens, self.screens.settings.attract
        if not self._attracts:
            return
        if screens.screen is Screen.TITLE:
            wait = 1 if self.eager else wanted.title_seconds * TICK_RATE
            if min(screens.ticks, self._idle_ticks) >= wait:
                self.eager = False
                screens.show_off()
        elif not screens.run.bot and self._idle_ticks >= wanted.abandoned_seconds * TICK_RATE:
            self._steering = Steering()
            self._keyboard.release_all(*Device)
            screens.leave()

    def _snapshot(self) -> Snapshot:
        screens, match = self.screens, self.screens.run.match
        return Snapshot(
            screen=screens.screen,
            screen_seconds=screens.ticks / TICK_RATE,
            attempt=match.attempt,
            level=match.level,
            level_count=len(match.levels),
            stage=match.levels[match.level - 1],
            mode=screens.run.course.mode,
            tables=screens.run.tables,
            comfort=self.screens.comfort,
            menu=None if screens.attract else screens.menus.shown,
            still=screens.still,
            pointing=self._steered_by is Device.MOUSE,
            invitation=screens.settings.attract.invitation if screens.attract else "",
            standing=screens.standing,
            notice=self.notice,
        )
