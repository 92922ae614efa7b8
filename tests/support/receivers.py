"""Real UDP peers on loopback."""

import socket
import time

import numpy as np
from pythonosc.osc_message import OscMessage
from pythonosc.osc_message_builder import build_msg


def free_port():
    with Receiver() as spare:
        return spare.port


class Receiver:
    def __init__(self, port=0):
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 22)
        self.socket.bind(("127.0.0.1", port))
        self.port = self.socket.getsockname()[1]
        self.sender = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def url(self, protocol="matelight", query=""):
        return f"{protocol}://127.0.0.1:{self.port}{query}"

    @property
    def osc_options(self):
        return "-port", self.port, "-listen", 0

    def receive(self, seconds=20):
        self.socket.settimeout(seconds)
        datagram, self.sender = self.socket.recvfrom(65536)
        return datagram

    def waiting(self):
        found = []
        try:
            while True:
                found.append(self.receive(0))
        except BlockingIOError:
            return found

    def frame(self):
        """The next Mate Light frame, as both the wall's server and pymlgame's emulator want it."""
        datagram = self.receive()
        assert len(datagram.strip()) == len(datagram) == 1924
        assert datagram[1920:] == bytes(4)
        return np.frombuffer(datagram[:1920], np.uint8).reshape(16, 40, 3)

    def message(self):
        message = OscMessage(self.receive())
        return message.address, *message.params

    def until(self, address, *arguments):
        """The OSC messages up to and including the first that begins so."""
        deadline = time.monotonic() + 30
        heard = [self.message()]
        while heard[-1][: 1 + len(arguments)] != (address, *arguments):
            assert time.monotonic() < deadline, f"no {address} in {heard[-20:]}"
            heard.append(self.message())
        return heard

    def answer(self, address, *arguments):
        self.socket.sendto(build_msg(address, arguments).dgram, self.sender)
