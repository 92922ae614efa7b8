"""From a frame's bytes, in the order of the strip, to datagrams."""

import struct
from collections.abc import Callable, Iterator
from uuid import uuid4

from puzzlebobble.settings.wall_url import UNIVERSE_BYTES

_DDP_BYTES = 1440
# Zero means "no checksum". The wall drops a true one; pymlgame's emulator insists on four bytes.
MATE_LIGHT_TRAILER = bytes(4)
_SENDER = uuid4().bytes

# From the pixels, the number of frames sent before, the first universe, and whether it is the end.
type Encoder = Callable[[bytes, int, int, bool], Iterator[bytes]]


def matelight(pixels: bytes, _count: int, _first: int, _last: bool) -> Iterator[bytes]:
    if pixels[:1].isspace():  # the emulator strips white space, then drops the short frame
        pixels = bytes([14 if pixels[0] < 32 else 33]) + pixels[1:]
    yield pixels + MATE_LIGHT_TRAILER


def ddp(pixels: bytes, count: int, _first: int, _last: bool) -> Iterator[bytes]:
    offsets = range(0, len(pixels), _DDP_BYTES)
    for sequence, offset in enumerate(offsets, count * len(offsets)):
        data = pixels[offset : offset + _DDP_BYTES]
        flags = 0x41 if offset == offsets[-1] else 0x40  # the last one says to show the frame
        yield struct.pack(">4BIH", flags, sequence % 15 + 1, 0x0B, 1, offset, len(data)) + data


def artnet(pixels: bytes, count: int, first: int, _last: bool) -> Iterator[bytes]:
    head = b"Art-Net\0\x00\x50\x00\x0e" + bytes([count % 255 + 1, 0])
    for universe, data in _universes(pixels, first):
        data += bytes(len(data) % 2)
        yield head + universe.to_bytes(2, "little") + len(data).to_bytes(2) + data


def sacn(pixels: bytes, count: int, first: int, last: bool) -> Iterator[bytes]:
    options = 0x40 if last else 0  # the stream has ended
    for universe, data in _universes(pixels, first):
        size = 0x7000 + 126 + len(data)  # each layer gives flags and the length from there on
        yield (
            struct.pack(
                ">HH12sHI16sHI64sBHBBHHBBHHHB",
                *(16, 0, b"ASC-E1.17", size - 16, 4, _SENDER),
                *(size - 38, 2, b"puzzlebobble", 100, 0, count % 256, options, universe),
                *(size - 115, 2, 0xA1, 0, 1, len(data) + 1, 0),
            )
            + data
        )


def _universes(pixels: bytes, first: int) -> Iterator[tuple[int, bytes]]:
    offsets = range(0, len(pixels), UNIVERSE_BYTES)
    return enumerate((pixels[offset : offset + UNIVERSE_BYTES] for offset in offsets), first)


ENCODERS: dict[str, Encoder] = {
    encode.__name__: encode for encode in (matelight, ddp, artnet, sacn)
}
