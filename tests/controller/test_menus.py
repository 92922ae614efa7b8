import pytest

from puzzlebobble.controller.inputs import (
    Click,
    Device,
    FocusLost,
    KeyDown,
    KeyUp,
    PointAt,
    Step,
    Tilt,
    Trigger,
)
from puzzlebobble.controller.menu import Change, Page
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.progress import Progress
from tests.support.games import DOOMED, ONE_SHOT, Driver


def labels(player):
    return [item.label for item in player.now.menu.items]


def by_mouse(player, label):
    player.tick(Click(labels(player).index(label)))


def by_arrows(device, choose):
    def pick(player, label):
        def tap(key):
            player.tick(KeyDown(key, device), KeyUp(key, device))

        player.wait(60)  # a result ignores the fire button for a second
        for _ in range(60):
            menu = player.now.menu
            row = next(row for row in menu.rows if menu.current in row)
            if menu.current.label == label:
                return tap(choose)
            wanted = [item.label for item in row]
            if label not in wanted:
                tap("down")
            else:
                tap("right" if wanted.index(label) > row.index(menu.current) else "left")
        raise AssertionError(f"cannot reach {label}")

    return pick


HANDS = {
    "keyboard": (by_arrows(Device.KEYBOARD, "enter"), Device.KEYBOARD, "up", "escape"),
    "pad": (by_arrows(Device.PAD, "a"), Device.PAD, "a", "start"),
    "mouse": (by_mouse, Device.MOUSE, "left_button", "menu_button"),
}


@pytest.mark.parametrize("hands", HANDS)
def test_every_screen_can_be_worked_by_one_device_alone(hands):
    pick, device, fire, pause = HANDS[hands]
    player = Driver(f"{ONE_SHOT}\n\n{DOOMED}", level=None)

    def press_until(key, screen):
        while player.screen is not screen:
            player.tick(KeyDown(key, device), KeyUp(key, device))

    for label in ("Versus", "Back", "Co-op", "Back"):
        pick(player, label)
    for label in (
        "Help",
        "Back",
        "Scores",
        "Difficulty 7",
        "Back",
        "Options",
        "Music",
        "Back",
        "Levels",
        "1",
    ):
        pick(player, label)
    press_until(pause, Screen.PAUSE)
    pick(player, "Restart level")
    press_until(fire, Screen.WON)
    pick(player, "Next level")
    for label in ("Try again", "Try again", "Go on"):
        press_until(fire, Screen.LOST)
        pick(player, label)
    pick(player, "OK")
    pick(player, "Continue: level 2")
    press_until(pause, Screen.PAUSE)
    pick(player, "Quit")
    assert player.session.closed
    assert player.session.changes == [Change("sound.music", 60)]
    editors = {Page.EDITOR, Page.QUESTION, Page.OWN_LEVELS}
    assert {s.menu.page for s in player.seen if s.menu} == set(Page) - editors


def test_a_visitors_controller_cannot_work_the_menus():
    player = Driver(level=None)
    for key in ("down", "down", "right", "right", "a"):
        player.tick(KeyDown(key, Device.CONTROLLER), KeyUp(key, Device.CONTROLLER))
    assert (player.screen, player.session.closed) == (Screen.PLAY, False)


def test_levels_open_up_as_earlier_ones_are_cleared():
    player = Driver("\n\n".join([ONE_SHOT, *(f"{n} {n}" for n in range(6))]))
    player.shoot()
    player.tap("escape")
    for label in ("Main menu", "OK", "Levels"):
        by_mouse(player, label)
    cards = player.now.menu.items[:7]
    assert [card.effect is not None for card in cards] == [True] * 4 + [False] * 3
    assert (cards[0].best.score, cards[0].best.shots, cards[1].best) == (50_030, 1, None)


def test_restarting_a_level_costs_no_life_and_forgets_its_points():
    player = Driver("- - - 6 6 - - 6")
    player.shoot()
    assert player.now.tables[0].score == 30
    player.tap("escape", "down", "space")
    assert (player.now.tables[0].score, player.now.tables[0].lives, player.game.shots) == (0, 3, 0)


@pytest.mark.parametrize(
    ("steering", "screen"),
    [
        (KeyDown("left"), Screen.PAUSE),
        (PointAt((1, 5)), Screen.PAUSE),
        (Tilt(0.5), Screen.PLAY),
        (Step(1), Screen.PLAY),
    ],
)
def test_losing_focus_pauses_only_a_game_last_steered_from_the_desk(steering, screen):
    player = Driver()
    player.tap("right")
    player.tick(steering)
    assert player.tick(FocusLost()).screen is screen


def test_a_stick_turns_finely_near_the_middle_and_fast_at_the_edge():
    def turned(amount):
        player = Driver()
        player.tick(Tilt(amount))
        player.wait(29)
        return player.game.aim

    assert [turned(0.1), turned(0.5), turned(-1)] == [1, 41, -165]


def test_typed_initials_go_into_the_table_and_are_no_commands():
    progress = Progress()
    player = Driver(ONE_SHOT, progress=progress)
    player.shoot()
    player.tap("space", "q", "1", "m", "enter")
    ((entry,),) = progress.records.scores.values()
    assert (entry.name, entry.score, player.screen) == ("Q1M", 50_030, Screen.TITLE)
    assert not player.session.closed


def test_fire_over_osc_passes_the_initials_too():
    player = Driver(ONE_SHOT)
    player.until(lambda: player.screen is Screen.TITLE, Trigger())
    assert Page.INITIALS in {snapshot.menu.page for snapshot in player.seen if snapshot.menu}


def test_bot_games_set_no_records():
    progress = Progress()
    player = Driver(bot=True, progress=progress)
    player.until(lambda: player.now.level == 2)
    assert progress.records == Progress().records


def test_records_are_kept_apart_by_difficulty_and_by_changed_rules():
    progress = Progress()
    for settings in ({}, {"difficulty": 2}, {"score": {"pop_points": 999}}):
        Driver(ONE_SHOT, progress=progress, settings=settings).shoot()
    (bests,) = progress.records.levels.values()
    assert set(bests) == {"7", "2", "7 custom"}
