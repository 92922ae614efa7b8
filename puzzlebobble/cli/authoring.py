"""The commands that work on settings and level packs."""

import json
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from puzzlebobble.cli.options import OutputOptions, SettingOptions


def config(*, init: bool = False, options: OutputOptions | None = None) -> None:
    """Print the settings in force, as TOML.

    Parameters
    ----------
    init
        Write your config file instead, with every line commented out, and print its path.
    """
    from puzzlebobble.settings.text import as_toml, write_template

    sources = (options or OutputOptions()).sources()
    if init:
        write_template(sources.path)
        print(sources.path)
    else:
        print(as_toml(sources.load()), end="")


def levels(pack: Path | None = None, /) -> None:
    """Check a level pack and print it in its clean form.

    Parameters
    ----------
    pack
        By default, the game's own.
    """
    from puzzlebobble.model.levels import format_pack
    from puzzlebobble.packs import load_pack

    sys.stdout.buffer.write(format_pack(load_pack(pack)).encode())


def solve(
    pack: Path | None = None,
    /,
    *,
    seed: Annotated[int, Parameter(metavar="N")] = 0,
    as_json: Annotated[bool, Parameter(name="--json")] = False,
    options: SettingOptions | None = None,
) -> None:
    """Have the bot play each level of a pack once, at full speed.

    Parameters
    ----------
    pack
        By default, the game's own.
    seed
        The same seed deals the same colours.
    as_json
        Print a line of JSON for each level.
    """
    from puzzlebobble.controller.solver import solve
    from puzzlebobble.model.state import Status
    from puzzlebobble.packs import load_pack

    rules = (options or SettingOptions()).sources().load().game_rules()
    for number, level in enumerate(load_pack(pack), 1):
        game = solve(level, rules, seed)
        won = game.status is Status.WON
        if as_json:
            print(
                json.dumps({"level": number, "won": won, "shots": game.shots, "score": game.score})
            )
        else:
            verdict = "won" if won else "lost"
            print(
                f"{number:>4}  {verdict:<4} {game.shots:>4} shots {game.score:>10,}  {level.name}"
            )
