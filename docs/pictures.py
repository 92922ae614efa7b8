"""Makes the README's pictures from real games: `make pictures`."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.packs import load_pack
from puzzlebobble.projection.led import as_seen
from puzzlebobble.projection.led_picture import paint
from puzzlebobble.settings import Settings, default_settings
from puzzlebobble.view.view import View

FOLDER = Path(__file__).parent / "pictures"
_LED = 16  # pixels to a lamp


def bot_game(settings: Settings, level: int, seed: int) -> Iterator[Snapshot]:
    session = Session(load_pack(), settings, seed, level=level, bot=True)
    while True:
        yield session.tick()


def about_to_shoot(snapshot: Snapshot) -> bool:
    game = snapshot.tables[0].game
    return game.shots >= 2 and not game.shot and abs(game.aim) > 70 and game.hurry > 0.04


def still(camera: str, level: int, seed: int, theme: str) -> None:
    settings = default_settings(view={"camera": camera, "quality": "high", "theme": theme})
    with closing(View(settings, offscreen=True)) as view:
        for snapshot in bot_game(settings, level, seed):
            view.follow(snapshot)
            if about_to_shoot(snapshot):
                break
        view.draw(0)
        Image.fromarray(view.surface.pixels()).save(FOLDER / f"{camera}-person.jpg", quality=90)


def wall(level: int, seed: int) -> None:
    snapshot = next(filter(about_to_shoot, bot_game(default_settings(), level, seed)))
    lamp = np.hypot(*(np.indices((_LED, _LED)) - (_LED - 1) / 2))
    glass = (_LED / 2 - 0.5 - lamp).clip(0, 1)[..., np.newaxis]
    lit = np.kron(as_seen(paint(snapshot)).clip(22), glass)
    Image.fromarray(lit.astype(np.uint8)).save(FOLDER / "wall.png", optimize=True)


def film(level: int, seed: int, ticks: range) -> None:
    settings = default_settings(view={"quality": "high", "size": "640x480", "theme": "dusk"})
    frames = []
    with closing(View(settings, offscreen=True)) as view:
        for tick, snapshot in enumerate(islice(bot_game(settings, level, seed), ticks.stop)):
            view.follow(snapshot)
            if tick in ticks:
                view.draw(0)
                frames.append(Image.fromarray(view.surface.pixels()))
    sample = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[::8]]))
    # One palette and no dithering, so that what stands still is stored once.
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT, 2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    delay = ticks.step * 1000 // 60
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=delay, loop=0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    still("third", level=10, seed=2, theme="dusk")
    still("first", level=9, seed=1, theme="meadow")
    wall(level=10, seed=2)
    film(level=6, seed=3, ticks=range(90, 480, 3))
