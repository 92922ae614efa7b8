"""Failures that the user is told about in one line, without a traceback."""


class GameError(Exception):
    """The machine cannot do what was asked."""

    exit_status = 1


class InputError(GameError):
    """A file, option or URL is wrong. The message names the place and the cause."""

    exit_status = 2


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that it stays text in a terminal or HUD."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
