"""Musicians' own programs, and the page that they work from."""

import re
import subprocess
import time

import numpy as np

from puzzlebobble.controller.inputs import Pause, Step, Trigger
from puzzlebobble.projection.osc.extras import Extras
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.remote.osc_listener import COMMANDS
from tests.support.games import DOOMED, Driver
from tests.support.processes import ROOT, eventually, need, running
from tests.support.receivers import free_port

POP_AND_DROP = "- - - 6 6 - - -\n - - 2 - - - -"


def documented(heading):
    section = (ROOT / "docs/osc.md").read_text().split(f"## {heading}")[1].split("##")[0]
    return dict(re.findall(r"^\| `(/\S+)` \| ?`?([^|`]*?)`? ?\|", section, re.MULTILINE))


def everything_said():
    player = Driver(f"{POP_AND_DROP}\n\n{DOOMED}", level=None, seed=4, settings={"difficulty": 1})
    for touch, ticks in ((Trigger(), 9), (Pause(), 9), (Pause(), 700), (Trigger(), 9)):
        player.tick(touch)
        player.wait(ticks)
    player.tick(Step(18))
    player.wait(2000)
    tellers = Narrator().messages, Extras().messages
    return [message for snapshot in player.seen for tell in tellers for message in tell(snapshot)]


def test_the_page_lists_every_address_with_its_types():
    tags = {int: "i", float: "f"}
    said = {one[0]: "".join(tags[type(value)] for value in one[1:]) for one in everything_said()}
    sources = "".join(
        path.read_text() for path in (ROOT / "puzzlebobble/projection/osc").glob("*.py")
    )
    assert documented("Messages") == said
    assert set(re.findall(r'"(/[fp]b/[a-z/]+)"', sources)) <= set(said)
    assert set(documented("Commands")) == set(COMMANDS)


def test_the_extras_count_what_happened():
    said = everything_said()
    first = {one[0]: one[1:] for one in reversed(said)}
    assert (first["/pb/cluster"], first["/pb/drop"]) == ((3,), (1,))
    assert [one[1] for one in said if one[0] == "/pb/paused"][:3] == [0, 1, 0]
    dangers = [one[1] for one in said if one[0] == "/pb/danger"]
    assert (min(dangers), max(dangers)) == (0, 1)


def test_oscdump_hears_what_oscsend_plays(launcher):
    need("oscdump", "oscsend")
    port, listen, heard = free_port(), free_port(), launcher.folder / "heard"
    with heard.open("w") as file, running(["oscdump", "-L", str(port)], stdout=file):
        time.sleep(0.3)
        launcher.start("--no-window", "-port", port, "-listen", listen)
        eventually(lambda: "/fb/state/splash" in heard.read_text())
        for words, echo in (
            (["/pb/difficulty", "i", "1"], ""),
            (["/fire"], "/fb/level i 1"),
            (["/pb/aim", "f", "0.25"], "/fb/direction f 0.250000"),
            (["/pb/pause", "T"], "/pb/paused i 1"),
        ):
            subprocess.run(["oscsend", "127.0.0.1", str(listen), *words], check=True)
            eventually(lambda: echo in heard.read_text())  # noqa: B023


def test_the_pure_data_example_makes_sound(launcher):
    need("pd")
    port, patch, sound = free_port(), launcher.folder / "m.pd", launcher.folder / "out.wav"
    text = (ROOT / "examples/marbles.pd").read_text().replace("57120", f"{port} 127.0.0.1")
    recorder = f"#X obj 0 0 writesf~ 2;\n#X msg 0 0 open {sound} \\, start;\n"
    text = re.sub(r"#X obj \d+ \d+ dac~;", recorder.splitlines()[0], text)
    text += f"{recorder.splitlines()[1]}\n#X connect 23 0 26 0;\n#X connect 26 0 22 0;\n"
    patch.write_text(text)

    def loudest():
        return abs(np.frombuffer(sound.read_bytes()[100:][:2_000_000], np.int8)[1::2]).max(
            initial=0
        )

    with running(["pd", "-nogui", "-noaudio", "-nrt", "-noprefs", str(patch)]):
        eventually(sound.exists)
        launcher.start("--no-window", "--bot", "-port", port, "-listen", 0)
        assert eventually(lambda: loudest() > 8)
