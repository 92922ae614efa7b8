"""The server in its own process, with real clients."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import closing
from urllib.request import urlopen

import aiohttp
import pytest

from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match import server, site
from puzzlebobble.settings import default_settings
from tests.support.controllers import Controller
from tests.support.games import Driver, random_board
from tests.support.matches import envelope
from tests.support.processes import ROOT, eventually, focus_the_game, need, running, xdotool
from tests.support.receivers import Receiver, free_port


def test_a_second_computer_joins_plays_and_is_told_of_the_end(launcher, receiver, display):
    host, link = launcher.serve("--mode", "versus", "--seats", "guest,easy", *receiver.osc_options)
    with Receiver() as own:
        guest = launcher.start(
            "join", link, "--name", "Zoë", "--set", "view.size=640x360", *own.osc_options
        )
        own.until("/fb/direction")
        focus_the_game()
        xdotool("keydown", "Left")
        receiver.until("/fb/direction", -1.0)
        xdotool("keyup", "Left", "key", "Up")
        assert receiver.until("/fb/bubble/spawn")[-1] == own.until("/fb/bubble/spawn", 38)[-1]
    host.terminate()
    assert guest.wait(20) == 0
    assert "Zoë joined from 127.0.0.1" in launcher.log
    assert "The host has ended the game." in launcher.log


def test_a_guest_leaves_only_at_the_second_press(launcher, receiver, display):
    _, link = launcher.serve("--mode", "versus", "--seats", "guest,easy", *receiver.osc_options)
    with Receiver() as own:
        guest = launcher.start("join", link, "--set", "view.size=640x360", *own.osc_options)
        own.until("/fb/direction")
        focus_the_game()
        xdotool("key", "Escape", "key", "Up")
        receiver.until("/fb/bubble/spawn", 38)
        assert guest.poll() is None
        xdotool("key", "Escape", "key", "Escape")
    assert guest.wait(20) == 0


def test_join_says_what_is_wrong(launcher):
    _, link = launcher.serve()
    for url, status, complaint in (
        (link + "x", 2, "the host refused: wrong code"),
        (link.partition("?")[0], 2, "give the host's whole link"),
    ):
        result = launcher.run("join", url, "--no-window")
        assert (result.returncode, complaint in result.stderr) == (status, True), result.stderr
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = launcher.run("join", f"127.0.0.1:{deaf.getsockname()[1]}/?code=x", "--no-window")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)


def test_the_example_client_plays(launcher):
    _, link = launcher.serve()
    words = [sys.executable, ROOT / "examples/client.py", link]
    with running(words, stdout=subprocess.PIPE, text=True) as client:
        assert any("'shots': '1'" in line for line in client.stdout)


def test_foreign_origins_and_oversized_messages_are_refused(launcher):
    _, link = launcher.serve()
    address = link.partition("?")[0] + "ws"

    async def knock():
        async with aiohttp.ClientSession() as http:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await http.ws_connect(address, origin="http://elsewhere.example")
            async with http.ws_connect(address) as line:
                await line.send_str("{")
                assert "bad_request" in await line.receive_str()
                await line.send_str("x" * 20_000)
                assert (await line.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    asyncio.run(knock())
    assert launcher.log.count("\n") == 1


def test_a_client_that_stops_reading_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "_LONGEST_BACKLOG", 1 << 20)
    player = Driver(str(random_board(1, 40, 30)))

    async def serve():
        with closing(server.MatchServer(0, default_settings())) as host:
            host.follow(player.now)
            await asyncio.sleep(0.1)
            port, code = re.search(r":(\d+)/\?code=(.*)", host.link).groups()
            async with aiohttp.ClientSession() as http:
                line = await http.ws_connect(f"http://127.0.0.1:{port}/ws", autoclose=False)
                await line.send_bytes(envelope(m.JoinGame("observer", 1, "", code)))
                for ticks in range(400):
                    await asyncio.sleep(0.002)
                    host.poll()
                    host.follow(player.now)  # each starts the level again: 150 kB
                    if ticks > 5 and not host._lines:
                        break
                remaining = len(host._lines)
        await asyncio.sleep(0.1)
        return remaining

    assert asyncio.run(serve()) == 0


def test_controllers_are_given_sounds_to_download_and_play(launcher):
    port = free_port()
    launcher.serve("--controllers", port, "--level", 1)
    with Controller(("127.0.0.1", port)) as pad:
        pad.join()
        pad.hold("a")
        heard = []
        eventually(lambda: heard.extend(pad.heard()) or "/play/fire.wav" in heard)
    url = next(one for one in heard if one.endswith("/fire.wav")).removeprefix("/download/")
    with urlopen(url) as sound:
        assert sound.read(4) == b"RIFF"


def test_the_qr_code_on_the_screen_holds_the_link(launcher):
    need("zbarimg")
    result = launcher.run("--serve", 0, "--no-window", "--seconds", 0, "--screenshot", "qr.png")
    scanned = subprocess.run(
        ["zbarimg", "-q", "--raw", "--nodbus", "qr.png"],
        cwd=launcher.folder,
        capture_output=True,
        text=True,
    )
    assert scanned.stdout.strip() == re.search(r"http\S+", result.stdout)[0]


def test_the_page_is_small_and_fetches_nothing_from_elsewhere():
    files = site.files()
    assert sum(map(len, files.values())) < 150_000
    assert not any(
        b"://" in text for name, text in files.items() if name.endswith(("js", "css", "html"))
    )
