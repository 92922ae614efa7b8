"""A scripted stage's objects: solid ones stand on the bed, and sensors glow in it."""

from collections.abc import Sequence
from itertools import zip_longest

from panda3d import core

from puzzlebobble.model.geometry import RADIUS
from puzzlebobble.model.state import Piece
from puzzlebobble.palette import Material
from puzzlebobble.view import gpu
from puzzlebobble.view.lettering import Lettering


class _Model:
    def __init__(self, bed: core.NodePath, piece: Piece, high: bool) -> None:
        self.piece: Piece | None = None
        self.kind = piece.solid, piece.round
        self.root = bed.attach_new_node("piece")
        if piece.solid:
            self._body = gpu.part("table", "puck" if piece.round else "slab", self.root)
        else:
            self._body = gpu.square(self.root, gpu.shader("plane", "zone", high), gpu.Layer.ON_BED)
            self._body.set_z(0.01 - RADIUS)
            gpu.blend(self._body)
        sign = self.root.attach_new_node("sign")
        sign.set_pos_hpr((0, 0, 0.4 if piece.solid else 0.03 - RADIUS), (0, -90, 0))
        sign.set_scale(1 / 64)
        self._label = Lettering(sign, gpu.Layer.ON_BED)

    def show(self, piece: Piece) -> None:
        before, self.piece = self.piece, piece
        self.root.set_pos(piece.x, piece.y, 0)
        if before and piece._replace(x=before.x, y=before.y) == before:
            return
        tint = [value / 255 for value in piece.colour]
        if piece.solid:
            self._body.set_scale(max(piece.width, 0.01), max(piece.height, 0.01), 1)
            cap = [value * 0.55 for value in tint]
            looks = [
                (*cap, 0) if material is Material.GLOW else (*tint, 0.8) for material in Material
            ]
            self._body.set_shader_input("materials", gpu.vectors(looks))
        else:
            x, y = piece.width / 2, piece.height / 2
            self._body.set_shader_inputs(bounds=(-x, -y, x, y), tint=(*tint, float(piece.round)))
        self._label.write(
            piece.label or " ", 0, 0, 40, (1, 1, 1, 1), widest=58 * piece.width, shadow=True
        )


class Pieces:
    def __init__(self, bed: core.NodePath, high: bool) -> None:
        self._bed, self._high = bed, high
        self._models: list[_Model] = []

    def draw(self, pieces: Sequence[Piece]) -> None:
        models = []
        for model, piece in zip_longest(self._models, pieces):
            if model and not (piece and model.kind == (piece.solid, piece.round)):
                model.root.remove_node()
                model = None
            if piece:
                models.append(model or _Model(self._bed, piece, self._high))
                models[-1].show(piece)
        self._models = models
