"""The place that the table stands in: a floor, and a panorama around it."""

import numpy as np
from panda3d import core

from puzzlebobble.palette import Material
from puzzlebobble.themes import Theme
from puzzlebobble.view import gpu, panorama

_SIDES = 36
_GLOSS = {Material.PAINT: 0.3, Material.BODY: 0.55, Material.ACCENT: 0.8, Material.METAL: 1.2}


class Backdrop:
    def __init__(self, root: core.NodePath, high: bool) -> None:
        self._root = root
        self._theme: Theme | None = None
        self._picture = gpu.smooth(core.Texture("panorama"))
        self._picture.wrap_u = core.SamplerState.WM_repeat
        sky = root.attach_new_node(_dome())
        sky.set_two_sided(True)
        sky.set_shader(gpu.shader("picture", "sky", high))
        sky.set_texture(self._picture)
        sky.set_bin("fixed", gpu.Layer.SKY)
        floor = gpu.square(root, gpu.shader("plane", "floor", high), gpu.Layer.FLOOR)
        floor.set_depth_write(False)
        reach = panorama.RADIUS
        floor.set_shader_input("bounds", (-reach, -reach, reach, reach))

    def dress(self, theme: Theme) -> None:
        """Give the whole scene the theme's colours."""
        if theme is self._theme:
            return
        self._theme = theme
        pixels = panorama.paint(theme)
        rows, columns, _ = pixels.shape
        self._picture.setup_2d_texture(
            columns, rows, core.Texture.T_unsigned_byte, core.Texture.F_rgba8
        )
        self._picture.set_ram_image(pixels.data)
        colours = [getattr(theme, material.name.lower(), (1, 1, 1)) for material in Material]
        self._root.set_shader_inputs(
            materials=gpu.vectors([(*colours[m], _GLOSS.get(m, 0.15)) for m in Material]),
            horizon=theme.sky[0].towards(theme.sky[1], 0.5),
            haze=theme.haze,
            tile_dark=theme.floor[0],
            tile_light=theme.floor[1],
            bed_middle=theme.bed[0],
            bed_edge=theme.bed[1],
            glow=theme.glow,
        )


def _dome() -> core.GeomNode:
    """A cylinder with a pointed lid."""
    turns = np.linspace(0, 1, _SIDES + 1)
    x, y = -np.sin(2 * np.pi * turns), -np.cos(2 * np.pi * turns)
    rings = (panorama.RADIUS, -1), (panorama.RADIUS, panorama.HEIGHT), (0, 2 * panorama.HEIGHT)
    vertices = [
        np.broadcast_arrays(
            x * radius, y * radius, z, turns * panorama.REPEATS, z / panorama.HEIGHT
        )
        for radius, z in rings
    ]
    corners = np.concatenate([np.arange(_SIDES), np.arange(_SIDES) + _SIDES + 1])
    triangles = corners[:, np.newaxis] + np.array([0, 1, _SIDES + 2, 0, _SIDES + 2, _SIDES + 1])
    return gpu.mesh(np.swapaxes(np.array(vertices), 1, 2), triangles)
