"""Level packs on disk."""

from pathlib import Path

from puzzlebobble import assets
from puzzlebobble.errors import InputError
from puzzlebobble.files import read_text
from puzzlebobble.model.levels import Level, parse_pack
from puzzlebobble.model.notation import NotationError

BUILT_IN = assets.CONFIG / "levels" / "first.txt"
_LARGEST_FILE = 8 << 20


def load_pack(path: Path | str | None = None) -> list[Level]:
    """The levels in a file; by default, the game's own."""
    path = Path(path or BUILT_IN)
    try:
        return parse_pack(read_text(path, _LARGEST_FILE))
    except NotationError as error:
        raise InputError(f"{path}:{error.line}:{error.column}: {error.cause}") from None
