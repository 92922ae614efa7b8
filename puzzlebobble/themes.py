"""The palettes and backdrops of `config/themes.toml`."""

import tomllib
from functools import cache
from typing import Literal

import msgspec

from puzzlebobble import assets

WORLD = 20  # levels that share a theme


class Tint(tuple[float, float, float]):
    """R, G and B from 0 to 1."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> Tint:
        return cls(byte / 255 for byte in bytes.fromhex(text.removeprefix("#")))

    def towards(self, other: Tint, share: float) -> Tint:
        return Tint(
            mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)
        )


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sky: tuple[Tint, Tint, Tint, Tint]
    sun: Tint
    sun_height: float
    stars: int
    clouds: Tint
    skyline: Literal["peaks", "dunes", "pines", "towers"]
    land: tuple[Tint, Tint]
    floor: tuple[Tint, Tint]
    bed: tuple[Tint, Tint]
    body: Tint
    accent: Tint
    metal: Tint
    dark: Tint
    glow: Tint

    @property
    def haze(self) -> Tint:
        """Where the floor meets the land."""
        return self.land[1].towards(self.land[0], 0.55)


@cache
def themes() -> dict[str, Theme]:
    tables = tomllib.loads((assets.CONFIG / "themes.toml").read_text(encoding="utf-8-sig"))
    return msgspec.convert(tables, dict[str, Theme], dec_hook=lambda _, text: Tint.parse(text))


def check_name(name: str) -> None:
    if name != "auto" and name not in themes():
        raise ValueError(f"must be auto or one of {', '.join(themes())}")


def theme_name(wanted: str, level: int) -> str:
    return wanted if wanted in themes() else list(themes())[(level - 1) // WORLD % len(themes())]
