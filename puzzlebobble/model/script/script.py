"""A file that has been read and checked."""

from dataclasses import dataclass, field
from functools import cached_property

from puzzlebobble.model.levels import LONGEST_TIP, Level, tidy
from puzzlebobble.model.notation import Rows
from puzzlebobble.model.script.document import Document, Graphic

_USUAL_SECONDS = 5.0
_LONGEST_INSTRUCTIONS = 200


@dataclass(frozen=True, eq=False)
class Script:
    document: Document = field(repr=False)
    source: str = field(repr=False)  # one line of JSON
    rows: Rows = field(default=(), repr=False)

    @property
    def title(self) -> str:
        return tidy(self.document.title)

    @property
    def instructions(self) -> str:
        return tidy(self.document.instructions, _LONGEST_INSTRUCTIONS)

    @property
    def seconds(self) -> float | None:
        """None for a stage with no time limit."""
        return self.document.duration or (None if self.document.board else _USUAL_SECONDS)

    @cached_property
    def graphics(self) -> dict[int | None, Graphic]:
        return {graphic.id: graphic for graphic in self.document.graphics}

    @cached_property
    def level(self) -> Level | None:
        if (board := self.document.board) is None:
            return None
        tip = tidy(self.instructions, LONGEST_TIP)
        return Level(self.title, self.rows, board.slope, board.par, tip, script=self)
