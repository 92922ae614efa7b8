"""A bonus round's picture, lying on its table."""

from panda3d import core

from puzzlebobble.controller.panel import COLUMNS, HEIGHT, TOP_Y, WIDTH, Round
from puzzlebobble.model.geometry import LIP_Y
from puzzlebobble.view import gpu


class PictureScreen:
    def __init__(self, bed: core.NodePath, high: bool) -> None:
        self._picture = gpu.smooth(core.Texture("round"))
        self._picture.setup_2d_texture(
            WIDTH, HEIGHT, core.Texture.T_unsigned_byte, core.Texture.F_rgb8
        )
        self._node = gpu.square(bed, gpu.shader("picture", "sky", high), gpu.Layer.SOLID)
        self._node.set_texture(self._picture)
        self._node.set_y((TOP_Y + LIP_Y) / 2)
        self._node.set_scale(COLUMNS / 2, (LIP_Y - TOP_Y) / 2, 1)  # rows run from the top
        self._node.set_two_sided(True)
        self._shown: object = None

    def draw(self, bonus: Round | None) -> None:
        self._node.show() if bonus else self._node.hide()
        if bonus and bonus.picture is not self._shown:
            self._shown = bonus.picture
            self._picture.set_ram_image_as(bonus.picture().tobytes(), "RGB")
