"""Checking one setting, and saying what is wrong with it in the user's terms."""

import json
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import msgspec
import msgspec.inspect as types
from msgspec.structs import fields

from puzzlebobble import themes
from puzzlebobble.settings.schema import Section, Settings, parse_address, parse_size
from puzzlebobble.settings.wall_url import WALL_SIDES, WallSpec, parse_wall


def _leaves(section: type[Section], prefix: str = "") -> dict[str, Any]:
    leaves: dict[str, Any] = {}
    for field in fields(section):
        if isinstance(field.type, type) and issubclass(field.type, Section):
            leaves |= _leaves(field.type, f"{field.name}.")
        elif field.required:
            leaves[prefix + field.name] = field.type
    return leaves


_TYPES = _leaves(Settings)
_PARSERS: dict[str, Callable[[str], object]] = {
    "view.size": parse_size,
    "view.theme": themes.check_name,
    "wall.size": lambda text: parse_size(text, *WALL_SIDES),
    "osc.targets": parse_address,
}
_KEEP_CASE = {"wall.urls", "attract.invitation"}


def check(key: str, value: object) -> object:
    """The value as the setting's type. Raises `ValueError` with the cause."""
    if key not in _TYPES:
        raise ValueError(f"unknown setting {key[:80]!r}{_suggestion(key)}")
    expected = types.type_info(_TYPES[key])
    given = value if key in _KEEP_CASE else _lower(value)
    if isinstance(expected, types.VarTupleType) and not isinstance(given, list):
        given = [given]
    if key.startswith(("keys", "osc.")) and isinstance(given, list):
        given = [str(name) if type(name) is int else name for name in given]
    try:
        checked = msgspec.convert(given, _TYPES[key], strict=False)
    except msgspec.ValidationError:
        raise ValueError(f"{key} must be {_describe(expected)}, not {_show(value)}") from None
    if parse := _PARSERS.get(key):
        for item in checked if isinstance(checked, tuple) else [checked]:
            try:
                parse(item)
            except ValueError as error:
                raise ValueError(f"{key}: {_show(item)} {error}") from None
    return checked


def wall_spec(url: str, settings: Settings) -> WallSpec:
    """Raises `ValueError` with the cause."""
    try:
        return parse_wall(url, settings.wall, _check_text)
    except ValueError as error:
        raise ValueError(f"wall.urls: {_show(url)} {error}") from None


def _check_text(key: str, text: object) -> object:
    """Where a setting may be a word or a number, msgspec takes digits for a word."""
    with suppress(msgspec.DecodeError):
        text = msgspec.json.decode(str(text), type=int | float | bool)
    return check(key, text)


def _lower(value: object) -> object:
    if isinstance(value, list):
        return [item.lower() if isinstance(item, str) else item for item in value]
    return value.lower() if isinstance(value, str) else value


def _show(value: object) -> str:
    text = json.dumps(value, default=str, ensure_ascii=False)
    return text if len(text) <= 80 else f"{text[:77]}..."


def _suggestion(key: str) -> str:
    """The likeliest key, also for one that is right but in the wrong section."""
    name = key.rpartition(".")[2][:80]
    by_name = {known.rpartition(".")[2]: known for known in _TYPES}
    guesses = [
        *get_close_matches(key[:80], _TYPES, n=1, cutoff=0.85),
        *(by_name[close] for close in get_close_matches(name, by_name, n=1, cutoff=0.7)),
        *get_close_matches(key[:80], _TYPES, n=1, cutoff=0.5),
    ]
    return f"; did you mean {guesses[0]}?" if guesses else "; `puzzlebobble config` lists them all"


def _describe(expected: types.Type) -> str:
    match expected:
        case types.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case types.IntType(ge=low, le=high):
            return f"a whole number from {low} to {high}"
        case types.FloatType(ge=low, le=high):
            return f"a number from {low} to {high}"
        case types.LiteralType(values=words):
            return " or ".join(map(_show, words))
        case types.UnionType(types=choices):
            return " or ".join(map(_describe, choices))
        case types.VarTupleType(item_type=item, min_length=length, max_length=most):
            count = f" of {length}" if length else f" of up to {most}" if most else ""
            return f"a list{count}, each {_describe(item)}"
        case types.BoolType():
            return "true or false"
    return "text in quotes"
