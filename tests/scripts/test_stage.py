from random import Random

import numpy as np
import pytest

from puzzlebobble.model import Aim, Fire, guide
from puzzlebobble.model import events as ev
from puzzlebobble.model.state import Piece, Status
from puzzlebobble.scripts import STAGES, load_script
from puzzlebobble.settings import default_rules
from tests.scripts.writing import (
    START,
    UP,
    WIN,
    area,
    disc,
    do,
    equals,
    part,
    point,
    rule,
    stage,
    thing,
    touch,
)
from tests.support.games import of_kind

AHEAD = 320, 220  # five diameters in front of the launcher
PAIR = ("- - - 6 6",)


def on_touch(*actions):
    return stage(part(1, "@bubble", rule(touch(1, 2), *actions)), disc(2, AHEAD, 10))


def test_with_no_pieces_a_shot_flies_as_in_any_level():
    for aim in range(-200, 201, 10):
        game = stage(rows=("0 1 2 3 4 5 6 7", "1 2 - - - 4 5", "3 - - - - - 6"))
        usual = guide(game.board, game.rules, aim)
        bounces = of_kind(ev.Bounced, game.shoot(aim))
        flight = game.last_shot.flight
        assert (flight.landing, len(bounces)) == (usual.landing, len(usual.bounces))
        np.testing.assert_allclose(flight.path, usual.path, atol=1e-9)


@pytest.mark.parametrize("piece", [disc(2, AHEAD, 20), thing(2, at=AHEAD)], ids=["disc", "box"])
def test_a_solid_piece_turns_a_shot_back_and_feels_it(piece):
    game = stage(part(1, "@bubble"), piece, part(3, "@score", rule(touch(2, 1), UP)), solid=[2])
    hint, events = game.state().hint, game.shoot(0)
    assert [type(event) for event in events[-2:]] == [ev.Struck, ev.Missed]
    assert (hint.certain, hint.misses, game.score) == (True, True, 1)
    assert events[-1].velocity == pytest.approx((0, -20), abs=0.2)


def test_a_moving_piece_hands_on_its_speed():
    charge = rule(START, do("moveInDirection", angle=np.pi / 2, speed=2))
    (missed,) = of_kind(ev.Missed, stage(disc(2, AHEAD, 20, charge), solid=[2]).shoot(0))
    assert missed.velocity[1] == pytest.approx(-25.3, abs=0.5)


def test_a_portal_keeps_the_velocity_and_the_guide_stops_at_it():
    game = on_touch(do("jumpToLocation", location=point(222, 200)))
    hint = game.state().hint
    assert (hint.certain, hint.landing) == (False, None)
    assert hint.path[-1, 1] == pytest.approx(4.1, abs=0.1)
    events = game.step([Fire()])
    while not of_kind(ev.Struck, events):
        events = game.step()
    assert game.shot.position() == pytest.approx((-3.5, 160 / 28))
    assert game.shot.flight.velocity(game.shot.step) == pytest.approx((0, 18.7), abs=0.2)
    assert game.shot.position(0.5)[1] > game.shot.position()[1]


@pytest.mark.parametrize(
    ("action", "landing"),
    [
        (do("moveInLocation", location=point(404, 60), speed=4), (1, 6)),
        (do("flipObject", mode="vertically"), None),
        (do("jumpToLocation", location=point(-500, -500)), (1, 0)),
        (do("jumpToArea", area=area(404, 150, 28, 28)), (1, 6)),
    ],
)
def test_steering(action, landing):
    game = on_touch(action)
    game.shoot(0)
    assert game.last_shot.flight.landing == landing


def test_a_stopped_shot_takes_the_nearest_cell_at_once():
    game = on_touch(do("moveStop"))
    game.shoot(0)
    assert (game.last_shot.flight.landing, game.ticks) == ((1, 3), 14)


def test_a_recoloured_shot_pops_its_new_colour():
    paint = part(1, "@bubble", rule(touch(1, 2), do("artToFrame", frame=6)))
    game = stage(paint, disc(2, AHEAD, 10), rows=("2 - - 6 6",), queue=[2])
    assert game.state().hint.certain
    events = game.shoot(0)
    assert of_kind(ev.Fired, events)[0].bubble.colour == 2
    assert of_kind(ev.Tinted, events)[0].bubbles[0].colour == 6
    assert len(game.board) == 1


def test_a_trapped_shot_is_spent():
    trap = rule(
        do("counterGreaterNumber", objectID=1, counter=-1),
        do("jumpToLocation", location=point(*AHEAD)),
    )
    game = stage(part(1, "@bubble", trap))
    assert len(game.state().hint.path) == 1
    assert of_kind(ev.Missed, game.shoot(0))
    assert game.ticks < 6 * 60


@pytest.mark.parametrize(
    ("name", "value", "aim"),
    [
        ("@bubble", 1, 110),
        ("@launcher", 1, 0),
        ("@score", 30, 0),
        ("@popped", 3, 0),
        ("@remaining", 1, 0),
    ],
)
def test_reserved_counters(name, value, aim):
    game = stage(part(1, name, rule(equals(1, value), WIN)), rows=("2 - - 6 6",), queue=[6])
    assert not of_kind(ev.Won, game.step())
    assert len(of_kind(ev.Won, game.shoot(aim))) == game.shots == 1


def test_a_shot_at_rest_is_a_click():
    goal = thing(1, rule(do("clickObject", objectID=1), WIN), at=(320, 76))
    assert of_kind(ev.Won, stage(goal).shoot(0))
    assert not of_kind(ev.Won, stage(goal).shoot(30))


def test_the_ceiling_waits_for_the_shot_and_can_lose_the_game():
    game = stage(
        part(1, "@ceiling", rule(do("timeExact", time=1), do("counterSet", counter=10**9))),
        duration=5,
    )
    kinds = [type(event) for event in game.shoot(0)]
    assert kinds[3:] == [ev.Stuck, *[ev.Lowered] * 11, ev.Lost]


def test_a_clear_wins_unless_the_stage_has_a_goal_of_its_own():
    assert of_kind(ev.Won, stage(rows=PAIR).shoot(0))
    game = stage(thing(1, rule(equals(1, 1), WIN)), rows=PAIR)
    (back,) = of_kind(ev.Arrived, game.shoot(0))
    assert (game.status, back.bubbles) == (Status.PLAYING, game.bubbles())
    assert [bubble.id for bubble in back.bubbles] == [3, 4]


def test_time_runs_out():
    game = stage(duration=1)
    events = [event for _ in range(30) for event in game.step()]
    assert game.state().seconds_left == 0.5
    events += [event for _ in range(200) for event in game.step()]
    assert of_kind(ev.Lost, events) == [ev.Lost(1)]
    assert of_kind(ev.FrozenSolid, events)
    assert stage().state().seconds_left is None


def test_pieces_are_the_visible_objects_on_the_table():
    opening = rule(START, UP, do("artToFrame", frame=2))
    boss = disc(2, (348, 220), 14, opening, colour=["#000000", "#ff0080"], label="HP {counter}")
    game = stage(part(1, "@launcher"), boss, thing(3), thing(4, at=AHEAD, hidden=True), solid=[2])
    assert game.state().pieces == (Piece("thing 2", 1, 5, 1, 1, True, True, (255, 0, 128), "HP 1"),)


def restless_stage(random):
    def spot():
        return point(random.uniform(208, 432), random.uniform(100, 330))

    def action():
        speed, box = random.randrange(4), spot() | {"width": 70, "height": 50}
        return random.choice(
            [
                do("moveRoam", mode=random.choice(["bounce", "wiggle"]), speed=speed, area=box),
                do("moveToLocation", location=spot(), speed=speed),
                do("jumpToLocation", location=spot()),
                do("jumpToArea", area=box),
                do("scaleSize", scale=250, speed=speed + 1),
            ]
        )

    def later():
        return do("timeRandom", time=0, time2=6)

    pieces = [
        thing(n, rule(START, action()), rule(later(), action()), position=spot()) for n in (2, 3)
    ]
    scatter = do("moveInRandom", speed=4)
    bubble = part(1, "@bubble", rule(touch(1, 3), scatter), rule(do("timeExact", time=4), scatter))
    return stage(bubble, *pieces, thing(4, position=spot()), solid=[2, 4], duration=60)


def assert_truthful(game, random, shots):
    for _ in range(shots):
        game.step([Aim(random.randint(-150, 150))])
        if (hint := game.state().hint) is None:
            return
        game.shoot(game.aim)
        flight = game.last_shot.flight
        if game.status is Status.PLAYING:
            np.testing.assert_allclose(flight.path[: len(hint.path)], hint.path, atol=1e-9)
            assert not hint.certain or hint.landing == flight.landing


@pytest.mark.parametrize("path", STAGES, ids=lambda path: path.stem)
def test_the_guide_is_truthful_in_our_stages(path):
    assert_truthful(load_script(path).script.level.game(default_rules(), 1), Random(1), shots=15)


def test_the_guide_is_truthful_whatever_the_pieces_do():
    for random in map(Random, range(40)):
        assert_truthful(restless_stage(random), random, shots=5)


def test_the_guide_is_whole_where_a_moving_piece_cannot_get_in_time():
    creep = rule(START, do("moveInDirection", angle=0, speed=1))
    game = stage(disc(2, (250, 220), 10, creep), solid=[2])
    assert game.state().hint.landing == (1, 3)
    for _ in range(90):
        game.step()
    assert not game.state().hint.certain
