"""What is on each page of the menus."""

from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

from puzzlebobble.controller import options
from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.course import Course, difficulty_label
from puzzlebobble.controller.menu import LOBBIES, Begin, Do, Item, Leaf, Menu, Page, Spell
from puzzlebobble.records import INITIALS, Records
from puzzlebobble.settings import Settings
from puzzlebobble.settings.schema import Mode

_OPEN_AHEAD = 3  # levels past the furthest cleared, so that no one level can bar the way
REMATCH = "Rematch"
_BACK = Item("Back", Do.BACK)


class Context(NamedTuple):
    campaign: Campaign
    settings: Settings
    records: Records
    sheet: int | None  # None: the one with the level to play next
    initials: str
    sequel: str  # what going on from a result does
    serving: bool
    seats: list[str]  # of a game for several, were it to start now


def build(page: Page, context: Context) -> Menu:
    match page:
        case Page.TITLE:
            return _title(context)
        case Page.PAUSE:
            items = [Item("Resume", Do.GO_ON), Item("Restart level", Do.RESTART)]
            items += [Item("Options", Page.OPTIONS), Item("Help", Page.HELP)]
            items += [Item("Main menu", Do.LEAVE), Item("Quit", Do.QUIT)]
            return _list(page, items, "Paused")
        case Page.RESULT:
            leave = [Item("Main menu", Do.LEAVE)] * (context.sequel == REMATCH)
            return _list(page, [Item(context.sequel, Do.GO_ON), *leave])
        case Page.VERSUS | Page.COOP:
            mode = LOBBIES[page]
            start = Item("Start", Begin(_next_level(context), mode))
            choices = options.party(context.settings, mode, context.seats, serving=context.serving)
            items = [start, *choices, _BACK]
            return _list(page, items, "Versus" if page is Page.VERSUS else "Co-op")
        case Page.INITIALS:
            letters = [_letter(context.initials, place) for place in range(3)]
            return Menu(page, ((*letters, Item("OK", Do.GO_ON)),))
        case Page.LEVELS:
            return _levels(context, own=False)
        case Page.OWN_LEVELS:
            return _levels(context._replace(campaign=Campaign.of(context.campaign.own)), own=True)
        case Page.OPTIONS:
            return _list(page, [*options.general(context.settings), _BACK], "Options")
        case Page.HELP:
            return _list(page, [_BACK], "How to play")
        case Page.SCORES:
            return _scores(context)
    raise ValueError(f"{page} is the editor's")


def _list(page: Page, items: Sequence[Item], heading: str = "") -> Menu:
    return Menu(page, tuple((item,) for item in items), heading=heading)


def _furthest(context: Context) -> int:
    """The last level that has been cleared, or 0."""
    if not context.records.levels:
        return 0
    numbers = range(len(context.campaign.levels), 0, -1)
    return next((n for n in numbers if context.records.bests(context.campaign.levels[n - 1])), 0)


def _next_level(context: Context) -> int:
    return _furthest(context) % len(context.campaign.levels) + 1


def _title(context: Context) -> Menu:
    level, campaign = _next_level(context), context.campaign
    stage = campaign.levels[level - 1]
    name = stage.name if stage.script else f"level {campaign.numbers[level - 1]}"
    packs = [
        Item("Levels", Page.LEVELS),
        *[Item("My levels", Page.OWN_LEVELS)] * bool(campaign.own),
    ]
    rows = (
        (Item("Play" if level == 1 else f"Continue: {name}", Begin(level)),),
        (
            Item("Endless", Begin(1, "endless")),
            Item("Daily", Begin(1, "daily")),
            Item("Versus", Page.VERSUS),
            Item("Co-op", Page.COOP),
        ),
        (*packs, Item("Scores", Page.SCORES), Item("Editor", Do.EDIT)),
        (Item("Options", Page.OPTIONS), Item("Help", Page.HELP), Item("Quit", Do.QUIT)),
    )
    return Menu(Page.TITLE, rows)


def _levels(context: Context, *, own: bool) -> Menu:
    count, upcoming = len(context.campaign.levels), _next_level(context)
    size, numbers = context.campaign.sheet, context.campaign.numbers
    sheets = -(-count // size)
    sheet = (upcoming - 1) // size if context.sheet is None else context.sheet
    difficulty = difficulty_label(context.settings.game_rules())
    last_open = count if own else _furthest(context) + _OPEN_AHEAD
    cards = [
        Item(
            "!" if level.script else str(numbers[number - 1]),
            Begin(number, own=own) if number <= last_open else None,
            level=level,
            best=context.records.bests(level).get(difficulty),
        )
        for number, level in enumerate(
            context.campaign.levels[sheet * size :][:size], sheet * size + 1
        )
    ]
    leaves = Item("Previous", Leaf((sheet - 1) % sheets)), Item("Next", Leaf((sheet + 1) % sheets))
    controls = (leaves[0], _BACK, leaves[1]) if sheets > 1 else (_BACK,)
    rows = *batched(cards, 7 if size % 5 else 5, strict=False), controls
    heading = f"Levels {numbers[sheet * size]} to {numbers[sheet * size + len(cards) - 1]}"
    return Menu(Page.OWN_LEVELS if own else Page.LEVELS, rows, (upcoming - 1) % size, heading)


def _scores(context: Context) -> Menu:
    modes: list[Mode] = ["campaign", "endless", "daily"]
    sheet = context.sheet or 0
    course = Course.of(modes[sheet], context.campaign.levels, 0)
    rules = course.rules(context.settings)
    label = "Today" if course.mode == "daily" else f"Difficulty {difficulty_label(rules)}"
    mode = Item(label, Leaf((sheet + 1) % 3), Leaf((sheet - 1) % 3), course.mode.capitalize())
    scores = context.records.scores.get(course.table(rules), ())
    return Menu(Page.SCORES, ((mode,), (_BACK,)), heading="High scores", scores=scores)


def _letter(initials: str, place: int) -> Item:
    def turned(step: int) -> Spell:
        letter = INITIALS[(INITIALS.index(initials[place]) + step) % len(INITIALS)]
        return Spell(initials[:place] + letter + initials[place + 1 :])

    return Item("", turned(1), turned(-1), initials[place])
