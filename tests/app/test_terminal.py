"""Play in a real terminal."""

import shlex
import subprocess

import pytest

from tests.support.processes import command, eventually, need
from tests.support.receivers import Receiver, free_port


class Terminal:
    def __init__(self, socket_path):
        self._tmux = ["tmux", "-u", "-f", "/dev/null", "-S", str(socket_path)]

    def tmux(self, *words):
        return subprocess.check_output([*self._tmux, *words], text=True)

    def start(self, *arguments):
        script = f"trap : INT; {shlex.join(command(*arguments))}; echo status $?; stty -a; sleep 60"
        self.tmux("new-session", "-d", "-x", "100", "-y", "40", "sh", "-c", script)

    def wait_for(self, text):
        return eventually(lambda: text in (seen := self.tmux("capture-pane", "-pe")) and seen)


@pytest.fixture
def terminal(tmp_path_factory):
    need("tmux")
    terminal = Terminal(tmp_path_factory.mktemp("t") / "s")
    yield terminal
    terminal.tmux("kill-server")


def test_with_no_display_the_game_goes_on_in_the_terminal(terminal, receiver):
    terminal.start(*receiver.osc_options)
    seen = terminal.wait_for("UP fire")
    assert "no display" in seen
    assert "\x1b[48;2;" in seen
    terminal.tmux("send-keys", "Space")
    receiver.until("/fb/direction")
    terminal.tmux("send-keys", "Left")
    assert receiver.until("/fb/direction")[-1][1] == pytest.approx(-0.05)
    terminal.tmux("send-keys", ".", "Up")
    assert receiver.until("/fb/event/fire")[-2][1] == pytest.approx(-0.045)

    terminal.tmux("send-keys", "C-c")
    modes = terminal.wait_for("icanon").split()
    assert {"icanon", "echo"} <= set(modes)
    assert modes[modes.index("status") + 1] == "0"
    assert terminal.tmux("display-message", "-p", "#{cursor_flag}") == "1\n"


def test_after_ctrl_z_and_fg_it_takes_keys_again(terminal, receiver):
    terminal.tmux("new-session", "-d", "-x", "100", "-y", "40", "bash", "--norc")
    terminal.tmux("send-keys", shlex.join(command(*receiver.osc_options)), "Enter")
    terminal.wait_for("UP fire")
    terminal.tmux("send-keys", "C-z")
    terminal.wait_for("Stopped")
    assert terminal.tmux("display-message", "-p", "#{cursor_flag}") == "1\n"
    terminal.tmux("send-keys", "fg", "Enter")
    terminal.wait_for("UP fire")
    terminal.tmux("send-keys", "Space")
    assert receiver.until("/fb/level")[-1][1] == 1


def test_the_shipped_controller_plays_a_game(terminal, launcher, receiver):
    port = free_port()
    launcher.start("--no-window", "--controllers", port, *receiver.osc_options)
    receiver.until("/fb/event/new")
    terminal.start("controller", "--port", port)
    terminal.wait_for("message: Your turn")
    terminal.tmux("send-keys", "Enter")
    receiver.until("/fb/state/start")
    terminal.tmux("send-keys", "Space")
    receiver.until("/fb/event/fire")
    terminal.tmux("send-keys", "q")
    eventually(lambda: " left" in launcher.log)


def test_emulate_shows_the_frames_it_is_sent(terminal):
    port = free_port()
    terminal.start("emulate", "--port", port)
    terminal.wait_for("waiting for frames")
    with Receiver() as sender:
        for datagram in (b"junk", b"\xff\0\0" * 640 + bytes(4)):
            sender.socket.sendto(datagram, ("127.0.0.1", port))
    assert "48;2;255;0;0m" in terminal.wait_for("frames from 127.0.0.1")
