"""The campaign's difficulty curve, as the win rate of the bot with a shaky aim.

It plays at difficulty 1, which spreads the levels most. The levels are ordered by these seeds.
"""

from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, batched, repeat
from statistics import mean

from puzzlebobble.controller.bot.search import finish
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.bot.solver import solve
from puzzlebobble.model.state import Status
from puzzlebobble.packs import WORLDS, load_pack
from puzzlebobble.settings import default_rules
from tests.benchmarks.measure import Limit

_SEEDS = 80
_TRIES = 3


def wins(level, skill, difficulty, seeds):
    rules = default_rules(difficulty=difficulty)
    for seed in range(seeds):
        yield finish(solve(level, rules, SKILLS[skill], seed)).status is Status.WON


def shaky_percent(level):
    return 100 * mean(wins(level, "easy", 1, _SEEDS))


def unbeaten(level, difficulty):
    return not any(wins(level, "hard", difficulty, _TRIES))


def results():
    levels = load_pack()
    with ProcessPoolExecutor() as pool:
        rates = list(pool.map(shaky_percent, levels))
        before = 100
        worlds = batched(rates, len(levels) // len(WORLDS), strict=True)
        for name, rate in zip(WORLDS, map(mean, worlds), strict=True):
            yield Limit(
                f"Shaky bot's wins in {name}, against the world before",
                rate,
                before,
                "%",
            )
            before = rate
        steps = [low - rate for low, rate in zip(accumulate(rates, min), rates[1:], strict=False)]
        yield Limit("Largest step beyond the hardest level so far", max(steps), 15, "points")
        yield Limit("Levels that the shaky bot never wins", rates.count(0), 0)
        for difficulty in (7, 1):
            lost = sum(pool.map(unbeaten, levels, repeat(difficulty)))
            yield Limit(
                f"Levels the hard bot loses {_TRIES} times, difficulty {difficulty}",
                lost,
                0,
            )
