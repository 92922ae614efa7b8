"""Levels won at the first try, mean of five seeds, against frozen-bubble-sdl3's hard bot.

That bot is rebuilt from its description, on this game's flights and aim range.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean

import numpy as np

from puzzlebobble.controller.bot.search import finish
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.bot.solver import solve
from puzzlebobble.model import Game, landings, popping
from puzzlebobble.model.flights import MISS
from puzzlebobble.model.generated import daily_board
from puzzlebobble.model.state import Status
from puzzlebobble.packs import load_pack
from puzzlebobble.settings import default_rules
from tests.benchmarks.measure import Count, Limit
from tests.support.processes import FROZEN_BUBBLE_LEVELS

_ANGLES = np.linspace(-200, 200, 61).round().astype(int).tolist()
_SEEDS = range(5)


def baseline_aim(game):
    board, bits = game.board, game.board.bits

    def land(layers, cell, colour):
        landing = popping.land(bits, layers, cell, colour, game.rules.group)
        return landing.layers, (sum(landing.rings) | landing.dropped).bit_count()

    def worth(place):
        after, removed = land(board.layers, bits.by_index[place], game.loaded)
        beside = bits.neighbours(after[game.next]) & bits.everywhere & ~sum(after)
        cells = (bits.by_index[index] for index in bits.indices(beside).tolist())
        follow_up = max((land(after, cell, game.next)[1] for cell in cells), default=0)
        return 1000 * removed - 10 * (place // board.size.columns) + 60 * follow_up

    places = landings(board, game.rules).tolist()
    aims = {places[aim + 200]: aim for aim in _ANGLES if places[aim + 200] != MISS}
    return aims[max(aims, key=worth)]


def baseline(level, rules, seed):
    game = Game(level.board(rules), level.rules(rules), seed)
    while game.status is Status.PLAYING:
        game.shoot(baseline_aim(game))
    return game


def play(levels, difficulty, seed):
    """Our wins, the baseline's, and our seconds a move."""
    rules, start = default_rules(difficulty=difficulty), time.process_time()
    ours = [finish(solve(level, rules, SKILLS["hard"], seed)) for level in levels]
    seconds = (time.process_time() - start) / sum(game.shots for game in ours)
    theirs = [baseline(level, rules, seed) for level in levels]
    return *(sum(game.status is Status.WON for game in games) for games in (ours, theirs)), seconds


def results():
    packs = {"100 daily boards": [daily_board(f"bench {number}") for number in range(100)]}
    if FROZEN_BUBBLE_LEVELS.exists():
        packs["Frozen Bubble's 100 levels"] = load_pack(FROZEN_BUBBLE_LEVELS)
    times = []
    with ProcessPoolExecutor() as pool:
        for name, (difficulty, target) in product(packs, ((7, 99.5), (1, 96))):
            runs = [pool.submit(play, packs[name], difficulty, seed) for seed in _SEEDS]
            ours, theirs, seconds = map(mean, zip(*(run.result() for run in runs), strict=True))
            times.append(seconds)
            yield Count(f"Wins on {name}, difficulty {difficulty}", ours, theirs, target)
    yield Limit("Hard bot, time for a move", max(times) * 1000, 20, "ms")
