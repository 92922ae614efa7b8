"""Makes the README's pictures from real games, and the protocol's schema: `make pictures`."""

import json
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from PIL import Image

from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.gif import write_gif
from puzzlebobble.packs import load_pack
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.walls.film import FilmWall
from puzzlebobble.remote.match.wire import schema
from puzzlebobble.settings import Settings, default_settings, wall_spec
from puzzlebobble.view.view import View

FOLDER = Path(__file__).parent / "pictures"


def bot_game(settings: Settings, level: int, seed: int) -> Iterator[Snapshot]:
    session = Session(load_pack(), settings, seed, level=level, bot=True)
    while True:
        yield session.tick()


def still(camera: str, level: int, seed: int, theme: str) -> None:
    settings = default_settings(view={"camera": camera, "quality": "high", "theme": theme})
    with closing(View(settings, offscreen=True)) as view:
        for snapshot in bot_game(settings, level, seed):
            game = snapshot.tables[0].game
            if (
                game.shot
                and game.shots >= 1
                and game.shot.flight.landing
                and 30 < abs(game.aim) < 150
            ):
                break  # the moment before is the one to show
            view.follow(snapshot)
        view.draw(0)
        Image.fromarray(view.surface.pixels()).save(FOLDER / f"{camera}-person.jpg", quality=90)


def wall(level: int, seed: int) -> None:
    settings = default_settings()
    with closing(FilmWall(wall_spec(str(FOLDER / "wall.gif"), settings))) as film:
        for snapshot in islice(bot_game(settings, level, seed), 90, 900, 2):
            film.show(paint(snapshot))


def film(level: int, seed: int, ticks: range) -> None:
    settings = default_settings(view={"quality": "high", "size": "640x480", "theme": "dusk"})
    frames = []
    with closing(View(settings, offscreen=True)) as view:
        for tick, snapshot in enumerate(islice(bot_game(settings, level, seed), ticks.stop)):
            view.follow(snapshot)
            if tick in ticks:
                view.draw(0)
                frames.append(view.surface.pixels())
    write_gif(FOLDER / "play.gif", frames, 60 / ticks.step)


if __name__ == "__main__":
    (FOLDER.parent / "match.schema.json").write_text(json.dumps(schema(), indent=1) + "\n")
    still("third", level=113, seed=2, theme="dusk")
    still("first", level=35, seed=1, theme="meadow")
    wall(level=20, seed=2)
    film(level=15, seed=3, ticks=range(90, 480, 3))
