import re

import pytest

from puzzlebobble.controller.inputs import Step, Sweep, Trigger
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from tests.support.games import DOOMED, ONE_SHOT, Driver

TAGS = {
    "level": "i",
    "life": "i",
    "direction": "f",
    "spawn": "iiff",
    "position": "iff",
    "rebound": "iif",
} | dict.fromkeys(["stick", "jump", "fall", "delete", "bubble-frozenify"], "i")

# The order of Frozen Bubble OSCified, without the `delete`s and `direction`s that come at any time.
FLIGHT = "(hurry )*fire spawn (position |rebound position )+(stick |(jump ){3,}(fall )*|fall )"
ENDING = "(won |(frozenify lost )+(bubble-frozenify )+lostlife life )"
ATTEMPT = f"new level (spawn )+life ({FLIGHT}(movedown )?)+{ENDING}"


def told(player):
    narrator = Narrator()
    return [message for snapshot in player.seen for message in narrator.messages(snapshot)]


def name(message):
    return message[0].replace("bubble/frozenify", "bubble-frozenify").rpartition("/")[2]


def names(messages, but=()):
    return [word for word in map(name, messages) if word not in but]


@pytest.fixture(scope="module")
def whole_game():
    """Two wins by the bot's own hand would hide losing, so a careless player plays instead."""
    player = Driver(f"{ONE_SHOT}\n\n{DOOMED}", level=None, settings={"difficulty": 1})
    player.tick(Trigger())
    while player.screen is not Screen.GAME_OVER:
        player.until(lambda: player.screen is not Screen.PLAY)
        player.wait(200)
        player.tick(Trigger())
        player.tick(Step(5 * player.now.attempt))
    player.wait(5)
    player.tick(Trigger())
    return told(player)


def test_a_whole_game_is_told_in_the_originals_order(whole_game):
    story = "".join(f"{word} " for word in names(whole_game, but=("delete", "direction")))
    assert re.fullmatch(f"init splash start ({ATTEMPT}){{4}}splash ", story)
    assert {"rebound", "hurry", "movedown", "stick", "won"} <= set(story.split())
    assert [m[1] for m in whole_game if m[0] == "/fb/life"] == [3, 3, 2, 2, 1, 1, 0]


def test_arguments_have_the_originals_types(whole_game):
    for message in whole_game:
        tags = "".join({int: "i", float: "f"}[type(value)] for value in message[1:])
        assert tags == TAGS.get(name(message), ""), message


def test_ids_count_up_from_each_new_and_are_spawned_before_use():
    player = Driver(bot=True)
    player.until(lambda: player.now.level == 4)
    resting, leaving, spawned = set(), set(), 0
    for message in told(player):
        match name(message), *message[1:]:
            case ("new",):
                resting, leaving, spawned = set(), set(), 0
            case "spawn", number, *_:
                assert number == spawned
                resting.add(number)
                spawned += 1
            case "position" | "rebound" | "stick", number, *_:
                assert number in resting
            case "jump" | "fall", number:
                resting.remove(number)
                leaving.add(number)
            case "delete", number:
                leaving.remove(number)
            case ("won",):
                assert resting == set()


def test_coordinates_span_the_columns_and_end_on_the_settled_cell():
    player = Driver("1 - - 2 3 - - 4")
    player.shoot()
    messages = told(player)
    spawns = [m[3:] for m in messages if name(m) == "spawn"]
    assert [x for x, _ in spawns] == pytest.approx([0, 3 / 7, 4 / 7, 1, 0.5])
    assert [y for _, y in spawns] == [0, 0, 0, 0, 1]
    assert names(messages[-2:]) == ["position", "stick"]
    assert messages[-2][2:] == pytest.approx((0.5, 0.0785), abs=1e-4)


def test_a_rebound_carries_the_previous_y_and_touches_the_wall():
    player = Driver("1")
    player.tick(Step(-10))
    player.shoot()
    messages = told(player)
    at = names(messages).index("rebound")
    assert messages[at][2:] == (-1, messages[at - 1][3])
    assert messages[at + 1][2] == 0


def test_a_ball_that_rolls_back_falls_and_is_deleted():
    player = Driver("1")
    player.tick(Step(20))
    player.shoot()
    player.wait(300)
    assert told(player)[-2:] == [("/fb/bubble/fall", 1), ("/fb/bubble/delete", 1)]


def test_direction_steps_by_a_twentieth_and_goes_on_at_the_limit():
    player = Driver()
    player.tick(Sweep(1))
    player.wait(59)
    directions = [m[1] for m in told(player) if name(m) == "direction"]
    assert directions == pytest.approx([min(step / 20, 1) for step in range(41)])


def test_special_bubbles_have_valid_colours_and_new_rows_follow_their_movedown():
    colours = [m[2] for m in told(Driver("* R B S 7")) if name(m) == "spawn"]
    assert colours == [4, 5, 0, 1, 7]
    player = Driver(settings={"mode": "endless", "rules": {"shots_per_drop": 1}})
    player.shoot()
    assert names(told(player))[-8:] == ["movedown"] + ["spawn"] * 7


def test_a_swap_and_the_titles_backdrop_say_nothing():
    title = Driver(level=None)
    title.wait(400)
    assert len(title.events) > 100
    assert names(told(title)) == ["init", "splash"]
    player = Driver()
    before = told(player)
    player.tap("down")
    assert told(player) == before


def test_a_life_is_lost_also_when_nobody_waits_for_the_freeze():
    player = Driver(DOOMED)
    player.until(lambda: player.screen is Screen.LOST, Trigger())
    player.tap("space")
    messages = told(player)
    after = messages[messages.index(("/fb/event/lostlife",)) + 1 :]
    assert after[:2] == [("/fb/life", 2), ("/fb/event/new",)]
