"""The screens, the game behind each, and the way from one to the next."""

from collections.abc import Sequence
from random import Random

from puzzlebobble.controller import pages
from puzzlebobble.controller.bot.skills import SKILLS, Skill
from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.course import Course
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.menu import Page
from puzzlebobble.controller.menus import Menus
from puzzlebobble.controller.replay.archive import Album, Archive
from puzzlebobble.controller.run import Run
from puzzlebobble.controller.snapshot import NO_STANDING, RESULTS, Screen, Standing
from puzzlebobble.model.commands import Command
from puzzlebobble.model.geometry import Size
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.progress import Progress
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import Mode

_BOT_RESTS = 5 * TICK_RATE // 2  # on a result, before it goes on
_PAGES = {Screen.TITLE: Page.TITLE, Screen.PAUSE: Page.PAUSE, Screen.PLAY: None}
_LEVELS_TRIED = 200  # in the search for one that fits the walls


class Screens:
    def __init__(
        self,
        levels: Sequence[Level],
        settings: Settings,
        seed: int,
        progress: Progress,
        archive: Archive,
    ) -> None:
        self.settings = settings
        self.comfort = Comfort(settings.view.camera, settings.view.fullscreen)
        self.venue = Venue()
        self.menus = Menus(self._context)
        self.screen = Screen.TITLE
        self.ticks = 0  # since this screen came up
        self.attract = False
        self.run: Run
        self._levels = levels
        self._progress = progress
        self._archive = archive
        self._table = ""  # of the high scores that the title shows
        self._seeds = Random(seed)
        self._idle_seeds = Random(~seed)  # time spent on the title must not change the game

    @property
    def still(self) -> bool:
        return self.screen is Screen.PAUSE or self.menus.nested

    @property
    def standing(self) -> Standing:
        if self.screen is Screen.PLAY:
            return NO_STANDING
        if self.run.scorer:
            return self.run.scorer.standing
        return Standing(self._progress.records.scores.get(self._table, ()))

    def apply(self, settings: Settings) -> None:
        self.comfort = self.comfort.applying(self.settings, settings)
        self.settings = settings
        self.menus.refresh()

    def tick(self, commands: Sequence[Command]) -> None:
        if self.run.bot and self.run.ticks_since_end >= _BOT_RESTS:
            if self.screen is Screen.TITLE or self.attract:
                self.show_title()
            else:
                self.run.ticks_since_end = 0
                self.go_on()
        self.ticks += 1
        if self.still:
            self.run.stand_still()
            return
        self.run.step(commands)
        if self.screen is Screen.PLAY and self.run.match.status in RESULTS:
            self._show(RESULTS[self.run.match.status])

    def start(self, level: int, bot: Skill | None = None, mode: Mode | None = None) -> None:
        course = Course.of(mode or self.settings.mode, self._levels, _seed(self._seeds))
        album = self._archive.album(by_a_person=not bot)
        self._begin(course, min(level, len(course.levels)), album, bot)
        self._show(Screen.PLAY)

    def show_title(self) -> None:
        usual = Course.of(self.settings.mode, self._levels, 0)
        self._table = usual.table(usual.rules(self.settings))
        self._show_off(SKILLS["hard"])
        if self.screen is not Screen.TITLE or not self.ticks:
            self._show(Screen.TITLE)

    def show_off(self) -> None:
        """Attract mode: one level, played as a person would."""
        self._show_off(SKILLS["normal"])
        self.attract = True
        self._show(Screen.PLAY)

    def pause(self) -> None:
        if self.screen is Screen.PLAY:
            self._show(Screen.PAUSE)

    def restart(self) -> None:
        self.run.go_on(self.settings)
        self._show(Screen.PLAY)

    def leave(self, name: str = "") -> None:
        self.run.record(name)
        self.show_title()

    def go_on(self) -> None:
        run = self.run
        match self.screen:
            case Screen.TITLE:
                self.start(1)
            case Screen.PAUSE:
                self._show(Screen.PLAY)
            case Screen.WON | Screen.LOST if not run.match.over:
                self.restart()
            case Screen.WON | Screen.LOST:
                self._show(Screen.GAME_OVER)
            case Screen.GAME_OVER if run.bot:
                self.start(1, run.bot, run.course.mode)
            case Screen.GAME_OVER:
                self.leave(self.menus.initials)

    def _begin(self, course: Course, level: int, album: Album | None, bot: Skill | None) -> None:
        self.run = Run(course, self.settings, level, self._progress, album, bot)
        self.attract = False

    def _show_off(self, skill: Skill) -> None:
        course = Course("campaign", self._levels, _seed(self._idle_seeds))
        self._begin(course, self._level_to_show_off(), None, skill)

    def _show(self, screen: Screen) -> None:
        self.screen, self.ticks = screen, 0
        if screen is Screen.GAME_OVER and self.standing.place is not None:
            self.menus.show(Page.INITIALS)
        else:
            self.menus.show(_PAGES.get(screen, Page.RESULT) if self.venue.menus else None)

    def _level_to_show_off(self) -> int:
        rules, largest = self.settings.game_rules(), self.venue.largest or Size(8, 12)
        count = len(self._levels)
        numbers = self._idle_seeds.sample(range(1, count + 1), min(count, _LEVELS_TRIED))
        sizes = ((n, self._levels[n - 1].board(rules).size) for n in numbers)
        return next((n for n, size in sizes if size.fits(largest)), numbers[0])

    def _context(self, sheet: int | None, initials: str) -> pages.Context:
        sequel = "Next level" if self.screen is Screen.WON else "Try again"
        sequel = "Go on" if self.run.match.over else sequel
        settings, records = self.comfort.within(self.settings), self._progress.records
        return pages.Context(self._levels, settings, records, sheet, initials, sequel)


def _seed(seeds: Random) -> int:
    return int(seeds.random() * 2**32)
