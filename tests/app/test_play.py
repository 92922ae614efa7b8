"""The whole program in its own process, with real peers."""

import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from tests.support.games import ONE_SHOT
from tests.support.processes import eventually, focus_the_game, xdotool
from tests.support.receivers import Receiver


@pytest.fixture
def short_pack(tmp_path):
    path = tmp_path / "short.txt"
    path.write_text(f"{ONE_SHOT}\n\n1 2 3 4 5 6 7 0")
    return path


def test_real_keys_play_the_game_in_a_window(display, launcher, receiver, short_pack):
    game = launcher.start("--levels", short_pack, *receiver.osc_options)
    receiver.until("/fb/direction")
    focus_the_game()
    xdotool("key", "Left")
    assert receiver.until("/fb/direction")[-1][1] == pytest.approx(-1 / 200)
    xdotool("key", "1", "Up")
    receiver.until("/fb/state/won")
    xdotool("key", "space")
    receiver.until("/fb/level", 2)
    xdotool("keydown", "Right")
    receiver.until("/fb/direction", 1.0)
    xdotool("keyup", "Right", "key", "q", "sleep", 0.2, "key", "q")
    assert game.wait(20) == 0
    assert launcher.log == ""


def test_an_osc_patch_hears_the_game_and_plays_it(launcher, receiver):
    launcher.start("--no-window", *receiver.osc_options)
    assert receiver.until("/fb/state/splash")[0] == ("/fb/state/init",)
    receiver.answer("/fire")
    assert receiver.until("/fb/life", 3)[0] == ("/fb/state/start",)
    with Receiver() as another_port:
        another_port.sender = receiver.sender
        another_port.answer("/stay/left")
    assert ("/fb/event/fire",) not in receiver.until("/fb/direction", -1.0)
    receiver.answer("/fire")
    receiver.until("/fb/bubble/rebound")


def test_a_wall_keeps_getting_frames_of_the_game(launcher, wall):
    launcher.start("--no-window", "--bot", "--wall", wall.url())
    assert len({wall.frame().tobytes() for _ in range(100)}) > 5


def test_saving_the_config_applies_it_and_a_broken_save_keeps_the_last(launcher, receiver, wall):
    config = launcher.folder / "mine.toml"
    config.write_text("")
    launcher.start("--no-window", "--config", config, *receiver.osc_options)
    receiver.until("/fb/state/splash")
    config.write_text(f'rules.lives = 5\nwall.urls = ["{wall.url()}"]')
    wall.frame()
    config.write_text("rules.lives = 77")
    eventually(lambda: "mine.toml:1: rules.lives must be" in launcher.log)
    wall.waiting()
    wall.frame()
    receiver.answer("/fire")
    assert receiver.until("/fb/life")[-1] == ("/fb/life", 5)


def test_with_no_screen_and_no_terminal_the_bot_plays_one_level(launcher, short_pack):
    result = launcher.run("--levels", short_pack)
    assert result.returncode == 0
    assert result.stdout.startswith("Level 1: won after 1 shot")
    assert result.stderr == "puzzlebobble: no display; the bot plays one level\n"


def test_a_screenshot_needs_no_display(launcher):
    result = launcher.run("--seconds", 0, "--screenshot", "shot.png", "--set", "view.size=400x300")
    assert result.stderr == "puzzlebobble: no display; going on without a window\n"
    with Image.open(launcher.folder / "shot.png") as picture:
        assert (picture.size, picture.mode) == ((400, 300), "RGB")
        assert picture.entropy() > 6


def test_no_window_never_loads_panda3d(wall):
    code = "import sys, puzzlebobble.cli as cli; cli.main(); print('panda3d' in sys.modules)"
    options = ["--no-window", "--no-osc", "--seconds", "0.2", "--wall", wall.url()]
    assert subprocess.check_output([sys.executable, "-c", code, *options]) == b"False\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_game_cleanly(launcher, wall, number):
    game = launcher.start("--no-window", "--wall", wall.url())
    wall.frame()
    game.send_signal(number)
    assert (game.wait(20), launcher.log) == (0, "")


def test_a_named_port_in_use_is_an_error(launcher, receiver):
    result = launcher.run("--no-window", "-port", receiver.port, "-listen", receiver.port)
    assert result.returncode == 2
    assert f"cannot listen on port {receiver.port}" in result.stderr


def test_a_flood_of_junk_does_not_stop_the_game(launcher, receiver):
    launcher.start("--no-window", "--level", 1, *receiver.osc_options)
    receiver.until("/fb/direction")
    for size in range(5000):
        receiver.socket.sendto(b"#bundle\0" + b"\xff" * size, receiver.sender)
    time.sleep(0.5)  # until the socket has room again
    receiver.answer("/fire")
    receiver.until("/fb/event/fire")
    assert launcher.log == ""
