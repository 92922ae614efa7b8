"""The `play` command."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from puzzlebobble.app.lifetime import lifetime
from puzzlebobble.app.loop import Loop
from puzzlebobble.app.notices import notices
from puzzlebobble.app.stage import open_stage
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model.levels import Level
from puzzlebobble.progress import Progress, data_folder
from puzzlebobble.settings import Sources

log = logging.getLogger(__name__)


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
    with (
        lifetime(plan.seconds) as running,
        notices() as shown,
        open_stage(sources.load(), window=plan.window) as stage,
    ):
        demo = plan.window and not stage.attended and plan.seconds is None
        if stage.no_window_because:
            sequel = "the bot plays one level" if demo else "going on without a window"
            log.info("%s; %s", stage.no_window_because, sequel)
        stage.start_walls()
        progress = Progress(data_folder() / "records.json")
        session = Session(
            plan.levels,
            stage.settings,
            plan.seed,
            level=plan.level or (1 if demo else None),
            bot=plan.bot or demo,
            progress=progress,
            venue=stage.venue(menus=bool(stage.window or plan.screenshot)),
        )
        session.eager = stage.has_controllers
        loop = Loop(session, stage, sources, shown)
        last = asyncio.run(loop.run(lambda now: running() and not (demo and _settled(now))))
        session.screens.run.record()
        progress.flush()
        if demo:
            print(_result(last))
        if plan.screenshot:
            from puzzlebobble.view.view import save_screenshot

            save_screenshot(stage.settings, last, plan.screenshot)


def _settled(snapshot: Snapshot) -> bool:
    return snapshot.screen in (Screen.WON, Screen.LOST) and snapshot.screen_seconds >= 1


def _result(snapshot: Snapshot) -> str:
    table = snapshot.tables[0]
    verdict = {Screen.WON: "won", Screen.LOST: "lost"}.get(snapshot.screen, "stopped")
    shots = f"{table.game.shots} shot{'s' * (table.game.shots != 1)}"
    return f"Level {snapshot.level}: {verdict} after {shots}, score {table.score:,}"
