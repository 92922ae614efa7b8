"""A PyMLGame controller on loopback."""

from tests.support.receivers import Receiver

ORDER = [
    "up",
    "down",
    "left",
    "right",
    "a",
    "b",
    "x",
    "y",
    "start",
    "select",
    "r1",
    "r2",
    "l1",
    "l2",
]


class Controller(Receiver):
    def __init__(self, game):
        super().__init__()
        self._game = game
        self.uid = None

    def send(self, message):
        self.socket.sendto(message.encode() if isinstance(message, str) else message, self._game)

    def say(self, words):
        self.send(f"/controller/{self.uid}/{words}")

    def join(self, wait=lambda: None):
        self.send(f"/controller/new/{self.port}")
        wait()
        self.uid = self.receive(5).decode().removeprefix("/uid/")

    def hold(self, *buttons):
        self.say("states/" + "".join(str(int(button in buttons)) for button in ORDER))

    def heard(self):
        return [datagram.decode() for datagram in self.waiting()]
