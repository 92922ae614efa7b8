"""The commands that run the game."""

import secrets
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from puzzlebobble.cli.options import File, OutputOptions, ShowOptions, check_output
from puzzlebobble.errors import GameError, InputError, printable


def play(
    *,
    levels: Annotated[Path | None, Parameter(metavar="PACK")] = None,
    level: Annotated[int | None, Parameter(metavar="N")] = None,
    bot: bool = False,
    seed: Annotated[int | None, Parameter(metavar="N")] = None,
    record: File = None,
    show: ShowOptions | None = None,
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
    record
        Save a replay of all that is played.
    """
    from puzzlebobble.app.play import Plan, play
    from puzzlebobble.packs import load_pack

    options, pack = options or OutputOptions(), load_pack(levels)
    if level is not None and not 1 <= level <= len(pack):
        raise InputError(f"--level must be from 1 to {len(pack)}, not {level}")
    check_output("--record", record)
    plan = Plan(
        pack=levels,
        levels=pack,
        level=level or (1 if levels or bot else None),
        mode_named=bool(options.mode),
        seed=secrets.randbits(32) if seed is None else seed,
        bot=bot,
        record=record,
    )
    play(options.sources(), plan, (show or ShowOptions()).showing())


def replay(
    file: Path | None = None,
    /,
    *,
    check: bool = False,
    gif: File = None,
    speed: Annotated[float, Parameter(metavar="N")] = 1,
    show: ShowOptions | None = None,
    options: OutputOptions | None = None,
) -> None:
    """Watch a replay. Space pauses, left and right skip, up and down change the speed.

    Parameters
    ----------
    file
        By default, your last game.
    check
        Only verify it, without a window.
    gif
        Export it to this file instead.
    speed
        From 0.25 to 16.
    """
    from puzzlebobble.controller.replay.archive import load_replay, recent
    from puzzlebobble.controller.replay.playback import SPEEDS, Playback
    from puzzlebobble.progress import data_folder

    if not SPEEDS[0] <= speed <= SPEEDS[-1]:
        raise InputError(f"--speed must be from {SPEEDS[0]} to {SPEEDS[-1]}")
    check_output("--gif", gif, ".gif")
    folder = data_folder() / "replays"
    if not (file := file or next(reversed(recent(folder)), None)):
        raise InputError(f"there is no game in {folder} yet; play one, or name a file")
    takes, sources, show = (
        load_replay(file),
        (options or OutputOptions()).sources(),
        show or ShowOptions(),
    )
    if check:
        shots, last = sum(len(take.shots) for take in takes), takes[-1]
        figures = f"attempts {len(takes)}, shots {shots}, score {last.heading.score + last.score:,}"
        print(printable(f"{file}: agrees with the rules ({figures})"))
    elif gif:
        from puzzlebobble.app.export import export_gif

        export_gif(takes, sources.load(), gif, speed, show.seconds)
    else:
        from puzzlebobble.app.show import open_show

        with open_show(sources, show.showing()) as opened:
            stage = opened.stage
            opened.run(Playback(takes, stage.settings, speed, ends=not stage.window))


def join(
    url: str,
    /,
    *,
    name: str = "Guest",
    watch: bool = False,
    show: ShowOptions | None = None,
    options: OutputOptions | None = None,
) -> None:
    """Join a game that another computer serves.

    Parameters
    ----------
    url
        The link that the host shows, with its code.
    name
        What the others see you as.
    watch
        Only watch.
    """
    from puzzlebobble.app.show import open_show
    from puzzlebobble.remote.match.client import Client
    from puzzlebobble.remote.match.visitor import Visitor

    client = Client(url, name, plays=not watch)
    with open_show(
        (options or OutputOptions()).sources(), (show or ShowOptions()).showing()
    ) as opened:
        opened.run(Visitor(client, opened.stage.settings))
    if client.failure:
        raise client.failure
    if client.mirror.ended:
        print("The host has ended the game.")


def edit(
    pack: Path, /, *, show: ShowOptions | None = None, options: OutputOptions | None = None
) -> None:
    """Edit a level pack on the 3D board.

    Parameters
    ----------
    pack
        It need not exist yet.
    """
    from puzzlebobble.app.show import open_show
    from puzzlebobble.controller.editor.draft import Draft
    from puzzlebobble.controller.editor.editor import Editor

    check_output("edit", pack)
    draft, showing = Draft(pack), (show or ShowOptions()).showing()
    with open_show((options or OutputOptions()).sources(), showing) as opened:
        stage = opened.stage
        if not stage.window and showing.seconds is None:
            raise GameError(f"the editor needs a window: {stage.no_window_because or 'allow one'}")
        opened.run(Editor(draft, stage.settings))
