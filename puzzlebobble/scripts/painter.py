"""Composing a bonus round's picture."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageOps

from puzzlebobble.model.script import HEIGHT, WIDTH, Script, Sprite
from puzzlebobble.model.script.pieces import colour_for
from puzzlebobble.palette import Pixels
from puzzlebobble.scripts import stand_ins
from puzzlebobble.scripts.strips import Strips

type _Box = tuple[int, int, int, int]
type _Layer = tuple[Image.Image, tuple[int, int]]

# Sprites behind this much are left out, so that no file can make a frame slow.
_MOST_PIXELS = 20 * WIDTH * HEIGHT
_LEAST_COST = 10_000  # pixels, for however small a sprite


class Painter:
    def __init__(self, script: Script, strips: Strips) -> None:
        self._graphics, self._strips = script.graphics, strips
        self._cut = lru_cache(maxsize=128)(self._cut_afresh)
        background = script.document.background
        self._backdrop = Image.new("RGB", (WIDTH, HEIGHT), "white")
        if background and background in strips:
            self._backdrop.paste(strips[background], (0, 0), strips[background])
        elif background:
            self._backdrop = stand_ins.backdrop()

    def paint(self, sprites: Sequence[Sprite]) -> Pixels:
        layers: list[_Layer] = []
        left = _MOST_PIXELS
        for sprite in reversed(sprites):
            has_art, spec = sprite.graphic in self._strips, self._graphics[sprite.graphic]
            least = max(round(spec.frame_width * spec.frame_height) * has_art, _LEAST_COST)
            for picture, corner in self._art(sprite) if has_art else self._stand_in(sprite):
                layers.append((picture, corner))
                left -= max(picture.width * picture.height, least)
            if left < 0:
                break
        canvas = self._backdrop.copy()
        for picture, corner in reversed(layers):
            canvas.paste(picture, corner, picture)
        return np.asarray(canvas)

    def _frame(self, sprite: Sprite) -> tuple[int, int]:
        """And how many there are."""
        count = max(self._graphics[sprite.graphic].frame_count, 1)
        return min(max(sprite.frame, 1), count), count

    def _art(self, sprite: Sprite) -> Iterator[_Layer]:
        size = width, height = round(sprite.width), round(sprite.height)
        x, y = round(sprite.x - width / 2), round(sprite.y - height / 2)
        if seen := _on_stage(x, y, x + width, y + height):
            part = seen[0] - x, seen[1] - y, seen[2] - x, seen[3] - y
            frame, flips = self._frame(sprite)[0], (sprite.mirrored, sprite.upside_down)
            yield self._cut(sprite.graphic, frame, flips, size, part), seen[:2]

    def _cut_afresh(
        self, graphic: int, frame: int, flips: tuple[bool, bool], size: tuple[int, int], part: _Box
    ) -> Image.Image:
        """`part` of a frame that is stretched to `size`, which may be far too large to make."""
        spec = self._graphics[graphic]
        width, height = max(round(spec.frame_width), 1), max(round(spec.frame_height), 1)
        picture = self._strips[graphic].crop(((frame - 1) * width, 0, frame * width, height))
        picture = ImageOps.mirror(picture) if flips[0] else picture
        picture = ImageOps.flip(picture) if flips[1] else picture
        left, top, right, bottom = part
        x0, x1 = (x * width / size[0] for x in (left, right))
        y0, y1 = (y * height / size[1] for y in (top, bottom))
        shown = right - left, bottom - top
        return picture.resize(shown, Image.Resampling.BILINEAR, (x0, y0, x1, y1))

    def _stand_in(self, sprite: Sprite) -> Iterator[_Layer]:
        """Front to back. Playtin's authors mark places with a picture that is named invisible."""
        seen = _on_stage(*map(round, sprite.hit_box))
        if seen and "invisible" not in self._graphics[sprite.graphic].url:
            left, top, right, bottom = seen
            width, height = right - left, bottom - top
            words = stand_ins.label(sprite.name, width // 8 * 8)
            yield words, (left + (width - words.width) // 2, top + (height - words.height) // 2)
            look = sprite.round, *self._frame(sprite)
            yield stand_ins.tile(colour_for(sprite.name), width, height, *look), (left, top)


def _on_stage(left: int, top: int, right: int, bottom: int) -> _Box | None:
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, WIDTH), min(bottom, HEIGHT)
    return (left, top, right, bottom) if left < right and top < bottom else None
