"""Level packs on disk."""

from pathlib import Path

from puzzlebobble import assets
from puzzlebobble.errors import InputError
from puzzlebobble.files import read_text
from puzzlebobble.model.levels import Level, parse_pack
from puzzlebobble.model.notation import NotationError

WORLDS = ("dusk", "meadow", "dunes", "glacier", "neon", "ember")
BUILT_IN = {
    world: assets.CONFIG / "levels" / f"{number}-{world}.txt"
    for number, world in enumerate(WORLDS, 1)
}
_LARGEST_FILE = 8 << 20


def load_pack(path: Path | str | None = None) -> list[Level]:
    """The levels in a file; by default the game's own, world after world."""
    if not path:
        return [level for pack in BUILT_IN.values() for level in load_pack(pack)]
    path = Path(path)
    try:
        return parse_pack(read_text(path, _LARGEST_FILE))
    except NotationError as error:
        raise InputError(f"{path}:{error.line}:{error.column}: {error.cause}") from None
