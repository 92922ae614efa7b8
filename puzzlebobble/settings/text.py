"""Settings written out as TOML, with comments kept."""

import re
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from puzzlebobble import assets
from puzzlebobble.errors import GameError, InputError
from puzzlebobble.files import write_atomically
from puzzlebobble.settings.schema import Settings


def _defaults() -> str:
    return assets.DEFAULT_SETTINGS.read_text(encoding="utf-8")


def _template() -> str:
    return re.sub(r"(?m)^(?=\w)", "#", _defaults())


def as_toml(settings: Settings) -> str:
    document = tomlkit.parse(_defaults())
    values = msgspec.to_builtins(settings)
    for key in settings.named:
        section, _, name = key.rpartition(".")
        table: Any = document[section] if section else document
        table[name] = (values[section] if section else values)[name]
    return tomlkit.dumps(document)


def write_template(path: Path) -> None:
    """Write a user's file that changes nothing yet. An existing file is left alone."""
    if path.exists():
        raise InputError(f"{path}: exists already; edit it, or delete it to start afresh")
    try:
        write_atomically(path, _template().encode())
    except OSError as error:
        raise GameError(f"{path}: {error.strerror}") from None


def with_value(text: str | None, key: str, value: Any) -> str:
    """A user's file, or a new one, with one setting changed and all else as it was."""
    text = _template() if text is None else text
    document = tomlkit.parse(text)
    *sections, name = key.split(".")
    table: Any = document
    for section in sections:
        table = table.get(_spelling(table, section), {})
    name = _spelling(table, name)
    if name in table or isinstance(table, tomlkit.items.InlineTable) or _has_header(text, key):
        table[name] = value
        return tomlkit.dumps(document)
    line = f"{key} = {tomlkit.item(value).as_string()}"
    # In place of the template's line if that is still there, else at the top, clear of any table.
    head, *tables = re.split(r"(?m)^(?=\s*\[)", text, maxsplit=1)
    head, found = re.subn(rf"(?m)^#{re.escape(key)} = [^#\r\n]*", line, head, count=1)
    return "".join([head, *tables] if found else [line, "\r\n" if "\r" in text else "\n", text])


def _spelling(table: Any, name: str) -> str:
    """Keys are read in any letter case."""
    return next((written for written in table if written.lower() == name), name)


def _has_header(text: str, key: str) -> bool:
    section = key.rpartition(".")[0]
    return bool(section and re.search(rf"""(?im)^\s*\[\s*["']?{section}["']?\s*]""", text))
