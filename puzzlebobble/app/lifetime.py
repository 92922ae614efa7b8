"""When a long-running command ends."""

import math
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def lifetime(seconds: float | None) -> Iterator[Callable[[], bool]]:
    """Gives `running()`, false after Ctrl-C or SIGTERM, or `seconds` after its first call."""
    deadline: float | None = None

    def running() -> bool:
        nonlocal deadline
        if deadline is None:
            deadline = time.monotonic() + (math.inf if seconds is None else seconds)
        return time.monotonic() < deadline

    def stop(*_: object) -> None:
        nonlocal deadline
        deadline = -math.inf

    # A signal that is being ignored stays so: that is how nohup works.
    wanted = [number for number in _SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    earlier = {number: signal.signal(number, stop) for number in wanted}
    try:
        yield running
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
