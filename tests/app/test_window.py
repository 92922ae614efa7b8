"""A real window, under a window manager."""

import subprocess
import time

import pytest

from tests.support.games import ONE_SHOT
from tests.support.processes import eventually, focus_the_game, need, xdotool


def size_of(window):
    return xdotool("getwindowgeometry", window).split()[-1]


def test_the_mouse_alone_starts_aims_and_fires(desktop, launcher, receiver):
    launcher.start(*receiver.osc_options, "--set", "view.size=960x540")
    receiver.until("/fb/state/splash")
    window = focus_the_game()
    time.sleep(1)
    xdotool("mousemove", "--window", window, 200, 288, "sleep", 0.3, "click", 1)
    receiver.until("/fb/level", 1)
    xdotool("sleep", 0.5, "mousemove", "--window", window, 560, 250)
    eventually(lambda: receiver.until("/fb/direction")[-1][1] > 0.1)
    xdotool("click", 1)
    receiver.until("/fb/event/fire")
    assert launcher.log == ""


def test_f11_fills_the_desktop_and_comes_back(desktop, launcher, receiver):
    launcher.start(*receiver.osc_options, "--set", "view.size=400x300")
    receiver.until("/fb/state/splash")
    window = focus_the_game()
    for size in ("1280x720", "400x300"):
        xdotool("key", "F11")
        eventually(lambda: size_of(window) == size)  # noqa: B023
        assert xdotool("getdisplaygeometry").split() == ["1280", "720"]


def test_minimised_the_game_goes_on_for_the_wall_and_for_osc(desktop, launcher, receiver, wall):
    (launcher.folder / "pack").write_text(ONE_SHOT)
    options = "--levels", "pack", "--wall", wall.url(), "--set", "view.size=400x300"
    launcher.start(*options, *receiver.osc_options)
    receiver.until("/fb/direction")
    xdotool("windowminimize", "--sync", focus_the_game())
    receiver.answer("/fire")
    receiver.until("/fb/state/won")
    wall.waiting()
    assert wall.frame().any()


def test_a_minimised_window_comes_back_and_takes_keys(desktop, launcher, receiver):
    launcher.start(*receiver.osc_options, "--set", "view.size=400x300")
    receiver.until("/fb/state/splash")
    window = focus_the_game()
    xdotool("windowminimize", "--sync", window, "sleep", 1, "windowactivate", "--sync", window)
    xdotool("sleep", 0.3, "key", "space")
    assert receiver.until("/fb/level")[-1][1] == 1


@pytest.mark.parametrize(("layout", "keycode", "key"), [("fr", 10, "1"), ("ru", 33, "p")])
def test_keys_that_a_layout_lacks_go_by_their_place(
    desktop, launcher, receiver, layout, keycode, key
):
    need("setxkbmap")
    subprocess.run(["setxkbmap", layout], check=True)
    options = "--level", 1, "--set", f'keys.fire=["{key}"]', "--set", "view.size=400x300"
    launcher.start(*options, "--set", "rules.hurry_seconds=never", *receiver.osc_options)
    receiver.until("/fb/direction")
    focus_the_game()
    xdotool("sleep", 0.3, "key", keycode)
    assert receiver.until("/fb/event/fire")


def test_with_no_sound_card_nothing_is_printed(display, launcher, monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", "/dev/null")
    result = launcher.run("--seconds", 0.5, "--set", "view.size=400x300")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
