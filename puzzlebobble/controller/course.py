"""What a game is played through: a pack's levels, endless rows or the day's board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from puzzlebobble.model.generated import daily_board, endless_start
from puzzlebobble.model.levels import Level
from puzzlebobble.model.match import Match
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.versus import Versus
from puzzlebobble.records import fingerprint
from puzzlebobble.settings import Settings, default_rules
from puzzlebobble.settings.schema import Mode

TOGETHER: tuple[Mode, ...] = "versus", "coop"


@dataclass(frozen=True, slots=True)
class Course:
    mode: Mode
    levels: Sequence[Level]
    seed: int
    numbers: Sequence[int] = ()  # of the levels, where they do not just count up

    def number(self, level: int) -> int:
        return self.numbers[level - 1] if self.numbers else level

    @classmethod
    def of(cls, mode: Mode, pack: Sequence[Level], seed: int, day: date | None = None) -> Course:
        if mode == "daily":
            day = day or date.today()
            return cls(mode, [daily_board(day.isoformat())], day.toordinal())
        return cls(mode, [endless_start(seed)] if mode == "endless" else pack, seed)

    def rules(self, settings: Settings) -> Rules:
        if self.mode == "daily":
            return default_rules()  # the same for everyone
        if self.mode == "versus":
            return replace(_endless(settings.game_rules()), chains=settings.party.chains)
        return _endless(settings.game_rules()) if self.mode == "endless" else settings.game_rules()

    def match(self, settings: Settings, level: int, players: int = 1) -> Match:
        if self.mode == "versus":
            handicaps = (*settings.party.handicaps, 0, 0, 0, 0)[:players]
            return Versus(self.rules(settings), self.seed, handicaps, settings.party.rounds)
        return Match(self.levels, self.rules(settings), self.seed, level=level)

    def table(self, rules: Rules) -> str:
        """The name of its table of high scores. A pack is known by its first level."""
        if self.mode == "daily":
            return f"daily {date.fromordinal(self.seed)}"
        name = "endless" if self.mode == "endless" else fingerprint(self.levels[0])
        return f"{name} {difficulty_label(rules)}"


def _endless(rules: Rules) -> Rules:
    return replace(rules, endless=True, lives=1)


@lru_cache(maxsize=4)
def difficulty_label(rules: Rules) -> str:
    """Changed rules get records of their own, so that they cannot beat the standard ones."""
    standard = default_rules(difficulty=rules.difficulty)
    usual = rules in (standard, _endless(standard))
    return str(rules.difficulty) if usual else f"{rules.difficulty} custom"
