import os
import subprocess

import pytest
from hypothesis import settings

from tests.support.processes import Launcher, eventually, need, running, start_xvfb
from tests.support.receivers import Receiver

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real home folder, display or sound card."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    for name in ["DISPLAY", "WAYLAND_DISPLAY", *(n for n in os.environ if n.startswith("XDG_"))]:
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def launcher(tmp_path):
    with Launcher(tmp_path) as launcher:
        yield launcher


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def wall():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def display(monkeypatch):
    with start_xvfb() as name:
        monkeypatch.setenv("DISPLAY", name)
        yield name


@pytest.fixture
def desktop(display):
    need("openbox", "xprop")
    with running(["openbox"], stderr=subprocess.DEVNULL):
        query = ["xprop", "-root", "_NET_SUPPORTING_WM_CHECK"]
        eventually(lambda: b"window id" in subprocess.check_output(query))
        yield
