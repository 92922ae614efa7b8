"""A script and the art beside it. Pillow is imported only once there is a picture to handle."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlebobble import assets
from puzzlebobble.errors import InputError
from puzzlebobble.files import read_text
from puzzlebobble.model.script import Script, ScriptError, Sprite, parse_script
from puzzlebobble.model.script.reading import LARGEST_FILE
from puzzlebobble.palette import Pixels

if TYPE_CHECKING:
    from puzzlebobble.scripts.painter import Painter
    from puzzlebobble.scripts.strips import Strips

STAGES = sorted((assets.CONFIG / "stages").glob("*.json"))
BONUS_ROUNDS = sorted((assets.CONFIG / "bonus").glob("*.json"))


@dataclass(frozen=True, eq=False)
class Loaded:
    script: Script
    path: Path
    strips: Strips = field(default_factory=dict, repr=False)

    @cached_property
    def painter(self) -> Painter:
        from puzzlebobble.scripts.painter import Painter

        return Painter(self.script, self.strips)


def load_script(path: Path) -> Loaded:
    try:
        script = parse_script(read_text(path, LARGEST_FILE))
    except ScriptError as error:
        raise InputError(f"{path}: {error}") from None
    if script.level or not (files := dict(_art_files(script, path.absolute().parent.resolve()))):
        return Loaded(script, path)
    from puzzlebobble.scripts.strips import read_strips

    return Loaded(script, path, read_strips(files))


def paint_round(loaded: Loaded, sprites: Sequence[Sprite]) -> Pixels:
    """The whole 640 x 390 stage. Any thread may call this."""
    return loaded.painter.paint(sprites)


def _art_files(script: Script, folder: Path) -> Iterator[tuple[int, Path]]:
    """A `url` is tried as a path inside `folder`, and then by its last part alone."""
    for graphic in script.document.graphics:
        parts = re.split(r"[/\\:]+", re.split(r"[?#]", graphic.url)[0])
        for place in (folder.joinpath(*parts), folder / parts[-1]):
            if _is_file_in(folder, place):
                yield graphic.id, place
                break


def _is_file_in(folder: Path, place: Path) -> bool:
    try:
        return (
            ".." not in place.parts and place.resolve().is_relative_to(folder) and place.is_file()
        )
    except OSError, ValueError:  # a name that this system cannot have
        return False
