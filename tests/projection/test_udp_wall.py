import logging
import socket
import threading
from contextlib import closing

import numpy as np
import pytest

from puzzlebobble import udp
from puzzlebobble.projection import matelight, udp_wall
from puzzlebobble.projection.walls import open_wall
from puzzlebobble.settings.wall_url import parse_wall_url
from tests.support.processes import eventually
from tests.support.receivers import Receiver

FRAME = np.random.default_rng(1).integers(40, 256, (16, 40, 3), np.uint8)


def opened(url):
    return closing(open_wall(parse_wall_url(url)))


def test_a_frame_arrives_row_by_row(wall):
    with opened(wall.url()) as sender:
        sender.show(FRAME)
    assert np.array_equal(wall.frame(), FRAME)


@pytest.mark.parametrize("first", [9, 10, 11, 12, 13, 32])
def test_no_frame_begins_with_what_the_emulator_would_strip(first):
    (datagram,) = matelight.encode(np.full_like(FRAME, first))
    assert len(datagram.strip()) == 1924
    assert abs(datagram[0] - first) <= 5


def test_a_wall_that_is_off_warns_once_and_picks_up(caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    with Receiver() as off:
        url = off.url()
    with opened(url) as sender:
        for _ in range(20):
            sender.show(FRAME)
        assert caplog.text.count("no wall there") == 1
        monkeypatch.setattr(udp_wall, "_BACK_AFTER_SECONDS", 0)
        with Receiver(off.port) as wall:
            sender.show(FRAME)
            sender.show(FRAME)
            assert np.array_equal(wall.frame(), FRAME)


def test_a_name_that_does_not_resolve_warns_once_and_never_blocks(wall, caplog, monkeypatch):
    answer, tries = threading.Event(), []

    def look_up(_name):
        answer.wait(20)
        tries.append(1)
        if len(tries) < 4:
            raise socket.gaierror(-2, "Name or service not known")
        return "127.0.0.1"

    monkeypatch.setattr(socket, "gethostbyname", look_up)
    monkeypatch.setattr(udp, "LOOK_UP_SECONDS", 0.01)
    with opened(f"matelight://wall.invalid:{wall.port}") as sender:
        sender.show(FRAME)
        assert tries == []
        answer.set()
        eventually(lambda: sender.show(FRAME) or wall.waiting())
    assert caplog.text.count("cannot find wall.invalid") == 1
