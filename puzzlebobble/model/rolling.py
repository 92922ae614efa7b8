"""How a ball turns as it rolls. An orientation is a quaternion (x, y, z, w); z is off the table."""

import numpy as np

from puzzlebobble.model.geometry import RADIUS, Floats, frozen

UPRIGHT: Floats = frozen(np.array([0.0, 0.0, 0.0, 1.0]))


def roll(orientations: Floats, moves: Floats) -> Floats:
    """Turn each ball by distance / radius, about the axis across its (dx, dy)."""
    dx, dy = moves.T
    half_angle = np.hypot(dx, dy) / (2 * RADIUS)
    scale = np.sinc(half_angle / np.pi) / (2 * RADIUS)  # sin(half_angle) / distance, safe at 0
    a, b, c = -dy * scale, dx * scale, np.cos(half_angle)
    x, y, z, w = orientations.T
    return np.array(
        [c * x + a * w + b * z, c * y + b * w - a * z, c * z + a * y - b * x, c * w - a * x - b * y]
    ).T
