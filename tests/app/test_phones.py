"""The page in real Chromium, with touch."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from puzzlebobble.scripts import BONUS_ROUNDS
from tests.support.processes import eventually, need

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Phone:
    def __init__(self, browser, link, name, size=(390, 760), button="Play", touch=True):
        self.size, self.errors = size, []
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = browser.new_page(viewport=viewport, has_touch=touch, is_mobile=touch)
        self.page.on("pageerror", self.errors.append)
        self.page.add_init_script("navigator.vibrate = (ms) => (window.buzzed = ms)")
        self.page.goto(link)
        self.page.fill("#name", name)
        self.photograph(f"door-{name[:3]}")
        self.page.locator("form").get_by_text(button, exact=True).click()
        self._touch = self.page.context.new_cdp_session(self.page)

    def drag(self, across):
        """From the lower middle to a point ahead, `across` of the way to the right."""
        width, height = self.size
        for kind, x, y in (
            ("Start", 0.4, 0.7),
            ("Move", across, 0.5),
            ("Move", across, 0.4),
            ("End", 0, 0),
        ):
            points = [{"x": x * width, "y": y * height}] * (kind != "End")
            self._touch.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    def seat(self):
        return self.page.evaluate(
            "import('./main.js').then(({match}) => match.seats.get(match.seat))"
        )

    def wait_for(self, condition):
        for _ in range(200):
            if (seat := self.seat()) and condition(seat):
                return seat
            self.page.wait_for_timeout(50)
        raise AssertionError(seat)

    def photograph(self, name):
        if folder := os.environ.get("PHONE_PICTURES"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))


@pytest.fixture
def browser():
    need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*_QUIET, _ONLY_LOOPBACK]
        )


def test_two_phones_play_a_match_to_its_end(launcher, browser):
    rules = (
        "--set",
        "party.rounds=1",
        "--set",
        "rules.shots_per_drop=2",
        "--set",
        "physics.speed=40",
    )
    _, link = launcher.serve("--mode", "versus", *rules)
    ann, bob = Phone(browser, link, "Ann"), Phone(browser, link, "<i>Bob</i>", size=(760, 360))
    expect(ann.page.locator("header b")).to_have_text(["Ann", "<i>Bob</i>"])
    late = Phone(browser, link, "Cy", size=(900, 600), touch=False)
    expect(late.page.locator("#status")).to_have_text("You are number 1 in the queue")
    late.photograph("queue")
    late.page.close()

    before = bob.wait_for(lambda seat: True)
    bob.page.touchscreen.tap(400, 200)
    bob.wait_for(
        lambda seat: (seat["next"], seat["current"]) == (before["current"], before["next"])
    )
    assert bob.seat()["shots"] == "0"
    bob.drag(0.6)
    bob.wait_for(lambda seat: seat["shots"] == "1")
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # as on unlocking
    for shot in range(1, 60):
        ann.wait_for(lambda seat: True)
        ann.drag(0.3)
        seat = ann.wait_for(lambda seat: int(seat["shots"]) >= shot or seat["status"] != "playing")  # noqa: B023
        if shot == 3:
            ann.photograph("upright")
            bob.photograph("sideways")
        if seat["status"] != "playing":
            break
    assert float(seat["angle"]) < -5
    expect(ann.page.locator("#status")).to_have_text("<i>Bob</i> wins the match!", timeout=20_000)
    expect(bob.page.locator("#status")).to_have_text("You win the match!")
    ann.photograph("end")
    assert ann.page.evaluate("window.buzzed") == 500
    assert ann.errors == bob.errors == late.errors == []


def test_a_phone_sees_a_bonus_round_and_taps_it(launcher, browser):
    launcher.start("script", BONUS_ROUNDS[1], "--no-window", "--serve", 0)
    phone = Phone(browser, eventually(lambda: re.search(r"http\S+", launcher.log))[0], "Ann")
    picture = phone.page.locator("#round")
    expect(picture).to_have_js_property("naturalWidth", 640)
    expect(phone.page.locator("#timer")).to_be_visible()
    phone.photograph("bonus")
    for _ in range(60):  # a wrong shell loses, and the right one wins; doing nothing does neither
        picture.tap(position={"x": 195, "y": 160})
        if phone.page.locator("#status").inner_text() in ("You did it!", "Missed it!"):
            break
        phone.page.wait_for_timeout(200)
    else:
        pytest.fail("no tap arrived")
    assert phone.errors == []


def test_a_desktop_plays_with_mouse_and_keys_and_a_wrong_code_is_explained(launcher, browser):
    _, link = launcher.serve()
    desk = Phone(browser, link + "x", "Dee", size=(900, 600), touch=False)
    expect(desk.page.locator("#refusal")).to_have_text("Not let in: wrong code.")
    desk.page.fill("#code", link.partition("=")[2])
    desk.page.keyboard.press("Enter")
    desk.wait_for(lambda seat: seat["name"] == "Dee")
    desk.page.wait_for_timeout(200)
    desk.page.mouse.click(520, 250)
    angle = float(desk.wait_for(lambda seat: seat["shots"] == "1")["angle"])
    assert angle > 5
    desk.page.keyboard.press("ArrowLeft", delay=200)
    desk.wait_for(lambda seat: float(seat["angle"]) < angle)
    desk.page.reload()
    assert desk.wait_for(lambda seat: True)["shots"] == "1"
    desk.photograph("desk")
    watcher = Phone(browser, link, "Eve", button="Just watch")
    expect(watcher.page.locator("header b")).to_have_text(["Dee"])
    watcher.page.get_by_text("Join in").click()
    expect(watcher.page.locator("#status")).to_have_text("You are number 1 in the queue")
    desk.page.evaluate("void window.open(location.href)")
    expect(desk.page.locator("#refusal")).to_have_text("Your game goes on in another tab.")
    assert desk.errors == watcher.errors == []
