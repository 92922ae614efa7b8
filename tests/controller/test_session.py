import pytest

from puzzlebobble.controller.clock import Metronome
from puzzlebobble.controller.inputs import FocusLost, KeyDown, KeyTyped, KeyUp, Trigger
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import events as ev
from puzzlebobble.settings import default_settings
from tests.support.games import DOOMED, ONE_SHOT, Driver, of_kind


def test_space_starts_from_the_title_without_shooting():
    player = Driver(level=None)
    assert player.screen is Screen.TITLE
    player.tap("space")
    assert (player.screen, player.now.level, player.game.shot) == (Screen.PLAY, 1, None)


def test_a_tap_turns_one_notch():
    player = Driver()
    player.tick(KeyDown("left"))
    player.wait(6)
    player.tick(KeyUp("left"))
    assert player.game.aim == -1


def test_holding_speeds_up_and_crosses_the_range_within_two_seconds():
    player = Driver()
    player.until(lambda: player.game.aim == -200, KeyDown("left"))
    player.tick(KeyUp("left"), KeyDown("right"))
    player.wait(119)
    aims = [snapshot.tables[0].game.aim for snapshot in player.seen[-120:]]
    assert aims[-1] == 200
    assert aims[20] - aims[10] < aims[60] - aims[50]


def test_a_terminal_has_a_coarse_and_a_fine_step():
    player = Driver()
    assert player.tick(KeyTyped("right")).tables[0].game.aim == 10
    assert player.tick(KeyTyped(",")).tables[0].game.aim == 9


def test_losing_focus_releases_held_keys():
    player = Driver()
    player.tick(KeyDown("left"), KeyDown("w"))
    player.tick(FocusLost())
    player.wait(30)
    assert (player.game.aim, player.now.comfort.pan) == (-1, (0, 0.02))


def test_number_keys_choose_the_camera():
    player = Driver()
    assert [player.tick(KeyDown(key)).comfort.camera for key in "123"] == ["first", "top", "third"]


@pytest.mark.parametrize("key", ["escape", "p"])
def test_pause_freezes_every_timer(key):
    steady, pausing = Driver(), Driver()
    for player in (steady, pausing):
        player.tap("up")
    pausing.tick(KeyDown(key), KeyUp(key))
    pausing.wait(2000)
    assert pausing.screen is Screen.PAUSE
    pausing.tick(KeyDown(key))
    pausing.wait(899)
    steady.wait(900)
    assert pausing.events == steady.events
    assert len(of_kind(ev.Fired, steady.events)) == 2


def test_the_key_that_resumes_does_not_fire():
    player = Driver()
    player.tap("p")
    player.tick(Trigger())
    player.wait(10)
    assert player.screen is Screen.PLAY
    assert of_kind(ev.Fired, player.events) == []


def test_a_win_leads_on_with_the_score_kept():
    player = Driver(f"{ONE_SHOT}\n\n{DOOMED}")
    player.shoot()
    assert player.screen is Screen.WON
    player.tap("space")
    assert (player.screen, player.now.level) == (Screen.PLAY, 2)
    assert player.now.tables[0].score == 50_030


def test_three_losses_end_the_game():
    player = Driver(DOOMED)
    for lives in (2, 1, 0):
        player.shoot_until(Screen.LOST)
        assert player.now.tables[0].lives == lives
        player.tap("space")
    assert player.screen is Screen.GAME_OVER
    player.tap("space")
    assert player.screen is Screen.TITLE


def test_new_rules_wait_for_the_next_level():
    player = Driver(f"{ONE_SHOT}\n\n{ONE_SHOT}")
    player.session.apply(default_settings(difficulty=1, view={"camera": "top"}))
    player.shoot()
    assert (player.now.comfort.camera, player.game.rules.difficulty) == ("top", 7)
    player.tap("space")
    assert player.game.rules.difficulty == 1


def test_the_bot_plays_level_after_level():
    player = Driver(bot=True)
    player.until(lambda: player.now.level == 3)
    assert len(of_kind(ev.Won, player.events)) == 2


def test_time_on_the_title_does_not_change_the_game():
    def dealt(idle_ticks):
        player = Driver(level=None, seed=5)
        player.wait(idle_ticks)
        player.tap("space")
        player.seen.clear()
        player.wait(1500)
        return player.events

    assert dealt(0) == dealt(900)


def events_at(frames_per_second):
    script = {10: KeyDown("left"), 50: KeyUp("left"), 60: KeyDown("up"), 200: Trigger()}
    player, clock = Driver(), Metronome(60, now=0)
    for frame in range(20 * frames_per_second + 1):
        for _ in range(clock.beats_due(frame / frames_per_second)):
            due = script.get(len(player.seen))
            player.tick(*[due] if due else [])
    return player.events


def test_the_same_commands_give_the_same_events_at_any_frame_rate():
    assert len(of_kind(ev.Fired, events_at(60))) == 3
    assert events_at(30) == events_at(60) == events_at(144)


def test_a_stall_is_skipped_and_not_caught_up():
    clock = Metronome(60, now=0)
    assert [clock.beats_due(now) for now in (0, 0.1, 3600, 3600.001)] == [1, 6, 1, 0]
