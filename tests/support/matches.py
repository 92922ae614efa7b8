"""A host and its clients in one process, joined by lists instead of sockets."""

from puzzlebobble.controller.director import Venue
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match import wire
from puzzlebobble.remote.match.host import Host
from puzzlebobble.remote.match.mirror import Mirror
from tests.support.games import Driver


def envelope(payload, request=""):
    (packed,) = wire.pack([payload])
    return wire.encode(wire.Header("", 0, request), packed, "requests")


def copied_boards(mirror):
    seats = {int(seat["board"]): seat for seat in mirror.seats.values()}
    return [
        one.tick(seats[z], None, running=True).game.board for z, one in enumerate(mirror.boards)
    ]


class Peer:
    def __init__(self, host, address="127.0.0.1"):
        self.address, self.host = address, host
        self.mirror = Mirror()
        self.traffic = []
        self.closed = self.deaf = False
        host.connect(self)

    def send(self, message):
        self.traffic.append(message)
        if not self.deaf and not self.mirror.hear(wire.decode(message)):
            self.ask(m.RequestState())

    def close(self):
        self.closed = True

    def ask(self, payload, request=""):
        self.mirror.refusal = None
        self.host.hear(self, envelope(payload, request))
        return self.mirror.refusal


class Hosting(Driver):
    def __init__(self, pack=None, **settings):
        self.host, self.skipped = None, 0
        super().__init__(pack, settings=settings, venue=Venue(False, link="http://127.0.0.1:1/"))

    def tick(self, *inputs):
        self.host = self.host or Host(self.settings, lambda: len(self.seen) / 60 + self.skipped)
        self.host.follow(super().tick(*self.host.poll(), *inputs))
        return self.now

    def join(self, name="Ann", role="player", resume=""):
        peer = Peer(self.host)
        peer.ask(m.JoinGame(role, 1, name, "" if resume else self.host.code, resume), "join")
        self.tick()
        return peer

    @property
    def boards(self):
        return [table.game.board for table in self.now.tables]
