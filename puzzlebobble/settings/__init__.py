"""Settings. Weakest first: `config/default.toml`, the user's file, the command line."""

from puzzlebobble.settings.checks import wall_spec
from puzzlebobble.settings.schema import Settings
from puzzlebobble.settings.sources import (
    Override,
    Sources,
    check_rules,
    default_rules,
    default_settings,
    user_file,
)

__all__ = [
    "Override",
    "Settings",
    "Sources",
    "check_rules",
    "default_rules",
    "default_settings",
    "user_file",
    "wall_spec",
]
