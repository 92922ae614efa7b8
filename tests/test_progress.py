import os
import subprocess
import sys
import time

import pytest

from puzzlebobble.progress import Progress
from puzzlebobble.records import VERSION, Best, HighScore, Records
from tests.support.games import ONE_SHOT
from tests.support.processes import ROOT


def cleared(level, score=10, shots=5):
    return Records(VERSION, {level: {"7": Best(score, shots)}})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saved" / "records.json"


def test_the_best_score_and_the_fewest_shots_are_kept(path):
    for result in (cleared("a", 10, 5), cleared("a", 90, 8), cleared("a", 20, 6)):
        Progress(path).add(result)
    assert Progress(path).records == cleared("a", 90, 5)


def test_a_table_holds_the_ten_best_games_each_once():
    progress = Progress()
    for score, name, game in [*((n, "", f"g{n}") for n in range(15)), (14, "ABC", "g14")]:
        progress.add(Records(VERSION, scores={"t": (HighScore(score, name, 1, game),)}))
    table = progress.records.scores["t"]
    assert [entry.score for entry in table] == list(range(14, 4, -1))
    assert table[0].name == "ABC"


def test_two_games_at_once_lose_nothing_of_each_others(path):
    code = """
import pathlib, sys
from tests.test_progress import Progress, cleared
progress = Progress(pathlib.Path(sys.argv[1]))
for number in range(40):
    progress.add(cleared(f"{sys.argv[2]}{number}"))
"""
    games = [subprocess.Popen([sys.executable, "-c", code, path, n], cwd=ROOT) for n in "ab"]
    assert [game.wait(60) for game in games] == [0, 0]
    assert len(Progress(path).records.levels) == 80


@pytest.mark.parametrize(
    "damage", [b"", b'{"version":1,"lev', b"\xff\x00", b'{"version":1,"scores":{"t":[1]}}']
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, damage, caplog):
    path.parent.mkdir()
    for _ in range(2):
        path.write_bytes(damage)
        Progress(path).add(cleared("a"))
    assert [aside.read_bytes() for aside in path.parent.glob("*damaged*")] == [damage] * 2
    assert "was damaged" in caplog.text
    assert Progress(path).records == cleared("a")


def test_a_newer_versions_file_is_left_alone(path, caplog):
    path.parent.mkdir()
    path.write_text('{"version": 99, "levels": []}')
    Progress(path).add(cleared("a"))
    assert path.read_text() == '{"version": 99, "levels": []}'
    assert caplog.text.count("a newer puzzlebobble") == 1


def test_a_full_disk_loses_nothing_and_the_next_save_catches_up(path, monkeypatch, caplog):
    def full(_file):
        raise OSError(28, "No space left on device")

    progress = Progress(path)
    progress.add(cleared("a"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        progress.add(cleared("b"))
    assert Progress(path).records == cleared("a")
    assert "No space left" in caplog.text
    progress.close()
    assert set(Progress(path).records.levels) == {"a", "b"}
    assert not list(path.parent.glob(".*"))


def test_a_win_is_on_disk_before_anyone_hears_of_it(launcher, receiver, home):
    (launcher.folder / "pack").write_text(ONE_SHOT)
    game = launcher.start("--no-window", "--levels", "pack", *receiver.osc_options)
    receiver.until("/fb/direction")
    receiver.answer("/fire")
    receiver.until("/fb/state/won")
    game.kill()
    records = Progress(next(home.rglob("records.json"))).records
    assert (len(records.levels), len(records.scores)) == (1, 1)


def test_killing_a_game_while_it_saves_loses_nothing_that_it_had_saved(path):
    code = """
import itertools, pathlib, sys
from puzzlebobble.progress import Progress
from puzzlebobble.records import Best, Records
progress = Progress(pathlib.Path(sys.argv[1]))
for number in itertools.count(len(progress.records.levels)):
    progress.add(Records(1, {str(number): {"7": Best(1, 1)}}))
    print(number, flush=True)
"""
    for pause in range(6):
        with subprocess.Popen([sys.executable, "-c", code, path], stdout=subprocess.PIPE) as game:
            saved = game.stdout.readline()
            time.sleep(pause * 0.0037)
            game.kill()
            saved += game.stdout.read()
        assert len(Progress(path).records.levels) > int(saved.split()[-1])
    assert not list(path.parent.glob("*damaged*"))


def test_with_a_home_that_cannot_be_written_play_goes_on(launcher, receiver, home):
    for folder in (".local", ".config"):
        (home / folder).write_text("not a folder")
    (launcher.folder / "pack").write_text(f"{ONE_SHOT}\n\n{ONE_SHOT}")
    launcher.start("--no-window", "--levels", "pack", *receiver.osc_options)
    for awaited in ("/fb/direction", "/fb/state/won", "/fb/direction", "/fb/state/won"):
        receiver.until(awaited)
        time.sleep(0.1)
        receiver.answer("/fire")
    assert (launcher.log.count("cannot save records"), "Traceback" in launcher.log) == (1, False)


def test_the_first_format_still_opens(path):
    path.parent.mkdir()
    path.write_bytes((ROOT / "tests/samples/records-1.json").read_bytes())
    assert Progress(path).records.scores["3b2e0cf1a95d 7"][0].name == "KIA"
