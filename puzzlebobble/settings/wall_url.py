"""The URLs that name LED walls."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from puzzlebobble.settings.schema import HOST_PATTERN

TERMINAL = "terminal"
DEFAULT_PORTS = {"matelight": 1337}


class WallUrl(NamedTuple):
    protocol: str
    host: str = ""
    port: int = 0

    def __str__(self) -> str:
        return f"{self.protocol}://{self.host}:{self.port}" if self.host else self.protocol


def parse_wall_url(text: str) -> WallUrl:
    if text.strip().lower() == TERMINAL:
        return WallUrl(TERMINAL)
    url = urlsplit(text.strip())
    if url.scheme not in DEFAULT_PORTS:
        raise ValueError("names no wall; write matelight://HOST[:PORT] or terminal")
    if not re.match(HOST_PATTERN, url.hostname or "") or url.username is not None:
        raise ValueError(f"needs a host name or an IPv4 address after {url.scheme}://")
    if url.path.strip("/") or url.query or url.fragment:
        raise ValueError("must end after the host and port")
    try:
        port = DEFAULT_PORTS[url.scheme] if url.port is None else url.port
    except ValueError:
        port = 0
    if not port:
        raise ValueError("needs a port from 1 to 65535")
    return WallUrl(url.scheme, url.hostname or "", port)
