"""The URLs that name LED walls. After a `?` they may give any `wall.` setting for one wall."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from msgspec.structs import replace

from puzzlebobble.settings.schema import HOST_PATTERN, WallSettings, parse_size

TERMINAL, GIF = "terminal", "gif"
MATE_LIGHT_GAMMA = 2.5  # pictures are drawn for it
UNIVERSE_BYTES = 510  # 170 pixels: one is never split
WALL_SIDES = 8, 512
_LARGEST_DATAGRAM = 65_507


class _Protocol(NamedTuple):
    port: int
    own_gamma: float = 1  # that the wall applies by itself
    universes: range | None = None


_PROTOCOLS = {
    "matelight": _Protocol(1337, own_gamma=MATE_LIGHT_GAMMA),
    "ddp": _Protocol(4048),
    "artnet": _Protocol(6454, universes=range(1 << 15)),
    "sacn": _Protocol(5568, universes=range(1, 64_000)),
}


class WallSpec(NamedTuple):
    protocol: str
    host: str  # for a GIF, its path
    port: int
    size: tuple[int, int]  # as it is wired
    fps: int
    layout: str
    brightness: float
    gamma: float
    own_gamma: float
    rotate: int
    mirror: str
    serpentine: bool
    universe: int

    def __str__(self) -> str:
        return f"{self.protocol}://{self.host}:{self.port}" if self.port else self.host or TERMINAL


def parse_wall(
    url: str, settings: WallSettings, check: Callable[[str, object], object]
) -> WallSpec:
    """Raises `ValueError` with the cause."""
    place, _, query = url.strip().partition("?")
    protocol, host, port = _parse_place(place)
    for name, text in parse_qsl(query.lower(), keep_blank_values=True):
        if name == "urls":
            raise ValueError("cannot hold other walls")
        try:
            settings = replace(settings, **{name: check(f"wall.{name}", text or "true")})
        except ValueError as error:
            raise ValueError(f"has a fault: {error}") from None
    _, own_gamma, universes = _PROTOCOLS.get(protocol, _Protocol(0))
    size = parse_size(settings.size, *WALL_SIDES)
    first = settings.universe
    if first == "auto":
        first = universes[0] if universes else 0
    last = first + math.ceil(3 * math.prod(size) / UNIVERSE_BYTES) - 1
    if universes and not (first in universes and last in universes):
        known = f"{protocol} has {universes[0]} to {universes[-1]}"
        raise ValueError(f"needs universes {first} to {last}, but {known}")
    if protocol == "matelight" and 3 * math.prod(size) + 4 > _LARGEST_DATAGRAM:
        raise ValueError("is too large for one matelight datagram; use ddp")
    return WallSpec(
        *(protocol, host, port, size, settings.fps, settings.layout, settings.brightness),
        gamma=MATE_LIGHT_GAMMA / own_gamma if settings.gamma == "auto" else settings.gamma,
        own_gamma=own_gamma,
        rotate=settings.rotate,
        mirror=settings.mirror,
        serpentine=settings.serpentine,
        universe=first,
    )


def _parse_place(text: str) -> tuple[str, str, int]:
    if text.lower() == TERMINAL:
        return TERMINAL, "", 0
    if text.lower().endswith(".gif") and "://" not in text:
        path = Path(text).expanduser()
        if not path.parent.is_dir() or path.is_dir():
            raise ValueError("must be a file in a folder that exists")
        return GIF, str(path), 0
    url = urlsplit(text)
    if url.scheme not in _PROTOCOLS:
        schemes = ", ".join(f"{name}://HOST" for name in _PROTOCOLS)
        raise ValueError(f"names no wall; write {schemes}, FILE.gif or terminal")
    if not re.match(HOST_PATTERN, url.hostname or "") or url.username is not None:
        raise ValueError(f"needs a host name or an IPv4 address after {url.scheme}://")
    if url.path.strip("/") or url.fragment:
        raise ValueError("must go on with ? after the host and port, as in ?size=64x32")
    try:
        port = _PROTOCOLS[url.scheme].port if url.port is None else url.port
    except ValueError:
        port = 0
    if not port:
        raise ValueError("needs a port from 1 to 65535")
    return url.scheme, url.hostname or "", port
