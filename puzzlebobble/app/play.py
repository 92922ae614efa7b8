"""The `play` command."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from puzzlebobble.app.show import Showing, open_show
from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.editor.in_game import GameWithEditor
from puzzlebobble.controller.replay.archive import Archive
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.model.levels import Level
from puzzlebobble.progress import Progress, data_folder
from puzzlebobble.settings import Sources


@dataclass(frozen=True)
class Plan:
    pack: Path | None
    levels: Sequence[Level]
    level: int | None  # None: open on the title screen
    mode_named: bool  # which skips the title too, unless passers-by are to start the games
    seed: int
    bot: bool
    record: Path | None


def play(sources: Sources, plan: Plan, showing: Showing) -> None:
    folder = data_folder()
    with (
        open_show(sources, showing) as show,
        closing(Progress(folder / "records.json")) as progress,
        closing(Archive(folder / "replays", plan.record)) as archive,
    ):
        stage = show.stage
        demo = showing.window and not stage.attended and showing.seconds is None
        awaits_players = stage.public and stage.venue.unattended and not stage.settings.party.seats
        at_once = demo or (plan.mode_named and not awaits_players)
        session = Session(
            plan.levels if plan.pack else Campaign.with_stages(plan.levels),
            stage.settings,
            plan.seed,
            level=plan.level or (1 if at_once else None),
            bot=plan.bot or demo,
            progress=progress,
            archive=archive,
            venue=replace(stage.venue, menus=bool(stage.window or showing.screenshot)),
        )
        session.doorman.eager = stage.public
        if demo:
            print(_result(show.run(session, _settled, "the bot plays one level")))
        else:
            pack = plan.pack or folder / "my-levels.txt"
            show.run(GameWithEditor(session, pack, played=bool(plan.pack)))


def _settled(snapshot: Snapshot) -> bool:
    return snapshot.screen in (Screen.WON, Screen.LOST) and snapshot.screen_seconds >= 1


def _result(snapshot: Snapshot) -> str:
    table = snapshot.tables[0]
    verdict = {Screen.WON: "won", Screen.LOST: "lost"}.get(snapshot.screen, "stopped")
    shots = f"{table.game.shots} shot{'s' * (table.game.shots != 1)}"
    return f"Level {snapshot.level}: {verdict} after {shots}, score {table.score:,}"
