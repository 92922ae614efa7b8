import logging
import re
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebobble import udp
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import events as ev
from puzzlebobble.progress import Progress
from puzzlebobble.remote.pymlgame import protocol
from puzzlebobble.remote.pymlgame.hub import MOST_CONTROLLERS, ControllerHub
from tests.support.controllers import Controller
from tests.support.games import DOOMED, ONE_SHOT, Driver, of_kind
from tests.support.receivers import Receiver

BIG_POP = "6 6 6 6 6 6 6 6"


class Installation(Driver):
    """A session with a hub on a real socket, and a clock that counts ticks."""

    def __init__(self, stack, pack):
        self._stack = stack
        listener = stack.enter_context(udp.open_socket(udp.LOOPBACK))
        self.address = listener.getsockname()
        self.skipped = 0
        self.hub = ControllerHub(listener, lambda: len(self.seen) / 60 + self.skipped)
        self.progress = Progress()
        venue = Venue(menus=False, unattended=True)
        super().__init__(pack, level=None, venue=venue, progress=self.progress)

    def tick(self, *inputs):
        self.hub.follow(super().tick(*self.hub.poll(), *inputs))

    def join(self):
        controller = self._stack.enter_context(Controller(self.address))
        controller.join(self.tick)
        return controller

    def press(self, controller, button):
        for held in ([button], []):
            controller.hold(*held)
            self.wait(2)

    def press_until(self, controller, screen):
        while self.screen is not screen:
            self.press(controller, "a")


@pytest.fixture
def install():
    with ExitStack() as stack:
        yield lambda pack=None: Installation(stack, pack)


def test_a_controller_starts_aims_swaps_fires_and_pauses(install):
    game = install()
    pad = game.join()
    game.press(pad, "start")
    assert game.screen is Screen.PLAY
    game.seen.clear()
    for button in ("left", "b", "up", "start"):
        game.press(pad, button)
    assert [type(event) for event in game.events[:3]] == [ev.Aimed, ev.Swapped, ev.Fired]
    assert (game.game.aim, game.screen) == (-1, Screen.PAUSE)


def test_joining_twice_gives_the_same_uid_in_both_spellings(install):
    game = install()
    pad = game.join()
    pad.heard()
    pad.send(f"/controller/new/{pad.port}")
    game.tick()
    assert pad.heard() == [f"/uid/{pad.uid}", f"/uuid/{pad.uid}", "/message/Your turn"]
    assert re.fullmatch(r"[0-9a-f-]{36}", pad.uid)


def test_the_android_apps_endless_states_and_extra_slash_fire_once(install):
    game = install()
    pad = game.join()
    game.press(pad, "start")
    game.seen.clear()
    for _ in range(100):
        pad.send(f"/controller//{pad.uid}/states/00001000000000")
        game.wait(3)
    assert len(of_kind(ev.Fired, game.events)) == 1


def test_replies_go_to_the_named_port_and_a_ping_moves_them(install):
    game = install(BIG_POP)
    pad = game.join()
    with Receiver() as elsewhere:
        pad.say(f"ping/{elsewhere.port}")
        game.press_until(pad, Screen.WON)
        assert elsewhere.waiting() == [b"/rumble/225", b"/message/Level clear! Your score: 50090"]


def test_a_loss_rumbles(install):
    game = install(DOOMED)
    pad = game.join()
    game.press_until(pad, Screen.LOST)
    assert "/rumble/700" in pad.heard()


@pytest.mark.parametrize("how", ["left", "timed out"])
def test_a_controller_that_goes_releases_its_keys_and_the_next_takes_over(install, how, caplog):
    caplog.set_level(logging.INFO)
    game = install()
    first, second = game.join(), game.join()
    game.press(first, "start")
    first.hold("left")
    game.wait(20)
    game.skipped += 59
    second.say(f"ping/{second.port}")
    game.tick()
    if how == "left":
        first.say("kthxbye")
    else:
        game.skipped += 2
    game.tick()
    assert game.screen is Screen.TITLE
    game.press(second, "start")
    game.wait(20)
    assert (game.screen, game.game.aim) == (Screen.PLAY, 0)
    assert second.heard()[-2:] == ["/message/You are number 1 in the queue", "/message/Your turn"]
    assert f"controller 127.0.0.1:{first.port} {how}" in caplog.text


def test_the_queue_cannot_steer_and_the_seat_goes_round_after_a_game(install):
    game = install(ONE_SHOT)
    first, second = game.join(), game.join()
    game.press(first, "start")
    game.press(second, "left")
    assert game.game.aim == 0
    game.press_until(first, Screen.TITLE)
    game.press(first, "a")
    assert game.screen is Screen.TITLE
    assert second.heard()[-1] == "/message/Your turn"
    game.press(second, "a")
    assert game.screen is Screen.PLAY


def test_anyone_in_the_queue_can_take_a_seat_that_nobody_uses(install):
    game = install()
    _idle, keen = game.join(), game.join()
    game.until(lambda: game.now.invitation)
    game.press(keen, "x")
    assert (game.screen, game.now.invitation, game.game.shots) == (Screen.PLAY, "", 0)
    assert keen.heard()[-1] == "/message/Your turn"


@pytest.mark.parametrize(
    ("entry", "name"),
    [(["text/k/\x1b[ä9z long"], "KA9"), (["up", "right", "down", "right", "up", "up", "a"], "B9C")],
)
def test_initials_come_by_text_or_by_d_pad(install, entry, name):
    game = install(ONE_SHOT)
    pad = game.join()
    game.press_until(pad, Screen.GAME_OVER)
    assert "Enter your initials" in pad.heard()[-1]
    game.press(pad, "a")  # still firing
    game.wait(60)
    for step in entry:
        pad.say(step) if "/" in step else game.press(pad, step)
    game.tick()
    assert game.now.standing.scores[0].name == name


@pytest.mark.parametrize(
    "junk",
    [
        bytes(1924),
        b"/controller/new/\xff",
        b"/controller/new/0",
        b"/controller/new/99999",
        b"/controller/00000000-0000-4000-8000-000000000000/states/11111111111111",
        "/controller/UID/states/1111",
        "/controller/UID/states/2222222222222x",
        "/controller/UID/states/11111111111111" + "\0" * 1024,
        "/controller/UID/ping/²",
    ],
    ids=range(9),
)
def test_junk_is_ignored(install, junk):
    game = install()
    pad = game.join()
    pad.heard()
    pad.send(junk if isinstance(junk, bytes) else junk.replace("UID", pad.uid))
    game.wait(2)
    assert (game.screen, pad.heard()) == (Screen.TITLE, [])


@given(st.sampled_from(["new", "ping", "states", "text"]), st.binary(max_size=99))
def test_no_bytes_raise_and_text_is_printable(verb, rest):
    message = protocol.parse(f"/controller/{'a' * 36}/{verb}/".encode() + rest)
    assert getattr(message, "text", "").isprintable()


def test_a_flood_of_joins_gets_few_replies(install):
    game = install()
    pad = game.join()
    for _ in range(60):
        for _ in range(50):
            pad.send(f"/controller/new/{pad.port}")
        game.tick()
    assert len(pad.heard()) <= 40 + 10 + 1


def test_a_full_house_keeps_those_who_have_spoken(install):
    game = install()
    pads = []
    for _ in range(MOST_CONTROLLERS):
        pads.append(game.join())
        pads[-1].hold()
        game.skipped += 0.5
    with Controller(game.address) as late:
        late.send(f"/controller/new/{late.port}")
        game.tick()
        assert late.heard() == []
        pads[5].say("kthxbye")
        late.join(game.tick)
