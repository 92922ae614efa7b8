"""What a controller can say."""

import re
from typing import NamedTuple

LARGEST_PACKET = 1024
BUTTONS = (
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
)
_LONGEST_TEXT = 64

# Version 1.1.1 of the Android app keeps a slash before the uid.
_MESSAGE = re.compile(
    r"/controller//?(?:(?P<uid>[0-9a-f-]{36})/)?(?P<verb>\w+)(?:/(?P<rest>.*))?", re.DOTALL
)
_STATES = re.compile(f"[01]{{{len(BUTTONS)}}}")


class Join(NamedTuple):
    port: int


class Ping(NamedTuple):
    uid: str
    port: int


class States(NamedTuple):
    uid: str
    held: frozenset[str]


class Text(NamedTuple):
    uid: str
    text: str


class Bye(NamedTuple):
    uid: str


def parse(packet: bytes) -> Join | Ping | States | Text | Bye | None:
    try:
        match = _MESSAGE.fullmatch(packet.decode().rstrip("\r\n\0"))
    except UnicodeDecodeError:
        return None
    if not match:
        return None
    uid, verb, rest = match["uid"], match["verb"], match["rest"] or ""
    port = int(rest) if rest.isascii() and rest.isdigit() and len(rest) <= 5 else 0
    match verb:
        case "new" if not uid and 0 < port < 65536:
            return Join(port)
        case "ping" if uid and 0 < port < 65536:
            return Ping(uid, port)
        case "states" if uid and _STATES.fullmatch(rest):
            return States(
                uid, frozenset(b for b, bit in zip(BUTTONS, rest, strict=True) if bit == "1")
            )
        case "text" if uid:
            return Text(uid, "".join(filter(str.isprintable, rest[:_LONGEST_TEXT])))
        case "kthxbye" if uid:
            return Bye(uid)
    return None
