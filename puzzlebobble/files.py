"""Reading and writing the user's files."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from puzzlebobble.errors import InputError


def read_text(path: Path, limit: int) -> str:
    """The file's text, unless it is unreadable or longer than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise InputError(f"{path}: larger than the limit of {limit // 1024:,} KiB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


class Watch:
    """Notices when a file is saved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._marked = self._seen = self._signature()

    def mark(self) -> None:
        """The file is about to be read."""
        self._marked = self._signature()

    def changed(self) -> bool:
        """Whether it differs from the last mark and, so not half-saved, not from the last call."""
        earlier, self._seen = self._seen, self._signature()
        return self._marked != self._seen == earlier

    def _signature(self) -> tuple[int, ...] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a power cut the file is whole: the old one or the new. Raises `OSError`."""
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and need not
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
