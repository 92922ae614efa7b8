import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebobble.model import Board, Cell
from tests.support.games import neighbours, random_board

boards = st.builds(
    random_board,
    st.integers(0, 10_000),
    columns=st.integers(8, 11),
    colours=st.integers(1, 4),
    parity=st.integers(0, 1),
)


def slow_distances(board, starts, allowed):
    distances = dict.fromkeys(starts, 0)
    queue = list(starts)
    for cell in queue:
        for other in neighbours(board, cell):
            if other in allowed and other not in distances:
                distances[other] = distances[cell] + 1
                queue.append(other)
    return distances


@given(boards, st.data())
def test_rings_agree_with_a_slow_search(board, data):
    start = data.draw(st.sampled_from(board.cells()))
    alike = {cell for cell in board.cells() if board[cell] == board[start]}
    found = {cell: n for n, ring in enumerate(board.rings(start)) for cell in ring}
    assert found == slow_distances(board, [start], alike)


@given(boards)
def test_the_cascade_agrees_with_a_slow_search(board):
    cells = set(board.cells())
    held = slow_distances(board, [cell for cell in cells if cell.row == 0], cells)
    assert set(board.unsupported()) == cells - set(held)


@pytest.mark.parametrize(
    ("parity", "text"),
    [
        (0, "1 - - - -\n 2 - - 5\n- 3 - 4 -\n - 2 1 -"),
        (1, " 1 - - - -\n- 2 - - 5\n - 3 - 4 -\n- - 2 1 -"),
    ],
)
def test_a_hook_held_only_from_below_stays(parity, text):
    board = Board.parse(text, parity)
    tip = next(cell for cell in board.cells() if board[cell] == 5)
    link = next(cell for cell in board.cells() if board[cell] == 4)
    assert board.unsupported() == []
    assert board.without([link]).unsupported() == [tip]


def test_the_longest_snake_pops_whole():
    full, left, right = "1 " * 64, "1" + " -" * 62, "- " * 62 + "1"
    board = Board.parse("\n".join([full, right, full, left] * 16))
    assert len(board.rings(Cell(0, 0))) > 2000
    assert board.unsupported() == []
    assert len(board.land(Cell(0, 0), 1, group=3).board) == 0


def test_two_alike_stick_and_three_pop_and_drop_what_they_held():
    board = Board.parse("6 - - - - - - 2\n 6 - - - - - -\n- 3")
    assert board.land(Cell(0, 6), 2, group=3).rings == []
    after, rings, dropped, _ = board.land(Cell(0, 1), 6, group=3)
    assert rings == [[Cell(0, 1)], [Cell(0, 0), Cell(1, 0)]]
    assert dropped == [Cell(2, 1)]
    assert after.cells() == [Cell(0, 7)]


@given(boards)
def test_a_board_reads_back_from_its_text(board):
    assert Board.parse(str(board), board.parity) == board


def test_a_board_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        Board.parse("1 2").grid[0, 0] = 3
