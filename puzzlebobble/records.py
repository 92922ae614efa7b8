"""Best results and high scores, as values that can be merged in any order."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from anyascii import anyascii
from msgspec import Meta, Struct

from puzzlebobble.model.levels import Level

VERSION = 1
PLACES = 10  # in a table of high scores
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

type Count = Annotated[int, Meta(ge=0, le=2**62)]


class Best(Struct, frozen=True):
    """Of all the times that a level was cleared: the two need not come from the same one."""

    score: Count
    shots: Count

    def merged(self, other: Best) -> Best:
        return Best(max(self.score, other.score), min(self.shots, other.shots))


class HighScore(Struct, frozen=True, order=True):
    score: Count
    name: Annotated[str, Meta(pattern=r"^[A-Z0-9]{0,3}\Z")]
    level: Count
    game: str  # its id, as a game is entered again after each level


class Records(Struct, frozen=True):
    version: int
    levels: Mapping[str, Mapping[str, Best]] = {}  # by fingerprint, then by difficulty
    scores: Mapping[str, tuple[HighScore, ...]] = {}  # by table, best first

    def merged(self, other: Records) -> Records:
        levels, scores = dict(self.levels), dict(self.scores)
        for level, bests in other.levels.items():
            known = levels.get(level, {})
            levels[level] = {**known, **{d: b.merged(known.get(d, b)) for d, b in bests.items()}}
        for table, entries in other.scores.items():
            latest = {entry.game: entry for entry in sorted([*scores.get(table, ()), *entries])}
            scores[table] = tuple(sorted(latest.values(), reverse=True)[:PLACES])
        return Records(VERSION, levels, scores)

    def bests(self, level: Level) -> Mapping[str, Best]:
        """By difficulty; empty if the level has never been cleared."""
        return self.levels.get(fingerprint(level), {})


@lru_cache(maxsize=1024)
def fingerprint(level: Level) -> str:
    """From its bubbles and slope alone, so that records survive renaming and reordering."""
    cells = bytes(cell + 1 for row in level.rows for cell in (*row, 254))
    cells += b"" if level.slope is None else f"{level.slope:g}".encode()
    return hashlib.blake2b(cells, digest_size=6).hexdigest()


def initials(text: str) -> str:
    return "".join([letter for letter in anyascii(text).upper() if letter in INITIALS][:3])
