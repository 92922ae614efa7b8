import math
from itertools import pairwise

import numpy as np
import pytest

from puzzlebobble.model import Board, Cell, Game, guide, landings
from puzzlebobble.model import events as ev
from puzzlebobble.model.ballistics import Ballistics, fly
from puzzlebobble.model.flights import AIMS, MISS
from puzzlebobble.model.geometry import ROW_HEIGHT
from puzzlebobble.settings import default_rules
from tests.support.games import neighbours, of_kind, random_board

RULES = default_rules()


def hanging(seed, ceiling):
    board = random_board(seed, rows=3 + seed % 4, parity=seed % 2)
    board = board.without(board.unsupported())
    for _ in range(ceiling):
        board = board.lowered()
    return board


def last_free_position(board, aim):
    """The slow way: step the shot, measuring to every bubble. None if it rolls back."""
    centres = board.centres()
    path = np.array(list(fly(Ballistics.of(RULES, board.size), RULES.degrees(aim))))[:, :2]
    stopped = np.linalg.norm(path[:, None] - centres, axis=2).min(axis=1) < RULES.contact
    stopped |= path[:, 1] >= board.size.top - board.ceiling * ROW_HEIGHT
    return path[stopped.argmax() - 1] if stopped.any() else None


@pytest.mark.parametrize("seed", range(12))
def test_the_guide_shows_where_the_shot_lands_at_every_aim(seed):
    board = hanging(seed, ceiling=seed % 6)
    for aim, place in zip(AIMS, landings(board, RULES).tolist(), strict=True):
        game = Game(board, RULES)
        landing = guide(board, RULES, aim).landing
        assert landing == (None if place == MISS else Cell(*divmod(place, 8)))
        events = game.shoot(aim)
        landed = [e.bubble for e in of_kind(ev.Stuck, events)]
        landed += [e.rings[0][0] for e in of_kind(ev.Popped, events)]
        assert [one.position for one in landed] == ([board.centre(landing)] if landing else [])


@pytest.mark.parametrize("seed", range(12))
def test_all_aims_at_once_agree_with_one_by_one_among_holes_and_tunnels(seed):
    board = random_board(seed, rows=12, fill=0.3 + seed / 20)
    board = board.lowered() if seed % 2 else board
    found = [None if at == MISS else Cell(*divmod(at, 8)) for at in landings(board, RULES).tolist()]
    assert found == [guide(board, RULES, aim).landing for aim in AIMS]


@pytest.mark.parametrize("seed", range(6))
def test_remembered_flights_agree_with_live_stepping(seed):
    board = hanging(seed + 20, ceiling=seed)
    for aim in AIMS[seed::3]:
        flight, expected = guide(board, RULES, aim), last_free_position(board, aim)
        if expected is None:
            assert flight.landing is None
            continue
        cell = flight.landing
        assert flight.path[-1] == pytest.approx(expected)
        assert not board.occupied[cell]
        assert cell.row == 0 or any(board.occupied[other] for other in neighbours(board, cell))
        assert math.dist(board.centre(cell), expected) < 0.6


@pytest.mark.parametrize("slope", [0, 20, 45, 90])
def test_a_shot_slows_by_g_sin_slope(slope):
    flight = guide(Board.parse("1"), default_rules(physics={"slope": slope}), 20)
    times = np.arange(len(flight.path)) / (60 * flight.steps_per_tick)
    across, up = 2 * np.polyfit(times, flight.path, 2)[0]
    assert across == pytest.approx(0, abs=1e-6)
    assert -up == pytest.approx(8.4853 * math.sin(math.radians(slope)), abs=1e-3)


def test_a_bounce_mirrors_the_heading_and_stays_inside_the_walls():
    flight = guide(Board.parse("1"), RULES, 110)
    assert abs(flight.path[:, 0]).max() <= 3.5
    step = flight.bounces[0]
    assert flight.velocity(step + 2)[0] == pytest.approx(-flight.velocity(step - 2)[0])


def test_a_shallow_shot_arcs_and_rolls_back():
    flight = guide(Board.parse("1"), RULES, 200)
    climbs = [after > before for before, after in pairwise(flight.path[:, 1])]
    assert flight.landing is None
    assert (climbs[0], climbs[-1]) == (True, False)


@pytest.mark.parametrize(("columns", "rows"), [(8, 12), (8, 30), (20, 12), (16, 16)])
def test_every_top_cell_can_be_reached(columns, rows):
    board = Board.of(((-1,) * columns,), safe_rows=rows)
    assert set(range(columns)) <= set(landings(board, RULES).tolist())
