"""Shaders, models and instanced quads."""

from collections.abc import Buffer, Sequence
from enum import IntEnum, auto
from functools import cache
from typing import cast

import gltf
import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core

from puzzlebobble import assets
from puzzlebobble.palette import COLOURS, Mark

type Instances = NDArray[np.float32]  # one row each, of three vec4
INSTANCE_FLOATS = 12
NO_INSTANCES: Instances = np.empty((0, INSTANCE_FLOATS), np.float32)

_PREMULTIPLIED = core.ColorBlendAttrib.make(
    core.ColorBlendAttrib.M_add,
    core.ColorBlendAttrib.O_one,
    core.ColorBlendAttrib.O_one_minus_incoming_alpha,
)


class Layer(IntEnum):
    """The order of drawing. Near things come first: without a GPU, a hidden pixel is not free."""

    SOLID = auto()
    BED = auto()
    SKY = auto()
    FLOOR = auto()
    ON_BED = auto()
    BUBBLES = auto()
    OVER = auto()


@cache
def shader(vertex: str, fragment: str, high: bool) -> core.Shader:
    head = f"#version 140\n#define HIGH {high:d}\n#define MARKS {len(Mark)}.0\n"
    head += f"#define KINDS {len(COLOURS)}\n"
    head += _source("common.glsl") + "#line 1\n"
    sources = head + _source(f"{vertex}.vert"), head + _source(f"{fragment}.frag")
    return core.Shader.make(core.Shader.SL_GLSL, *sources)


@cache
def _source(name: str) -> str:
    return (assets.SHADERS / name).read_text(encoding="utf-8")


def asset(name: str) -> core.Filename:
    return core.Filename.from_os_specific(str(assets.MODELS / name))


@cache
def _model(name: str) -> core.NodePath:
    root = core.NodePath(gltf.load_model(asset(f"{name}.glb")))
    strip(root, core.MaterialAttrib)  # the shaders do the painting
    return root


def strip(root: core.NodePath, attribute: type[core.RenderAttrib]) -> None:
    """Take an attribute off every mesh under `root`."""
    for path in root.find_all_matches("**/+GeomNode"):
        node = cast("core.GeomNode", path.node())
        for index, state in enumerate(node.get_geom_states()):
            node.set_geom_state(index, state.remove_attrib(attribute))


def part(model: str, name: str, parent: core.NodePath) -> core.NodePath:
    return _model(model).find(f"**/{name}").copy_to(parent)


def smooth(texture: core.Texture) -> core.Texture:
    texture.minfilter = texture.magfilter = core.SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = core.SamplerState.WM_clamp
    return texture


@cache
def marks() -> core.Texture:
    texture = core.Texture()
    texture.read(asset("marks.png"))
    texture.format = core.Texture.F_red
    return smooth(texture)


def mesh(vertices: ArrayLike, triangles: ArrayLike) -> core.GeomNode:
    """Vertices are rows of x, y, z, u, v."""
    data = core.GeomVertexData("", core.GeomVertexFormat.get_v3t2(), core.Geom.UH_static)
    data.modify_array_handle(0).set_data(np.asarray(vertices, np.float32).tobytes())
    faces = core.GeomTriangles(core.Geom.UH_static)
    faces.modify_vertices().modify_handle().set_data(np.asarray(triangles, np.uint16).tobytes())
    geom = core.Geom(data)
    geom.add_primitive(faces)
    node = core.GeomNode("mesh")
    node.add_geom(geom)
    return node


def square(parent: core.NodePath, program: core.Shader, order: int) -> core.NodePath:
    """From -1 to 1 in x and y, for a shader to put in its place."""
    corners = [(-1, -1, 0, 0, 0), (1, -1, 0, 1, 0), (1, 1, 0, 1, 1), (-1, 1, 0, 0, 1)]
    node = parent.attach_new_node(mesh(corners, [(0, 1, 2), (0, 2, 3)]))
    node.set_shader(program)
    node.set_bin("fixed", order)
    return node


def stage(name: str) -> core.NodePath:
    """The root of a scene. Shaders move its vertices, so Panda3D must not cull by their bounds."""
    root = core.NodePath(name)
    root.node().set_bounds(core.OmniBoundingVolume())
    root.node().set_final(True)
    return root


def flat_camera(root: core.NodePath) -> core.NodePath:
    """Looks along y at x and z from -1 to 1."""
    lens = core.OrthographicLens()
    lens.set_film_size(2, 2)
    lens.set_near_far(-1000, 1000)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    return root.attach_new_node(core.Camera("flat", lens))


def picture_camera(picture: core.Texture, program: core.Shader) -> core.NodePath:
    """A camera whose view is filled by `picture`."""
    root = stage("picture")
    card = square(root, program, 0)
    card.set_p(90)
    card.set_texture(picture)
    return flat_camera(root)


def blend(node: core.NodePath) -> None:
    """For shaders that give premultiplied colour; with alpha 0 it adds light."""
    node.set_attrib(_PREMULTIPLIED)
    node.set_depth_write(False)


def vectors(values: Sequence[Sequence[float]]) -> core.PTA_LVecBase4f:
    array = core.PTA_LVecBase4f()
    for value in values:
        array.push_back(core.UnalignedLVecBase4f(*(*value, 0.0)[:4]))
    return array


def instances(*columns: ArrayLike) -> Instances:
    """Rows from columns side by side. The first is n x k; others may be one row for all."""
    count = len(np.asarray(columns[0]))
    rows = np.zeros((count, INSTANCE_FLOATS), np.float32)
    start = 0
    for column in map(np.asarray, columns):
        width = column.shape[-1] if column.ndim else 1
        rows[:, start : start + width] = column
        start += width
    return rows


class Batch:
    """Any number of quads in one draw call."""

    def __init__(self, parent: core.NodePath, program: core.Shader, order: int) -> None:
        self.node = square(parent, program, order)
        self.node.hide()
        blend(self.node)
        self._texture = core.Texture("instances")
        self._capacity = 0
        self._shown = b""

    def show(self, rows: Instances) -> None:
        data = rows.tobytes()
        if data == self._shown:
            return
        self._shown = data
        if not len(rows):
            self.node.hide()
            return
        if len(rows) > self._capacity:
            self._capacity = 2 * len(rows) + 64
            self._texture.setup_buffer_texture(
                3 * self._capacity,
                core.Texture.T_float,
                core.Texture.F_rgba32,
                core.Geom.UH_dynamic,
            )
            self.node.set_shader_input("instances", self._texture)
        memoryview(cast("Buffer", self._texture.modify_ram_image()))[: len(data)] = data
        self.node.set_instance_count(len(rows))
        self.node.show()
