"""The three cameras, and the glide from one to another.

A camera is an eye and a heading. Its lens is then fitted around the table, so the table fills
the room that the HUD leaves, whatever the board, the slope or the window.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d import core

from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.model.geometry import DANGER_Y, Floats, Point
from puzzlebobble.settings.schema import Camera
from puzzlebobble.view import mascot
from puzzlebobble.view.cabinet import FOOT_Y, HEAD_DEPTH, HEAD_ROOM, RAIL, Cabinet
from puzzlebobble.view.damage import Box

_GLIDE_RATE = 7.0  # a second
_PAN_DEGREES = 50.0, 30.0
_DISTANCE = 30.0
_FOLLOWS_AIM = 0.16  # the share of the launcher's angle that first person turns by
_LOWEST_EYE = 1.0
_NEAR_ENOUGH = np.repeat([5e-3, 3e-4], 6)


class _Pose(NamedTuple):
    eye: core.LPoint3f
    target: core.LPoint3f
    up: core.LVector3f

    def frame(self, points: list[core.LPoint3f]) -> Floats:
        """Where `points` fall on a film one unit in front of the eye."""
        turn = core.LMatrix3f()
        core.look_at(turn, self.target - self.eye, self.up)
        seen = (np.array(points) - np.array(self.eye)) @ np.array(turn).T
        film: Floats = seen[:, ::2] / seen[:, 1:2].clip(0.3)
        return film


class Cameras:
    def __init__(self, root: core.NodePath) -> None:
        self.lens = core.PerspectiveLens()
        self.lens.set_near_far(0.4, 400)
        self.node = root.attach_new_node(core.Camera("eye", self.lens))
        self._state: Floats | None = None  # eye, target, up; film's middle, film per pixel
        self.close_up = False
        self.placing: tuple[float, ...] = ()  # the same for as long as the camera rests

    def glide(
        self,
        comfort: Comfort,
        cabinets: tuple[Cabinet, ...],
        own: int,
        degrees: float,
        room: Box,
        size: tuple[int, int],
        seconds: float,
    ) -> None:
        """Move for `seconds` towards the chosen camera, which shows the table within `room`."""
        pan = comfort.pan[0] * _PAN_DEGREES[0], comfort.pan[1] * _PAN_DEGREES[1]
        self.close_up = comfort.camera == "first"
        shown = cabinets[own : own + 1] if self.close_up else cabinets
        pose = _pose(comfort.camera, shown, degrees, pan)
        low, high = _extent(comfort.camera, shown, pan)
        spans = room.right - room.left, room.bottom - room.top
        per_pixel = float(max((high - low) / spans)) / comfort.zoom
        # Zoomed in, panning also slides the picture, so that every part can be brought into view.
        slide = (high - low) / 2 * comfort.pan * max(1 - 1 / comfort.zoom, 0)
        off_centre = room.left + room.right - size[0], size[1] - room.top - room.bottom
        middle = (low + high) / 2 + slide - np.multiply(off_centre, per_pixel / 2)
        wanted = np.array([*pose.eye, *pose.target, *pose.up, *middle, per_pixel * size[1]])

        if self._state is None or (abs(wanted - self._state) < _NEAR_ENOUGH).all():
            self._state = wanted
        else:
            self._state = wanted + (self._state - wanted) * math.exp(-_GLIDE_RATE * seconds)

    def place(self, size: tuple[int, int], shake: Point) -> None:
        """Point the real camera, off by `shake` window heights."""
        assert self._state is not None
        *vectors, x, y, height = self._state.tolist()
        self.placing = *vectors, x, y, height, *shake
        self.node.set_pos(*vectors[:3])
        self.node.look_at(core.LPoint3f(*vectors[3:6]), core.LVector3f(*vectors[6:]))
        self.lens.set_film_size(height * size[0] / size[1], height)
        self.lens.set_focal_length(1)
        self.lens.set_film_offset(x + shake[0] * height, y + shake[1] * height)

    def on_screen(
        self, bed: core.NodePath, place: Point, size: tuple[int, int], z: float = 0
    ) -> Point:
        """The pixel at which a point of the bed is seen."""
        film = core.LPoint2f()
        self.lens.project(self.node.get_relative_point(bed, (*place, z)), film)
        return (film.x + 1) / 2 * size[0], (1 - film.y) / 2 * size[1]

    def on_bed(self, bed: core.NodePath, pixel: Point, size: tuple[int, int]) -> Point | None:
        """The point of the bed that is seen at a pixel, unless that looks past it."""
        near, far = core.LPoint3f(), core.LPoint3f()
        self.lens.extrude((2 * pixel[0] / size[0] - 1, 1 - 2 * pixel[1] / size[1]), near, far)
        start = bed.get_relative_point(self.node, near)
        heading = bed.get_relative_point(self.node, far) - start
        if heading.z >= 0:
            return None
        hit = start - heading * (start.z / heading.z)
        return hit.x, hit.y


def _pose(camera: Camera, cabinets: tuple[Cabinet, ...], degrees: float, pan: Point) -> _Pose:
    cabinet = cabinets[0]
    size, slope = cabinet.size, cabinet.slope
    upright = core.LVector3f.up()
    uphill = cabinet.place(0, 1) - cabinet.place(0, 0)
    if camera == "first":
        # Just behind the launcher, swinging round it; further off for a larger table.
        turn = math.radians(degrees * _FOLLOWS_AIM - pan[0] * 0.5)
        back, above = 3.3 / cabinet.scale, (6.0 + pan[1] * 0.1) / cabinet.scale
        above *= max(size.columns / (size.rows * 0.75), 1)  # or a wide table would be a thin strip
        ahead = size.top * 0.3
        eye = cabinet.place(-back * math.sin(turn), -back * math.cos(turn), above)
        target = cabinet.place(ahead * math.sin(turn), ahead * math.cos(turn))
        normal = cabinet.place(0, 0, 1) - cabinet.place(0, 0)
        pose = _Pose(eye, target, (normal + uphill * 0.5).normalized())
    else:
        target = cabinet.place(0, size.top / 2)
        target.x = 0
        heading, elevation = (0.0, 89.9 - slope) if camera == "top" else (21.0, max(62 - slope, 6))
        if size.columns > 2 * size.rows:  # from the side, a long table's far end would be tiny
            heading /= 2
        heading *= len(cabinets) == 1  # so that no player has the smaller table
        heading, elevation = (
            math.radians(heading + pan[0]),
            math.radians(min(elevation + pan[1], 89.9)),
        )
        level = core.LVector3f(math.sin(heading), -math.cos(heading), 0)
        away = level * math.cos(elevation) + upright * math.sin(elevation)
        pose = _Pose(target + away * _DISTANCE, target, (upright - level * 0.5).normalized())
    pose.eye.z = max(pose.eye.z, _LOWEST_EYE)
    return pose


@lru_cache(maxsize=4)
def _extent(camera: Camera, cabinets: tuple[Cabinet, ...], pan: Point) -> tuple[Floats, Floats]:
    """The corners of the film that holds all that must be seen, at every aim."""
    cabinet = cabinets[0]
    side, top = cabinet.size.columns / 2, cabinet.size.top
    head = top + HEAD_ROOM + HEAD_DEPTH
    if camera == "first":
        outline = [(side, head, 0.6), (side, DANGER_Y - 0.6, 0), (0.8, -1.15, 0)]
    else:
        outline = [(side + RAIL, head, 0.6), (side + RAIL, FOOT_Y, 0)]
    points = [
        one.place(x * sign, y, z) for one in cabinets for x, y, z in outline for sign in (-1, 1)
    ]
    if camera != "first":
        points += [cabinet.place(-side - mascot.REACH, mascot.PERCH_Y)]
    aims = (-85, 0, 85) if camera == "first" else (0,)
    film = np.vstack([_pose(camera, cabinets, aim, pan).frame(points) for aim in aims])
    return film.min(axis=0), film.max(axis=0)
