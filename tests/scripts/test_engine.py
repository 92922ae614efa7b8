import math
from itertools import pairwise

import pytest

from puzzlebobble.model.script import parse_script, simulate
from tests.scripts.writing import (
    LOSE,
    START,
    UP,
    WIN,
    area,
    disc,
    do,
    engine,
    equals,
    point,
    rule,
    text,
    thing,
    touch,
)


def places(running, ticks):
    found = []
    for _ in range(ticks):
        running.step()
        found.append(running.sprites[0][1:3])
    return found


def outcome(*objects, clicks=None, **more):
    return simulate(parse_script(text(*objects, **more)), clicks or {})


def test_how_time_runs_out():
    end = do("timeExact", time=100)
    assert outcome() == ("timeout", 5)
    assert outcome(thing(1, rule(end, WIN)), duration=7) == ("won", 7)
    assert outcome(thing(1, rule([end, equals(1, 1)], WIN))) == ("lost", 5)


def test_alternate_clicks_win_on_the_tenth():
    top, bottom = (do("clickArea", area=area(0, y, 640, 195)) for y in (0, 196))
    rules = [rule([equals(1, n), bottom if n % 2 else top], UP) for n in range(10)]
    pusher = thing(1, *rules, rule(equals(1, 10), WIN))
    clicks = {12 * n: [(320, 90 if n % 2 else 300)] for n in range(1, 20)}
    assert outcome(pusher, clicks=clicks, version=4) == ("won", 2)
    assert outcome(pusher, clicks=dict.fromkeys(clicks, ((320, 90),))) == ("timeout", 5)


def test_a_hunter_arrives_when_its_speed_says():
    swim = do("moveInDirection", angle="3.14159", speed=1)
    hunter = thing(1, rule(START, swim), rule(touch(1, 2), LOSE), at=(420.2, 100))
    assert outcome(hunter, thing(2), duration=30) == ("lost", pytest.approx(10 + 2 / 60))


def test_random_times_follow_the_seed_and_stay_in_range():
    script = parse_script(text(thing(1, rule(do("timeRandom", time=40, time2=80), LOSE))))
    times = [simulate(script, {}, seed)[1] for seed in [*range(20), 0]]
    assert 2 <= min(times) < 2.5 < 3.5 < max(times) <= 4
    assert times[0] == times[-1]


def test_the_first_result_is_final_and_rules_go_on_through_the_outro():
    click = do("clickObject", objectID=1)
    running = engine(
        thing(1, rule(do("timeExact", time=0), WIN, LOSE), rule(do("gameWasWon"), UP)),
        thing(2, rule(do("gameIsWon"), UP), rule(do("gameWasLost"), UP), rule(click, UP)),
        ticks=1,
    )
    while not running.finished:
        running.step([(100, 100)])
    assert (running.result, running.seconds, running.ticks) == ("won", 1 / 60, 91)
    assert [actor.counter for actor in running.actors.values()] == [90, 1]


@pytest.mark.parametrize(("version", "counter"), [(4, 2), (5, 1)])
def test_version_5_queues_actions(version, counter):
    running = engine(
        thing(1, rule(equals(1, 0), UP), rule(equals(1, 1), UP)), ticks=1, version=version
    )
    assert running.actors[1].counter == counter


@pytest.mark.parametrize(
    ("version", "trigger", "fires"),
    [
        (2, do("touchObject", objectID=3, object2ID=99), True),
        (2, do("overlapObject", objectID=2), False),
        (2, do("overlapArea", objectID=2, area=area(90, 90, 5, 5)), True),
        (3, do("touchArea", objectID=2, area=area(90, 90, 5, 5)), False),
        (3, do("counterEqualsNumber", objectID=2, counter=0), True),
        (4, do("counterEqualsNumber", objectID=2, counter=0), False),
        (3, do("counterSmallerObject", objectID=2), True),
        (3, do("counterGreaterObject", objectID=2), False),
        (4, do("counterGreaterObject", objectID=2, object2ID=1), True),
        (5, do("counterEqualsObject", objectID=3, object2ID=1), True),
        (5, do("counterGreaterNumber", objectID=2, counter=1), False),
        (5, do("counterSmallerNumber", objectID=2, counter=2), True),
        (5, do("clickSelf"), True),
        (5, do("artHasFrame", objectID=2, frame=1), True),
        (5, do("artHasGraphic", objectID=2, graphicID=1), False),
    ],
)
def test_each_version_reads_a_trigger_its_own_way(version, trigger, fires):
    owner = thing(1, rule(trigger, do("gameEnd")))
    running = engine(owner, thing(2, rule(START, UP), at=(300, 0)), thing(3), version=version)
    running.step([(110, 110)])
    assert running.result == ("lost" if fires else None)


def test_a_trigger_that_is_not_reached_keeps_its_memory():
    early, ready = do("timeExact", time=0), equals(3, 1)
    timer = thing(3, rule(do("timeExact", time=10), UP))
    running = engine(
        thing(1, rule([early, ready], UP)), thing(2, rule([ready, early], UP)), timer, ticks=60
    )
    assert [running.actors[n].counter for n in (1, 2)] == [0, 1]


def test_touch_rearms_on_parting_and_overlap_holds():
    shuttle = do("moveAlongPath", mode="ping-pong", speed=3, path=[point(0, 0), point(200, 100)])
    overlap = do("overlapObject", objectID=1, object2ID=2)
    running = engine(
        thing(1, rule(START, shuttle), rule(touch(1, 2), UP)),
        thing(2, rule(overlap, UP)),
        ticks=130,
    )
    assert running.actors[1].counter == 3
    assert running.actors[2].counter > 25


@pytest.mark.parametrize(
    ("one", "other", "overlap"),
    [
        (thing(1), thing(2, at=(120, 100)), False),
        (thing(1), thing(2, at=(119, 119)), True),
        (disc(1, (0, 0), 10), disc(2, (12, 16), 10), True),
        (disc(1, (0, 0), 10), disc(2, (15, 15), 10), False),
        (thing(1), disc(2, (118, 118), 10), False),
        (thing(1, rule(START, do("scaleSize", scale=150, speed=4))), thing(2, at=(124, 100)), True),
        (thing(1, rule(START, do("artChange", graphicID=2))), thing(2, at=(155, 100)), True),
        (
            thing(
                1,
                rule(START, do("flipObject", mode="horizontally")),
                boundingArea=area(40, 0, 9, 9),
            ),
            thing(2, at=(50, 100)),
            True,
        ),
    ],
)
def test_hit_shapes(one, other, overlap):
    assert (
        engine(one, other, thing(3, rule(touch(1, 2), WIN)), ticks=1).result == "won"
    ) is overlap


@pytest.mark.parametrize(
    ("action", "after_a_second"),
    [
        *(
            (do("moveInDirection", angle=0, speed=n), (100 + d, 100))
            for n, d in enumerate((10, 30, 80, 200, 500))
        ),
        (do("moveInLocation", location=point(100, 110), speed=2), (100, 180)),
        (do("moveInObject", objectID=2, speed=3), (300, 100)),
        (do("moveToLocation", location=point(100, 110), speed=2), (100, 110)),
        (do("moveToObject", objectID=2, offset=point(0, 7), speed=3), (150, 107)),
        (do("jumpToLocation", location=point(5, 6)), (5, 6)),
        (do("jumpToObject", objectID=2, offset=point(1, 2)), (151, 102)),
        (do("jumpToArea", area=area(0, 0, 20, 20)), (10, 10)),
        (do("moveSwap", objectID=2), (150, 100)),
        (do("moveStop"), (100, 100)),
        (
            do("moveAlongPath", mode="once", speed=4, path=[point(9, 9), point(0, 0), point(7, 0)]),
            (7, 0),
        ),
    ],
)
def test_a_movement_replaces_the_one_before(action, after_a_second):
    mover = thing(1, rule(START, do("moveInRandom", speed=4), action))
    assert places(engine(mover, thing(2, at=(150, 100))), 60)[-1] == pytest.approx(after_a_second)


@pytest.mark.parametrize(
    ("mode", "corners"),
    [("circular", [1, 2, 0, 1]), ("loop", [1, 2, 0, 1]), ("ping-pong", [1, 2, 1, 0])],
)
def test_a_path_is_not_restarted_by_repeating_it(mode, corners):
    points = [(100, 100), (121, 100), (121, 121)]
    walk = do(
        "moveAlongPath", mode=mode, speed=4, path=[point(0, 0), *(point(*p) for p in points[1:])]
    )
    visited = places(engine(thing(1, rule(equals(1, 0), walk))), 20)
    assert [points.index(place) for place in visited if place in points][:4] == corners


def test_jump_to_area_waits_for_another_movement():
    jump = do("jumpToArea", area=area(0, 0, 600, 300))
    assert len(set(places(engine(thing(1, rule(equals(1, 0), jump))), 5))) == 1
    assert len(set(places(engine(thing(1, rule(equals(1, 0), jump, do("moveStop")))), 5))) == 5


@pytest.mark.parametrize("mode", ["reflect", "wiggle", "insect", "bounce"])
def test_roaming_stays_inside_and_keeps_moving(mode):
    roam = do("moveRoam", mode=mode, speed=3, area=area(300, 200, 120, 15))
    xs, ys = zip(*places(engine(thing(1, rule(equals(1, 0), roam))), 300), strict=True)
    assert 310 <= min(xs) < max(xs) - 15 < max(xs) <= 410
    assert 202.5 <= round(min(ys), 6) < round(max(ys), 6) <= 212.5  # the area grew to 30 high


def test_a_hop_reaches_the_top_at_the_pace_of_its_formula():
    roam = do("moveRoam", mode="bounce", speed=2, area=area(0, 0, 640, 220))
    ys = [y for _, y in places(engine(thing(1, rule(START, roam))), 300)]
    tops = [n for n in range(1, 299) if ys[n - 1] > ys[n] <= ys[n + 1]]
    assert min(ys) == pytest.approx(10, abs=0.1)
    assert tops[1] - tops[0] == pytest.approx(12 * math.sqrt(2 * 200 / 9.81), abs=1)


def test_scaling_has_a_pace_and_undoes_a_flip():
    grow = do("scaleSize", scale=150, speed=1)
    assert engine(thing(1, rule(START, grow)), ticks=60).sprites[0].width == pytest.approx(
        25.3, 0.01
    )
    flip = do("flipObject", mode="both")
    assert engine(thing(1, rule(START, grow, flip)), ticks=200).sprites[0].mirrored
    assert not engine(thing(1, rule(START, flip, grow | {"speed": 4}))).sprites[0].upside_down


@pytest.mark.parametrize(
    ("mode", "first", "last", "frames"),
    [
        ("loop", 1, 3, "1231231"),
        ("ping-pong", 1, 3, "1232123"),
        ("once", 4, 2, "4322222"),
        ("loop", 2, 2, "2222222"),
    ],
)
def test_animation(mode, first, last, frames):
    play = rule(START, do("artPlay", mode=mode, frame=first, frame2=last, speed=1))
    assert (
        "".join(str(engine(thing(1, play), ticks=15 * n).sprites[0].frame) for n in range(7))
        == frames
    )


def test_art_stop_freezes_the_frame():
    play = do("artPlay", mode="loop", frame=1, frame2=4, speed=0)
    stop = rule(do("artHasFrame", objectID=1, frame=3), do("artStop"))
    assert engine(thing(1, rule(START, play), stop), ticks=100).sprites[0].frame == 3


def test_reflect_keeps_to_the_diagonals():
    roam = do("moveRoam", mode="reflect", speed=3, area=area(50, 50, 120, 90))
    for (x, y), (later_x, later_y) in pairwise(places(engine(thing(1, rule(START, roam))), 99)):
        assert abs(later_x - x) == pytest.approx(abs(later_y - y))
