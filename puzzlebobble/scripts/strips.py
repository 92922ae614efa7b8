"""Reading sprite strips, within limits."""

import warnings
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from puzzlebobble.errors import InputError

type Strips = Mapping[int, Image.Image]  # by graphic ID

_LARGEST_FILE = 16 << 20
_MOST_PIXELS = 16_000_000  # in all of a script's pictures together
_TOO_MANY = f"a script's pictures are limited to {_MOST_PIXELS:,} pixels in all"


def read_strips(files: Mapping[int, Path]) -> Strips:
    pictures: dict[Path, Image.Image] = {}
    for path in dict.fromkeys(files.values()):
        used = sum(picture.width * picture.height for picture in pictures.values())
        pictures[path] = _read(path, _MOST_PIXELS - used)
    return {graphic: pictures[path] for graphic, path in files.items()}


def _read(path: Path, most_pixels: int) -> Image.Image:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise InputError(f"{path}: larger than the limit of {_LARGEST_FILE >> 10:,} KiB")
        with (
            warnings.catch_warnings(action="ignore"),  # our limit is below the one it warns of
            Image.open(path, formats=("PNG", "GIF", "JPEG")) as picture,
        ):
            if picture.width * picture.height > most_pixels:
                raise InputError(f"{path}: {picture.width} x {picture.height}, but {_TOO_MANY}")
            return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(f"{path}: {_TOO_MANY}") from None
    except OSError, SyntaxError, ValueError:
        raise InputError(f"{path}: not a readable PNG, GIF or JPEG picture") from None
