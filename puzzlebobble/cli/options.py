"""The options that several commands share."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter, validators

from puzzlebobble.errors import InputError

if TYPE_CHECKING:
    from puzzlebobble.app.show import Showing
    from puzzlebobble.settings import Override, Sources


def _a_duration(_type: object, seconds: float | None) -> None:
    if seconds is not None and not seconds >= 0:  # written so, it catches NaN too
        raise ValueError("Must be 0 or more.")


Seconds = Annotated[float | None, Parameter(validator=_a_duration, metavar="N")]
File = Annotated[Path | None, Parameter(metavar="FILE")]
Port = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=65535))]


def check_output(option: str, path: Path | None, *suffixes: str) -> None:
    """Before the work is done, not after."""
    if path and suffixes and path.suffix.lower() not in suffixes:
        raise InputError(f"{option} {path}: the name must end in {' or '.join(suffixes)}")
    if path and (path.is_dir() or not path.parent.is_dir()):
        raise InputError(f"{option} {path}: must be a file in a folder that exists")


@Parameter(name="*")
@dataclass(kw_only=True)
class ShowOptions:
    no_window: bool = False
    """Run without the 3D view."""
    seconds: Seconds = None
    """Quit after this long."""
    screenshot: Annotated[Path | None, Parameter(metavar="FILE")] = None
    """Save the last 3D frame as a PNG or JPEG file, even with no display."""

    def showing(self) -> Showing:
        from puzzlebobble.app.show import Showing

        check_output("--screenshot", self.screenshot, ".png", ".jpg", ".jpeg")
        return Showing(not self.no_window, self.seconds, self.screenshot)


@Parameter(name="*", group="Settings")
@dataclass(kw_only=True)
class SettingOptions:
    config: Annotated[Path | None, Parameter(metavar="FILE")] = None
    """Read this file instead of your own config file."""
    assignments: Annotated[list[str] | None, Parameter(name="--set", metavar="KEY=VALUE")] = None
    """Change one setting, such as physics.slope=30. Can be repeated."""
    difficulty: Annotated[int | None, Parameter(metavar="N")] = None
    """From 1 (hardest) to 10."""

    def sources(self, *more: Override) -> Sources:
        from puzzlebobble.settings import Override, Sources

        overrides: list[Override] = [Override.parse(text) for text in self.assignments or []]
        overrides += [Override(*given) for given in self._shortcuts() if given[2] is not None]
        return Sources(self.config, [*overrides, *more])

    def _shortcuts(self) -> Iterator[tuple[str, str, object]]:
        yield "--difficulty", "difficulty", self.difficulty


@Parameter(name="*", group="Settings")
@dataclass(kw_only=True)
class OutputOptions(SettingOptions):
    mode: Annotated[str | None, Parameter(metavar="MODE")] = None
    """campaign, endless, daily, versus or coop."""
    seats: Annotated[str | None, Parameter(metavar="SEAT,SEAT")] = None
    """Who plays versus or co-op, such as keys,keys2 or guest,hard."""
    skill: Annotated[str | None, Parameter(metavar="easy|normal|hard")] = None
    """The bot's."""
    view: Annotated[str | None, Parameter(metavar="first|third|top")] = None
    """The camera."""
    wall: Annotated[list[str] | None, Parameter(metavar="URL")] = None
    """matelight://HOST, ddp://, artnet://, sacn://, FILE.gif or terminal. Can be repeated."""
    host: Annotated[str | None, Parameter(name=["-host", "--host"], metavar="HOST")] = None
    """Send OSC to this machine, and obey it."""
    port: Annotated[int | None, Parameter(name=["-port", "--port"], metavar="PORT")] = None
    """Send OSC to this port."""
    listen: Annotated[int | None, Parameter(name=["-listen", "--listen"], metavar="PORT")] = None
    """Take OSC commands on this port."""
    osc_target: Annotated[list[str] | None, Parameter(metavar="HOST:PORT")] = None
    """Send OSC here too. Can be repeated."""
    controllers: Annotated[int | None, Parameter(metavar="PORT")] = None
    """Take PyMLGame controllers on this port, usually 1338."""
    serve: Annotated[int | None, Parameter(metavar="PORT")] = None
    """Let phones and other computers join or watch on this port."""
    lan: bool = False
    """Let other machines reach the ports that the game listens on."""
    no_osc: bool = False
    """Neither send nor take OSC."""

    def _shortcuts(self) -> Iterator[tuple[str, str, object]]:
        yield from super()._shortcuts()
        yield "--mode", "mode", self.mode
        yield "--skill", "bot.skill", self.skill
        yield "--view", "view.camera", self.view
        yield "--wall", "wall.urls", self.wall
        yield "-host", "osc.host", self.host
        yield "-port", "osc.port", self.port
        yield "-listen", "osc.listen", self.listen
        yield "--osc-target", "osc.targets", self.osc_target
        yield "--controllers", "controllers.port", self.controllers
        yield "--seats", "party.seats", self.seats and self.seats.replace(",", " ").split()
        yield "--serve", "server.port", self.serve
        yield "--lan", "lan", self.lan or None
        yield "--no-osc", "osc.enabled", False if self.no_osc else None
