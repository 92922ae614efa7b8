"""The command line. Each command imports what it needs, so that the others start quickly."""

import io
import logging
import os
import sys

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError

from puzzlebobble.cli import authoring, playing, rigging, scripting
from puzzlebobble.cli.logs import Log
from puzzlebobble.errors import GameError, InputError

app = App(
    name="puzzlebobble",
    help="A bubble shooter on a tilted 3D table, for screens, LED walls and OSC.",
    default_parameter=Parameter(negative=(), show_default=False, consume_multiple=False),
    result_action="return_none",
    help_format="plaintext",  # Markdown would take a fifth of the time to answer
)
app.default(playing.play)
app.command(playing.play, sort_key=0)
app.command(playing.join, sort_key=1)
app.command(playing.replay, sort_key=1)
app.command(playing.edit, sort_key=1)
app.command(scripting.script, sort_key=1)
for command in (authoring.config, authoring.levels, authoring.solve):
    app.command(command, sort_key=1)
app.command(rigging.show_testcard, name="testcard", sort_key=2)
for tool in (rigging.emulate, rigging.controller):
    app.command(tool, sort_key=2)


def main() -> None:
    # No array here is large enough for threads, and starting them slows the launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Whatever the locale: what `config` and `levels` print is read back as UTF-8.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    log = logging.getLogger("puzzlebobble")
    log.addHandler(Log())
    log.setLevel(logging.INFO)
    try:
        app(exit_on_error=False, print_error=False)
        sys.stdout.flush()
    except UnusedCliTokensError as error:
        word = (error.unused_tokens or [""])[0]
        log.error("%r is no command or option here; see puzzlebobble --help", word)
        sys.exit(InputError.exit_status)
    except CycloptsError as error:
        log.error("%s", error)
        sys.exit(InputError.exit_status)
    except GameError as error:
        log.error("%s", error)
        sys.exit(error.exit_status)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as in `levels | head`
        sys.exit(1)
