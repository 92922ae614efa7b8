"""Keeping a public game going: guests come and go, and an empty seat goes back to the bot."""

from puzzlebobble.controller.course import TOGETHER
from puzzlebobble.controller.roster import GUEST
from puzzlebobble.controller.screens import Screens
from puzzlebobble.controller.snapshot import Guest, Screen
from puzzlebobble.model.rules import TICK_RATE


class Doorman:
    def __init__(self, screens: Screens) -> None:
        self.eager = False  # attract mode starts at once, without the first wait on the title
        self._screens = screens
        self._idle_ticks = 0

    def touched(self) -> None:
        self._idle_ticks, self.eager = 0, False

    def admit(self, guest: Guest) -> None:
        self._screens.roster.arrive(guest)
        self._screens.roster.seat(self._screens.run.places)
        self._screens.menus.refresh()

    def see_out(self, guest: str) -> None:
        screens = self._screens
        if screens.run.scorer and screens.run.places[0].guest == guest:
            screens.leave()
        screens.roster.depart(guest)
        screens.roster.seat(screens.run.places)
        screens.menus.refresh()

    def lets_in(self) -> bool:
        """Start a fresh game for a passer-by who has touched something, if nobody is playing."""
        welcome = self._screens.vacant and (self._screens.attract or self._screens.unattended)
        if welcome:
            self._screens.start()
        return welcome

    def tick(self) -> bool:
        """True if a game has just been given up as abandoned."""
        screens, wanted = self._screens, self._screens.settings.attract
        self._idle_ticks += 1
        if screens.vacant and self._enough_guests():
            self.touched()
            screens.start(first=GUEST)
        elif not screens.unattended:
            pass
        elif screens.screen is Screen.TITLE:
            wait = 1 if self.eager else wanted.title_seconds * TICK_RATE
            if min(screens.ticks, self._idle_ticks) >= wait:
                self.eager = False
                screens.show_off()
        elif self._idle_ticks >= wanted.abandoned_seconds * TICK_RATE:
            if not screens.run.bots_only:
                screens.leave()
                return True
            if screens.screen is Screen.PAUSE:
                screens.go_on()
        return False

    def _enough_guests(self) -> bool:
        """Where someone is at the desk, it is for them or for a guest's tap to start."""
        screens, ready = self._screens, self._screens.roster.ready
        if not ready or (screens.venue.menus and not screens.unattended):
            return False
        if screens.settings.mode not in TOGETHER:
            return True
        seats = screens.settings.party.seats
        return ready >= seats.count(GUEST) > 0 if seats else ready >= 2
