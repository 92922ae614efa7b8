from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebobble.controller.course import Course
from puzzlebobble.model import Board, Cell, Game, parse_pack
from puzzlebobble.model import events as ev
from puzzlebobble.model.generated import daily_board
from puzzlebobble.model.state import Status
from puzzlebobble.settings import default_rules, default_settings
from tests.support.games import of_kind

ENDLESS = Course.of("endless", [], seed=5)


@pytest.mark.parametrize(
    ("before", "cell", "after"),
    [
        pytest.param("6 2 * 2 6 - - 6", (1, 2), "- 2 - 2", id="a star clears a colour"),
        pytest.param("6 2 * 2 6", (1, 0), "6 2 * 2 6\n6", id="but only when it is touched"),
        pytest.param("1 2 3 4 5\n- 2 B 4", (2, 2), "1 2 - - 5", id="a bomb takes its neighbours"),
        pytest.param("1 B B B 5 3", (1, 1), "- - - - - 3", id="bombs chain"),
        pytest.param("S B 5 3", (1, 1), "S - - 3", id="a stone survives a blast"),
        pytest.param("6 6 - 3\nS", (0, 2), "- - - 3", id="a stone drops"),
        pytest.param("6 6 - S * R", (1, 0), "-", id="the last colour takes everything"),
        pytest.param("6 6 R 3", (1, 0), "- - 6 3", id="a rainbow takes the colour"),
        pytest.param("6 6 R 6 6 R 6 6 3", (1, 0), "- - - - - - - - 3", id="and chains"),
        pytest.param("6 R 6 3", (1, 0), "6 R 6 3\n6", id="but is no joker"),
    ],
)
def test_what_a_red_shot_does(before, cell, after):
    assert Board.parse(before).land(Cell(*cell), 6, group=3).board == Board.parse(after)


cells = st.lists(st.sampled_from("0011223-*RBS"), min_size=7, max_size=7).map(" ".join)


@given(st.lists(cells, min_size=1, max_size=6), st.integers(0, 99), st.booleans())
def test_every_bubble_is_accounted_for_and_only_colours_are_dealt(rows, seed, endless):
    rules = ENDLESS.rules(default_settings(difficulty=1)) if endless else default_rules()
    game = Game(Board.parse("\n".join(["0 1 2 3", *rows])), rules, seed)
    resting = {}
    while game.status is Status.PLAYING and game.shots < 25:
        assert game.board.counts()[game.loaded] > 0
        for event in game.shoot((seed * 31 + game.shots * 67) % 301 - 150):
            match event:
                case ev.Started(bubbles) | ev.Tinted(bubbles) | ev.Lowered(bubbles):
                    resting |= {bubble.id: bubble.colour for bubble in bubbles}
                case ev.Fired(bubble):
                    assert bubble.id not in resting
                    resting[bubble.id] = bubble.colour
                case ev.Popped(rings):
                    assert all(resting.pop(one.id) == one.colour for ring in rings for one in ring)
                case ev.Dropped(bubbles):
                    assert all(resting.pop(one.id) == one.colour for one in bubbles)
                case ev.Missed(bubble):
                    del resting[bubble.id]
        assert resting == {bubble.id: bubble.colour for bubble in game.bubbles()}


def test_endless_rows_come_ever_sooner_and_the_ceiling_stays_up():
    rules = ENDLESS.rules(default_settings(difficulty=1, rules={"safe_rows": 30}))
    game = Game(ENDLESS.levels[0].board(rules), rules)
    pushed_at = []
    while game.status is Status.PLAYING:
        before = game.board
        if pushes := of_kind(ev.Lowered, game.shoot(200)):
            pushed_at.append(game.shots)
            assert len(pushes[0].new) == 7 + before.parity
            assert game.board.parity != before.parity
    assert pushed_at[:14] == [4, 8, 12, 16, 19, 22, 25, 28, 30, 32, 34, 36, 37, 38]
    assert game.board.ceiling == 0


def test_clearing_an_endless_board_brings_more():
    game = Game(Board.parse("- - - 6 6"), ENDLESS.rules(default_settings()))
    game.shoot(0)
    assert (game.status, len(game.board)) == (Status.PLAYING, 30)


def test_the_daily_board_is_the_same_for_everyone_on_a_date():
    def dealt(day, seed, **settings):
        course = Course.of("daily", [], seed, day)
        game = course.match(default_settings(**settings), 1).players[0].game
        return game.rules, [game.shoot(aim) for aim in (-60, 0, 60)]

    today = dealt(date(2027, 1, 5), 1)
    assert today == dealt(date(2027, 1, 5), 2, difficulty=1, physics={"slope": 0})
    assert today != dealt(date(2027, 1, 6), 1)


def test_no_daily_board_has_a_floating_bubble():
    assert not any(daily_board(str(day)).board(default_rules()).unsupported() for day in range(300))


def test_a_level_carries_its_slope_and_par():
    (level,) = parse_pack("Steep\nSLOPE = 80°\n# par: 4\n1 2")
    assert (level.name, level.rules(default_rules()).slope) == ("Steep", 80)
    assert [level.stars(shots) for shots in (3, 4, 5, 6, 7)] == [3, 3, 2, 2, 1]
