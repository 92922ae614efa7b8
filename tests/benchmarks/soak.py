"""Memory over 48 simulated hours of attract mode, with controllers coming and going.

It takes most of an hour, so it runs only when named. Linux only.
"""

import os
import sys
from random import Random

from puzzlebobble import udp
from puzzlebobble.app.osc_link import OscLink
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.session import Session
from puzzlebobble.packs import load_pack
from puzzlebobble.progress import Progress, data_folder
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.osc.extras import Extras
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.remote.pymlgame.hub import ControllerHub
from puzzlebobble.settings import default_settings
from tests.benchmarks.installation import memory
from tests.benchmarks.measure import Limit
from tests.support.controllers import Controller
from tests.support.receivers import Receiver
from tests.support.walls import opened

_HOUR = 60 * 60 * 60


def visitor(address, random):
    """Joins, plays at random for a while, and leaves with or without a word. One step a tick."""
    with Controller(address) as pad:
        pad.send(f"/controller/new/{pad.port}")
        yield
        pad.uid = pad.receive().decode().removeprefix("/uid/")
        for _ in range(random.randrange(400)):
            pad.hold(random.choice(["left", "right", "a", "b", None]))
            yield from range(15)
        if random.random() < 0.5:
            pad.say("kthxbye")
    yield from range(random.randrange(_HOUR // 6))


def results():
    random, sizes, blocks, tick = Random(1), [], [], 0
    with Receiver() as sink, udp.open_socket(udp.LOOPBACK) as port, opened(sink.url()) as wall:
        settings = default_settings(osc={"port": sink.port, "listen": 0})
        links = (
            ControllerHub(port, lambda: tick / 60),
            OscLink(settings, [Narrator().messages, Extras().messages]),
        )
        progress = Progress(data_folder() / "records.json")
        session = Session(load_pack(), settings, 1, progress=progress, venue=Venue(False, True))
        visits = (step for _ in range(10**6) for step in visitor(port.getsockname(), random))
        for tick, _ in zip(range(48 * _HOUR + 1), visits, strict=False):
            snapshot = session.tick([one for link in links for one in link.poll()])
            for link in links:
                link.follow(snapshot)
            if tick % 2:
                wall.show(paint(snapshot))
            if tick % _HOUR == 0:
                sizes.append(memory(os.getpid()))
                blocks.append(sys.getallocatedblocks())  # tells a leak from a fragmented heap
    print("MiB by the hour:", *(f"{size:.0f}" for size in sizes))
    print("Python allocations by the hour:", *blocks)
    yield Limit("Memory gained from hour 12 to hour 24", sizes[24] - sizes[12], 2, "MiB")
    yield Limit("Memory gained from hour 24 to hour 48", sizes[48] - sizes[24], 2, "MiB")
