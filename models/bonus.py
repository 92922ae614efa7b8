"""The bonus rounds' backgrounds and sprite strips: `python -m models.bonus`."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont

from puzzlebobble.model.script import HEIGHT, WIDTH

type Point = tuple[float, float]

_ZOOM = 3


class Sheet:
    """A picture that is drawn large and then reduced, for smooth edges."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * _ZOOM, height * _ZOOM))
        self._pen = ImageDraw.Draw(self._image)

    @classmethod
    def sky(cls, *colours: str) -> Sheet:
        sheet, stops = cls(WIDTH, HEIGHT), np.array([[ImageColor.getrgb(c)] for c in colours])
        column = Image.fromarray(stops.astype(np.uint8))
        sheet._image.paste(column.resize(sheet._image.size, Image.Resampling.BICUBIC))
        return sheet

    @contextmanager
    def layer(self, blur: float = 0) -> Iterator[Sheet]:
        """For translucent or soft things, which must blend with what is under them."""
        layer = Sheet(self._image.width // _ZOOM, self._image.height // _ZOOM)
        yield layer
        soft = layer._image.convert("RGBa").filter(ImageFilter.GaussianBlur(blur * _ZOOM))
        self._image.alpha_composite(soft.convert("RGBA"))

    def shape(self, colour: str, points: Iterable[Point]) -> None:
        self._pen.polygon([(x * _ZOOM, y * _ZOOM) for x, y in points], colour)

    def oval(self, colour: str, x: float, y: float, across: float, down: float = 0) -> None:
        turns = np.linspace(0, math.tau, 72)
        xs, ys = x + across * np.cos(turns), y + (down or across) * np.sin(turns)
        self.shape(colour, zip(xs, ys, strict=True))

    def box(self, colour: str, x: float, y: float, width: float, height: float, r: int = 0) -> None:
        corners = [value * _ZOOM for value in (x, y, x + width, y + height)]
        self._pen.rounded_rectangle(corners, r * _ZOOM, colour)

    def glow(self, colour: str, x: float, y: float, radius: float) -> None:
        with self.layer(radius / 2.5) as light:
            light.oval(colour, x, y, radius)

    def hills(self, colour: str, level: float, swing: float, phase: float) -> None:
        xs = np.arange(0, WIDTH + 4, 4)
        ys = level + swing * (np.sin(xs / 95 + phase) + 0.4 * np.sin(xs / 41 + 2 * phase))
        self.shape(
            colour, [(0, HEIGHT), *zip(xs.tolist(), ys.tolist(), strict=True), (WIDTH, HEIGHT)]
        )

    def stars(self, random: Random, lowest: float) -> None:
        for _ in range(110):
            place = random.random() * WIDTH, random.random() ** 1.5 * lowest
            self.oval("#dfe3ff", *place, random.uniform(0.3, 1.1))

    def eyes(self, x: float, y: float, apart: float, radius: float) -> None:
        for eye in (x - apart, x + apart):
            self.oval("#ffffff", eye, y, radius)
            self.oval("#1d1838", eye, y + radius / 6, radius * 0.58)
            self.oval("#ffffff", eye - radius / 4, y - radius / 8, radius / 5)

    def letter(self, colour: str, x: float, y: float, text: str, size: int) -> None:
        font = ImageFont.load_default(size * _ZOOM)
        self._pen.text((x * _ZOOM, y * _ZOOM), text, colour, font, "mm", stroke_width=2 * _ZOOM)

    def finished(self) -> Image.Image:
        return self._image.reduce(_ZOOM)


def night() -> Iterator[Sheet]:
    sheet, random = Sheet.sky("#120f3a", "#2f2270", "#75408f", "#e8788a"), Random(1)
    sheet.stars(random, 220)
    sheet.glow("#cdbfff70", 530, 70, 52)
    sheet.oval("#f4efff", 530, 70, 28)
    x: float
    y: float
    for x, y, radius in ((520, 62, 6), (541, 78, 4.5), (524, 83, 3)):
        sheet.oval("#d9d0f2", x, y, radius)
    sheet.hills("#553385", 285, 16, 1)
    for x in [*range(-10, 210, 23), *range(440, 660, 23)]:
        top = random.uniform(200, 262) + (320 - abs(x - 320)) / 8
        for tier in range(7):
            y, half = top + tier * 17, 11 + tier * 4.5
            sheet.shape("#2a1d5c", [(x, y), (x + half, y + 34), (x - half, y + 34)])
    sheet.hills("#181240", 345, 7, 3)
    for _ in range(170):
        x, lean, tall = random.uniform(0, WIDTH), random.uniform(-9, 9), random.uniform(14, 44)
        sheet.shape("#0d0a28", [(x - 3, HEIGHT), (x + lean, HEIGHT - tall), (x + 3, HEIGHT)])
    yield sheet


def jar() -> Iterator[Sheet]:
    places = (58, 92), (42, 68), (77, 73), (76, 102), (59, 53)
    for caught in range(len(places) + 1):
        sheet = Sheet(120, 130)
        sheet.glow(f"#f2ff7a{caught * 36:02x}", 60, 74, 34)
        with sheet.layer() as glass:
            glass.box("#d5f1ffc0", 24, 30, 72, 92, 18)
            glass.box("#a8d8ff38", 27, 33, 66, 86, 15)
            glass.box("#ffffff90", 32, 46, 5, 48, 2)
        for x, y in places[:caught]:
            sheet.glow("#eaff5c", x, y, 9)
            sheet.oval("#ffffe0", x, y, 4.5)
        sheet.box("#b07a34", 33, 24, 54, 9, 2)
        sheet.box("#e6b45c", 29, 14, 62, 13, 4)
        yield sheet


def firefly() -> Iterator[Sheet]:
    for beat in (0, 1, 2, 1):
        sheet = Sheet(88, 88)
        sheet.glow("#e4ff4fd0", 44, 50, 17 + 2 * beat)
        with sheet.layer() as wings:
            for side in (-1, 1):
                wings.oval("#e2f4ffc8", 44 + side * 17, 31 + 4 * beat, 14, 9 - 1.5 * beat)
        sheet.oval("#f0ff6a", 44, 52, 12, 14)
        sheet.oval("#ffffe6", 44, 55, 7, 8)
        sheet.oval("#e0603c", 44, 39, 11, 8)
        sheet.oval("#46306e", 44, 29, 11, 10)
        sheet.eyes(44, 28, 5, 4.4)
        yield sheet


def reef() -> Iterator[Sheet]:
    sheet, random = Sheet.sky("#46cfe0", "#1c8fc4", "#135a9e", "#123f80"), Random(2)
    x: float
    y: float
    with sheet.layer(7) as rays:
        for x in range(20, WIDTH, 115):
            rays.shape("#ffffff24", [(x, -20), (x + 36, -20), (x - 10, 280), (x - 90, 280)])
    sheet.hills("#14508f", 205, 18, 4)
    for x in (18, 44, 78, 215, 420, 560, 596, 624):
        ys = np.linspace(255, random.uniform(70, 170), 40)
        spine, half = x + 7 * np.sin(ys / 15 + x), np.linspace(3, 0, 40) ** 0.5 * 5
        edges = [*zip(spine - half, ys, strict=True)], [*zip(spine + half, ys, strict=True)]
        sheet.shape(random.choice(("#1fae8c", "#178a80")), edges[0] + edges[1][::-1])
    sheet.hills("#cdb183", 236, 6, 2)
    sheet.hills("#e9d09c", 275, 8, 5)
    sheet.hills("#f5e0b0", 345, 7, 0)
    for _ in range(60):
        sheet.oval("#c4a676", random.uniform(0, WIDTH), random.uniform(290, HEIGHT), 2.2, 1.2)
    for x, y in ((52, 352), (592, 362)):
        sheet.shape("#f2704f", _star(x, y, 5, 22, 9))
    with sheet.layer() as foam:
        for _ in range(26):
            x, y, radius = random.uniform(0, WIDTH), random.uniform(8, 200), random.uniform(2, 7)
            foam.oval("#ffffff78", x, y, radius)
            foam.oval("#ffffff1c", x, y, radius - 1)
    yield sheet


def _star(x: float, y: float, points: int, outer: float, inner: float) -> Iterator[Point]:
    for corner in range(2 * points):
        reach, turn = inner if corner % 2 else outer, corner * math.pi / points
        yield x + reach * math.sin(turn), y - reach * math.cos(turn)


def _shell(sheet: Sheet, hinge: float, rise: float, colours: tuple[str, str, str]) -> None:
    """A fan of ribs, with an outline in the first colour."""
    for swell in (2.5, 0):
        for rib in (-3, 3, -2, 2, -1, 1, 0):
            colour = colours[0 if swell else 1 + rib % 2]
            for share in np.linspace(0.1, 1, 24):
                x, y = 52 * math.sin(rib * 0.44), rise * math.cos(rib * 0.44)
                sheet.oval(colour, 75 + x * share, hinge - y * share, 14 * share + swell)


def clam() -> Iterator[Sheet]:
    outside, inside = ("#6b2f86", "#d67be0", "#b85ccb"), ("#6b2f86", "#ffd9f0", "#f6bce4")
    for opened, pearl in ((False, False), (True, False), (True, True)):
        sheet = Sheet(150, 150)
        with sheet.layer(3) as shadow:
            shadow.oval("#4a321860", 75, 131, 58, 9)
        if opened:
            _shell(sheet, 92, 66, inside)
        sheet.oval("#6b2f86", 75, 108, 62, 25)
        sheet.oval("#b85ccb", 75, 107, 59, 23)
        if opened:
            sheet.oval("#ff9fc4", 75, 101, 51, 15)
        else:
            _shell(sheet, 108, 48, outside)
            sheet.eyes(75, 104, 13, 9)
        if pearl:
            sheet.glow("#fff7b8", 75, 86, 27)
            sheet.oval("#a9a4d8", 75, 87, 20)
            sheet.oval("#eeecff", 73.5, 85, 17.5)
            sheet.oval("#ffffff", 68, 79, 6)
        yield sheet


def question() -> Iterator[Sheet]:
    sheet = Sheet(96, 96)
    sheet.oval("#ffffff", 48, 48, 42)
    sheet.oval("#ffd23f", 48, 48, 37)
    sheet.letter("#6b2f86", 48, 47, "?", 58)
    yield sheet


def town() -> Iterator[Sheet]:
    sheet, random = Sheet.sky("#070b2a", "#10265c", "#1c5a8c", "#58b8b0"), Random(3)
    with sheet.layer(16) as aurora:
        for x in range(0, WIDTH, 12):
            aurora.oval("#3fffb458", x, 150 + 42 * math.sin(x / 105), 14, 26)
    sheet.stars(random, 260)
    sheet.hills("#1b4474", 292, 20, 2)
    sheet.hills("#14305c", 330, 10, 5)
    for x in range(-8, WIDTH, 44):
        top = random.uniform(336, 358)
        sheet.box(random.choice(("#2c2a5e", "#3a2f66", "#232552")), x, top, 38, 60)
        roof = [(x - 4, top + 1), (x + 19, top - 17), (x + 42, top + 1)]
        sheet.shape(random.choice(("#b8485a", "#8c3c68")), roof)
        for window in (x + 7, x + 23):
            sheet.box("#ffd978" if random.random() < 0.75 else "#171738", window, top + 9, 8, 10, 1)
    sheet.box("#0c1030", 0, 382, WIDTH, 8)
    yield sheet


def meteor() -> Iterator[Sheet]:
    for flicker in (-1, 0, 1):
        sheet = Sheet(80, 150)
        sheet.glow("#ff7a2ec0", 40, 72, 23)
        for colour, half, tip in (("#f0482c", 28, 4), ("#ff9a2e", 23, 18), ("#ffe68a", 16, 32)):
            tongues = (-1, 72), (-0.8, tip + 24), (-0.4, tip + 36), (0.2 * flicker, tip)
            tongues_right = (0.4, tip + 34), (0.8, tip + 20 + 6 * flicker), (1, 72)
            sheet.shape(colour, [(40 + x * half, y) for x, y in tongues + tongues_right])
            sheet.oval(colour, 40, 75, half)
        sheet.oval("#4e3a4c", 40, 76, 23)
        sheet.oval("#7d6168", 38, 74, 20)
        for x, y, radius in ((29, 85, 4), (47, 88, 3), (49, 61, 3.5)):
            sheet.oval("#594352", x, y, radius)
        sheet.eyes(39, 73, 8, 6)
        yield sheet


def burst() -> Iterator[Sheet]:
    for age in range(4):
        sheet = Sheet(120, 120)
        sheet.glow(f"#ff9a2e{240 - 55 * age:02x}", 60, 60, 24 + 3 * age)
        if age < 3:
            sheet.shape("#ffb03a", _star(60, 60, 9, (34, 46, 30)[age], (18, 22, 9)[age]))
            sheet.shape("#fffbe0", _star(60, 60, 9, (24, 30, 14)[age], (12, 13, 5)[age]))
        for x, y in _star(60, 60, 6, 30 + 8 * age, 20 + 7 * age):
            sheet.shape("#ffe68a", _star(x, y, 4, 7 - age, 2))
        yield sheet
    yield Sheet(120, 120)


def save_all(folder: Path) -> None:
    for draw in (night, jar, firefly, reef, clam, question, town, meteor, burst):
        strip = Image.fromarray(np.hstack([np.asarray(sheet.finished()) for sheet in draw()]))
        strip.save(folder / f"{draw.__name__}.png", optimize=True)


if __name__ == "__main__":
    save_all(Path(__file__).parents[1] / "config" / "bonus")
