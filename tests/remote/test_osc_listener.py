import socket
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pythonosc.osc_message_builder import build_msg

from puzzlebobble import udp
from puzzlebobble.controller.inputs import (
    Exchange,
    Pause,
    SetDifficulty,
    Step,
    Sweep,
    Trigger,
    TurnTo,
)
from puzzlebobble.remote.osc_listener import OscListener

FIRE = build_msg("/fire", []).dgram


def bundle(*elements):
    far_future = b"\xff" * 8
    return b"#bundle\0" + far_future + b"".join(len(e).to_bytes(4) + e for e in elements)


def nested(depth):
    return bundle(nested(depth - 1)) if depth else FIRE


def heard(*packets):
    """What one poll makes of packets that came through a real socket."""
    with udp.open_socket(udp.LOOPBACK) as port, socket.socket(type=socket.SOCK_DGRAM) as sender:
        for packet in packets:
            sender.sendto(packet, port.getsockname())
        listener = OscListener(port, udp.Peer(udp.LOOPBACK, "OSC"))
        return [listener.poll() for _ in range(len(packets) + 1)]


def all_heard(*packets):
    return [command for poll in heard(*packets) for command in poll]


@pytest.mark.parametrize(
    ("address", "command"),
    [
        ("/fire", Trigger()),
        ("/step/left", Step(-1)),
        ("/step/right", Step(1)),
        ("/stay/left", Sweep(-1)),
        ("/stay/right", Sweep(1)),
        ("/stay/release", Sweep(0)),
    ],
)
def test_each_command_is_obeyed_whatever_its_arguments(address, command):
    packets = [build_msg(address, arguments).dgram for arguments in ([], [0], ["a", 1.5])]
    assert all_heard(*packets) == [command] * 3


@pytest.mark.parametrize(
    ("address", "arguments", "commands"),
    [
        ("/pb/aim", [-0.5], [TurnTo(-100)]),
        ("/pb/aim", [7], [TurnTo(200)]),
        ("/pb/aim", [float("nan")], []),
        ("/pb/aim", ["left"], []),
        ("/pb/swap", [], [Exchange()]),
        ("/pb/swap", [0.0], []),
        ("/pb/pause", [], [Pause(None)]),
        ("/pb/pause", [False], [Pause(False)]),
        ("/pb/difficulty", [3.0], [SetDifficulty(3)]),
        ("/pb/difficulty", [2**40], []),
    ],
)
def test_the_extra_commands_check_their_argument(address, arguments, commands):
    assert all_heard(build_msg(address, arguments).dgram) == commands


def test_bundles_are_unpacked_at_once():
    assert all_heard(bundle(FIRE, bundle(build_msg("/step/left", []).dgram))) == [
        Trigger(),
        Step(-1),
    ]


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"/\xff\xfe\0",
        b"/fire",
        build_msg("/f*", []).dgram,
        build_msg("/" + "*" * 40, []).dgram,
        bundle() + (-4).to_bytes(4, signed=True) + FIRE,
        bundle(FIRE)[:-1],
        nested(90),
        FIRE + bytes(60_000),
    ],
    ids=range(9),
)
def test_junk_is_dropped_and_the_next_packet_is_heard(junk):
    assert all_heard(junk, build_msg("/stay/left", []).dgram) == [Sweep(-1)]


@given(
    st.sampled_from([b"", b"/", bundle(), b"/pb/aim\0,f", b"/pb/aim\0,d\0\0"]),
    st.binary(max_size=60),
)
def test_no_bytes_raise(start, rest):
    assert all_heard(start + rest, FIRE)[-1] == Trigger()


def test_a_flood_is_taken_a_little_at_a_time():
    assert 0 < max(map(len, heard(*[bundle(*[FIRE] * 100)] * 20))) <= 64


@pytest.mark.parametrize(("sender", "expected"), [("192.0.2.7", [Trigger()]), ("192.0.2.8", [])])
def test_only_the_named_host_is_obeyed_from_afar(sender, expected):
    packets = [(FIRE, (sender, 1234))]

    def recvfrom(_size):
        if not packets:
            raise BlockingIOError
        return packets.pop()

    listener = OscListener(SimpleNamespace(recvfrom=recvfrom), udp.Peer("192.0.2.7", "OSC"))
    assert listener.poll() == expected
