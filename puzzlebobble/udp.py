"""UDP that never blocks and never raises while the game runs."""

import logging
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address
from threading import Event, Thread

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
LOOK_UP_SECONDS = 5.0
_LONGEST_DRAIN = 0.001


def open_socket(host: str | None = None, port: int = 0) -> socket.socket:
    """A non-blocking socket, bound if `host` is given."""
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.setblocking(False)
    try:
        if host is not None:
            udp.bind((host, port))
    except OSError:
        udp.close()
        raise
    return udp


def interface(*, lan: bool) -> str:
    return "0.0.0.0" if lan else LOOPBACK


def own_address() -> str:
    """The one that other machines on the network reach this one by. Connecting sends nothing."""
    with open_socket() as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def drain(udp: socket.socket, largest: int) -> Iterator[tuple[bytes, str]]:
    """Waiting datagrams of up to `largest` bytes, each with its sender's address.

    It stops after a millisecond, so that a flood cannot slow the game.
    """
    deadline = time.perf_counter() + _LONGEST_DRAIN
    while time.perf_counter() < deadline:
        try:
            data, (sender, _port) = udp.recvfrom(largest + 1)
        except BlockingIOError:
            return
        except OSError:
            continue  # Windows reports closed peers and oversized datagrams here
        if len(data) <= largest:
            yield data, sender


def literal_address(host: str) -> IPv4Address | None:
    """`host` as an address, if that takes no look-up."""
    try:
        return IPv4Address(LOOPBACK if host == "localhost" else host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = literal_address(host)
    return bool(address and address.is_loopback)


class Peer:
    """A host whose name is looked up in the background, again and again, as it may come or move."""

    def __init__(self, host: str, label: str) -> None:
        literal = literal_address(host)
        self.address = None if literal is None else str(literal)
        self.looking = literal is None  # until the first look-up has ended, either way
        self._closed = Event()
        if self.looking:
            # A daemon, because nothing can interrupt a look-up and it must not hold up the exit.
            Thread(target=self._look_up, args=(host, label), daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _look_up(self, host: str, label: str) -> None:
        while not self._closed.is_set():
            try:
                address = socket.gethostbyname(host)
            except OSError as error:
                if self.looking:
                    log.warning(
                        "%s: cannot find %s (%s); still trying", label, host, error.strerror
                    )
            else:
                if self.address is None and not self.looking:
                    log.info("%s: found %s at %s", label, host, address)
                self.address = address
            self.looking = False
            self._closed.wait(LOOK_UP_SECONDS)
