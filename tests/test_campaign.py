"""The built-in levels. Their difficulty is measured by tests/benchmarks/campaign.py."""

import pytest

from puzzlebobble.controller.bot.search import finish
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.bot.solver import solve
from puzzlebobble.model.flights import AIMS, guide
from puzzlebobble.model.popping import BOMB, COLOURS, RAINBOW, STAR, STONE
from puzzlebobble.model.state import Status
from puzzlebobble.packs import BUILT_IN, load_pack
from puzzlebobble.settings import default_rules

RULES = default_rules()
LEVELS = load_pack()
NAMED = {level.name: level for level in LEVELS}
BLUE, GREEN, RED, ORANGE = 2, 3, 6, 7


def has(kind):
    return lambda level: any(kind in row for row in level.rows)


# Each by a word of the tip that introduces it.
IDEAS = {
    "star": has(STAR),
    "rainbow": has(RAINBOW),
    "bomb": has(BOMB),
    "stone": has(STONE),
    "steep": lambda level: level.rules(RULES).slope > RULES.slope,
    "flat": lambda level: level.rules(RULES).slope < RULES.slope,
    "wide": lambda level: len(level.rows[0]) > 8,
}


def opening_flights(name):
    level = NAMED[name]
    board, rules = level.board(RULES), level.rules(RULES)
    return board, [guide(board, rules, aim) for aim in AIMS]


def pops(name, colour):
    """The opening shots of this colour that pop something, each with its outcome."""
    board, flights = opening_flights(name)
    outcomes = [(f, board.land(f.landing, colour, RULES.group)) for f in flights if f.landing]
    return [(flight, outcome) for flight, outcome in outcomes if outcome.rings]


def test_six_worlds_of_twenty_in_order():
    worlds = [load_pack(path) for path in sorted(BUILT_IN.values())]
    assert list(map(len, worlds)) == [20] * 6
    assert [level for world in worlds for level in world] == LEVELS


def test_every_level_has_its_own_name_and_board_and_a_par():
    assert len(NAMED) == len({level.rows for level in LEVELS}) == 120
    assert all(level.name and level.par for level in LEVELS)


def test_nothing_is_unsupported():
    assert [level.name for level in LEVELS if level.board(RULES).unsupported()] == []


def test_the_first_five_have_tips_and_every_tip_is_short():
    assert all(level.tip for level in LEVELS[:5])
    assert max(len(level.tip) for level in LEVELS) <= 70


@pytest.mark.parametrize("word", IDEAS)
def test_an_idea_comes_after_the_first_world_with_a_tip_and_is_used_again(word):
    first, *others = filter(IDEAS[word], LEVELS)
    assert first not in LEVELS[:20]
    assert word in first.tip.lower()
    assert len(others) >= 3


def test_the_banking_lesson_is_won_by_a_bounce():
    shots = pops("Back Door", RED)
    assert len(shots) >= 15
    assert all(flight.bounces and not outcome.board for flight, outcome in shots)


def test_the_dropping_lesson_is_won_by_cutting_the_stalk():
    shots = pops("Fruit Salad", GREEN)
    assert shots
    assert all(outcome.dropped and not outcome.board for _, outcome in shots)


def test_the_swapping_lesson_opens_to_one_colour_only():
    assert [colour for colour in range(COLOURS) if pops("Sundown", colour)] == [RED]


def test_the_curve_lesson_is_won_by_shots_that_have_lost_much_of_their_climb():
    curved = [
        flight
        for flight, outcome in pops("Under the Eaves", BLUE)
        if not outcome.board
        and flight.velocity(len(flight.path) - 1)[1] < flight.velocity(0)[1] * 0.7
    ]
    assert len(curved) >= 15


@pytest.mark.parametrize(
    ("name", "colour"),
    [("Snow Shelf", BLUE), ("Ski Lift", BLUE), ("Basket Shot", ORANGE)],
)
def test_a_lob_pops_what_lies_on_the_shelf(name, colour):
    lobs = [f for f, _ in pops(name, colour) if f.velocity(len(f.path) - 1)[1] < 0]
    assert len(lobs) >= 5


def test_a_ball_can_be_discarded_where_the_tip_says_so():
    _, flights = opening_flights("Let It Slide")
    assert sum(flight.landing is None for flight in flights) >= 40


@pytest.mark.parametrize("level", LEVELS[::20], ids=lambda level: level.name)
def test_the_hard_bot_wins_within_three_tries(level):
    games = (finish(solve(level, RULES, SKILLS["hard"], seed)) for seed in range(3))
    assert any(game.status is Status.WON for game in games)
