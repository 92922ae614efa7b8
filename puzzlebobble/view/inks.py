"""The HUD's colours."""

from puzzlebobble.view.lettering import Rgba

CARD: Rgba = (0.11, 0.08, 0.25, 1)
DIALOG: Rgba = (0.09, 0.06, 0.22, 0.96)
TILE: Rgba = (0.18, 0.16, 0.34, 1)
WELL: Rgba = (1, 1, 1, 0.13)
WHITE: Rgba = (1, 1, 1, 1)
SOFT: Rgba = (0.76, 0.75, 0.94, 1)
DARK: Rgba = (0.13, 0.08, 0.27, 1)
GOLD: Rgba = (1, 0.83, 0.25, 1)
RED: Rgba = (1, 0.36, 0.44, 1)
MINT: Rgba = (0.42, 0.95, 0.72, 1)
ICE: Rgba = (0.62, 0.85, 1, 1)
EDGE = 0.16  # the strength of a card's border


def faded(colour: Rgba, opacity: float) -> Rgba:
    return colour[0], colour[1], colour[2], colour[3] * opacity
