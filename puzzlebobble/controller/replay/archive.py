"""Replays on disk: a person's recent games, and the file that `--record` names."""

import logging
import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from puzzlebobble.controller.replay.take import Heading, Take
from puzzlebobble.controller.replay.text import (
    FIRST_LINE,
    LONGEST_TICKS,
    format_replay,
    format_take,
    parse_replay,
)
from puzzlebobble.errors import InputError
from puzzlebobble.files import read_text, write_atomically

log = logging.getLogger(__name__)

_KEPT = 20
_PATTERN = "????-??-??_??-??-??_????.replay"
_LARGEST_FILE = 16 << 20


def load_replay(path: Path) -> list[Take]:
    """Raises `InputError` if it is broken, or no longer agrees with the rules."""
    takes = parse_replay(read_text(path, _LARGEST_FILE), str(path))
    for number, take in enumerate(takes, 1):
        if fault := take.disagreement():
            raise InputError(f"{path}: attempt {number}, level {take.heading.level}: {fault}")
    return takes


def recent(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(_PATTERN), key=lambda path: (path.stat().st_mtime_ns, path))


class _Reel:
    """One file. Finished takes are kept as text, which is far smaller."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.has_a_shot = False
        self._texts: list[str] = []
        self._bytes = self._ticks = 0
        self._current: Take | None = None

    def add(self, take: Take) -> None:
        self._texts = self.texts()
        self._ticks += self._current.ticks if self._current else 0
        self._current = take
        self._bytes = sum(map(len, self._texts))

    def texts(self) -> list[str]:
        """What is past the limits of a file is left out."""
        take = self._current
        if not take or not take.ticks:
            return self._texts
        self.has_a_shot |= bool(take.shots)
        text = format_take(take)
        fits = (
            self._bytes + len(text) < _LARGEST_FILE // 2
            and self._ticks + take.ticks <= LONGEST_TICKS
        )
        return [*self._texts, text] if fits else self._texts


def _holds_something_else(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # if it cannot be written, saving says so
        start = file.read(len(FIRST_LINE))
        return start not in (b"", FIRST_LINE.encode())
    return False


class Archive:
    """With no paths it keeps nothing."""

    def __init__(self, folder: Path | None = None, record: Path | None = None) -> None:
        if record and _holds_something_else(record):
            raise InputError(f"{record}: is there already and is no replay; name another file")
        self._folder = folder
        self._named = _Reel(record) if record else None
        self._writer = ThreadPoolExecutor(1, "replays")  # so that a slow disk holds up no frame
        self._warned = False

    def album(self, *, by_a_person: bool) -> Album | None:
        """For one game."""
        reels = [self._named] if self._named else []
        if self._folder and by_a_person:
            name = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{secrets.token_hex(2)}.replay"
            reels.append(_Reel(self._folder / name))
        return Album(self, reels) if reels else None

    def save(self, reel: _Reel) -> None:
        texts = reel.texts()
        if texts and (reel.has_a_shot or reel is self._named):
            self._writer.submit(self._write, reel.path, texts)

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, path: Path, texts: list[str]) -> None:
        try:
            write_atomically(path, format_replay(texts).encode())
            for old in recent(self._folder)[:-_KEPT] if self._folder else ():
                old.unlink(missing_ok=True)
        except OSError as error:
            if not self._warned:
                log.warning("%s: cannot save the replay (%s)", path, error.strerror)
            self._warned = True


class Album:
    def __init__(self, archive: Archive, reels: Sequence[_Reel]) -> None:
        self._archive = archive
        self._reels = reels

    def add(self, heading: Heading) -> Take:
        take = Take(heading)
        for reel in self._reels:
            reel.add(take)
        return take

    def save(self) -> None:
        for reel in self._reels:
            self._archive.save(reel)
