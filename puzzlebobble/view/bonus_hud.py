"""Over a bonus round: what to do, the time left, the crosshair and the result."""

from collections.abc import Callable, Iterator

from puzzlebobble.controller.panel import Round, to_place
from puzzlebobble.model.geometry import LIP_Y, TRAY_END_Y, Point
from puzzlebobble.model.levels import tidy
from puzzlebobble.palette import Mark
from puzzlebobble.view import inks
from puzzlebobble.view.canvas import Element, Icon, Panel, Text

_RESULTS = {
    "won": ("You did it!", inks.MINT),
    "lost": ("Missed it!", inks.RED),
    "timeout": ("Time's up!", inks.GOLD),
}


def elements(bonus: Round, locate: Callable[[Point], Point]) -> Iterator[Element]:
    (left, y), (right, _) = (locate((x, (LIP_Y + TRAY_END_Y) / 2)) for x in (-10.4, 10.4))
    width, (x, middle) = right - left, locate((0, 5.4))
    task = tidy(bonus.instructions, 100) or tidy(bonus.title)
    yield Text(task, left, y, 20, inks.WHITE, 0, width * 0.62)
    if bonus.time_left is not None:
        bar = Panel(right - width * 0.34, y - 8, width * 0.34, 16, inks.WELL)
        yield from (bar, bar._replace(width=max(bar.width * bonus.time_left, 16), colour=inks.GOLD))
    if bonus.intro:
        yield Panel(x - width * 0.4, middle - 100, width * 0.8, 200, inks.DIALOG, 24, inks.EDGE)
        yield Text(tidy(bonus.title), x, middle - 48, 48, inks.GOLD, widest=width * 0.74)
        yield Text(task, x, middle + 12, 26, inks.WHITE, widest=width * 0.74)
        hint = "Click, or steer with the arrows and press SPACE or A"
        yield Text(hint, x, middle + 64, 17, inks.SOFT, widest=width * 0.74)
    elif bonus.result:
        words, ink = _RESULTS[bonus.result]
        yield Panel(x - 170, middle - 44, 340, 88, inks.DIALOG, 24, inks.EDGE)
        yield Text(words, x, middle, 48, ink)
    else:
        at = locate(to_place(bonus.crosshair))
        yield from (Icon(Mark.RING, *at, 46, inks.DARK), Icon(Mark.RING, *at, 41, inks.WHITE))
        yield from (Icon(Mark.CROSS, *at, 18, inks.DARK), Icon(Mark.CROSS, *at, 14, inks.WHITE))
