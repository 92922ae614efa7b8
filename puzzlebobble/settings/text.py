"""Settings written out as TOML, with the comments of `config/default.toml`."""

from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from puzzlebobble.errors import GameError, InputError
from puzzlebobble.settings.schema import Settings
from puzzlebobble.settings.sources import DEFAULT_FILE


def as_toml(settings: Settings) -> str:
    document = tomlkit.parse(DEFAULT_FILE.read_text(encoding="utf-8"))
    values = msgspec.to_builtins(settings)
    for key in settings.named:
        section, _, name = key.rpartition(".")
        table: Any = document[section] if section else document
        table[name] = (values[section] if section else values)[name]
    return tomlkit.dumps(document)


def write_template(path: Path) -> None:
    """Write a user's file that changes nothing yet. An existing file is left alone."""
    lines = DEFAULT_FILE.read_text(encoding="utf-8").splitlines(keepends=True)
    text = "".join(line if line[0] in "#\n" else f"#{line}" for line in lines)
    if path.exists():
        raise InputError(f"{path}: exists already; edit it, or delete it to start afresh")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise GameError(f"{path}: {error.strerror}") from None
