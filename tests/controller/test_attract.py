import pytest

from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.inputs import (
    Exchange,
    Pause,
    SetDifficulty,
    Step,
    Sweep,
    Trigger,
    TurnTo,
)
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import Size
from puzzlebobble.progress import Progress
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from tests.support.games import ONE_SHOT, Driver, of_kind

WALL = Venue(menus=False, unattended=True, largest=Size(8, 12))


def attracting(pack=None, **options):
    player = Driver(pack, level=None, venue=WALL, **options)
    player.until(lambda: player.now.invitation)
    return player


def test_the_bot_plays_game_after_game_is_heard_and_sets_no_records():
    progress = Progress()
    player = attracting(ONE_SHOT, progress=progress)
    player.wait(2000)
    narrator = Narrator()
    heard = [message[0] for one in player.seen for message in narrator.messages(one)]
    states = [address.removeprefix("/fb/state/") for address in heard if "state" in address]
    assert states[:7] == ["init", "splash", "start", "won", "splash", "start", "won"]
    assert progress.records == Progress().records


@pytest.mark.parametrize("touch", [Trigger(), Step(1), Sweep(0), TurnTo(5), Exchange()])
def test_any_input_starts_a_fresh_game_without_shooting(touch):
    player = attracting()
    player.wait(300)
    player.seen.clear()
    player.tick(touch)
    player.wait(100)
    assert (player.now.invitation, player.now.level, player.screen) == ("", 1, Screen.PLAY)
    assert of_kind(ev.Fired, player.events) == []


def test_choosing_a_difficulty_starts_a_game_at_it_but_leaves_a_running_one_alone():
    player = attracting()
    for difficulty in (3, 9):
        player.tick(SetDifficulty(difficulty))
        assert (player.now.invitation, player.game.rules.difficulty) == ("", 3)


@pytest.mark.parametrize("last", [Step(1), Pause()])
def test_an_abandoned_game_returns_to_attract_mode(last):
    player = attracting()
    player.tick(Trigger())
    player.tick(last)
    player.wait(44 * 60)
    assert player.screen is not Screen.TITLE
    player.wait(12 * 60)
    assert player.now.invitation


def test_the_bots_game_does_not_stay_paused():
    player = Driver(bot=True, venue=WALL)
    assert player.tick(Pause()).screen is Screen.PAUSE
    player.wait(46 * 60)
    assert player.screen is Screen.PLAY


def test_it_picks_levels_that_fit_the_wall():
    player = attracting("\n\n".join(["1 " * 20] * 9 + [ONE_SHOT]))
    player.wait(3000)
    assert {one.level for one in player.seen} == {10}


def test_at_a_desk_a_paused_game_waits_for_ever():
    player = Driver()
    player.tap("p")
    player.wait(5000)
    assert player.screen is Screen.PAUSE
