"""The table at its classic size, and its moving parts.

Balls roll with their centres at z = 0. For other sizes `shaders/solid.vert` pulls a part's ends
apart, so nothing rounded may straddle x = ±2.5, y = 5 or z = 5.
"""

from models.shapes import Shape, ball, block, both_sides, lathe, ring, rod, sheet
from puzzlebobble.model.geometry import BUMPER_RADIUS, CLASSIC, LIP_Y, TRAY_END_Y
from puzzlebobble.palette import Material

_SIDE = CLASSIC.columns / 2
_HEAD = CLASSIC.top + 1.1  # behind the raised press
_BED = -0.5
_TRAY = -0.95
_UNDERSIDE = -1.5
_RAIL = 0.62


def parts() -> dict[str, list[Shape]]:
    return {
        "frame": _frame(),
        "press": _press(),
        "launcher": _launcher(),
        "leg": _leg(),
        "perch": _perch(),
        "crank": _crank(),
        # A scripted stage's pieces, one unit across.
        "puck": [rod(0.5, _BED, 0.3, Material.ACCENT, 24), rod(0.36, 0.2, 0.36, Material.GLOW, 24)],
        "slab": [block((-0.5, -0.5, _BED), (0.5, 0.5, 0.3), 0.1, Material.ACCENT)],
    }


def _frame() -> list[Shape]:
    outer, foot = _SIDE + _RAIL, TRAY_END_Y - _RAIL
    bulbs = [ball(0.13, Material.GLOW, 8).at(x, _HEAD + 0.68, 0.55) for x in (3.55, 4.1)]
    return [
        *both_sides(
            block((_SIDE, foot + 0.3, _UNDERSIDE), (outer, _HEAD + 0.2, 0.16), 0.2, Material.BODY),
            sheet(
                _SIDE + 0.24,
                outer - 0.24,
                (LIP_Y - 0.7, 0.175),
                (_HEAD - 0.4, 0.175),
                Material.GLOW,
            ),
            sheet(
                0.6, 1.0, (LIP_Y, outer + 0.015), (_HEAD - 1, outer + 0.015), Material.ACCENT
            ).turned("y", 90),
            rod(0.5, _UNDERSIDE - 0.05, 0.22, Material.METAL, 14).at(_SIDE + 0.38, foot + 0.25),
            ball(0.24, Material.GLOW, 10).at(_SIDE + 0.38, foot + 0.25, 0.24),
            *bulbs,
        ),
        block(
            (-outer - 0.2, _HEAD, _UNDERSIDE - 0.1),
            (outer + 0.2, _HEAD + 1.36, 0.55),
            0.3,
            Material.BODY,
            3,
        ),
        block((-3.15, _HEAD + 0.24, 0.3), (3.15, _HEAD + 1.12, 0.62), 0.15, Material.DARK),
        block(
            (-_SIDE - 0.2, foot, _UNDERSIDE), (_SIDE + 0.2, TRAY_END_Y, -0.3), 0.2, Material.BODY
        ),
        sheet(
            -_SIDE + 0.4,
            _SIDE - 0.4,
            (foot + 0.24, -0.285),
            (TRAY_END_Y - 0.24, -0.285),
            Material.GLOW,
        ),
        sheet(-_SIDE, _SIDE, (TRAY_END_Y, _TRAY), (LIP_Y, _TRAY), Material.DARK),
        sheet(-_SIDE, _SIDE, (LIP_Y, _TRAY), (LIP_Y, _BED), Material.DARK).dimmed(0.7),
        block(
            (-_SIDE - 0.1, LIP_Y - 0.08, -0.62),
            (_SIDE + 0.1, LIP_Y + 0.1, -0.47),
            0.07,
            Material.METAL,
            1,
        ),
        sheet(
            _SIDE, -_SIDE, (foot + 0.3, _UNDERSIDE + 0.2), (_HEAD, _UNDERSIDE + 0.2), Material.DARK
        ),
        lathe([(1.03, _BED), (1.0, _BED + 0.1), (0.93, _BED + 0.1)], Material.GLOW, 40),
        lathe([(0.93, _BED + 0.1), (0.5, _BED + 0.1)], Material.DARK, 40),
    ]


def _press() -> list[Shape]:
    """Its face is at y = 0. It is modelled 10 long, and pulled to its real length."""
    edge = _SIDE - 0.02
    piston = rod(0.17, 0.3, 10, Material.METAL).turned("x", -90).at(2.9, 0, 0.05)
    collar = rod(0.28, 0.4, 0.85, Material.DARK).turned("x", -90).at(2.9, 0, 0.05)
    rivets = [ball(0.09, Material.DARK, 6).at(x, 0.3, 0.36) for x in (2.9, 3.6)]
    return [
        block((-edge, 0, _BED), (edge, 0.58, 0.38), 0.14, Material.METAL),
        block((-2.6, 0.17, 0.2), (2.6, 0.41, 0.42), 0.06, Material.ACCENT, 1),
        sheet(-edge, edge, (0.3, -0.3), (10, -0.3), Material.DARK),
        *both_sides(piston, collar, *rivets),
    ]


def _launcher() -> list[Shape]:
    cup = [(BUMPER_RADIUS, -0.42), (BUMPER_RADIUS, -0.26), (0.72, -0.14), (0.6, -0.14), (0.4, -0.4)]
    return [
        lathe([*cup, (0, -0.42)], Material.METAL, 40),
        block((-0.5, 0.5, -0.47), (0.5, 1.3, -0.37), 0.03, Material.DARK, 1),
        *both_sides(
            block((0.5, -0.25, -0.42), (0.74, 1.3, 0.06), 0.11, Material.ACCENT),
            ball(0.14, Material.GLOW, 14).at(0.62, 1.28, -0.04),
        ),
        block((-0.36, -0.86, -0.36), (0.36, -0.52, 0.14), 0.14, Material.ACCENT),
    ]


def _leg() -> list[Shape]:
    """It stands on z = 0. It is modelled 10 tall, and pulled to its real height."""
    foot = [(0, 0), (0.6, 0), (0.6, 0.14), (0.36, 0.3), (0.24, 0.55), (0, 0.55)]
    shaft = [(0.2, 0.4), (0.21, 0.6), (0.36, 9.3), (0.36, 10)]
    return [
        lathe(foot, Material.METAL, 12),
        lathe(shaft, Material.BODY, 8),
        rod(0.43, 9.05, 9.4, Material.METAL),
    ]


def _perch() -> list[Shape]:
    """The mascot's platform, with its top at z = 0 and an arm towards the table."""
    return [
        rod(1.0, -0.3, 0, Material.BODY, 20),
        ring(1.0, 0.07, Material.GLOW, 20).at(z=-0.15),
        rod(0.2, 0, 1.6, Material.METAL, 8).turned("y", 90).at(z=-0.3),
        rod(0.08, 0, 0.85, Material.METAL, 6).at(0.85, -0.3),
    ]


def _crank() -> list[Shape]:
    """A ship's wheel that turns about x."""
    spokes = [rod(0.035, -0.5, 0.5, Material.METAL, 5).turned("x", angle) for angle in (0, 60, 120)]
    return [
        ring(0.36, 0.06, Material.ACCENT, 14).turned("y", 90),
        ball(0.11, Material.METAL, 8),
        *spokes,
    ]
