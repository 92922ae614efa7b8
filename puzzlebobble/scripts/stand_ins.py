"""What is drawn where a script's pictures are missing."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from puzzlebobble.model.levels import tidy
from puzzlebobble.model.script import HEIGHT, WIDTH
from puzzlebobble.palette import Rgb

_INK = 28, 30, 52
_PAPER, _RULING = (238, 241, 248), (224, 229, 241)
_GRID = 32
_TEXT_SIZES = 16, 12, 9
_SMOOTHED_UP_TO = 200  # pixels a side

_font = cache(ImageFont.load_default)


def backdrop() -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), _PAPER)
    for line in range(0, WIDTH, _GRID):
        picture.paste(_RULING, (line, 0, line + 1, HEIGHT))
        picture.paste(_RULING, (0, line, WIDTH, line + 1))
    return picture


@lru_cache(maxsize=128)
def tile(
    colour: Rgb, width: int, height: int, round_: bool, frame: int, frames: int
) -> Image.Image:
    """A hit shape. A bar along the bottom shows which frame it is on."""
    zoom = 3 if max(width, height) <= _SMOOTHED_UP_TO else 1
    picture = Image.new("RGBA", (width * zoom, height * zoom))
    box = 0, 0, width * zoom - 1, height * zoom - 1
    corner = min(box[2:]) // 2 if round_ else min(8 * zoom, min(box[2:]) // 3)
    ImageDraw.Draw(picture).rounded_rectangle(box, corner, (*colour, 225), _INK, zoom)
    picture = picture.reduce(zoom)
    pen = ImageDraw.Draw(picture)
    if frames > 1 and height >= 30:
        left, share, y = width / 4, width / 2 / frames, height - 6
        pen.line((left, y, width - left, y), "white", 2)
        pen.line((left + share * (frame - 1), y, left + share * frame, y), _INK, 2)
    return picture


@lru_cache(maxsize=512)
def label(name: str, width: int) -> Image.Image:
    """The name, as large as fits `width`, or else small and in two lines."""
    text = tidy(name.replace("_", " "), 24)
    fonts = map(_font, _TEXT_SIZES)
    font = next((f for f in fonts if f.getlength(text) < width - 6), None)
    if font is None:
        font, text = _font(_TEXT_SIZES[-1]), text.replace(" ", "\n", 1)
    picture = Image.new("RGBA", (260, 40), (*_INK, 0))
    ImageDraw.Draw(picture).text((130, 20), text, _INK, font, "mm", spacing=0, align="center")
    return picture.crop(picture.getbbox() or (0, 0, 1, 1))
