"""Game JSON. Set GAME_JSON_FOLDER to time the plain files in another folder too."""

import os
from functools import partial
from pathlib import Path
from random import Random

from puzzlebobble.model import Aim, Fire
from puzzlebobble.model.script import Engine, simulate
from puzzlebobble.model.state import Status
from puzzlebobble.scripts import BONUS_ROUNDS, load_script, paint_round
from tests.benchmarks.measure import Limit, side_by_side
from tests.scripts.writing import START, UP, area, disc, do, equals, part, rule, stage, touch

_TICKS = 240


def crowded_stage(objects):
    """Every object is solid, roams the table and has five behaviours."""
    random, room = Random(0), area(208, 100, 224, 200)
    pieces = [
        disc(
            n,
            (random.uniform(215, 425), random.uniform(110, 290)),
            4,
            rule(START, do("moveRoam", mode=("reflect", "wiggle")[n % 2], speed=2, area=room)),
            rule(touch(n, objects), UP),
            rule(touch(n, (n + 1) % objects), UP),
            rule(do("touchArea", objectID=n, area=area(300, 100, 40, 200)), UP),
            rule(equals(n, 3), do("counterSet", counter=0), do("artToFrame", frame=2)),
        )
        for n in range(objects)
    ]
    return stage(*pieces, part(objects, "@bubble"), solid=list(range(objects)))


def play(game):
    """As in real play, with a snapshot at every tick; neither aim nor launcher rests."""
    for _ in range(_TICKS):
        game.step([Aim(game.ticks * 3 % 300 - 150), Fire()])
        game.state()
    assert game.status is Status.PLAYING


def painting(loaded):
    engine = Engine(loaded.script, 0)
    for _ in range(_TICKS):
        engine.step()
        paint_round(loaded, engine.sprites)


def results():
    folder = os.environ.get("GAME_JSON_FOLDER")
    for path in [*BONUS_ROUNDS, *(sorted(Path(folder).glob("*.json")) if folder else ())]:
        job = partial(simulate, load_script(path).script, {})
        (seconds,) = side_by_side(job)
        yield Limit(f"Simulate a second of {path.stem}", 1e3 * seconds / job()[1], 1e3 / 200, "ms")
    jobs = (partial(painting, load_script(path)) for path in BONUS_ROUNDS)
    yield Limit("Paint a bonus round", 1e3 * max(side_by_side(*jobs, rounds=3)) / _TICKS, 3, "ms")
    few, many = side_by_side(*(partial(play, crowded_stage(n)) for n in (100, 1000)), rounds=3)
    yield Limit("A tick with 100 moving objects, 500 behaviours", 1e3 * few / _TICKS, 2, "ms")
    yield Limit("A tick with 1,000 objects, 5,000 behaviours", 1e3 * many / _TICKS, 20, "ms")
    yield Limit("Cost of ten times the objects", many / few, 12, "x")
