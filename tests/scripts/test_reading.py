import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlebobble.model.script import Engine, ScriptError, parse_script, simulate
from puzzlebobble.scripts import BONUS_ROUNDS, STAGES
from puzzlebobble.settings import default_rules
from tests.scripts.writing import START, UP, WIN, do, equals, part, rule, text, thing, touch

RULE = "$.gameObjects[0].behaviours[0]"
BOARD = {"rows": ["1 2 3"]}

FAULTS = {
    "line 2, column 10: Expecting value": '{\n"title": }',
    "line 1, column 1: Expecting value": "",
    "line 1, column 33: nested deeper": "[" * 100_000,
    "line 1, column 1: Unterminated": '"' + '\\"' * 100_000,
    "$: larger than the limit": " " * (5 << 20),
    "$: expected `object`": "[]",
    "$.version: expected `int` <= 5": text(version=6),
    "$.duration: expected `float` <= 600": text(duration="1e9"),
    "$.duration: expected `float` >= 0": text(duration=float("nan")),
    "$.duration: expected `float` <= 600.0": '{"duration": 1' + "0" * 5000 + "}",
    "$.duration: with 2,001 objects": text(thing(1, rule(START, *[UP] * 1999)), duration=600),
    "$.backgroundID: no graphic has the ID 9": text(backgroundID=9),
    "$.gameObjects: expected `array` of length <= 2000": text(*[{"ID": 1}] * 2001),
    "$.gameObjects: more than the limit": text(thing(1, rule(START, *[UP] * 30_000))),
    "$.gameObjects[1].ID: another object": text(thing(1), thing(1)),
    "$.gameObjects[0].graphicID: no graphic": text(thing(1, graphicID=7)),
    "$.gameObjects[0]: object missing required field `position`": text(thing(1, position=None)),
    "$.gameObjects[0].position.x: expected `float`": text(thing(1, at=("left", 0))),
    f"{RULE}.triggers[0].object2ID: no object has the ID 9": text(thing(1, rule(touch(1, 9), UP))),
    f"{RULE}.triggers[0].objectID: no object has the ID 9": text(
        thing(1, rule(do("touchObject", objectID=9), UP)), version=2
    ),
    f"{RULE}.actions[0].ID: unknown action 'gameWon'; did you mean 'gameWin'?": text(
        thing(1, rule(START, do("gameWon")))
    ),
    f"{RULE}.triggers[0].ID: unknown trigger 'gameWin'": text(thing(1, rule(WIN, WIN))),
    f"{RULE}.actions[0].speed: expected `int` <= 4": text(
        thing(1, rule(START, do("moveInRandom", speed=5)))
    ),
    f"{RULE}.actions[0]: scaleSize has no meaning on @bubble": text(
        part(1, "@bubble", rule(START, do("scaleSize", scale=50))), board=BOARD
    ),
    f"{RULE}.actions[0].frame: a frame of @bubble is a colour": text(
        part(1, "@bubble", rule(START, do("artToFrame", frame=8))), board=BOARD
    ),
    f"{RULE}.actions[0]: counterUp has no meaning on @popped": text(
        part(1, "@popped", rule(START, UP)), board=BOARD
    ),
    f"{RULE}.actions[0]: moveSwap has no meaning on @bubble": text(
        thing(1, rule(START, do("moveSwap", objectID=2))), part(2, "@bubble"), board=BOARD
    ),
    f"{RULE}.triggers[0]: timeExact counts in percent": text(
        thing(1, rule(do("timeExact", time=5), UP)), board=BOARD
    ),
    "$.gameObjects[0].name: names with @ are reserved": text(part(1, "@buble"), board=BOARD),
    "$.board.rows[1]: unknown cell 'x'": text(board={"rows": ["1 2", "x"]}),
    "$.board.rows: there are no bubbles": text(board={"rows": []}),
    "$.board.rows: a stage has at most 10 rows": text(board={"rows": ["1"] * 11}),
    "$.board.queue[1]: colour 5": text(board=BOARD | {"queue": [1, 5]}),
    "$.board.solid[0]: it needs a": text({"ID": 4}, board=BOARD | {"solid": [4]}),
    "$.board.solid[0]: no object": text(board=BOARD | {"solid": [4]}),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_place(message):
    with pytest.raises(ScriptError) as refusal:
        parse_script(FAULTS[message])
    assert str(refusal.value).startswith(message)


def test_harmless_oddities_are_accepted():
    odd = thing("1", rule(equals("1", "0") | {"extra": [1]}, WIN), rule([], WIN), label=[3])
    script = parse_script(
        "\ufeff" + text(odd, duration="2.5", backgroundID=0, title=None, fork_id=None)
    )
    assert (script.seconds, simulate(script, {})) == (2.5, ("won", 1 / 60))


def test_numbers_may_be_written_as_people_type_them():
    odd = thing(1, at=(".5", "+1.5"), name=7, boundingArea={"width": 0, "radius": "0"})
    document = parse_script(text(odd, duration="05", title=2048)).document
    (one,) = document.objects
    assert (document.duration, document.title) == (5, "2048")
    assert (one.position.x, one.position.y, one.bounds) == (0.5, 1.5, None)


def test_the_source_is_one_line_that_reads_back():
    old = thing(1, rule(do("counterGreaterObject", objectID=2), WIN))
    script = parse_script(text(old, thing(2), version=3, title="Two\u2028lines\x1b"))
    assert len(script.source.splitlines()) == 1
    assert parse_script(script.source).document == script.document
    assert script.title == "Two lines"


def slots(tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(value, dict | list):
            yield from slots(value)


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from([*STAGES, *BONUS_ROUNDS]),
    st.integers(0, 9999),
    st.sampled_from([None, 0, -1, 3, 1e5, 1e-300, "", "2", "\ud800", True, [], {}, ["\ud800"]]),
)
def test_a_damaged_file_is_refused_or_runs(path, where, junk):
    tree = json.loads(path.read_text())
    places = list(slots(tree))
    parent, key = places[where % len(places)]
    parent[key] = junk
    with suppress(ScriptError):
        script = parse_script(json.dumps(tree))
        if script.level:
            game = script.level.game(default_rules(), 0)
            game.shoot(where % 200 - 100)
            game.state()
        else:
            Engine(script, 0).step([(320, 200)])
