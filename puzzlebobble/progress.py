"""The records on disk. Nothing that goes wrong here stops the game."""

import logging
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from puzzlebobble.errors import InputError
from puzzlebobble.files import read_text, write_atomically
from puzzlebobble.records import VERSION, Records

log = logging.getLogger(__name__)

_LARGEST_FILE = 16 << 20
_LOCK_SECONDS = 1.0


def data_folder() -> Path:
    return platformdirs.user_data_path("puzzlebobble", appauthor=False)


class _Versioned(msgspec.Struct):
    version: int


class Progress:
    """With no `path`, records last only as long as this object."""

    def __init__(self, path: Path | None = None) -> None:
        self.records = Records(VERSION)
        self._path = path
        self._unsaved = self._warned = False
        if path and path.exists(follow_symlinks=False):
            self._sync(path)

    def add(self, records: Records) -> None:
        """Returns once they are on disk. If that fails, the next call tries again."""
        merged = self.records.merged(records)
        self._unsaved |= merged != self.records
        self.records = merged
        self.close()

    def close(self) -> None:
        """Save what is still unsaved."""
        if self._path and self._unsaved:
            self._sync(self._path)

    def _sync(self, path: Path) -> None:
        """Merge with the file under a lock, as another game may be saving too."""
        from filelock import FileLock  # slow to import, and a first game has no file

        try:
            if not self._unsaved and (stored := _read(path)):
                self.records = self.records.merged(stored)
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock"), _LOCK_SECONDS):
                if stored := _read(path):
                    self.records = self.records.merged(stored)
                elif path.exists():
                    _set_aside(path)
                write_atomically(path, msgspec.json.encode(self.records))
            self._unsaved = self._warned = False
        except OSError as error:
            if not self._warned:
                log.warning("%s: cannot save records (%s)", path, error.strerror or error)
            self._warned = True


def _read(path: Path) -> Records | None:
    """None if the file is missing or damaged. `OSError` if it is whole but not ours to change."""
    try:
        path.open("rb").close()
        text = read_text(path, _LARGEST_FILE)
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise OSError("a newer puzzlebobble wrote this file")
        return msgspec.json.decode(text, type=Records)
    except FileNotFoundError, InputError, msgspec.DecodeError, RecursionError:
        return None


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    log.warning("%s was damaged; it is now %s, and records start afresh", path, aside.name)
