"""Entering a person's game into the records."""

import secrets
from collections.abc import Sequence
from functools import lru_cache

from puzzlebobble.model.levels import Level
from puzzlebobble.model.match import Match
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status
from puzzlebobble.progress import Progress
from puzzlebobble.records import VERSION, Best, HighScore, Records, fingerprint
from puzzlebobble.settings import default_rules


@lru_cache(maxsize=4)
def difficulty_label(rules: Rules) -> str:
    """Changed rules get records of their own, so that they cannot beat the standard ones."""
    standard = rules == default_rules(difficulty=rules.difficulty)
    return str(rules.difficulty) if standard else f"{rules.difficulty} custom"


def table_name(levels: Sequence[Level], rules: Rules) -> str:
    """A pack is known by its first level."""
    return f"{fingerprint(levels[0])} {difficulty_label(rules)}"


class Scorer:
    def __init__(self, progress: Progress, match: Match) -> None:
        self.game_id = secrets.token_hex(6)
        self.new_best = False  # for the level that has just ended
        self._progress = progress
        self._match = match
        self._easiest = match.players[0].game.rules

    @property
    def table(self) -> str:
        """A game whose difficulty changed on the way counts at the easiest."""
        return table_name(self._match.levels, self._easiest)

    def enter(self, name: str = "") -> None:
        """Save the game as it stands."""
        match = self._match
        player, level = match.players[0], match.levels[match.level - 1]
        game, label = player.game, difficulty_label(player.game.rules)
        self._easiest = max(game.rules, self._easiest, key=_ease)
        bests, scores = {}, {}
        if game.status is Status.WON:
            earlier = self._progress.records.bests(level).get(label)
            self.new_best = bool(earlier and game.score > earlier.score)
            bests[fingerprint(level)] = {label: Best(game.score, game.shots)}
        if player.score:
            scores[self.table] = (HighScore(player.score, name, match.level, self.game_id),)
        self._progress.add(Records(VERSION, bests, scores))


def _ease(rules: Rules) -> tuple[bool, int]:
    return "custom" in difficulty_label(rules), rules.difficulty
