"""The protocol, without sockets."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import events as ev
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match import wire
from tests.support.games import DOOMED, of_kind, random_board
from tests.support.matches import Hosting, Peer, copied_boards, envelope
from tests.support.processes import ROOT

SCHEMA = json.loads((ROOT / "docs/match.schema.json").read_text())
PROELIA = """start_session session_state end_session start_encounter end_encounter add_participant
remove_participant assign_participant participant_state update_participant update_turn update_region
update_map map_state"""
FIRE = m.SubmitMove("fire")


@pytest.fixture
def duel():
    game = Hosting(mode="versus")
    return game, game.join("Ann"), game.join("Bob")


def test_the_published_schema_is_the_codes():
    assert wire.schema() == SCHEMA, "run make pictures"


def test_real_traffic_has_all_fourteen_types_and_fits_the_schema_and_the_size():
    game = Hosting(
        DOOMED, mode="coop", difficulty=1, rules={"lives": 1}, server={"grace_seconds": 0}
    )
    watcher, ann, bob = game.join("W", "observer"), game.join(), game.join("Bob")
    game.host.disconnect(bob)
    while game.screen is not Screen.GAME_OVER:
        ann.ask(FIRE, f"r{len(game.seen)}")
        game.wait(5)
    game.session.screens.leave()
    game.tick()
    game.host.close()
    other = Hosting("1 2\n 3 4", difficulty=1)
    traffic = watcher.traffic + ann.traffic[:30] + other.join("W", "observer").traffic
    late = other.join("W", "observer")
    other.until(lambda: other.game.board.room <= 2)
    shapes = {}
    for message in map(json.loads, traffic + late.traffic):
        annotations = message["annotations"]
        assert len(json.dumps(annotations, separators=(",", ":"))) <= 8192
        shapes[str([(one["type"], list(one["value"])) for one in annotations[:9]])] = message
    for message in shapes.values():
        Draft202012Validator(SCHEMA).validate(message)
    types = {one["type"] for message in shapes.values() for one in message["annotations"]}
    assert {wire.PREFIX + name for name in PROELIA.split()} <= types


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "versus", "party": {"seats": ["easy", "normal", "normal"], "chains": True}},
        {"mode": "coop", "party": {"seats": ["easy", "normal"]}, "difficulty": 1},
    ],
)
def test_a_clients_boards_equal_the_hosts_at_every_tick(settings):
    game = Hosting("1 * 2 R 3 B 4 S\n 1 R 2 R 3 3 4\n2 2 R 1 1 4 4 3", **settings)
    first = late = game.join(role="observer")
    for tick in range(2500):
        game.tick()
        late = game.join(role="observer") if tick % 700 == 0 else late
        assert copied_boards(first.mirror) == copied_boards(late.mirror) == game.boards
    assert len(of_kind(ev.Popped, game.events)) > 3


def test_a_large_board_comes_in_segments_of_under_8192_bytes():
    game = Hosting(str(random_board(1, 64, 60, colours=8)))
    watcher = game.join(role="observer")
    assert len(watcher.traffic) > 50
    assert max(len(message.partition(b'"annotations":')[2]) for message in watcher.traffic) < 8192
    assert copied_boards(watcher.mirror) == game.boards


def test_a_gap_in_the_sequence_brings_the_whole_state_again(duel):
    game, ann, bob = duel
    ann.deaf = True
    bob.ask(FIRE)
    game.wait(60)
    ann.deaf = False
    assert copied_boards(ann.mirror) != game.boards
    bob.ask(m.SubmitMove("swap", angle=3))
    game.wait(2)
    assert copied_boards(ann.mirror) == game.boards


def test_a_move_is_answered_in_the_next_tick_and_done_only_once(duel):
    game, ann, _ = duel
    for _ in range(2):
        ann.ask(m.SubmitMove("swap", angle=-30), "same")
        game.tick()
        header, (answer,) = wire.decode(ann.traffic[-1])
        assert (header.request_id, answer.attributes) == ("same", {"angle": "-30"})
    assert len(of_kind(ev.Swapped, game.events)) == 1


def test_a_client_can_move_only_its_own_seat(duel):
    game, ann, _ = duel
    assert ann.ask(m.SubmitMove("fire", "seat2")).reason == "not_allowed"
    assert game.join(role="observer").ask(FIRE).reason == "not_allowed"
    assert Peer(game.host).ask(FIRE).reason == "not_allowed"
    game.join("Cy").ask(FIRE)
    assert [table.game.shot for table in game.tick().tables] == [None, None]


def test_in_co_op_a_move_out_of_turn_is_refused():
    game = Hosting(mode="coop")
    ann, bob = game.join(), game.join("Bob")
    assert (bob.ask(FIRE).reason, ann.ask(FIRE)) == ("not_your_turn", None)


def test_a_dropped_player_resumes_the_seat_until_the_bot_takes_it(duel):
    game, ann, _ = duel
    game.host.disconnect(ann)
    game.skipped += 19
    game.tick()
    again = game.join(resume=ann.mirror.resume)
    assert (again.mirror.you, again.mirror.own_seat) == (ann.mirror.you, "seat1")
    game.host.disconnect(again)
    game.skipped += 21
    assert game.tick().party.chairs[0].by_bot
    assert game.join(resume=ann.mirror.resume).mirror.refusal.detail == "wrong code"


def test_an_observer_can_take_a_free_seat():
    game = Hosting(mode="versus")
    game.join("Ann")
    eve = game.join("Eve", role="observer")
    eve.ask(m.JoinGame("player", 1, "", "", ""), "again")
    game.wait(2)
    assert eve.mirror.own_seat == "seat2"


def test_a_connection_that_another_replaces_is_told_so(duel):
    game, ann, _ = duel
    game.join(resume=ann.mirror.resume)
    assert (ann.closed, ann.mirror.refusal.detail) == (True, "resumed elsewhere")


def test_a_secret_goes_only_to_its_owner(duel):
    _, ann, bob = duel
    assert ann.mirror.resume.encode() not in b"".join(bob.traffic)


def test_wrong_guesses_are_rate_limited(duel):
    game = duel[0]

    def guess(code):
        return Peer(game.host, "192.0.2.5").ask(m.JoinGame("observer", 1, "", code))

    assert {guess(f"é{n}").detail[:8] for n in range(20)} == {"wrong co", "too many"}
    assert guess(game.host.code).detail.startswith("too many")
    game.skipped += 11
    assert guess(game.host.code.upper()) is None


def test_a_name_is_cut_short_and_stays_text():
    game = Hosting()
    game.join("\x01red\x01\x1b[2J\u202e<b>" + "x" * 99)
    assert [guest.name for guest in game.now.party.waiting] == ["red[2J<b>xxxxxxx"]


def test_a_client_that_floods_is_dropped(duel):
    _, ann, bob = duel
    for _ in range(400):
        ann.ask(m.SubmitMove("aim", angle=1))
    assert (ann.closed, bob.closed) == (True, False)


@pytest.mark.parametrize(
    "junk",
    [
        b"\xff",
        b"[]",
        b'{"annotations":[]}',
        b'{"annotations":[{"type":"x","value":' + b"[" * 4000,
        envelope(m.StartEncounter()),
        envelope(FIRE).replace(b'"fire"', b'"fire","angle":1e999'),
        envelope(FIRE).replace(b'"fire"', b'"dance"'),
    ],
    ids=range(7),
)
def test_a_malformed_message_gets_a_refusal(duel, junk):
    game, ann, _ = duel
    game.host.hear(ann, junk)
    assert ann.mirror.refusal.reason == "bad_request"


@given(st.floats(-1000, 1000), st.floats(-1000, 1000))
def test_any_location_is_a_lawful_aim(x, y):
    game = Hosting(mode="coop", party={"seats": ["guest", "easy"]})
    game.join().ask(m.SubmitMove("fire", location=m.Location(x, y, 0)))
    assert abs(game.tick().tables[0].game.shot.flight.aim) <= 200
