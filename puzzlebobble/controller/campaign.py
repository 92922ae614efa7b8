"""A pack with what a person meets between its levels: scripted stages and bonus rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from puzzlebobble.model.levels import Level
from puzzlebobble.scripts import BONUS_ROUNDS, STAGES, load_script
from puzzlebobble.themes import WORLD


@dataclass(frozen=True, slots=True)
class Campaign:
    plain: Sequence[Level]  # as the bot plays it
    levels: Sequence[Level]
    numbers: Sequence[int]  # of each of `levels`; a stage has that of the level before it
    bonus_rounds: Mapping[int, Path] = field(default_factory=dict)  # after the nth of `levels`
    own: Sequence[Level] = ()  # made in the editor, and offered beside it

    @classmethod
    def of(cls, pack: Sequence[Level]) -> Campaign:
        return cls(pack, pack, range(1, len(pack) + 1))

    @classmethod
    def with_stages(cls, pack: Sequence[Level]) -> Campaign:
        """A stage ends each world, and a bonus round follows every second one."""
        levels: list[Level] = []
        numbers: list[int] = []
        for world, path in enumerate(STAGES):
            stage = load_script(path).script.level
            assert stage
            levels += [*pack[world * WORLD :][:WORLD], stage]
            numbers += [*range(world * WORLD + 1, (world + 1) * WORLD + 1), (world + 1) * WORLD]
        ends = range(WORLD + 1, len(levels), 2 * (WORLD + 1))
        return cls(pack, levels, numbers, dict(zip(ends, BONUS_ROUNDS, strict=True)))

    @property
    def sheet(self) -> int:
        """The levels that the menu shows at once: a world."""
        return WORLD + (self.levels is not self.plain)
