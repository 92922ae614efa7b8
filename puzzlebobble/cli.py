"""The command line. Each command imports what it needs, so that the others start quickly."""

import json
import logging
import os
import secrets
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError, validators

from puzzlebobble.errors import GameError, InputError, printable

if TYPE_CHECKING:
    from puzzlebobble.settings import Override, Sources

app = App(
    name="puzzlebobble",
    help="A bubble shooter on a tilted 3D table, for screens, LED walls and OSC.",
    default_parameter=Parameter(negative=(), show_default=False, consume_multiple=False),
    result_action="return_none",
)


def _a_duration(_type: object, seconds: float | None) -> None:
    if seconds is not None and not seconds >= 0:  # written so, it catches NaN too
        raise ValueError("Must be 0 or more.")


Seconds = Annotated[float | None, Parameter(validator=_a_duration)]
Port = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=65535))]


@Parameter(name="*", group="Settings")
@dataclass(kw_only=True)
class SettingOptions:
    config: Annotated[Path | None, Parameter(metavar="FILE")] = None
    """Read this file instead of your own config file."""
    assignments: Annotated[list[str] | None, Parameter(name="--set", metavar="KEY=VALUE")] = None
    """Change one setting, such as physics.slope=30. Can be repeated."""
    difficulty: Annotated[int | None, Parameter(metavar="N")] = None
    """From 1 (hardest) to 10."""

    def sources(self) -> Sources:
        from puzzlebobble.settings import Override, Sources

        overrides: list[Override] = [Override.parse(text) for text in self.assignments or []]
        overrides += [Override(*given) for given in self._shortcuts() if given[2] is not None]
        return Sources(self.config, overrides)

    def _shortcuts(self) -> Iterator[tuple[str, str, object]]:
        yield "--difficulty", "difficulty", self.difficulty


@Parameter(name="*", group="Settings")
@dataclass(kw_only=True)
class OutputOptions(SettingOptions):
    view: Annotated[str | None, Parameter(metavar="first|third|top")] = None
    """The camera."""
    wall: Annotated[list[str] | None, Parameter(metavar="URL")] = None
    """Also show the game on matelight://HOST[:PORT], or in the terminal. Can be repeated."""
    host: Annotated[str | None, Parameter(name=["-host", "--host"], metavar="HOST")] = None
    """Send OSC to this machine, and obey it."""
    port: Annotated[int | None, Parameter(name=["-port", "--port"], metavar="PORT")] = None
    """Send OSC to this port."""
    listen: Annotated[int | None, Parameter(name=["-listen", "--listen"], metavar="PORT")] = None
    """Take OSC commands on this port."""
    no_osc: bool = False
    """Neither send nor take OSC."""

    def _shortcuts(self) -> Iterator[tuple[str, str, object]]:
        yield from super()._shortcuts()
        yield "--view", "view.camera", self.view
        yield "--wall", "wall.urls", self.wall
        yield "-host", "osc.host", self.host
        yield "-port", "osc.port", self.port
        yield "-listen", "osc.listen", self.listen
        yield "--no-osc", "osc.enabled", False if self.no_osc else None


@app.default
@app.command(sort_key=0)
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


@app.command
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


@app.command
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


@app.command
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


@app.command
def emulate(*, port: Port = 1337, lan: bool = False, seconds: Seconds = None) -> None:
    """Be a Mate Light, in the terminal.

    Parameters
    ----------
    port
        Listen on this port instead of 1337.
    lan
        Take frames from other machines too.
    seconds
        Quit after this long.
    """
    from puzzlebobble import udp
    from puzzlebobble.app.lifetime import lifetime
    from puzzlebobble.projection.emulator import emulate

    try:
        listener = udp.open_socket(udp.EVERYWHERE if lan else udp.LOOPBACK, port)
    except OSError as error:
        raise InputError(f"cannot listen on port {port} ({error.strerror})") from None
    with listener, lifetime(seconds) as running:
        emulate(listener, running)


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        wipe = "\x1b[J" if sys.stderr.isatty() else ""  # what is left of a terminal wall
        kind = "warning: " if record.levelno == logging.WARNING else ""
        return f"{wipe}puzzlebobble: {kind}{printable(record.getMessage())}"


def main() -> None:
    # No array here is large enough for threads, and starting them slows the launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    log = logging.getLogger("puzzlebobble")
    log.addHandler(handler := logging.StreamHandler())
    log.setLevel(logging.INFO)
    handler.setFormatter(_OneLine())
    try:
        app(exit_on_error=False, print_error=False)
        sys.stdout.flush()
    except UnusedCliTokensError as error:
        word = (error.unused_tokens or [""])[0]
        log.error("%r is no command or option here; see puzzlebobble --help", word)
        sys.exit(InputError.exit_status)
    except CycloptsError as error:
        log.error("%s", error)
        sys.exit(InputError.exit_status)
    except GameError as error:
        log.error("%s", error)
        sys.exit(error.exit_status)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as in `levels | head`
        sys.exit(1)
