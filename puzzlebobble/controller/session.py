"""The game: what each input does on each screen."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from puzzlebobble.controller import inputs
from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.course import TOGETHER
from puzzlebobble.controller.director import Director, Venue
from puzzlebobble.controller.doorman import Doorman
from puzzlebobble.controller.hand import Hand
from puzzlebobble.controller.hands import SECOND_KEYS, Hands
from puzzlebobble.controller.inputs import Action, Device, Input
from puzzlebobble.controller.menu import LOBBIES, Begin, Change, Do, Effect, Page
from puzzlebobble.controller.replay.archive import Archive
from puzzlebobble.controller.roster import GUEST, KEYS
from puzzlebobble.controller.screens import Screens
from puzzlebobble.controller.snapshot import Guest, Screen, Snapshot
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.progress import Progress
from puzzlebobble.records import initials
from puzzlebobble.settings import Settings

_MOUSE, _OSC = "mouse", "osc"
_AT_THE_DESK = KEYS, SECOND_KEYS, _MOUSE
_RESULT_IS_SEEN = TICK_RATE  # until then, somebody may still be pressing fire
_ENDS = Screen.WON, Screen.LOST, Screen.GAME_OVER
_WINDOWED = Venue()


class Session(Director):
    """From launch to quitting. It opens on the title screen, unless given a `level` to start at."""

    def __init__(
        self,
        levels: Sequence[Level] | Campaign,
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
        campaign = levels if isinstance(levels, Campaign) else Campaign.of(levels)
        self.screens = Screens(
            campaign, settings, seed, progress or Progress(), archive or Archive()
        )
        self.screens.venue = venue
        self.doorman = Doorman(self.screens)
        self._hands = Hands(settings)
        self._steered_by = ""
        expects_guests = venue.link and GUEST in (settings.party.seats or [GUEST]) and not bot
        if level and not (settings.mode in TOGETHER and expects_guests):
            self.screens.start(
                campaign.numbers.index(level) + 1, settings.bot.skill if bot else KEYS
            )
        else:
            self.screens.show_title()
            if level and venue.menus:
                self.screens.menus.open(Page.VERSUS if settings.mode == "versus" else Page.COOP)

    def wind_up(self) -> None:
        self.screens.run.record()

    def apply(self, settings: Settings, venue: Venue | None = None) -> None:
        """New settings: rules count from the next attempt, the rest at once."""
        super().apply(settings)
        self.screens.venue = venue or self.screens.venue
        self._hands.apply(settings)
        self.screens.apply(settings)

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        screens = self.screens
        for one in received:
            if screens.bonus:
                screens.bonus.crosshair.receive(self._in_a_bonus_round(one))
            self.receive(one)
        if self.doorman.tick():
            self._hands.let_go()
        screens.comfort = screens.comfort.panned(self._hands[KEYS].keyboard)
        given = self._hands.commands(screens.run)
        screens.tick(given.__getitem__)
        snapshot = self._snapshot()
        return snapshot.playing(screens.bonus.state()) if screens.bonus else snapshot

    def receive(self, received: Input) -> None:
        screens = self.screens
        match received:
            case inputs.KeyDown(name, device, unit):
                source = self._hands.source(screens.run, name, device, unit)
                if self._hands[source].keyboard.press(name, device):
                    self._press(source, name, device)
            case inputs.KeyUp(name, device, unit):
                for source in (device.source(unit), SECOND_KEYS):
                    self._hands[source].keyboard.release(name, device)
            case inputs.KeyTyped(name):
                self._press(
                    self._hands.source(screens.run, name, Device.KEYBOARD),
                    name,
                    Device.KEYBOARD,
                    coarse=True,
                )
            case inputs.FocusLost():
                self._hands.let_go(*_AT_THE_DESK)
                if self._steered_by in _AT_THE_DESK and screens.run.scorer:
                    screens.pause()
            case inputs.PointAt():
                self._steered_by = _MOUSE
                self._hands[_MOUSE].steer(received)
            case inputs.Tilt(_, unit):
                self._touched(Device.PAD.source(unit)).steer(received)
            case inputs.Hover(index):
                screens.menus.hover(index)
            case inputs.Click(index, backwards):
                self._touched(_MOUSE)
                self._carry_out(screens.menus.click(index, backwards=backwards))
            case inputs.Close():
                self.closed = True
            case inputs.Arrive(guest, name, ready):
                self._hands.guests.add(guest)
                self.doorman.admit(Guest(guest, name, ready))
            case inputs.Depart(guest):
                self._hands.guests.discard(guest)
                self._hands.let_go(guest)
                self.doorman.see_out(guest)
            case inputs.Vacate(source):
                if screens.run.scorer and self._steered_by == source:
                    screens.leave()
            case inputs.GuestMove(guest, move) if guest in self._hands.guests:
                self._hear_guest(guest, move)
            case inputs.SetDifficulty(difficulty):
                self.changes.append(Change("difficulty", difficulty, lasting=False))
                self.apply(replace(self.settings, difficulty=difficulty))  # for a game it starts
                if self.doorman.lets_in():
                    self._touched(_OSC)
            case inputs.Name(text):
                if screens.run.scorer and screens.run.match.over and initials(text):
                    screens.leave(initials(text))
            case inputs.Character() | inputs.GuestMove():
                pass
            case _:
                hand = self._touched(_OSC)
                if self.doorman.lets_in():
                    hand.pull_trigger()  # so that this touch is no shot
                self._obey(_OSC, received)

    def _in_a_bonus_round(self, received: Input) -> Input:
        """The queue may click only where the round is not part of somebody's game."""
        match received:
            case inputs.GuestMove(guest, move) if self.screens.solo or self.screens.run.place_of(
                guest, guest=True
            ):
                return move
        return received

    def _hear_guest(self, guest: str, move: Input) -> None:
        screens = self.screens
        if screens.run.place_of(guest, guest=True):
            self._touched(guest)
            self._obey(guest, move)
        elif isinstance(move, inputs.Trigger):
            screens.roster.wake(guest)
            screens.roster.seat(screens.run.places)
            page = screens.menus.shown.page if screens.menus.shown else Page.TITLE
            if screens.attract or (screens.vacant and page in (Page.TITLE, Page.VERSUS, Page.COOP)):
                self._touched(guest)
                with_the_host = page in LOBBIES and screens.roster.ready == 1
                screens.start(first=KEYS if with_the_host else GUEST, mode=LOBBIES.get(page))

    def _obey(self, source: str, received: Input) -> None:
        hand = self._hands[source]
        hand.steer(received)
        match received:
            case inputs.Trigger() if hand.pull_trigger():
                self._act(source, Action.TRIGGER)
            case inputs.Exchange():
                self._act(source, Action.SWAP)
            case inputs.Pause(wanted) if wanted != (self.screens.screen is Screen.PAUSE):
                self._act(source, Action.PAUSE)

    def _press(self, source: str, key: str, device: Device, *, coarse: bool = False) -> None:
        screens, action = self.screens, self._hands[source].keyboard.meaning(key, device)
        if self._too_soon and key in ("a", "up", "down"):
            return
        if action is Action.TRIGGER and screens.screen in _ENDS and screens.ticks < _RESULT_IS_SEEN:
            return  # this button both fires and goes on
        if screens.menus.takes(key, device, action) and not screens.attract:
            self._touched(source)
            self._carry_out(screens.menus.press(key, device))
        elif (comfort := screens.comfort.after(action)) is not screens.comfort:
            screens.comfort = comfort
            screens.menus.refresh()
        elif action or device is Device.CONTROLLER:
            self._touched(source)
            if action is Action.QUIT or not self.doorman.lets_in():
                self._act(source, action, coarse=coarse)

    @property
    def _too_soon(self) -> bool:
        run = self.screens.run
        return len(run.places) > 1 and 0 < run.ticks_since_end < _RESULT_IS_SEEN

    def _act(self, source: str, action: Action | None, *, coarse: bool = False) -> None:
        screens = self.screens
        match action, screens.screen:
            case Action.PAUSE | Action.START | Action.QUIT, Screen.PLAY:
                screens.pause()
            case Action.HINT, Screen.PLAY if screens.run.course.mode != "versus":
                screens.run.seats[0].ask_for_advice()
            case _, Screen.PLAY:
                self._hands[source].act(action, coarse=coarse)
            case Action.PAUSE | Action.START, Screen.BONUS:
                screens.skip_bonus()
            case Action.QUIT, Screen.WON | Screen.LOST if screens.run.match.over and screens.placed:
                screens.go_on()  # to the initials, in case they are already being typed
            case Action.QUIT, _:
                self.closed = True
            case Action.TRIGGER, _ if self._too_soon:
                pass
            case Action.TRIGGER, Screen.PAUSE if source in self._hands.guests:
                pass
            case (Action.GO_ON | Action.TRIGGER | Action.START, _) | (Action.PAUSE, Screen.PAUSE):
                screens.go_on()
            case Action.PAUSE, Screen.WON | Screen.LOST if source in _AT_THE_DESK:
                screens.go_on()
                screens.pause()

    def _carry_out(self, effect: Effect | None) -> None:
        screens = self.screens
        match effect:
            case Begin(level, own=True):
                screens.start_own(level)
            case Begin(level, mode):
                screens.start(level, mode=mode)
            case Change(key, value):
                screens.comfort = screens.comfort.changed(key, value)
                self.changes.append(effect)
            case Do.GO_ON:
                screens.go_on()
            case Do.RESTART:
                screens.restart()
            case Do.LEAVE:
                screens.give_up()
            case Do.EDIT:
                self.wants_editor = True
                self._hands.let_go()
            case Do.QUIT:
                self.closed = True

    def _touched(self, source: str) -> Hand:
        self._steered_by = source
        self.doorman.touched()
        return self._hands[source]

    def _snapshot(self) -> Snapshot:
        screens, match = self.screens, self.screens.run.match
        mouse = screens.run.place_of(_MOUSE)
        return Snapshot(
            screen=screens.screen,
            screen_seconds=screens.ticks / TICK_RATE,
            attempt=match.attempt,
            level=screens.run.course.number(match.level),
            level_count=len(match.levels),
            stage=match.levels[match.level - 1],
            tables=screens.run.tables,
            comfort=screens.comfort,
            mode=screens.run.course.mode,
            menu=None if screens.attract else screens.menus.shown,
            still=screens.still,
            pointing=self._steered_by == _MOUSE or bool(mouse and mouse.kind == _MOUSE),
            invitation=self.settings.attract.invitation if screens.attract else "",
            standing=screens.standing,
            party=screens.party,
            banner=self._hands.introduction(screens.run) if screens.screen is Screen.PLAY else "",
            notice=self.notice,
        )
