"""The `play` command: one loop that polls, ticks, publishes and draws."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from puzzlebobble.app.lifetime import lifetime
from puzzlebobble.app.stage import Stage, open_stage
from puzzlebobble.controller.clock import Metronome
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.errors import InputError, printable
from puzzlebobble.model.levels import Level
from puzzlebobble.model.rules import TICK_RATE
from puzzlebobble.settings import Sources

log = logging.getLogger(__name__)

_CONFIG_CHECKS_PER_SECOND = 5


@dataclass(frozen=True)
class Plan:
    """What the command line asked for, apart from settings."""

    levels: Sequence[Level]
    level: int | None  # None: open on the title screen
    seed: int
    bot: bool
    window: bool
    seconds: float | None
    screenshot: Path | None


def play(sources: Sources, plan: Plan) -> None:
    with lifetime(plan.seconds) as running, open_stage(sources.load(), window=plan.window) as stage:
        demo = plan.window and not stage.attended and plan.seconds is None
        if stage.no_window_because:
            sequel = "the bot plays one level" if demo else "going on without a window"
            log.info("%s; %s", stage.no_window_because, sequel)
        stage.start_walls()
        level = plan.level or (1 if demo else None)
        session = Session(plan.levels, stage.settings, plan.seed, level=level, bot=plan.bot or demo)
        last = asyncio.run(_loop(session, stage, sources, running, one_level=demo))
        if demo:
            print(_result(last))
        if plan.screenshot:
            from puzzlebobble.view.view import save_screenshot

            save_screenshot(stage.settings, last, plan.screenshot)


async def _loop(
    session: Session,
    stage: Stage,
    sources: Sources,
    running: Callable[[], bool],
    *,
    one_level: bool,
) -> Snapshot:
    snapshot = session.tick()
    stage.publish(snapshot)
    if stage.view:
        stage.view.draw(0)  # before the clock starts: the first frame compiles the shaders
    ticks = Metronome(TICK_RATE, time.monotonic())
    config_checks = Metronome(_CONFIG_CHECKS_PER_SECOND, time.monotonic())
    next_frame = ticks.next_beat
    while running() and not session.closed and not (one_level and _settled(snapshot)):
        now = time.monotonic()
        if config_checks.beats_due(now) and sources.changed():
            _reload(sources, session, stage)
        for late in range(ticks.beats_due(now)):
            snapshot = session.tick(() if late else stage.poll())
            stage.publish(snapshot)
        wake = ticks.next_beat
        if stage.view:
            if now >= next_frame:
                stage.view.draw(ticks.phase(now))
                fps = stage.settings.view.max_fps
                next_frame = max(next_frame + 1 / fps, now) if fps else now
            wake = min(wake, next_frame)
        await asyncio.sleep(wake - time.monotonic())
    return snapshot


def _reload(sources: Sources, session: Session, stage: Stage) -> None:
    try:
        settings = sources.load()
        stage.apply(settings)
    except InputError as error:
        session.notice = printable(f"{error}. Keeping the last good settings.")
        log.warning("%s", session.notice)
    else:
        session.apply(settings)
        session.notice = ""
        log.info("%s: applied; rules count from the next level", sources.path)


def _settled(snapshot: Snapshot) -> bool:
    return snapshot.screen in (Screen.WON, Screen.LOST) and snapshot.screen_seconds >= 1


def _result(snapshot: Snapshot) -> str:
    table = snapshot.tables[0]
    verdict = {Screen.WON: "won", Screen.LOST: "lost"}.get(snapshot.screen, "stopped")
    shots = f"{table.game.shots} shot{'s' * (table.game.shots != 1)}"
    return f"Level {snapshot.level}: {verdict} after {shots}, score {table.score:,}"
