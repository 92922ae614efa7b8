"""Colours stay apart for colour-blind players and on a wall."""

from itertools import combinations

import numpy as np
import pytest

from puzzlebobble.model.popping import KINDS
from puzzlebobble.palette import COLOURS

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(light):
    x, y, z = (np.maximum(TO_XYZ @ np.clip(light, 0, 1) / TO_XYZ.sum(axis=1), 0.0089)) ** (1 / 3)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def nearest_pair(lights):
    named = zip((colour.name for colour in COLOURS), map(lab, lights), strict=False)
    return min((np.linalg.norm(a - b), m, n) for (m, a), (n, b) in combinations(named, 2))


def on_screen(rgb):
    return (np.array(rgb) / 255) ** 2.2


@pytest.mark.parametrize("vision", VISIONS)
def test_every_two_bubbles_differ(vision):
    nearest = nearest_pair([VISIONS[vision] @ on_screen(colour.body) for colour in COLOURS[:8]])
    assert nearest[0] > 20, nearest


@pytest.mark.parametrize("colour", COLOURS[:8], ids=lambda colour: colour.name)
def test_a_mark_stands_out_in_greyscale(colour):
    assert abs(lab(on_screen(colour.body))[0] - lab(on_screen(colour.ink))[0]) > 30


def test_every_kind_of_bubble_has_a_look_and_a_mark_of_its_own():
    assert len({colour.mark for colour in COLOURS}) == len(COLOURS) == KINDS


def test_all_eight_stay_apart_after_the_walls_gamma():
    nearest = nearest_pair([(np.array(colour.led) / 255) ** 2.5 for colour in COLOURS[:8]])
    assert nearest[0] > 35, nearest
