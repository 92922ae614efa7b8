"""A picture that makes wiring mistakes plain."""

import numpy as np

from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led import font
from puzzlebobble.projection.led.layout import Shape

DESCRIPTION = (
    "a white F in the middle; red top left, green top right, blue bottom left, yellow bottom"
    " right; a bar along the bottom that brightens evenly to the right"
)


def paint_testcard(shape: Shape) -> Pixels:
    width, height, _ = shape
    frame = np.zeros((height, width, 3), np.uint8)
    corner = max(min(width, height) // 6, 2)
    frame[:corner, :corner], frame[:corner, -corner:] = (255, 0, 0), (0, 255, 0)
    frame[-corner:, :corner], frame[-corner:, -corner:] = (0, 0, 255), (255, 255, 0)
    ramp = np.linspace(32, 255, width - 2 * corner - 2)
    frame[-(corner // 2) :, corner + 1 : -corner - 1] = ramp[:, np.newaxis]
    scale = max(min(width // 6, height // 7), 1)
    letter = font.render("F").repeat(scale, 0).repeat(scale, 1)
    rows, columns = letter.shape
    frame[(height - rows) // 2 :, (width - columns) // 2 :][:rows, :columns][letter] = 255
    return frame
