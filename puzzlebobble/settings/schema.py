"""The type and range of every setting. Their defaults are in `config/default.toml` alone."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from puzzlebobble.model.rules import Rules

type Camera = Literal["first", "top", "third"]
type Mode = Literal["campaign", "endless", "daily", "versus", "coop"]
type Quality = Literal["auto", "low", "high"]

type Shots = Annotated[int, Meta(ge=1, le=1000)]
type Seconds = Annotated[float, Meta(ge=1, le=3600)]
type Length = Annotated[float, Meta(ge=0, le=1000)]
type Points = Annotated[int, Meta(ge=0, le=1_000_000)]
type ByDifficulty[T] = Annotated[tuple[T, ...], Meta(min_length=10, max_length=10)]

_KEY_NAMES = (
    "left|right|up|down|space|enter|escape|tab|backspace|home|end|page_up|page_down|insert|delete"
)
type KeyName = Annotated[
    str,
    Meta(
        pattern=rf"^(\S|f[1-9]|f1[0-2]|{_KEY_NAMES})\Z",
        description=f"a letter, a digit, f1 to f12 or one of {_KEY_NAMES.replace('|', ', ')}",
    ),
]
type Keys = tuple[KeyName, ...]

HOST_PATTERN = r"^(?=.{1,253}\Z)[A-Za-z0-9_-]{1,63}(\.[A-Za-z0-9_-]{1,63})*\.?\Z"


class Section(Struct, frozen=True):
    pass


class DifficultyTable(Section, frozen=True):
    shots_per_drop: ByDifficulty[Shots | Literal["never"]]
    hurry_seconds: ByDifficulty[Seconds | Literal["never"]]
    guide: ByDifficulty[Length | Literal["full"]]


class RuleSettings(Section, frozen=True):
    shots_per_drop: Shots | Literal["never", "auto"]
    hurry_seconds: Seconds | Literal["never", "auto"]
    guide: Length | Literal["full", "auto"]
    lives: Annotated[int, Meta(ge=1, le=9)]
    safe_rows: Annotated[int, Meta(ge=8, le=64)]
    group: Annotated[int, Meta(ge=2, le=8)]


class PhysicsSettings(Section, frozen=True):
    slope: Annotated[float, Meta(ge=0, le=90)]
    gravity: Annotated[float, Meta(ge=0, le=30)]
    speed: Annotated[float, Meta(ge=5, le=60)]
    contact: Annotated[float, Meta(ge=0.7, le=1)]
    aim_degrees: Annotated[float, Meta(ge=45, le=85)]
    least_pull: Annotated[float, Meta(ge=1, le=30)]


class ScoreSettings(Section, frozen=True):
    pop_points: Points
    drop_points: Points
    drop_doublings: Annotated[int, Meta(ge=0, le=30)]
    clear_bonus: Points
    full_bonus_seconds: Annotated[float, Meta(ge=0, le=3600)]
    bonus_fade_seconds: Seconds


class ViewSettings(Section, frozen=True):
    camera: Camera
    quality: Quality
    theme: str
    size: str
    fullscreen: bool
    max_fps: Annotated[int, Meta(ge=0, le=1000)]
    marks: bool
    reduced_motion: bool


class SoundSettings(Section, frozen=True):
    music: Annotated[int, Meta(ge=0, le=100)]
    effects: Annotated[int, Meta(ge=0, le=100)]


class PadSettings(Section, frozen=True):
    dead_zone: Annotated[float, Meta(ge=0.05, le=0.9)]


type SeatKind = Literal[
    "keys", "keys2", "mouse", "pad", "pad2", "pad3", "pad4", "controller", "controller2",
    "controller3", "controller4", "osc", "guest", "easy", "normal", "hard",
]  # fmt: skip


class PartySettings(Section, frozen=True):
    seats: Annotated[tuple[SeatKind, ...], Meta(max_length=4)]
    rounds: Annotated[int, Meta(ge=1, le=9)]
    chains: bool
    handicaps: Annotated[tuple[Annotated[int, Meta(ge=-5, le=5)], ...], Meta(max_length=4)]


class SecondKeySettings(Section, frozen=True):
    left: Keys
    right: Keys
    fire: Keys
    swap: Keys


class ServerSettings(Section, frozen=True):
    port: Annotated[int, Meta(ge=0, le=65535)] | Literal["off"]
    code: Annotated[
        str,
        Meta(
            pattern=r"^(auto|[a-z0-9]{6,32})\Z", description='"auto" or 6 to 32 letters and digits'
        ),
    ]
    grace_seconds: Annotated[float, Meta(ge=0, le=600)]


class BotSettings(Section, frozen=True):
    skill: Literal["easy", "normal", "hard"]


class AttractSettings(Section, frozen=True):
    enabled: bool | Literal["auto"]
    invitation: Annotated[str, Meta(pattern=r"^.{1,120}\Z", description="up to 120 characters")]
    title_seconds: Seconds
    abandoned_seconds: Seconds


class KeySettings(Section, frozen=True):
    go_on: Keys
    left: Keys
    right: Keys
    fine_left: Keys
    fine_right: Keys
    fire: Keys
    swap: Keys
    hint: Keys
    pause: Keys
    quit: Keys
    pan_up: Keys
    pan_down: Keys
    pan_left: Keys
    pan_right: Keys
    zoom_in: Keys
    zoom_out: Keys
    reset_camera: Keys
    first_person: Keys
    top_view: Keys
    third_person: Keys
    mute: Keys
    fullscreen: Keys


class WallSettings(Section, frozen=True):
    urls: Annotated[tuple[str, ...], Meta(max_length=16)]
    size: str
    fps: Annotated[int, Meta(ge=1, le=60)]
    layout: Literal["upright", "sideways"]
    brightness: Annotated[float, Meta(ge=0, le=1)]
    gamma: Annotated[float, Meta(ge=0.2, le=4)] | Literal["auto"]
    rotate: Literal[0, 90, 180, 270]
    mirror: Literal["none", "x", "y"]
    serpentine: bool
    universe: Annotated[int, Meta(ge=0, le=63_999)] | Literal["auto"]


class ControllerSettings(Section, frozen=True):
    port: Annotated[int, Meta(ge=1, le=65535)] | Literal["off"]


class OscSettings(Section, frozen=True):
    enabled: bool
    host: Annotated[str, Meta(pattern=HOST_PATTERN, description="a host name or an IPv4 address")]
    port: Annotated[int, Meta(ge=1, le=65535)]
    listen: Annotated[int, Meta(ge=0, le=65535)]
    targets: Annotated[tuple[str, ...], Meta(max_length=16)]


class Settings(Section, frozen=True):
    difficulty: Annotated[int, Meta(ge=1, le=10)]
    mode: Mode
    by_difficulty: DifficultyTable
    rules: RuleSettings
    physics: PhysicsSettings
    score: ScoreSettings
    view: ViewSettings
    sound: SoundSettings
    keys: KeySettings
    keys2: SecondKeySettings
    pad: PadSettings
    party: PartySettings
    bot: BotSettings
    attract: AttractSettings
    wall: WallSettings
    controllers: ControllerSettings
    server: ServerSettings
    osc: OscSettings
    lan: bool
    named: frozenset[str] = frozenset()  # the keys that the user gave; not itself a setting

    def game_rules(self) -> Rules:
        return Rules(
            difficulty=self.difficulty,
            shots_per_drop=self._by_difficulty("shots_per_drop"),
            hurry_seconds=self._by_difficulty("hurry_seconds"),
            guide_length=self._by_difficulty("guide"),
            lives=self.rules.lives,
            safe_rows=self.rules.safe_rows,
            group=self.rules.group,
            **asdict(self.physics),
            **asdict(self.score),
        )

    def bindings(self) -> dict[str, str]:
        """The action for each key. A key that the user has bound loses its default meaning."""
        actions = sorted(asdict(self.keys).items(), key=lambda a: f"keys.{a[0]}" in self.named)
        return {key: action for action, keys in actions for key in keys}

    def _by_difficulty(self, name: str) -> Any:
        value = getattr(self.rules, name)
        if value == "auto":
            value = getattr(self.by_difficulty, name)[self.difficulty - 1]
        return None if isinstance(value, str) else value


def parse_size(text: str, least: int = 200, most: int = 8192) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,4})\s*x\s*(\d{1,4})\s*", text)
    if not match or not all(least <= int(side) <= most for side in match.groups()):
        example = "1280x720" if most > 1280 else "64x32"
        raise ValueError(f'must be like "{example}", each side from {least} to {most}')
    return int(match[1]), int(match[2])


def parse_address(text: str) -> tuple[str, int]:
    """HOST:PORT, or a port on this machine."""
    host, _, port = text.strip().rpartition(":")
    number = int(port) if re.fullmatch(r"[0-9]{1,5}", port) else 0
    if re.match(HOST_PATTERN, host or "localhost") and 1 <= number <= 65535:
        return host or "localhost", number
    raise ValueError("must be HOST:PORT or PORT, with a port from 1 to 65535")
