"""Pip, the axolotl who works the launcher. Pip stands on z = 0 and faces -y."""

from models.shapes import Shape, ball, both_sides, lathe

_SKIN = (255, 196, 204)
_BELLY = (255, 238, 228)
_FRILL = (255, 96, 140)
_INK = (40, 22, 52)
_WHITE = (255, 255, 255)
_SMILE = [(0, -0.08), (0.07, -0.06), (0.12, -0.01), (0.145, 0.05), (0, 0.04)]


def parts() -> dict[str, list[Shape]]:
    """The arm, the frills, the eyes and the mouth are each modelled about their own pivot."""
    frill = ball(0.1, _FRILL, 6).scaled(2.9, 0.8, 1).at(0.36)
    return {
        "body": [
            ball(0.46, _SKIN).scaled(1, 0.9, 1.1).at(z=0.52),
            ball(0.33, _BELLY, 10).scaled(1, 0.7, 1.1).at(0, -0.22, 0.48),
            ball(0.58, _SKIN, 16).scaled(1.15, 0.92, 0.85).at(z=1.28),
            ball(0.2, _FRILL, 8).scaled(0.4, 2.4, 1.1).turned("x", 25).at(0, 0.62, 0.42),
            *both_sides(
                ball(0.17, _SKIN, 8).scaled(1, 1.4, 0.6).at(0.24, -0.16, 0.08),
                ball(0.1, _FRILL, 8).scaled(1.1, 0.4, 0.7).turned("z", 35).at(0.44, -0.385, 1.16),
            ),
        ],
        "arm": [ball(0.12, _SKIN, 8).scaled(2.4, 1, 1).at(0.22)],
        "frills": [frill.turned("y", angle) for angle in (-55, -22, 12)],
        "eyes": both_sides(
            ball(0.105, _INK, 10).scaled(1, 0.6, 1.25).at(0.28, -0.46),
            ball(0.038, _WHITE, 6).at(0.29, -0.53, 0.055),
        ),
        "mouth": [lathe(_SMILE, _INK, 10).scaled(1, 0.4, 1)],
    }
