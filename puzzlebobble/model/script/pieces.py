"""How a stage's objects look on the table."""

from collections.abc import Iterable
from zlib import crc32

from puzzlebobble.model.geometry import LIP_Y, RADIUS, Size
from puzzlebobble.model.levels import tidy
from puzzlebobble.model.script.actor import Actor
from puzzlebobble.model.script.reserved import DIAMETER, MEANINGFUL, to_stage, to_table
from puzzlebobble.model.state import Piece

_USUAL_COLOURS = "#ff6b6b", "#ffb84d", "#ffe66d", "#6be585", "#4dd8ff", "#7c9cff", "#d98cff"
_LONGEST_LABEL = 12


def colour_for(name: str) -> tuple[int, int, int]:
    """The same for the same name, in every run."""
    return _rgb(_USUAL_COLOURS[crc32(name.encode(errors="replace")) % len(_USUAL_COLOURS)])


def _rgb(text: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


class _Look:
    def __init__(self, actor: Actor, solid: bool) -> None:
        spec = actor.spec
        colours = (spec.colour,) if isinstance(spec.colour, str) else spec.colour
        self.actor, self.solid = actor, solid
        self.name, self.label = tidy(spec.name), tidy(spec.label)
        self.colours = list(map(_rgb, colours)) or [colour_for(self.name)]

    def piece(self) -> Piece:
        actor = self.actor
        left, top, right, bottom = actor.left, actor.top, actor.right, actor.bottom
        x, y = to_table((left + right) / 2, (top + bottom) / 2)
        width, height = (right - left) / DIAMETER, (bottom - top) / DIAMETER
        colour = self.colours[(actor.frame - 1) % len(self.colours)]
        label = self.label and self.label.replace("{counter}", str(actor.counter))[:_LONGEST_LABEL]
        return Piece(self.name, x, y, width, height, actor.radius > 0, self.solid, colour, label)


class Pieces:
    def __init__(self, actors: Iterable[Actor], solids: set[Actor], size: Size) -> None:
        self._looks = [
            _Look(actor, actor in solids)
            for actor in actors
            if not actor.spec.hidden and actor.spec.name not in MEANINGFUL
        ]
        half = size.columns / 2
        self._table = *to_stage(-half, size.top + RADIUS), *to_stage(half, LIP_Y)

    def on_the_table(self) -> tuple[Piece, ...]:
        left, top, right, bottom = self._table
        return tuple(
            look.piece()
            for look in self._looks
            if left < (actor := look.actor).right > actor.left < right
            and top < actor.bottom > actor.top < bottom
        )
