from collections import Counter

import pytest

from puzzlebobble.model import Aim, Board, Fire, Game, Swap
from puzzlebobble.model import events as ev
from puzzlebobble.model.dealer import Dealer
from puzzlebobble.model.state import Status
from puzzlebobble.settings import default_rules
from tests.support.games import DOOMED, ONE_SHOT, of_kind, random_board

RULES = default_rules()
GUTTER = 200


def test_colours_are_dealt_by_their_share_of_the_board():
    board = Board.parse("1 1 1 1 1 1 1 4\n 4 6")
    dealer = Dealer(board, seed=1)
    dealt = Counter(dealer.take(board) for _ in range(10_000))
    assert {colour: n / 10_000 for colour, n in dealt.items()} == pytest.approx(
        {1: 0.7, 4: 0.2, 6: 0.1}, abs=0.015
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_colour_that_has_left_the_board_is_never_fired(seed):
    game = Game(random_board(seed, rows=2, colours=5), RULES, seed)
    while game.status is Status.PLAYING:
        assert game.board.counts()[game.loaded] > 0
        assert game.board.counts()[game.next] > 0
        game.shoot((game.shots * 67 + seed) % 241 - 120)


def test_pops_drops_and_a_quick_clear_score():
    game = Game(Board.parse("- - - 6 6 - - -\n - - 2 - - - -\n- - 3"), RULES, seed=0)
    assert game.loaded == 6
    events = game.shoot(0)
    assert [e.points for e in of_kind(ev.Popped | ev.Dropped, events)] == [30, 40]
    assert (game.status, game.score) == (Status.WON, 50_070)


def test_drop_points_and_the_bonus_have_their_limits():
    assert RULES.points_for_drop(17) == RULES.points_for_drop(500) == 1_310_720
    assert [RULES.bonus_for_clear(60 * s) for s in (5, 35, 99)] == [50_000, 25_000, 0]


@pytest.mark.parametrize("difficulty", [1, 7, 10])
def test_the_ceiling_drops_by_difficulty_and_gutter_shots_count(difficulty):
    game = Game(Board.parse("1 2"), default_rules(difficulty=difficulty))
    while not game.board.ceiling:
        assert of_kind(ev.Missed, game.shoot(GUTTER))
    assert game.shots == difficulty + 3


@pytest.mark.parametrize(("difficulty", "seconds"), [(1, 4), (7, 12)])
def test_the_launcher_warns_and_then_fires_by_itself(difficulty, seconds):
    game = Game(Board.parse("1 2"), default_rules(difficulty=difficulty))
    events = []
    while not game.shot:
        events += game.step()
    assert game.ticks == 60 * seconds
    assert len(of_kind(ev.Hurried, events)) == 6


def test_the_easiest_game_never_hurries():
    game = Game(Board.parse("1 2"), default_rules(difficulty=10))
    assert [event for _ in range(5000) for event in game.step()][1:] == []


def test_the_hardest_guide_is_a_stub_that_hides_the_landing():
    hard, easy = (Game(Board.parse(ONE_SHOT), default_rules(difficulty=d)).state() for d in (1, 7))
    assert (hard.hint.landing, easy.hint.landing) == (None, (1, 3))
    assert hard.hint.path[-1, 1] == pytest.approx(2, abs=0.15)


def test_swap_exchanges_the_two_bubbles():
    game = Game(Board.parse("0 1 2 3 4 5 6 7"), RULES, seed=3)
    loaded, upcoming = game.loaded, game.next
    assert loaded != upcoming
    game.step([Swap()])
    assert (game.loaded, game.next) == (upcoming, loaded)


def test_aim_stops_at_the_ends_and_fire_waits_for_the_shot():
    game = Game(Board.parse("1 2"), RULES)
    events = game.step([Aim(-999), Fire(), Fire()]) + game.step([Fire()])
    assert game.aim == -200
    assert len(of_kind(ev.Fired, events)) == 1


def test_a_loss_freezes_the_board_from_the_bottom_up():
    game = Game(Board.parse(DOOMED), RULES)
    while game.status is Status.PLAYING:
        game.shoot(0)
    events = [event for _ in range(200) for event in game.step([Fire()])]
    heights = [event.bubble.position[1] for event in events[:-1]]
    assert game.status is Status.LOST
    assert len(heights) == len(game.board)
    assert heights == sorted(heights)
    assert events[-1] == ev.FrozenSolid()
