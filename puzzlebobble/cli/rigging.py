"""The commands for setting up a wall, or doing without one."""

import time
from contextlib import closing
from typing import Annotated

from cyclopts import Parameter

from puzzlebobble.cli.options import Port, Seconds, SettingOptions
from puzzlebobble.errors import GameError, InputError, printable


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
    from puzzlebobble.projection.walls.emulator import emulate

    try:
        listener = udp.open_socket(udp.interface(lan=lan), port)
    except OSError as error:
        raise InputError(f"cannot listen on port {port} ({error.strerror})") from None
    with listener, lifetime(seconds) as running:
        emulate(listener, running)


def show_testcard(
    url: str, /, *, seconds: Seconds = None, options: SettingOptions | None = None
) -> None:
    """Show a test picture on a wall, until Ctrl-C.

    Parameters
    ----------
    url
        Such as "ddp://wled.local?size=32x32&serpentine=true".
    seconds
        Quit after this long.
    """
    from puzzlebobble.app.lifetime import lifetime
    from puzzlebobble.projection.led.testcard import DESCRIPTION, paint_testcard
    from puzzlebobble.projection.walls.stream import WallStream
    from puzzlebobble.settings import Override, wall_spec

    settings = (options or SettingOptions()).sources(Override("testcard", "wall.urls", url)).load()
    spec = wall_spec(url, settings)
    print(printable(f"{spec} should show {DESCRIPTION}."), flush=True)
    with lifetime(seconds) as running, closing(WallStream(paint_testcard)) as stream:
        stream.show_on([spec])
        while running():
            time.sleep(0.05)


def controller(
    host: str = "localhost", /, *, port: Annotated[Port, Parameter(metavar="PORT")] = 1338
) -> None:
    """Be a PyMLGame controller, worked from this terminal.

    Parameters
    ----------
    host
        The machine that runs the game; by default, this one.
    port
        The game's --controllers port, if it is not 1338.
    """
    from puzzlebobble import udp
    from puzzlebobble.app.lifetime import lifetime
    from puzzlebobble.remote.pymlgame import client
    from puzzlebobble.remote.terminal_keys import at_a_terminal, terminal_keys

    if not at_a_terminal():
        raise GameError("the controller is worked from a terminal, and there is none")
    with udp.open_socket() as line:
        try:
            line.connect((host, port))
        except (OSError, ValueError) as error:
            raise InputError(f"cannot reach {host} ({error})") from None
        print(f"Joining {host}:{port}.   {client.KEYS}")
        with lifetime(None) as running, terminal_keys() as keys:
            client.run(line, keys, running)
