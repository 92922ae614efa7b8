"""All that a player, or a match, can do to a game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Aim:
    """Point the launcher at a notch; beyond `MAX_AIM` it stops at the end."""

    notch: int


@dataclass(frozen=True, slots=True)
class Fire:
    """Shoot the loaded bubble. Ignored while a shot is in flight."""


@dataclass(frozen=True, slots=True)
class Swap:
    """Exchange the loaded and the next bubble."""


@dataclass(frozen=True, slots=True)
class Attack:
    """An opponent sends bubbles."""

    count: int


@dataclass(frozen=True, slots=True)
class Prevail:
    """Every opponent has lost."""


type Command = Aim | Fire | Swap | Attack | Prevail
