"""Short ways to write Game JSON."""

import json

from puzzlebobble.model.script import Engine, parse_script
from puzzlebobble.settings import default_rules

GRAPHICS = [
    {"ID": 1, "frameWidth": 20, "frameHeight": 20, "frameCount": 4, "url": "a.png"},
    {"ID": 2, "frameWidth": 100, "frameHeight": 40},
]


def do(kind, **fields):
    return {"ID": kind, **fields}


START, UP, WIN, LOSE = map(do, ("gameStart", "counterUp", "gameWin", "gameLose"))


def point(x, y):
    return {"x": x, "y": y}


def area(x, y, width, height):
    return {"x": x, "y": y, "width": width, "height": height}


def touch(one, other):
    return do("touchObject", objectID=one, object2ID=other)


def equals(one, number):
    return do("counterEqualsNumber", objectID=one, counter=number)


def rule(triggers, *actions):
    return {"triggers": triggers if isinstance(triggers, list) else [triggers], "actions": actions}


def thing(number, *behaviours, at=(100, 100), **more):
    usual = {"ID": number, "name": f"thing {number}", "graphicID": 1, "position": point(*at)}
    return usual | {"behaviours": behaviours} | more


def disc(number, at, radius, *behaviours, **more):
    return thing(number, *behaviours, at=at, boundingArea=point(0, 0) | {"radius": radius}, **more)


def part(number, name, *behaviours):
    return {"ID": number, "name": name, "behaviours": behaviours}


def text(*objects, **more):
    return json.dumps({"gameObjects": objects, "graphics": GRAPHICS} | more)


def engine(*objects, ticks=0, seed=0, **more):
    running = Engine(parse_script(text(*objects, **more)), seed)
    for _ in range(ticks):
        running.step()
    return running


def stage(*objects, rows=("0 1 2 3 4 5 6 7",), solid=(), queue=(), rules=None, **more):
    script = parse_script(
        text(*objects, board={"rows": rows, "solid": solid, "queue": queue}, **more)
    )
    return script.level.game(rules or default_rules(difficulty=10), 0)
