"""Receivers for each wall protocol, written from its specification."""

import struct
from contextlib import closing

from sacn.messages.data_packet import DataPacket

from puzzlebobble.projection.walls.network import NetworkWall
from puzzlebobble.settings import default_settings, wall_spec


def spec(url):
    return wall_spec(url, default_settings())


def opened(url):
    return closing(NetworkWall(spec(url)))


def matelight(datagrams):
    (datagram,) = datagrams
    assert datagram[-4:] == bytes(4)
    return datagram[:-4]


def ddp(datagrams):
    strip = b""
    for datagram in datagrams:
        flags, sequence, kind, device, offset, length = struct.unpack(">4BIH", datagram[:10])
        assert flags == (0x41 if datagram is datagrams[-1] else 0x40)
        assert (kind, device, offset, length) == (0x0B, 1, len(strip), len(datagram) - 10)
        assert 1 <= sequence <= 15
        assert length <= 1440
        strip += datagram[10:]
    return strip


def artnet(datagrams, first=0):
    strip = b""
    for universe, datagram in enumerate(datagrams, first):
        assert datagram[:12] == b"Art-Net\0\x00\x50\x00\x0e"
        assert datagram[12] > 0
        assert int.from_bytes(datagram[14:16], "little") == universe
        length = int.from_bytes(datagram[16:18])
        assert (length % 2, length) == (0, len(datagram) - 18)
        assert length == 510 or datagram is datagrams[-1]
        strip += datagram[18 : 18 + length // 3 * 3]
    return strip


def sacn(datagrams, first=1):
    """Through the `sacn` library's own parser."""
    strip = b""
    for universe, datagram in enumerate(datagrams, first):
        packet = DataPacket.make_data_packet(datagram)
        assert (packet.universe, packet.priority, packet.dmxStartCode) == (universe, 100, 0)
        for start in (16, 38, 115):
            assert int.from_bytes(datagram[start : start + 2]) == 0x7000 | len(datagram) - start
        length = int.from_bytes(datagram[123:125]) - 1
        assert length == len(datagram) - 126
        assert length == 510 or datagram is datagrams[-1]
        strip += bytes(packet.dmxData[:length])
    return strip


DECODERS = {decode.__name__: decode for decode in (matelight, ddp, artnet, sacn)}
