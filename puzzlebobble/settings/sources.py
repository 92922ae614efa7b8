"""Reading settings from their files and options, and noticing when the user's file changes."""

import dataclasses
import math
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec
import platformdirs

from puzzlebobble import assets
from puzzlebobble.errors import InputError
from puzzlebobble.files import Watch, read_text, write_atomically
from puzzlebobble.model.rules import Rules
from puzzlebobble.settings.checks import check, wall_spec
from puzzlebobble.settings.schema import Settings

_LARGEST_FILE = 32 << 10
_LONGEST_LINE = 1000  # tomllib's time and memory grow with the square of a dotted key's length


def user_file() -> Path:
    return platformdirs.user_config_path("puzzlebobble", appauthor=False) / "config.toml"


class Override(NamedTuple):
    """A value that the user gave, and where."""

    place: str | _Place
    key: str
    value: object

    @classmethod
    def parse(cls, assignment: str) -> Self:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: write KEY=VALUE, such as physics.slope=30")
        try:
            value = tomllib.loads(f"value = {text}")["value"]
        except ValueError, RecursionError:
            value = text.strip()  # the shell has eaten the quotes around a word
        return cls("--set", key.strip().lower(), value)


class Sources:
    """Where this run's settings come from."""

    def __init__(self, path: Path | None = None, overrides: Sequence[Override] = ()) -> None:
        self.path = path or user_file()
        self._optional = path is None
        self._from_file: list[Override] = []
        self._overrides = list(overrides)
        self._watch = Watch(self.path)

    def load(self) -> Settings:
        """Read the user's file. Raises `InputError` at the first fault."""
        self._watch.mark()
        text = self._text() or ""
        entries = _parse(text, self.path)
        from_file = [Override(_Place(self.path, text, key), key, value) for key, value in entries]
        settings = _build([*from_file, *self._overrides])
        self._from_file = from_file
        return settings

    def settings(self) -> Settings:
        """From the last good load, with the changes since."""
        return _build([*self._from_file, *self._overrides])

    def change(self, key: str, value: object, *, lasting: bool) -> None:
        """If it cannot be saved in the user's file, it still holds, and `InputError` says why."""
        others = [override for override in self._overrides if override.key != key]
        self._overrides = [*others, Override("options", key, value)]
        if not lasting:
            return
        from puzzlebobble.settings.text import with_value  # tomlkit is slow to import

        self.load()  # a broken file is left for its author to mend
        try:
            write_atomically(self.path, with_value(self._text(), key, value).encode())
        except OSError as error:
            raise InputError(f"{self.path}: cannot save ({error.strerror})") from None
        self._overrides = others
        self.load()

    def _text(self) -> str | None:
        if self._optional and not self.path.exists():
            return None
        # TOML takes neither bare carriage returns nor the spaces that come from a web page.
        text = read_text(self.path, _LARGEST_FILE).replace("\N{NO-BREAK SPACE}", " ")
        return text if "\n" in text else text.replace("\r", "\n")

    def changed(self) -> bool:
        return self._watch.changed()


def default_settings(**changes: object) -> Settings:
    """The shipped settings, whatever the user's file says, with `physics={"slope": 0}` or so."""
    return _build([Override("argument", *pair) for pair in _flatten(changes)])


def default_rules(**changes: object) -> Rules:
    return default_settings(**changes).game_rules()


def check_rules(rules: Rules) -> None:
    """Raises `InputError` unless some settings could have given these rules."""
    values = dataclasses.asdict(rules)
    named = {key: values[name] for key in _defaults() if (name := key.rpartition(".")[2]) in values}
    named = {key: "never" if value is None else value for key, value in named.items()}
    named["rules.guide"] = "full" if rules.guide_length is None else rules.guide_length
    _build([Override("rules", *pair) for pair in named.items() if "by_difficulty" not in pair[0]])


class _Place(NamedTuple):
    """A key's file and line. tomllib keeps no lines, so it is sought only when it is printed."""

    path: Path
    text: str
    key: str

    def __str__(self) -> str:
        lines = self.text.split("\n")
        name = self.key.rpartition(".")[2]
        candidate = 0
        for number, line in enumerate(lines, 1):
            code = line.partition("#")[0].strip()
            if name in code.lower():
                candidate = number
            if candidate and code and self._is_set_by(lines[:number]):
                return f"{self.path}:{candidate}"
        return str(self.path)

    def _is_set_by(self, lines: list[str]) -> bool:
        try:
            return self.key in dict(_flatten(tomllib.loads("\n".join([*lines, ""]))))
        except tomllib.TOMLDecodeError:
            return False  # cut inside a value of several lines


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name.lower()}.")
        else:
            yield prefix + name.lower(), value


def _parse(text: str, path: Path) -> list[tuple[str, object]]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(
                f"{path}:{number}: longer than the limit of {_LONGEST_LINE} characters"
            )
    try:
        return list(_flatten(tomllib.loads(text)))
    except tomllib.TOMLDecodeError as error:
        hint = "; words need quotes" if error.msg == "Invalid value" else ""
        place = f"{path}:{error.lineno}:{error.colno}"
        raise InputError(f"{place}: not TOML: {error.msg}{hint}") from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply") from None


@cache
def _defaults() -> dict[str, object]:
    path = assets.DEFAULT_SETTINGS
    return dict(_parse(read_text(path, _LARGEST_FILE), path))


def _build(overrides: Sequence[Override]) -> Settings:
    values = _defaults().copy()
    places = {}
    for place, key, value in overrides:
        try:
            values[key] = check(key, value)
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
        places[key] = place
    tree: dict[str, Any] = {"named": list(places)}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (tree.setdefault(section, {}) if section else tree)[name] = value
    settings = msgspec.convert(tree, Settings)
    for key, cause in _conflicts(settings):
        if key in places:
            raise InputError(f"{places[key]}: {cause}")
    return settings


def _conflicts(settings: Settings) -> Iterator[tuple[str, str]]:
    """Values that are each in range but do not go together, with the keys to blame."""
    rules = settings.game_rules()
    if rules.speed < rules.slowest_speed:
        cause = (
            f"physics.speed {rules.speed:g} cannot carry a shot to the top row at this"
            f" physics.gravity and physics.slope; it needs {math.ceil(rules.slowest_speed)} or more"
        )
        yield from ((f"physics.{name}", cause) for name in ("speed", "gravity", "slope"))
    seats = settings.party.seats
    people = [seat for seat in seats if seat not in ("guest", "easy", "normal", "hard")]
    if len(seats) == 1 or len(set(people)) < len(people):
        yield "party.seats", "party.seats needs two to four seats, and no device twice"
    for url in settings.wall.urls:
        try:
            wall_spec(url, settings)
        except ValueError as error:
            yield "wall.urls", str(error)
    bindings = settings.bindings()
    for action, keys in msgspec.structs.asdict(settings.keys).items():
        for key in keys:
            if bindings[key] != action:
                yield f"keys.{action}", f'"{key}" is in keys.{action} and in keys.{bindings[key]}'
