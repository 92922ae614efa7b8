"""From text to a `Script`, or to an error that names the place."""

import json
import re
from difflib import get_close_matches
from typing import Any, get_args

import msgspec

from puzzlebobble.model.script.checks import check, check_board
from puzzlebobble.model.script.document import Document, Version
from puzzlebobble.model.script.script import Script
from puzzlebobble.model.script.then import Action
from puzzlebobble.model.script.values import ScriptError, Value, key_of
from puzzlebobble.model.script.versions import upgrade
from puzzlebobble.model.script.when import Trigger

LARGEST_FILE = 4 << 20
DEEPEST = 32
_LONGEST_CAUSE = 160
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
_NUMBER = re.compile(r" *+[+-]?(\d++\.?\d*+|\.\d++) *+", re.ASCII)
_TEXT_KEYS = {"title", "instructions", "name", "label", "url"}
_KINDS = {
    word: [key_of(kind.__name__) for kind in get_args(union.__value__)]
    for word, union in (("trigger", Trigger), ("action", Action))
}


class _Header(Value, frozen=True):
    version: Version = 5


def parse_script(text: str) -> Script:
    """Raises `ScriptError` at the first fault."""
    _check_size(text)
    tree = _decode(text.removeprefix("\ufeff"))
    source = json.dumps(tree, separators=(",", ":"))
    _check_size(source)
    upgrade(tree, _convert(tree, _Header).version)
    document = _convert(tree, Document)
    script = Script(document, source, check_board(document.board) if document.board else ())
    check(script)
    return script


def _check_size(text: str) -> None:
    if len(text) > LARGEST_FILE:
        raise ScriptError("$", f"larger than the limit of {LARGEST_FILE >> 10:,} KiB")


def _decode(text: str) -> Any:
    try:
        _check_nesting(text)
        return json.loads(text, object_hook=_tidied, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise ScriptError(f"line {error.lineno}, column {error.colno}", error.msg) from None


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if depth > DEEPEST:
            cause = f"nested deeper than the limit of {DEEPEST}"
            raise json.JSONDecodeError(cause, text, token.start())


def _tidied(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: _as_meant(key, value) for key, value in keys.items() if value is not None}


def _as_meant(key: str, value: object) -> object:
    """Editors write numbers as they were typed, and a title such as 2048 as a number."""
    if key in _TEXT_KEYS:
        return str(value) if type(value) is int else value
    return float(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value


def _integer(digits: str) -> float:
    """`int` refuses thousands of digits without saying where they are."""
    return int(digits) if len(digits) < 19 else float(digits)


def _convert[T](tree: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(tree, kind, strict=False)
    except UnicodeEncodeError:
        raise ScriptError("$", "a string holds half of a surrogate pair") from None
    except msgspec.ValidationError as error:
        cause, at, path = str(error).rpartition(" - at `")
        cause, path = (cause, path.removesuffix("`")) if at else (path, "$")
        raise ScriptError(path, _explain(path, cause[:_LONGEST_CAUSE])) from None


def _explain(path: str, cause: str) -> str:
    entry = re.search(r"(trigger|action)s\[\d+\]\.ID$", path)
    if entry and (name := cause.removeprefix("Invalid value ")) != cause:
        guesses = get_close_matches(name.strip("'"), _KINDS[entry[1]], n=1)
        return f"unknown {entry[1]} {name}" + "".join(f"; did you mean {g!r}?" for g in guesses)
    return key_of(cause)
