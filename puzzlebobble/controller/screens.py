"""The screens, the game behind each, and the way from one to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from puzzlebobble.controller import pages
from puzzlebobble.controller.bonus import BonusRound
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.course import TOGETHER, Course
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.menu import Page
from puzzlebobble.controller.menus import Menus
from puzzlebobble.controller.replay.archive import Album, Archive
from puzzlebobble.controller.roster import GUEST, KEYS, Place, Roster
from puzzlebobble.controller.run import Run
from puzzlebobble.controller.snapshot import NO_STANDING, RESULTS, Party, Screen, Standing
from puzzlebobble.model.commands import Command
from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.progress import Progress
from puzzlebobble.records import initials
from puzzlebobble.scripts import Loaded, load_script
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import Mode

_BOT_RESTS = 5 * TICK_RATE // 2  # on a result, before it goes on
_PARTY_RESTS = 5 * TICK_RATE
_PAGES = {Screen.TITLE: Page.TITLE, Screen.PAUSE: Page.PAUSE, Screen.PLAY: None, Screen.BONUS: None}
_BONUS_POINTS = 25_000
_LEVELS_TRIED = 200  # in the search for one that fits the walls


class Screens:
    def __init__(
        self,
        campaign: Campaign,
        settings: Settings,
        seed: int,
        progress: Progress,
        archive: Archive,
    ) -> None:
        self.settings = settings
        self.campaign = campaign
        self.comfort = Comfort(settings.view.camera, settings.view.fullscreen)
        self.venue = Venue()
        self.menus = Menus(self._context)
        self.roster = Roster()
        self.screen = Screen.TITLE
        self.ticks = 0  # since this screen came up
        self.attract = False
        self.solo = False  # a second guest waits, instead of making it versus
        self.run: Run
        self.bonus: BonusRound | None = None
        self._after_bonus: Callable[[], None] = self.show_title
        self._progress = progress
        self._archive = archive
        self._table = ""  # of the high scores that the title shows
        self._seeds = Random(seed)
        self._idle_seeds = Random(~seed)  # time spent on the title must not change the game

    @property
    def still(self) -> bool:
        given_up = self.screen is Screen.GAME_OVER and not self.run.match.over
        return self.screen is Screen.PAUSE or self.menus.nested or given_up

    @property
    def placed(self) -> bool:
        """Whether this game is among the high scores, and its player can enter initials."""
        return self.standing.place is not None and not self.run.places[0].guest

    @property
    def vacant(self) -> bool:
        """Whether the bot is only keeping the seat warm."""
        return self.attract or self.screen is Screen.TITLE

    @property
    def unattended(self) -> bool:
        wanted = self.settings.attract.enabled
        return self.venue.unattended if wanted == "auto" else wanted

    @property
    def _challenged(self) -> bool:
        return self.roster.ready > 1 and not self.solo

    @property
    def standing(self) -> Standing:
        if self.screen is Screen.PLAY:
            return NO_STANDING
        if self.run.scorer:
            return self.run.scorer.standing
        return Standing(self._progress.records.scores.get(self._table, ()))

    @property
    def party(self) -> Party:
        run, rounds = self.run, self.settings.party.rounds
        if self.screen is Screen.TITLE:
            return Party((), self.roster.waiting([]), None, rounds, self.venue.link)
        chairs, desk = self.roster.chairs(run.places, run.match.wins), run.place_of("mouse")
        waiting = self.roster.waiting(run.places)
        return Party(chairs, waiting, run.turn, rounds, self.venue.link, desk.board if desk else 0)

    def apply(self, settings: Settings) -> None:
        self.comfort = self.comfort.applying(self.settings, settings)
        self.settings = settings
        self.menus.refresh()

    def tick(self, from_people: Callable[[Place], Sequence[Command]]) -> None:
        if self.bonus:
            self._tick_bonus(self.bonus)
            return
        run, goes_on = self.run, self.screen is not Screen.GAME_OVER or self.unattended
        others_wait = len(run.places) > 1 or (run.places[0].guest and self._challenged)
        if run.bots_only and run.ticks_since_end >= _BOT_RESTS:
            run.ticks_since_end = 0
            self.show_title() if self.vacant else self.go_on()
        elif others_wait and run.ticks_since_end and self.ticks >= _PARTY_RESTS and goes_on:
            self.go_on()
        self.ticks += 1
        if self.still and self.run.match.players[0].game.ticks:  # outputs must hear it start
            self.run.stand_still()
            return
        self.run.step(from_people)
        if self.screen is Screen.PLAY and self.run.match.status in RESULTS:
            self._show(RESULTS[self.run.match.status])

    def start(self, level: int = 1, first: str = KEYS, mode: Mode | None = None) -> None:
        """`first` is who has asked for it: the keys, a guest, or a bot of some skill."""
        mode = mode or self.settings.mode
        if first == GUEST and self._challenged and mode not in TOGETHER:
            mode = "versus"
        kinds, chosen = [first], self.settings.party.seats
        if first == GUEST and GUEST not in chosen:
            chosen = ()
        if mode in TOGETHER:
            most = 2 if self.unattended else 4  # so that the winner can stay on
            kinds = self.roster.kinds(chosen, at_the_desk=first != GUEST, most=most)
            if first not in (KEYS, GUEST):
                kinds = [first, *(kinds[1:] if chosen or self.venue.link else [first])]
        course = Course.of(mode, self.campaign.plain, _seed(self._seeds))
        in_the_pack = mode in ("campaign", "coop")
        if in_the_pack and all(kind not in SKILLS for kind in kinds):
            course = replace(course, levels=self.campaign.levels, numbers=self.campaign.numbers)
        elif in_the_pack:  # the bot knows nothing of a stage's pieces
            level = self.campaign.numbers[level - 1]
        album = self._archive.album(by_a_person=first in (KEYS, GUEST))
        self._begin(course, min(level, len(course.levels)), kinds, album)
        self._show(Screen.PLAY)

    def start_own(self, level: int) -> None:
        course = Course("campaign", self.campaign.own, _seed(self._seeds))
        self._begin(course, level, [KEYS], self._archive.album(by_a_person=True))
        self._show(Screen.PLAY)

    def show_title(self) -> None:
        usual = Course.of(self.settings.mode, self.campaign.plain, 0)
        self._table = usual.table(usual.rules(self.settings))
        self._show_off("hard")
        if self.screen is not Screen.TITLE or not self.ticks:
            self._show(Screen.TITLE)

    def show_off(self) -> None:
        """Attract mode: one level, played as a person would."""
        self._show_off("normal")
        self.attract = True
        self._show(Screen.PLAY)

    def play_bonus(self, loaded: Loaded, seed: int, then: Callable[[], None]) -> None:
        self._show(Screen.BONUS)
        self.bonus, self._after_bonus = BonusRound(loaded, seed), then
        self.run.stand_still()

    def skip_bonus(self) -> None:
        self._after_bonus()

    def pause(self) -> None:
        if self.screen is Screen.PLAY:
            self._show(Screen.PAUSE)

    def restart(self) -> None:
        won = self.bonus and self.bonus.result == "won"
        self.run.go_on(self.settings, _BONUS_POINTS if won else 0)
        self._show(Screen.PLAY)

    def give_up(self) -> None:
        self.run.record()
        self._show(Screen.GAME_OVER) if self.placed else self.leave()

    def leave(self, name: str = "") -> None:
        guests = [place.guest for place in self.run.places]
        self.run.record(name or initials(self.roster.name(guests[0])))
        self.roster.to_the_back(guests, ready=False)
        self.show_title()

    def go_on(self) -> None:
        run = self.run
        first, bonus_rounds = run.places[0], self.campaign.bonus_rounds
        match self.screen:
            case Screen.TITLE:
                self.start()
            case Screen.PAUSE:
                self._show(Screen.PLAY)
            case Screen.WON | Screen.LOST if run.scorer and first.guest and self._challenged:
                run.record(initials(self.roster.name(first.guest)))
                self.start(first=GUEST)
            case Screen.WON if run.course.numbers and run.match.level in bonus_rounds:
                loaded = load_script(bonus_rounds[run.match.level])
                self.play_bonus(loaded, _seed(self._idle_seeds), then=self.restart)
            case Screen.WON | Screen.LOST if not run.match.over:
                self.restart()
            case Screen.WON | Screen.LOST:
                self._show(Screen.GAME_OVER)
            case Screen.GAME_OVER if run.scorer:
                self.leave("" if first.guest else self.menus.initials)
            case Screen.GAME_OVER:
                self._rematch()

    def _tick_bonus(self, bonus: BonusRound) -> None:
        self.ticks += 1
        bonus.tick()
        if bonus.over:
            self._after_bonus()

    def _rematch(self) -> None:
        """The winner stays on, and the others go to the back of the queue."""
        run, wins = self.run, self.run.match.wins
        beaten = [one.guest for one in run.places if not 0 < wins[one.board] == max(wins)]
        self.roster.to_the_back(beaten, ready=True)
        first = run.places[0].kind
        if first == GUEST and not self.roster.ready:
            self.show_title()
        else:
            self.start(1, first if first == GUEST or run.bots_only else KEYS, run.course.mode)

    def _begin(self, course: Course, level: int, kinds: Sequence[str], album: Album | None) -> None:
        self.run = Run(course, self.settings, level, kinds, self._progress, album)
        self.roster.seat(self.run.places)
        self.attract = False

    def _show_off(self, skill: str) -> None:
        rules, largest = self.settings.game_rules(), self.venue.largest or CLASSIC
        levels = self.campaign.plain
        numbers = self._idle_seeds.sample(
            range(1, len(levels) + 1), min(len(levels), _LEVELS_TRIED)
        )
        fitting = (n for n in numbers if levels[n - 1].board(rules).size.fits(largest))
        course = Course("campaign", levels, _seed(self._idle_seeds))
        self._begin(course, next(fitting, numbers[0]), [skill], None)

    def _show(self, screen: Screen) -> None:
        self.screen, self.ticks, self.bonus = screen, 0, None
        if screen is Screen.GAME_OVER and self.placed:
            self.menus.show(Page.INITIALS)
        else:
            self.menus.show(_PAGES.get(screen, Page.RESULT) if self.venue.menus else None)

    def _context(self, sheet: int | None, letters: str) -> pages.Context:
        run = self.run
        sequel = "Next level" if self.screen is Screen.WON else "Try again"
        sequel = "Next round" if run.course.mode == "versus" else sequel
        sequel = "Go on" if run.match.over else sequel
        sequel = (
            pages.REMATCH if self.screen is Screen.GAME_OVER and len(run.places) > 1 else sequel
        )
        settings, records = self.comfort.within(self.settings), self._progress.records
        serving, seats = (
            bool(self.venue.link),
            self.roster.kinds(settings.party.seats, at_the_desk=True, most=4),
        )
        return pages.Context(
            self.campaign, settings, records, sheet, letters, sequel, serving, seats
        )


def _seed(seeds: Random) -> int:
    return int(seeds.random() * 2**32)
