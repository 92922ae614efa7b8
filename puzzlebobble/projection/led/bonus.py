"""A bonus round, scaled down to the wall."""

import numpy as np

from puzzlebobble.controller.panel import HEIGHT, WIDTH, Round
from puzzlebobble.palette import Pixels
from puzzlebobble.projection.led import font
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.panel import GOLD, GREEN, RED, WHITE
from puzzlebobble.projection.led.writing import Line, scale_for, write

_RESULTS = {
    "won": Line(("YES!",), GREEN),
    "lost": Line(("NO!",), RED),
    "timeout": Line(("TIME",), GOLD),
}


def paint_bonus(shape: Shape, bonus: Round, seconds: float, *, blink: bool) -> Pixels:
    from PIL import Image  # slow to import

    zoom = min(shape.width / WIDTH, shape.height / HEIGHT)
    width, height = max(round(WIDTH * zoom), 1), max(round(HEIGHT * zoom), 1)
    frame = np.zeros((shape.height, shape.width, 3), np.uint8)
    picture = frame[(shape.height - height) // 2 :, (shape.width - width) // 2 :][:height, :width]
    small = Image.fromarray(bonus.picture()).resize((width, height), Image.Resampling.BOX)
    picture[:] = np.asarray(small)
    if bonus.time_left is not None:
        frame[-1, : round(shape.width * bonus.time_left)] = GOLD
    task = Line((bonus.instructions[:100] or bonus.title[:100] or "GO",), WHITE)
    if line := task if bonus.intro else _RESULTS.get(bonus.result or ""):
        scale = scale_for(shape.width, shape.height, 1)
        frame //= 2
        write(frame, (shape.height - font.HEIGHT * scale) // 2, line, scale, 2 * seconds)
    else:
        x, y = (
            min(int(at * zoom), most - 1)
            for at, most in zip(bonus.crosshair, (width, height), strict=True)
        )
        picture[y, max(x - 1, 0) : x + 2] = picture[max(y - 1, 0) : y + 2, x] = 255 * (not blink)
        picture[y, x] = 255 * blink
    return frame
