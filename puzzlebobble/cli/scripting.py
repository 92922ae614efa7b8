"""The command for Game JSON files."""

import json
import secrets
from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from puzzlebobble.cli.options import File, OutputOptions, ShowOptions, check_output
from puzzlebobble.errors import InputError


def script(
    file: Path,
    /,
    *,
    simulate: bool = False,
    clicks: File = None,
    seed: Annotated[int | None, Parameter(metavar="N")] = None,
    record: File = None,
    show: ShowOptions | None = None,
    options: OutputOptions | None = None,
) -> None:
    """Play a Game JSON file: a microgame, or a scripted stage. Saving it starts it again.

    Parameters
    ----------
    file
        Its sprite strips are read from beside it.
    simulate
        Run it at once, with no window, and print the result as JSON.
    clicks
        For --simulate: a line "tick x y" for each click, at 60 ticks a second.
    seed
        The same seed gives the same chances. With --simulate it is 0 unless given.
    record
        Save a replay of a stage.
    """
    from puzzlebobble.scripts import load_script, read_clicks

    if clicks and not simulate:
        raise InputError("--clicks goes with --simulate")
    check_output("--record", record)
    loaded = load_script(file)
    if simulate:
        from puzzlebobble.model.script import simulate as run

        if loaded.script.level:
            raise InputError(f"{file}: a stage is played with shots, so it cannot be simulated")
        try:
            result, seconds = run(loaded.script, read_clicks(clicks) if clicks else {}, seed or 0)
        except ValueError as error:
            raise InputError(f"{file}: {error}") from None
        print(json.dumps({"result": result, "seconds": round(seconds, 3)}))
        return
    from puzzlebobble.app.show import open_show
    from puzzlebobble.controller.replay.archive import Archive
    from puzzlebobble.controller.script_player import ScriptPlayer

    sources, showing = (options or OutputOptions()).sources(), (show or ShowOptions()).showing()
    with open_show(sources, showing) as opened, closing(Archive(record=record)) as archive:
        stage, seed = opened.stage, secrets.randbits(32) if seed is None else seed
        unseen = not stage.attended and showing.window and showing.seconds is None
        player = ScriptPlayer(loaded, stage.settings, seed, stage.venue, archive)
        opened.run(player, until=lambda now: unseen and now.decided)
