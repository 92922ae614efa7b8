"""Composing and sending a Mate Light frame, against pymlgame's way: a Python list of pixels."""

import socket

from puzzlebobble.palette import COLOURS
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.picture import paint
from tests.benchmarks.measure import Limit, Ratio, side_by_side
from tests.support.games import Driver
from tests.support.receivers import Receiver
from tests.support.walls import opened


def send_as_a_list(bubbles, udp, port):
    """Only the resting bubbles, from cells worked out beforehand: no guide, text or motion."""
    matrix = [[(0, 0, 0) for _ in range(16)] for _ in range(40)]
    for x, y, colour in bubbles:
        matrix[x][y] = matrix[x + 1][y] = colour
    display_data = []
    for y in range(16):
        for x in range(40):
            for channel in matrix[x][y]:
                display_data.append(int(channel))  # noqa: PERF401
    udp.sendto(bytearray(display_data) + bytes(4), ("127.0.0.1", port))


def resting(snapshot):
    board = snapshot.tables[0].game.board
    return [(2 * c + r % 2, r, COLOURS[board[r, c]].led) for r, c in board.cells()]


def results():
    player = Driver(level=7, bot=True)
    player.wait(1800)
    snapshots = player.seen[::2]
    boards = list(map(resting, snapshots))
    with (
        Receiver() as receiver,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        opened(receiver.url()) as small,
        opened(receiver.url("ddp", "?size=128x64")) as large,
    ):
        times = side_by_side(
            lambda: [small.show(paint(snapshot)) for snapshot in snapshots],
            lambda: [send_as_a_list(board, udp, receiver.port) for board in boards],
            lambda: [large.show(paint(snapshot, Shape(128, 64))) for snapshot in snapshots],
        )
    ours, baseline, larger = (total / len(boards) for total in times)
    yield Ratio("Compose and send a wall frame", ours, baseline, 2, "µs")
    yield Limit("A 128 x 64 frame over DDP / a Mate Light frame", larger / ours, 4)
