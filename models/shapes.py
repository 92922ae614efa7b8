"""Rounded solids with smooth normals. Z is up, and lengths are bubble diameters."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation
from trimesh.exchange.gltf import export_glb

from puzzlebobble.model.geometry import Floats, Ints
from puzzlebobble.palette import Material

type Triple = tuple[float, float, float]
type Paint = Material | tuple[int, int, int]  # the theme's colour for a material, or a fixed one


@dataclass(frozen=True)
class Shape:
    vertices: Floats
    normals: Floats
    faces: Ints
    paint: Paint
    shade: float = 1.0

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return replace(self, vertices=self.vertices + np.array([x, y, z]))

    def turned(self, axis: str, degrees: float) -> Shape:
        matrix = Rotation.from_euler(axis, degrees, degrees=True).as_matrix().T
        return replace(self, vertices=self.vertices @ matrix, normals=self.normals @ matrix)

    def scaled(self, *factors: float) -> Shape:
        faces = self.faces if np.prod(factors) > 0 else self.faces[:, ::-1]
        normals = _unit(self.normals / factors)
        return replace(self, vertices=self.vertices * factors, normals=normals, faces=faces)

    def dimmed(self, shade: float) -> Shape:
        return replace(self, shade=shade)


def both_sides(*shapes: Shape) -> list[Shape]:
    return [*shapes, *(shape.scaled(-1, 1, 1) for shape in shapes)]


def block(low: Triple, high: Triple, bevel: float, paint: Paint, steps: int = 2) -> Shape:
    """A box with rounded edges: a sphere whose eighths have been pulled apart."""
    arc = np.linspace(0, np.pi / 2, steps + 1)
    around = np.concatenate([arc + quarter * np.pi / 2 for quarter in range(4)])
    upward = np.concatenate([[-np.pi / 2], arc - np.pi / 2, arc, [np.pi / 2]])[:, np.newaxis]
    x, y = np.cos(upward) * np.cos(around), np.cos(upward) * np.sin(around)
    normals = np.stack(np.broadcast_arrays(x, y, np.sin(upward)), axis=-1)
    corners = np.zeros_like(normals)
    corners[1:-1, :, :2] = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps + 1, axis=0)
    corners[..., 2] = np.repeat([-1, 1], steps + 2)[:, np.newaxis]
    middle, half = np.add(high, low) / 2, np.subtract(high, low) / 2
    return _skin(middle + corners * (half - bevel) + normals * bevel, normals, paint)


def lathe(profile: Sequence[tuple[float, float]] | Floats, paint: Paint, sides: int = 20) -> Shape:
    """A solid turned about z from (radius, z) points, listed from the bottom up."""
    points = np.array(profile, float)
    along = _unit(np.diff(points, axis=0))
    tangents = _unit(np.vstack([along[:1], along[1:] + along[:-1], along[-1:]]))
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)

    def swept(radii: Floats, heights: Floats) -> Floats:
        x, y = np.outer(radii, np.cos(angles)), np.outer(radii, np.sin(angles))
        return np.stack(np.broadcast_arrays(x, y, heights[:, np.newaxis]), axis=-1)

    return _skin(swept(*points.T), swept(tangents[:, 1], -tangents[:, 0]), paint)


def ball(radius: float, paint: Paint, sides: int = 12) -> Shape:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe(radius * np.stack([np.sin(angles), -np.cos(angles)], axis=1), paint, sides)


def rod(radius: float, low: float, high: float, paint: Paint, sides: int = 10) -> Shape:
    """A cylinder along z with eased rims."""
    ease = min(radius, high - low) / 4
    rim = [(radius - ease, low), (radius, low + ease), (radius, high - ease), (radius - ease, high)]
    return lathe([(0, low), *rim, (0, high)], paint, sides)


def ring(radius: float, thickness: float, paint: Paint, sides: int = 24) -> Shape:
    angles = np.linspace(-np.pi, np.pi, 7)
    tube = thickness * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return lathe(tube + np.array([radius, 0]), paint, sides)


def sheet(
    left: float, right: float, near: Sequence[float], far: Sequence[float], paint: Paint
) -> Shape:
    """A flat rectangle, from one (y, z) to another."""
    vertices = np.array([(left, *near), (right, *near), (right, *far), (left, *far)], float)
    normal = _unit(np.cross(vertices[1] - vertices[0], vertices[3] - vertices[0]))
    return Shape(vertices, np.tile(normal, (4, 1)), np.array([(0, 1, 2), (0, 2, 3)]), paint)


def export(path: Path, parts: Mapping[str, Iterable[Shape]]) -> None:
    """One mesh for each part. A vertex's alpha is the number of its `Material`."""
    scene = trimesh.Scene()
    for name, part in parts.items():
        shapes = [shape.turned("x", -90) for shape in part]  # glTF has Y up
        starts = np.cumsum([0, *(len(shape.vertices) for shape in shapes)])
        mesh = trimesh.Trimesh(
            np.vstack([shape.vertices for shape in shapes]),
            np.vstack([shape.faces + start for shape, start in zip(shapes, starts, strict=False)]),
            vertex_normals=np.vstack([shape.normals for shape in shapes]),
            vertex_colors=np.vstack([[_rgba(shape)] * len(shape.vertices) for shape in shapes]),
            process=False,
        )
        scene.add_geometry(mesh, node_name=name, geom_name=name)
    path.write_bytes(export_glb(scene, include_normals=True, tree_postprocessor=_add_material))


def _add_material(tree: dict[str, Any]) -> None:
    """panda3d-gltf prints a warning for each mesh that has none."""
    tree["materials"] = [{"name": "themed"}]
    for mesh in tree["meshes"]:
        mesh["primitives"][0]["material"] = 0


def _rgba(shape: Shape) -> tuple[int, ...]:
    if isinstance(shape.paint, Material):
        return *[round(255 * shape.shade)] * 3, shape.paint.value
    return *shape.paint, Material.PAINT.value


def _skin(grid: Floats, normals: Floats, paint: Paint) -> Shape:
    """Join a grid of points, closed around its second axis, into triangles."""
    here = np.arange(grid.size // 3).reshape(grid.shape[:2])
    beside = np.roll(here, -1, axis=1)
    a, b, c, d = here[:-1], beside[:-1], beside[1:], here[1:]
    faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
    vertices = grid.reshape(-1, 3)
    first, second, third = vertices[faces.T]
    has_area = np.linalg.norm(np.cross(second - first, third - first), axis=1) > 1e-9
    return Shape(vertices, normals.reshape(-1, 3), faces[has_area], paint)


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit
