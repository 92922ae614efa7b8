"""How well, and how fast, the bot plays."""

from random import Random
from typing import NamedTuple

from puzzlebobble.controller.bot.search import Move, Thought, ranked_moves
from puzzlebobble.model.rules import MAX_AIM
from puzzlebobble.model.state import GameState


class Skill(NamedTuple):
    looks_ahead: bool
    shake: float  # the spread of its aim, in notches
    slips: float  # the share of shots at which it takes the second or third best
    notches_per_tick: int
    pause_ticks: int  # between aiming and firing


SKILLS = {
    "easy": Skill(False, shake=9, slips=0.35, notches_per_tick=2, pause_ticks=45),
    "normal": Skill(False, shake=4, slips=0.1, notches_per_tick=3, pause_ticks=30),
    "hard": Skill(True, shake=0, slips=0, notches_per_tick=5, pause_ticks=8),
}


def choose(state: GameState, skill: Skill, random: Random) -> Thought[Move]:
    """`random` is the bot's own, for its mistakes."""
    moves = yield from ranked_moves(state, look_ahead=skill.looks_ahead)
    move = random.choice(moves[1:3] or moves) if random.random() < skill.slips else moves[0]
    aim = move.aim + round(random.gauss(0, skill.shake))
    return move._replace(aim=min(max(aim, -MAX_AIM), MAX_AIM))
