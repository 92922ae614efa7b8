"""The outcome of all 401 aims, against stepping each shot in pymunk among the board's bubbles."""

import math

import pymunk

from puzzlebobble.model import Board, landings
from puzzlebobble.model.ballistics import add_walls
from puzzlebobble.model.flights import AIMS
from puzzlebobble.settings import default_rules
from tests.benchmarks.measure import Ratio, side_by_side
from tests.support.games import random_board

RULES = default_rules()


def stepper(board):
    """As lean as it gets: one space for all shots, and one step a tick."""
    space = pymunk.Space()
    space.gravity = 0, -RULES.pull
    add_walls(space, board.size, elasticity=1)
    for centre in board.centres().tolist():
        bubble = pymunk.Circle(space.static_body, RULES.contact - 0.5, centre)
        bubble.collision_type = 1
        space.add(bubble)
    ball = pymunk.Body(1, math.inf)
    shape = pymunk.Circle(ball, 0.5)
    shape.elasticity = 1
    space.add(ball, shape)
    touches = []
    space.on_collision(1, None, begin=lambda *_: touches.append(1))
    speed, top = RULES.launch_speed(board.size), board.size.top

    def step_all():
        for aim in AIMS:
            angle = math.radians(RULES.degrees(aim))
            ball.position, ball.velocity = (
                (0, 0),
                (speed * math.sin(angle), speed * math.cos(angle)),
            )
            touches.clear()
            while not touches and 0 <= ball.position.y < top:
                space.step(1 / 60)

    return step_all


def compare(columns, rows):
    grids = [random_board(seed, columns, rows, fill=0.9).grid for seed in range(5)]
    steppers = [stepper(Board(grid)) for grid in grids]
    ours, baseline = side_by_side(
        lambda: [landings(Board(grid), RULES) for grid in grids * 100],
        lambda: [step_all() for step_all in steppers],
        rounds=3,
    )
    return Ratio(f"All 401 aims, {columns} wide", ours / 500, baseline / 5, 300, "µs")


def results():
    yield compare(8, 6)
    yield compare(32, 20)
