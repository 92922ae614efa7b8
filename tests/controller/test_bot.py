import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebobble.controller.bot.search import finish, ranked_moves
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.bot.solver import solve
from puzzlebobble.controller.inputs import TurnTo
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import Board, Game, guide
from puzzlebobble.model.generated import daily_board
from puzzlebobble.model.state import Status
from puzzlebobble.settings import default_rules
from tests.support.games import Driver, neighbours, random_board

RULES = default_rules()


def test_each_skill_beats_the_one_below():
    rules, levels = (
        default_rules(rules={"shots_per_drop": 3}),
        [daily_board(f"test {n}") for n in range(12)],
    )
    wins = [
        sum(finish(solve(level, rules, SKILLS[skill], 1)).status is Status.WON for level in levels)
        for skill in ("easy", "normal", "hard")
    ]
    assert wins[0] < wins[1] < wins[2]


def test_it_swaps_when_only_the_next_bubble_wins():
    board = Board.parse("- - - 6 6 - - -\n - - 2 - 2 - -")
    game = next(g for seed in range(99) if (g := Game(board, RULES, seed)).loaded == 2 != g.next)
    assert finish(ranked_moves(game.state(), look_ahead=True))[0].swap


def test_it_shortens_the_lowest_column_when_the_ceiling_is_about_to_drop():
    column = [f"{colour} - - - - - -" for colour in "0101010122"]
    board = Board.parse("\n".join(["0 - - 5 5 5 5 5", *column[1:]])).lowered().lowered()
    rules = default_rules(rules={"shots_per_drop": 1})
    game = next(
        g for seed in range(999) if {(g := Game(board, rules, seed)).loaded, g.next} == {2, 5}
    )
    move = finish(ranked_moves(game.state(), look_ahead=True))[0]
    assert (game.next if move.swap else game.loaded) == 2
    assert board.land(guide(board, rules, move.aim).landing, 2, 3).rings


@given(st.integers(0, 9999), st.integers(0, 1))
def test_contacts_and_groups_agree_with_counting(seed, parity):
    board = random_board(seed, rows=2, colours=1, fill=0.5, parity=parity)
    cells, bubbles = board.cells(), sum(board.layers)
    pairs = sum(other in cells for cell in cells for other in neighbours(board, cell))
    assert board.bits.contacts(bubbles) == pairs // 2
    assert board.bits.groups(bubbles) == len({frozenset(board.cluster(cell)) for cell in cells})


def test_following_the_hints_clears_a_level():
    player = Driver(level=3)
    while player.screen is Screen.PLAY:
        player.tap("h")
        player.until(lambda: player.now.tables[0].advice)
        flight, colour = player.now.tables[0].advice
        if colour != player.game.loaded:
            player.tap("down")
        board, rules = player.game.board, player.game.rules
        player.tick(
            TurnTo(
                next(
                    a for a in range(-200, 201) if guide(board, rules, a).landing == flight.landing
                )
            )
        )
        player.shoot()
        assert player.now.tables[0].advice is None
    assert player.screen is Screen.WON


@pytest.mark.parametrize("mode", ["endless", "daily"])
def test_each_mode_has_its_own_high_scores(mode):
    player = Driver(settings={"mode": mode, "difficulty": 1})
    while player.screen is not Screen.GAME_OVER:
        player.tick(TurnTo(len(player.seen) * 37 % 241 - 120))
        player.shoot() if player.screen is Screen.PLAY else player.tap("space")
    score = player.now.tables[0].score
    player.tap("enter")
    assert [entry.score for entry in player.now.standing.scores] == [score]
    player.tap("down", "down", "right", "space")
    assert player.now.menu.scores == ()
    player.tap("right" if mode == "endless" else "left")
    assert [entry.score for entry in player.now.menu.scores] == [score]
