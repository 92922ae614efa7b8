"""Scripted stages and bonus rounds in the game: its screens, outputs, replays and clients."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.inputs import (
    Arrive,
    Depart,
    GuestMove,
    KeyDown,
    KeyUp,
    PointAt,
    Trigger,
)
from puzzlebobble.controller.panel import to_place
from puzzlebobble.controller.replay.archive import Archive, load_replay
from puzzlebobble.controller.replay.playback import Playback
from puzzlebobble.controller.script_player import ScriptPlayer
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import parse_pack
from puzzlebobble.packs import load_pack
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.remote.match import messages as m
from puzzlebobble.scripts import BONUS_ROUNDS, STAGES, load_script, read_clicks
from puzzlebobble.settings import default_settings
from tests.support.games import ONE_SHOT, Driver
from tests.support.matches import Hosting, copied_boards
from tests.support.processes import ROOT

SAMPLES = ROOT / "tests/samples"


def scripted(path, player=None):
    player = player or Driver()
    player.session = ScriptPlayer(load_script(path), player.settings, 0, Venue(), Archive())
    player.seen.clear()
    player.tick()
    return player


def winning_clicks(path):
    return SAMPLES / "bonus" / f"{path.stem}.clicks"


@pytest.mark.parametrize("path", STAGES, ids=lambda path: path.stem)
def test_each_stage_has_a_winning_replay(path):
    takes = load_replay(SAMPLES / "stages" / f"{path.stem}.replay")
    watching = Playback(takes, default_settings(), 16, ends=True)
    while not watching.closed:
        last = watching.tick()
    assert takes[0].heading.script == load_script(path).script.source
    assert last.screen is Screen.WON


@pytest.mark.parametrize("path", BONUS_ROUNDS, ids=lambda path: path.stem)
def test_the_pointer_wins_each_bonus_round(path):
    player, clicks = scripted(path), read_clicks(winning_clicks(path))
    player.until(lambda: not player.now.bonus.intro)
    for tick in range(1, max(clicks) + 1):
        places = [PointAt(to_place(pixel)) for pixel in clicks.get(tick, ())]
        player.tick(*[one for at in places for one in (at, KeyDown("space"), KeyUp("space"))])
    player.until(lambda: player.now.bonus.result)
    assert player.now.bonus.result == "won"


def test_keys_steer_the_crosshair_and_the_wall_shows_the_round():
    player = scripted(BONUS_ROUNDS[0])
    player.tick(KeyDown("left"), KeyDown("up"))
    player.wait(200)
    assert player.now.bonus.crosshair == (0, 0)
    assert len(np.unique(paint(player.now, Shape(64, 32)).reshape(-1, 3), axis=0)) > 50


def test_a_world_ends_with_its_stage_and_a_bonus_round():
    campaign = Campaign.with_stages(load_pack())
    easy = parse_pack(ONE_SHOT)[0]
    assert [n for n, level in enumerate(campaign.levels, 1) if level.script] == list(
        range(21, 127, 21)
    )
    player = Driver()
    player.session = Session(replace(campaign, levels=[easy] * 126), player.settings, 1, level=20)
    player.seen.clear()
    player.tick()
    player.until(lambda: player.now.level == 22, Trigger())
    story = [(one.level, one.attempt, bool(one.bonus)) for one in player.seen]
    assert list(dict.fromkeys(story)) == [
        (20, 1, False),
        (20, 2, False),
        (20, 2, True),
        (21, 3, False),
        (22, 4, False),
    ]


def test_guests_play_a_stage_one_after_another():
    player = scripted(STAGES[0])
    player.tick(Arrive("a", "Ann"), Arrive("b", "Bob"))
    player.until(lambda: player.game.shots, GuestMove("a", Trigger()))
    assert [chair.name for chair in player.now.party.chairs] == ["Ann"]
    player.tick(Depart("a"))
    assert [chair.name for chair in player.now.party.chairs] == ["Bob"]
    assert player.now.stage.script


def test_saving_the_file_reloads_the_stage_and_a_broken_save_keeps_it(tmp_path, caplog):
    path = tmp_path / "stage.json"
    shutil.copy(STAGES[0], path)
    player = scripted(path)
    title = player.now.stage.name
    path.write_text("{")
    player.wait(30)
    assert (player.now.stage.name, "keeping the last good" in caplog.text) == (title, True)
    path.write_text(STAGES[0].read_text().replace(title, "Changed"))
    player.wait(30)
    assert player.now.stage.name == "Changed"


@pytest.mark.parametrize("path", STAGES[1:4], ids=lambda path: path.stem)
def test_the_wall_and_a_client_show_a_stages_pieces(path):
    game = scripted(path, Hosting())
    watcher = game.join(role="observer")
    for tick in range(300):
        game.tick(*[Trigger()] * (tick % 60 == 0))
        assert copied_boards(watcher.mirror) == game.boards
    table = game.now.tables[0]
    copy = watcher.mirror.boards[0].tick(watcher.mirror.seats["seat1"], None, running=True)
    seen, real = ([piece[1:5] for piece in one.game.pieces] for one in (copy, table))
    assert np.array(seen) == pytest.approx(np.array(real), abs=0.02)
    bare = replace(game.now, tables=(replace(table, game=replace(table.game, pieces=())),))
    assert (paint(game.now) != paint(bare)).any()


def test_a_phone_clicks_in_a_bonus_round():
    game = scripted(BONUS_ROUNDS[0], Hosting())
    phone = game.join()
    phone.ask(m.SubmitMove("click", location=m.Location(100, 200, 0)))
    assert game.tick().bonus.crosshair == pytest.approx((100, 200))
    assert phone.mirror.session.bonus.title == game.now.bonus.title


def test_simulate_prints_one_line_and_a_broken_file_is_refused(launcher):
    path = BONUS_ROUNDS[0]
    won = json.loads(
        launcher.run("script", path, "--simulate", "--clicks", winning_clicks(path)).stdout
    )
    assert (list(won), won["result"]) == (["result", "seconds"], "won")
    assert json.loads(launcher.run("script", path, "--simulate").stdout)["result"] != "won"
    (launcher.folder / "bad.json").write_text('{\n"version": }')
    result = launcher.run("script", "bad.json")
    assert (result.returncode, "bad.json" in result.stderr, result.stderr.count("\n")) == (
        2,
        True,
        1,
    )
