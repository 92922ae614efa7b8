"""The commands that work on settings and level packs."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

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
    skill: Annotated[str | None, Parameter(metavar="easy|normal|hard")] = None,
    tries: Annotated[int, Parameter(metavar="N", validator=validators.Number(gte=1))] = 1,
    seed: Annotated[int, Parameter(metavar="N")] = 0,
    as_json: Annotated[bool, Parameter(name="--json")] = False,
    options: SettingOptions | None = None,
) -> None:
    """Have the bot play each level of a pack at full speed: can it be won, and in how many shots?

    Parameters
    ----------
    pack
        By default, the game's own.
    skill
        The bot's; by default, hard.
    tries
        Play each level this often, with the seeds from --seed up.
    seed
        The same seed deals the same colours.
    as_json
        Print a line of JSON for each level.
    """
    from puzzlebobble.app.solving import print_json, print_table, verdicts
    from puzzlebobble.packs import load_pack
    from puzzlebobble.settings import Override

    chosen = [Override("--skill", "bot.skill", skill)] if skill else []
    settings = (options or SettingOptions()).sources(*chosen).load()
    levels = load_pack(pack)
    found = verdicts(levels, settings, range(seed, seed + tries))
    print_json(found) if as_json else print_table(found, len(levels))
