"""The commands that run the game."""

import secrets
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from puzzlebobble.cli.options import OutputOptions, Seconds
from puzzlebobble.errors import InputError


def play(
    *,
    levels: Annotated[Path | None, Parameter(metavar="PACK")] = None,
    level: Annotated[int | None, Parameter(metavar="N")] = None,
    bot: bool = False,
    seed: Annotated[int | None, Parameter(metavar="N")] = None,
    no_window: bool = False,
    seconds: Seconds = None,
    screenshot: Annotated[Path | None, Parameter(metavar="FILE")] = None,
    options: OutputOptions | None = None,
) -> None:
    """Play the game. This is what happens with no command.

    Parameters
    ----------
    levels
        Play this level pack.
    level
        Start at this level.
    bot
        Watch the bot play, level after level.
    seed
        The same seed deals the same colours.
    no_window
        Run without the 3D view.
    seconds
        Quit after this long.
    screenshot
        Save the last 3D frame as a PNG or JPEG file, even with no display.
    """
    from puzzlebobble.app.play import Plan, play
    from puzzlebobble.packs import load_pack

    pack = load_pack(levels)
    if level is not None and not 1 <= level <= len(pack):
        raise InputError(f"--level must be from 1 to {len(pack)}, not {level}")
    if screenshot and screenshot.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise InputError(f"--screenshot {screenshot}: the name must end in .png or .jpg")
    if screenshot and not screenshot.parent.is_dir():
        raise InputError(f"--screenshot {screenshot}: there is no folder {screenshot.parent}")
    plan = Plan(
        levels=pack,
        level=level or (1 if levels or bot else None),
        seed=secrets.randbits(32) if seed is None else seed,
        bot=bot,
        window=not no_window,
        seconds=seconds,
        screenshot=screenshot,
    )
    play((options or OutputOptions()).sources(), plan)
