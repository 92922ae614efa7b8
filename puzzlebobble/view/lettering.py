"""One line of text."""

import math
from functools import cache, lru_cache

from anyascii import anyascii
from font_fredoka_one import FredokaOne
from panda3d import core

from puzzlebobble.view import gpu

type Rgba = tuple[float, float, float, float]

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
_HALF_CAPITAL = 0.35  # of the size


@cache
def _font(pixels: int) -> core.DynamicTextFont:
    font = core.DynamicTextFont(core.Filename.from_os_specific(FredokaOne))
    font.set_pixels_per_unit(pixels)
    font.set_scale_factor(1)
    font.set_page_size(*[min(max(8 * pixels, 256), 2048)] * 2)
    font.minfilter = font.magfilter = core.SamplerState.FT_linear
    return font


def _font_for(size: float) -> core.DynamicTextFont:
    """Glyphs are drawn near the size that they are shown at, so they are sharp without mipmaps."""
    return _font(min(math.ceil(1.25 ** math.ceil(math.log(max(size, 8), 1.25))), 256))


@lru_cache(maxsize=512)
def _line(text: str, font: core.DynamicTextFont, shadow: bool) -> tuple[core.NodePath, float]:
    node = core.TextNode("line")
    node.font = font
    has = node.has_character  # its stub asks for an int, but it takes only a str
    node.text = "".join(c if has(c) else anyascii(c) for c in text)  # type: ignore[arg-type]
    if shadow:
        node.set_shadow(0, 0.06)
        node.set_shadow_color(0.06, 0.03, 0.16, 0.75)
    line = core.NodePath(node.generate())
    gpu.strip(line, core.TransparencyAttrib)
    return line, node.get_width()


def width_of(text: str, size: float) -> float:
    return _line(text, _font_for(size), False)[1] * size


class Lettering:
    """In its parent's x and z, whose unit should be about a pixel."""

    def __init__(self, parent: core.NodePath, order: int) -> None:
        self.node = parent.attach_new_node("lettering")
        self.node.set_shader(gpu.shader("text", "text", False))
        self.node.set_bin("fixed", order)
        gpu.blend(self.node)
        self._line: core.NodePath | None = None

    def write(
        self,
        text: str,
        x: float,
        z: float,
        size: float,
        colour: Rgba,
        align: float = MIDDLE,
        widest: float = math.inf,
        shadow: bool = False,
        zoom: float = 1,
    ) -> None:
        """Text that is wider than `widest` is made smaller."""
        line, width = _line(text, _font_for(size), shadow)
        if line is not self._line:
            self._line = line
            self.node.node().remove_all_children()
            line.instance_to(self.node)
        scale = max(min(size, widest / max(width, 1e-6)) * zoom, 1e-3)
        self.node.set_pos(x - width * scale * align, 0, z - _HALF_CAPITAL * scale)
        self.node.set_scale(scale)
        self.node.set_color_scale(*colour)
