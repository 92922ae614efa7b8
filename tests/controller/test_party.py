"""Versus and co-op on one machine, and guests as the controller sees them."""

from dataclasses import replace

import pytest

from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.course import Course
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.editor.in_game import GameWithEditor
from puzzlebobble.controller.inputs import (
    Arrive,
    Click,
    Depart,
    Device,
    FocusLost,
    GuestMove,
    KeyDown,
    PointAt,
    Step,
    Trigger,
    TurnTo,
)
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import Board, Game
from puzzlebobble.model import events as ev
from puzzlebobble.model.commands import Attack, Fire
from puzzlebobble.packs import load_pack
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.scripts import BONUS_ROUNDS
from puzzlebobble.settings import default_rules, default_settings
from tests.support.games import Driver, of_kind

WALL = Venue(menus=False, unattended=True, link="http://127.0.0.1:1/?code=x")
SIX_REDS = "- 6 6 6 6 6 - 2"


def party(mode, *seats, **more):
    return Driver(settings={"mode": mode, "party": {"seats": list(seats)} | more})


def red_game(text=SIX_REDS, rules=None):
    games = (Game(Board.parse(text), rules or default_rules(), seed) for seed in range(99))
    return next(game for game in games if game.loaded == 6)


def names(player):
    return [chair.name for chair in player.now.party.chairs]


def test_boards_start_equal_and_have_equal_luck():
    player = party("versus", "keys", "osc")
    for _ in range(4):
        player.tick(Trigger())
        player.shoot()
    first, second = (table.game for table in player.now.tables)
    assert (first.board, first.loaded, first.next) == (second.board, second.loaded, second.next)
    assert first.shots == 4


@pytest.mark.parametrize(
    ("handicaps", "received"), [([0, 0], [0, 3]), ([0, 2], [0, 5]), ([0, 0, -5], [0, 2, 0])]
)
def test_bubbles_beyond_three_are_shared_among_the_opponents(handicaps, received):
    settings = default_settings(party={"handicaps": handicaps})
    match = Course.of("versus", [], 1).match(settings, 1, len(handicaps))
    match.players[0].game = red_game()
    for tick in range(60):
        match.step([*match.orders(n), *[Fire()] * (n == tick == 0)] for n in range(len(handicaps)))
    assert [one.game.state().garbage for one in match.players] == received


def test_an_attack_is_announced_first_and_arrives_with_a_shot_that_pops_nothing():
    game = Game(Board.parse("0 1 2 3 4 5 6 7"), default_rules())
    assert of_kind(ev.Threatened, game.step([Attack(9)]))
    assert of_kind(ev.Arrived, game.shoot(0)) == []
    (arrived,) = of_kind(ev.Arrived, game.shoot(200))
    assert (len(arrived.bubbles), game.state().garbage, game.board.unsupported()) == (7, 2, [])


@pytest.mark.parametrize(("threat", "left", "sent"), [(5, 2, []), (1, 0, [2])])
def test_popping_cancels_an_attack(threat, left, sent):
    game = red_game()
    game.step([Attack(threat)])
    assert [event.count for event in of_kind(ev.Surplus, game.shoot(0))] == sent
    assert game.state().garbage == left


def test_with_chain_reactions_a_dropped_bubble_pops_a_group():
    rules = Course.of("versus", [], 1).rules(default_settings(party={"chains": True}))
    game = red_game("4 - - 6 6 - 2 2\n - - 2 - - - -", rules)
    events = game.shoot(0)
    assert [type(e) for e in of_kind(ev.Popped | ev.Chained | ev.Dropped, events)] == [
        ev.Popped,
        ev.Chained,
        ev.Popped,
    ]
    assert game.board == Board.parse("4")


def test_each_device_steers_its_own_board():
    player = party("versus", "keys2", "keys", "pad2", "mouse")
    player.tick(KeyDown("a"), KeyDown("right"), KeyDown("a", Device.PAD, 1), PointAt((3, 3)))
    games = [table.game for table in player.now.tables]
    assert [game.aim for game in games[:3]] == [-1, 1, 0]
    assert [bool(game.shot) for game in games] == [False, False, True, False]
    assert (games[3].aim > 100, player.now.comfort.pan) == (True, (0, 0))
    assert player.tick(FocusLost()).screen is Screen.PLAY


def test_the_first_to_win_enough_rounds_wins_and_can_give_a_rematch():
    player = party("versus", "keys", "normal", rounds=2)
    player.until(
        lambda: player.screen is Screen.GAME_OVER, KeyDown("up", Device.CONTROLLER), Trigger()
    )
    assert [chair.wins for chair in player.now.party.chairs] == [0, 2]
    player.wait(70)
    player.tap("space")
    assert (player.screen, [chair.wins for chair in player.now.party.chairs]) == (
        Screen.PLAY,
        [0, 0],
    )


def test_versus_has_no_bonus_rounds():
    player = party("versus", "keys", "osc")
    campaign = replace(Campaign.with_stages(load_pack()), bonus_rounds={1: BONUS_ROUNDS[0]})
    player.session = Session(campaign, player.settings, 1, level=1)
    player.until(lambda: player.now.attempt == 2, Trigger())
    assert not any(snapshot.bonus for snapshot in player.seen)


def test_in_co_op_players_take_turns_on_one_board():
    player = party("coop", "keys", "osc")
    player.tick(Trigger(), Step(3))
    assert (player.game.shot, player.game.aim, len(player.now.tables)) == (None, 0, 1)
    player.shoot()
    player.tap("up")
    assert (player.now.party.turn, player.game.shot) == (1, None)
    assert player.tick(Trigger()).tables[0].game.shot


def test_other_boards_have_their_own_osc_prefix_and_the_wall_shows_two():
    player = party("versus", "keys", "osc")
    player.tick(Trigger())
    narrator = Narrator()
    heard = [message[0] for one in player.seen for message in narrator.messages(one)]
    assert ("/fb2/event/fire" in heard, "/fb/event/fire" in heard) == (True, False)
    assert heard.count("/fb/bubble/spawn") == heard.count("/fb2/bubble/spawn") - 1
    frame = paint(player.seen[0])
    assert frame[:5, 2:18].any(axis=2).mean() > 0.9
    assert (frame[:, :20] == frame[:, 20:]).all()


def lose(player, guest):
    """Everyone else only discards, while this guest piles bubbles up."""
    player.until(
        lambda: player.screen is not Screen.PLAY,
        GuestMove(guest, TurnTo(0)),
        GuestMove(guest, Trigger()),
    )


def test_unattended_the_first_phone_takes_over_the_second_makes_it_versus_and_the_winner_stays():
    player = Driver("0 1 2 3 4 5 6 7", level=None, venue=WALL, settings={"party": {"rounds": 1}})
    player.until(lambda: player.now.invitation)
    player.tick(Arrive("a", "Ann"))
    assert (names(player), player.now.mode, player.now.invitation) == (["Ann"], "campaign", "")
    player.tick(Arrive("b", "Bob"), Arrive("c", "Cy"))
    lose(player, "a")
    player.wait(5)
    player.tick(GuestMove("a", Trigger()))
    assert (names(player), player.now.mode) == (["Ann", "Bob"], "versus")
    lose(player, "a")
    player.until(lambda: player.screen is Screen.PLAY)
    assert names(player) == ["Bob", "Cy"]
    assert [guest.name for guest in player.now.party.waiting] == ["Ann"]


def test_the_bot_takes_over_a_seat_that_is_left_and_hands_it_to_a_newcomer():
    player = Driver(venue=WALL, settings={"mode": "versus"})
    assert player.tick(Arrive("a", "Ann")).screen is Screen.TITLE
    player.tick(Arrive("b", "Bob"))
    player.tick(Depart("b"))
    player.until(lambda: player.now.tables[1].game.shots)
    assert (names(player), player.game.shots) == (["Ann", "Bot"], 0)
    player.tick(Arrive("c", "Cy"))
    assert names(player) == ["Ann", "Cy"]


def test_in_the_lobby_a_lone_guests_tap_starts_the_match_with_the_host():
    player = Driver(venue=Venue(link=WALL.link), settings={"mode": "versus"})
    player.tick(Arrive("a", "Ann"), GuestMove("a", Trigger()))
    assert names(player) == ["Player 1", "Ann"]


def test_a_guest_cannot_disturb_a_game_at_the_desk():
    player = Driver(venue=Venue(link=WALL.link))
    player.tick(Arrive("a", "Ann"), GuestMove("a", TurnTo(50)), GuestMove("a", Trigger()))
    assert (player.game.aim, player.game.shot, names(player)) == (0, None, ["Player 1"])


def test_a_guests_game_is_for_guests_whatever_seats_the_desk_has_chosen():
    player = Driver(level=None, venue=WALL, settings={"party": {"seats": ["keys", "normal"]}})
    player.tick(Arrive("a", "Ann"), Arrive("b", "Bob"))
    assert names(player) == ["Ann", "Bob"]


def test_a_guest_who_lingers_on_a_result_does_not_hold_up_the_queue():
    player = Driver("0 1 2 3 4 5 6 7", level=None, venue=WALL)
    player.tick(Arrive("a", "Ann"))
    player.tick(Arrive("b", "Bob"))
    lose(player, "a")
    player.wait(6 * 60)
    assert names(player) == ["Ann", "Bob"]


def test_the_lobby_shows_a_seat_for_each_guest_and_saves_none():
    player = Driver(venue=Venue(link=WALL.link), settings={"mode": "versus"})
    player.tick(*(Arrive(name, name) for name in "abc"))
    seats = [item for item in player.now.menu.items if item.label.startswith("Seat")]
    assert [seat.value for seat in seats] == ["Keys", "Guest", "Guest", "Guest"]
    assert not seats[1].effect.lasting


def test_guests_come_and_go_while_the_host_is_in_the_editor(tmp_path):
    player = Driver(level=None, venue=Venue(link=WALL.link))
    player.session = GameWithEditor(player.session, tmp_path / "mine.txt")
    player.tick(Arrive("a", "Ann"), Click([i.label for i in player.now.menu.items].index("Editor")))
    assert player.tick(Depart("a"), Arrive("b", "Bob")).screen is Screen.EDIT
    player.tap("q")
    assert [guest.name for guest in player.now.party.waiting] == ["Bob"]
