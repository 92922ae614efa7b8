import logging
import socket
import threading

import numpy as np
import pytest
from PIL import Image, ImageSequence

from puzzlebobble import udp
from puzzlebobble.errors import InputError
from puzzlebobble.projection.walls import network
from puzzlebobble.projection.walls.wiring import Wiring, shape_of
from puzzlebobble.settings import default_settings, wall_spec
from tests.support.processes import eventually
from tests.support.receivers import Receiver
from tests.support.walls import DECODERS, opened, spec


def noise(width=40, height=16):
    return np.random.default_rng(1).integers(40, 256, (height, width, 3), np.uint8)


@pytest.mark.parametrize("size", [(40, 16), (17, 10), (19, 9), (30, 16), (37, 13), (128, 64)])
@pytest.mark.parametrize("protocol", DECODERS)
def test_a_frame_arrives_whole_and_leaving_blanks_the_wall(wall, protocol, size):
    frame = noise(*size)
    with opened(wall.url(protocol, "?gamma=1&size={}x{}".format(*size))) as sender:
        sender.show(frame)
        datagrams = wall.waiting()
        assert DECODERS[protocol](datagrams) == frame.tobytes()
    assert DECODERS[protocol](wall.waiting()[: len(datagrams)]) == bytes(frame.size)


@pytest.mark.parametrize(
    ("protocol", "at", "values"),
    [("ddp", 1, range(1, 16)), ("artnet", 12, range(1, 256)), ("sacn", 111, range(256))],
)
def test_sequence_numbers_count_and_wrap(wall, protocol, at, values):
    seen = []
    with opened(wall.url(protocol, "?size=8x8")) as sender:
        for _ in range(2 * len(values)):
            sender.show(noise(8, 8))
            seen.append(wall.receive()[at])
    assert seen == [*values, *values]


@pytest.mark.parametrize("protocol", ["artnet", "sacn"])
def test_the_first_universe_can_be_chosen(wall, protocol):
    with opened(wall.url(protocol, "?universe=255")) as sender:
        sender.show(noise())
        assert len(DECODERS[protocol](wall.waiting(), first=255)) == 1920


def test_sacn_says_three_times_that_the_stream_has_ended(wall):
    with opened(wall.url("sacn", "?size=8x8")):
        pass
    assert [datagram[112] for datagram in wall.waiting()] == [0, 0x40, 0x40, 0x40]


@pytest.mark.parametrize(
    ("url", "levels"),
    [
        ("matelight://x", [64, 128, 255]),
        ("ddp://x", [8, 46, 255]),
        ("sacn://x?gamma=1", [64, 128, 255]),
        ("artnet://x?brightness=0.5", [4, 23, 128]),
        ("matelight://x?brightness=0.5", [49, 97, 193]),
    ],
)
def test_gamma_is_applied_exactly_once_and_brightness_is_a_share_of_the_light(url, levels):
    assert (
        list(Wiring(spec(url)).strip(np.full((16, 40, 3), (64, 128, 255), np.uint8))[:3]) == levels
    )


@pytest.mark.parametrize(
    ("query", "x", "y"),
    [
        ("", 2, 1),
        ("mirror=x", 7, 1),
        ("mirror=y", 2, 6),
        ("rotate=90", 8, 2),
        ("rotate=180", 7, 6),
        ("rotate=270", 1, 5),
        ("serpentine", 7, 1),
        ("Rotate=90&MIRROR=X&serpentine=false", 1, 2),
    ],
)
def test_a_pixel_goes_where_the_wiring_needs_it(query, x, y):
    wall = spec(f"ddp://x?size=10x8&{query}")
    width, height, _ = shape_of(wall)
    frame = np.zeros((height, width, 3), np.uint8)
    frame[1, 2] = 255
    assert Wiring(wall).strip(frame).index(255) == 3 * (10 * y + x)


def test_the_config_gives_what_a_url_leaves_out():
    settings = default_settings(wall={"size": "64x32", "fps": 20})
    wall = wall_spec("DDP://WLED.local?fps=50", settings)
    assert (wall.host, wall.port, wall.size, wall.fps) == ("wled.local", 4048, (64, 32), 50)


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("ddp://x?sise=8x8", "did you mean wall.size"),
        ("ddp://x?size=4x4", "each side from 8 to 512"),
        ("ddp://x?brightness=50", "must be a number from 0 to 1"),
        ("ddp://x?gamma=nan", "wall.gamma must be"),
        ("ddp://x?rotate=45", "must be 0 or 90 or 180 or 270"),
        ("ddp://x/size=8x8", r"must go on with \?"),
        ("ddp://[", "wall.urls"),
        ("sacn://x?universe=0", "needs universes 0 to 3"),
        ("artnet://x?universe=32766", "needs universes 32766 to 32769"),
        ("matelight://x?size=256x128", "too large for one matelight datagram"),
        ("nowhere/out.gif", "a folder that exists"),
    ],
)
def test_a_broken_url_is_refused_with_its_cause(url, complaint):
    with pytest.raises(InputError, match=complaint):
        default_settings(wall={"urls": [url]})


@pytest.mark.parametrize("first", [9, 10, 11, 12, 13, 32])
def test_no_mate_light_frame_begins_with_what_the_emulator_would_strip(wall, first):
    with opened(wall.url()) as sender:
        sender.show(np.full((16, 40, 3), first, np.uint8))
    assert abs(int(wall.frame()[0, 0, 0]) - first) <= 5


def test_a_wall_that_is_off_warns_once_and_picks_up(caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    with Receiver() as off:
        url = off.url()
    with opened(url) as sender:
        for _ in range(20):
            sender.show(noise())
        assert caplog.text.count("no wall there") == 1
        monkeypatch.setattr(network, "_BACK_AFTER_SECONDS", 0)
        with Receiver(off.port) as wall:
            sender.show(noise())
            sender.show(noise())
            assert np.array_equal(wall.frame(), noise())
    assert caplog.text.count("the wall is back") == 1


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
        sender.show(noise())
        assert tries == []
        answer.set()
        eventually(lambda: sender.show(noise()) or wall.waiting())
    assert caplog.text.count("cannot find wall.invalid") == 1


def test_several_walls_each_get_their_own_size_and_rate_and_a_gif_is_one(launcher, wall, receiver):
    urls = (
        wall.url(query="?fps=10"),
        receiver.url("ddp", "?size=16x16&fps=40"),
        "out.gif?size=64x32",
    )
    options = [word for url in urls for word in ("--wall", url)]
    assert launcher.run("--no-window", "--bot", "--seconds", 2, *options).returncode == 0
    slow, fast = wall.waiting(), receiver.waiting()
    assert (len(slow[0]), len(fast[0])) == (1924, 10 + 768)
    assert len(fast) > 2 * len(slow)
    with Image.open(launcher.folder / "out.gif") as film:
        assert film.width == 2 * film.height
        assert 500 < sum(frame.info["duration"] for frame in ImageSequence.Iterator(film)) < 3000


def test_the_testcard_has_four_different_corners_and_a_lopsided_letter(launcher, wall):
    result = launcher.run("testcard", wall.url(), "--seconds", 0.3)
    frame = wall.frame()
    assert "red top left" in result.stdout
    corners = frame[[0, 0, -1, -1], [0, -1, 0, -1]].tolist()
    assert corners == [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]]
    letter = (frame[:-2] == 255).all(axis=2)
    assert letter[:, :20].sum() > letter[:, 20:].sum()
    assert letter[:8].sum() > letter[8:].sum()
