"""The Mate Light protocol: one datagram a frame."""

import numpy as np

from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led import FRAME_BYTES, HEIGHT, WIDTH

# Zero means "no checksum". The wall drops a true one; pymlgame's emulator insists on four bytes.
_TRAILER = bytes(4)
DATAGRAM_BYTES = FRAME_BYTES + len(_TRAILER)


def encode(frame: Pixels) -> list[bytes]:
    datagram = frame.tobytes() + _TRAILER
    if datagram[:1].isspace():  # the emulator strips white space, then drops the short frame
        datagram = bytes([14 if datagram[0] < 32 else 33]) + datagram[1:]
    return [datagram]


def decode(datagram: bytes) -> Pixels | None:
    """The frame, or None for a datagram that the wall would not show."""
    if len(datagram) < FRAME_BYTES or datagram[FRAME_BYTES:DATAGRAM_BYTES] not in (b"", _TRAILER):
        return None
    return np.frombuffer(datagram, np.uint8, FRAME_BYTES).reshape(HEIGHT, WIDTH, 3)
