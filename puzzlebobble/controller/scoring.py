"""Entering a person's game into the records."""

import secrets

from puzzlebobble.controller.course import Course, difficulty_label
from puzzlebobble.controller.snapshot import Standing
from puzzlebobble.model.match import Match
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status
from puzzlebobble.progress import Progress
from puzzlebobble.records import VERSION, Best, HighScore, Records, fingerprint


class Scorer:
    def __init__(self, progress: Progress, course: Course, match: Match) -> None:
        self._game_id = secrets.token_hex(6)
        self._new_best = False
        self._progress = progress
        self._course = course
        self._match = match
        self._easiest = match.rules  # a game whose difficulty changes counts at the easiest

    @property
    def standing(self) -> Standing:
        scores = self._progress.records.scores.get(self._course.table(self._easiest), ())
        places = (place for place, entry in enumerate(scores) if entry.game == self._game_id)
        return Standing(scores, next(places, None), self._new_best)

    def enter(self, name: str = "") -> None:
        """Save the game as it stands."""
        match = self._match
        player, level = match.players[0], match.levels[match.level - 1]
        game, label = player.game, difficulty_label(match.rules)
        self._easiest = max(match.rules, self._easiest, key=_ease)
        bests, scores = {}, {}
        if game.status is Status.WON and self._course.mode == "campaign":
            earlier = self._progress.records.bests(level).get(label)
            self._new_best = bool(earlier and game.score > earlier.score)
            bests[fingerprint(level)] = {label: Best(game.score, game.shots)}
        if player.score:
            entry = HighScore(player.score, name, self._course.number(match.level), self._game_id)
            scores[self._course.table(self._easiest)] = (entry,)
        self._progress.add(Records(VERSION, bests, scores))


def _ease(rules: Rules) -> tuple[bool, int]:
    return "custom" in difficulty_label(rules), rules.difficulty
