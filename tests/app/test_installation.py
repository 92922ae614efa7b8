"""The unattended game in its own process."""

import logging
import signal
import socket
import time

import pytest

from puzzlebobble.app.links import Links
from puzzlebobble.app.stage import open_stage
from puzzlebobble.cli.logs import Log
from puzzlebobble.projection.walls import stream
from puzzlebobble.settings import default_settings
from tests.support.controllers import Controller
from tests.support.processes import eventually
from tests.support.receivers import Receiver, free_port


def test_the_wall_plays_by_itself_until_a_visitor_takes_over(launcher, wall, receiver):
    port = free_port()
    launcher.start(
        "--no-window", "--wall", wall.url(), "--controllers", port, *receiver.osc_options
    )
    receiver.until("/fb/event/fire")
    assert wall.frame().any()
    with Controller(("127.0.0.1", port)) as pad:
        pad.join()
        pad.hold("a")
        receiver.until("/fb/state/start")
        assert ("/fb/level", 1) in receiver.until("/fb/direction")
        pad.hold("right")
        assert receiver.until("/fb/direction")[-1][1] > 0
        assert f"controller 127.0.0.1:{pad.port} joined" in launcher.log


def test_after_a_suspend_there_is_no_burst(launcher, wall, receiver):
    options = "--level", 1, "--set", "rules.hurry_seconds=3", "--wall", wall.url()
    game = launcher.start("--no-window", *options, *receiver.osc_options)
    receiver.until("/fb/direction")
    game.send_signal(signal.SIGSTOP)
    time.sleep(3.2)
    wall.waiting()
    game.send_signal(signal.SIGCONT)
    woke = time.monotonic()
    time.sleep(0.2)
    frames, heard = len(wall.waiting()), b"".join(receiver.waiting())
    assert frames <= (time.monotonic() - woke) * 30 + 3
    assert b"/fb/event/fire" not in heard
    wall.frame()


def test_several_osc_targets_hear_the_same_and_pb_steers(launcher, receiver):
    with Receiver() as second:
        options = "--level", 1, "--osc-target", f"localhost:{second.port}"
        launcher.start("--no-window", *options, *receiver.osc_options)
        assert receiver.until("/pb/paused") == second.until("/pb/paused")
    receiver.answer("/pb/aim", -0.5)
    receiver.until("/fb/direction", -0.5)
    receiver.answer("/pb/pause", 1)
    receiver.until("/pb/paused", 1)


@pytest.mark.parametrize(("lan", "interface"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_listeners_stay_on_loopback_unless_asked(monkeypatch, lan, interface):
    bound = []
    monkeypatch.setattr(socket.socket, "bind", lambda _, address: bound.append(address))
    links = Links()
    links.apply(default_settings(lan=lan, controllers={"port": 1338}))
    links.close()
    assert bound == [(interface, 57180), (interface, 1338)]


def test_a_wall_elsewhere_with_controllers_gets_the_lan_hint(monkeypatch, caplog):
    monkeypatch.setattr(stream.WallStream, "show_on", lambda *_: None)  # so nothing is sent
    wanted = {"wall": {"urls": "ddp://192.0.2.1"}, "controllers": {"port": free_port()}}
    with open_stage(default_settings(osc={"enabled": False}, **wanted), window=False) as stage:
        stage.start_walls()
    assert "add --lan" in caplog.text


def test_a_seat_that_no_controller_can_reach_is_pointed_out(caplog):
    wanted = {"mode": "versus", "party": {"seats": ["controller", "easy"]}}
    with open_stage(default_settings(osc={"enabled": False}, **wanted), window=False):
        assert "add --controllers" in caplog.text


def test_a_port_that_a_saved_config_cannot_have_changes_nothing(launcher, receiver):
    config = launcher.folder / "mine.toml"
    config.write_text("")
    launcher.start("--no-window", "--config", config, *receiver.osc_options)
    receiver.until("/fb/state/splash")
    config.write_text(f"controllers.port = {receiver.port}")
    eventually(lambda: "keeping the last good settings" in launcher.log)
    receiver.answer("/fire")
    receiver.until("/fb/state/start")


def test_the_log_cannot_be_flooded(capsys):
    log = Log()
    for number in range(5000):
        log.handle(logging.makeLogRecord({"name": "hub", "msg": "joined", "created": number / 50}))
    log.handle(logging.makeLogRecord({"name": "wall", "msg": "gone", "created": 100}))
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) <= 72
    assert lines[-1].startswith("puzzlebobble: gone (after")
