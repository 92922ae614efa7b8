"""The clicks file: a line `tick x y` for each click."""

import re
from pathlib import Path

from puzzlebobble.errors import InputError
from puzzlebobble.files import read_text

_LARGEST_FILE = 1 << 20
_MOST_IN_A_TICK = 16
_NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)"
_CLICK = re.compile(rf"(\d{{1,9}})\s+({_NUMBER})\s+({_NUMBER})", re.ASCII)


def read_clicks(path: Path) -> dict[int, list[tuple[float, float]]]:
    clicks: dict[int, list[tuple[float, float]]] = {}
    for number, line in enumerate(read_text(path, _LARGEST_FILE).splitlines(), 1):
        if not (content := line.partition("#")[0].strip()):
            continue
        if not (click := _CLICK.fullmatch(content)):
            cause = f"expected `tick x y`, such as `12 320 90`, not {content[:40]!r}"
            raise InputError(f"{path}:{number}: {cause}")
        at_once = clicks.setdefault(int(click[1]), [])
        at_once.append((float(click[2]), float(click[3])))
        if len(at_once) > _MOST_IN_A_TICK:
            raise InputError(f"{path}:{number}: more than {_MOST_IN_A_TICK} clicks in one tick")
    return clicks
