import math

import numpy as np
import pytest

from puzzlebobble.model import Board, Fire, Game
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import CLASSIC, Size
from puzzlebobble.model.loose import Loose
from puzzlebobble.settings import default_rules


def drop(places, size=CLASSIC, **physics):
    loose = Loose(size, default_rules(physics=physics))
    loose.step([ev.Dropped(tuple(ev.Bubble(n, 1, at) for n, at in enumerate(places)), 0)])
    return loose


def turn_between(before, after):
    """The rotation from one quaternion to the next, as axis times angle."""
    vector = before[3] * after[:3] - after[3] * before[:3] - np.cross(after[:3], before[:3])
    return vector / np.linalg.norm(vector) * 2 * math.asin(np.linalg.norm(vector))


@pytest.mark.parametrize("slope", [30, 45, 90])
def test_a_dropped_bubble_speeds_up_by_g_sin_slope(slope):
    loose = drop([(2.0, 10.0)], slope=slope)
    before = loose.state.balls["velocity"][0]
    for _ in range(30):
        loose.step([])
    gained = loose.state.balls["velocity"][0] - before
    assert gained * 2 == pytest.approx((0, -8.4853 * math.sin(math.radians(slope))))


def test_a_dropped_bubble_spins_at_speed_over_radius_across_its_heading():
    loose = drop([(0.0, 10.0)])
    for _ in range(40):
        (before,) = loose.state.balls
        loose.step([])
        (after,) = loose.state.balls
        dx, dy = after["position"] - before["position"]
        turn = turn_between(before["orientation"], after["orientation"])
        assert turn == pytest.approx((-dy / 0.5, dx / 0.5, 0), abs=1e-9)


def test_a_shot_spins_at_speed_over_radius():
    game = Game(Board.parse("1"), default_rules())
    game.step([Fire()])
    before = game.shot
    game.step()
    moved = game.shot.position()[1] - before.position()[1]
    turn = turn_between(before.orientation, game.shot.orientation)
    assert turn == pytest.approx((-moved / 0.5, 0, 0))


def test_loose_balls_knock_each_other():
    loose = drop([(2.0, 8.0)])
    loose.step([ev.Missed(ev.Bubble(9, 2, (0.0, 8.0)), (10.0, -1.0), (0, 0, 0, 1))])
    for _ in range(9):
        loose.step([])
    assert loose.state.balls["velocity"][0, 0] > 4


@pytest.mark.parametrize("slope", [0, 45])
def test_every_bubble_of_a_big_drop_leaves_the_table(slope):
    board = Board.parse("\n".join(["1 " * 20, "1 " * 19] * 8))
    loose = drop(list(map(tuple, board.centres())), Size(20, 18), slope=slope)
    gone = [event.id for _ in range(900) for event in loose.step([])]
    assert sorted(gone) == list(range(len(board)))
    assert len(loose.state.balls) == 0
