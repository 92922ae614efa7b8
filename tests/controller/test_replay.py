from contextlib import closing
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from puzzlebobble.controller.inputs import Click, Exchange, KeyTyped, Step, Trigger
from puzzlebobble.controller.replay.archive import Archive, load_replay, recent
from puzzlebobble.controller.replay.playback import Playback
from puzzlebobble.controller.replay.text import parse_replay
from puzzlebobble.errors import InputError
from puzzlebobble.model import events as ev
from puzzlebobble.settings import default_settings
from tests.support.games import DOOMED, ONE_SHOT, Driver, of_kind
from tests.support.processes import ROOT

SAMPLE = ROOT / "tests/samples/format-1.replay"
TIMELESS = (
    ev.Started | ev.Aimed | ev.Swapped | ev.Fired | ev.Stuck | ev.Popped | ev.Lowered | ev.Lost
)


def record(path, pack=None, **settings):
    random = Random(1)
    with closing(Archive(record=path)) as archive:
        player = Driver(pack, archive=archive, settings=settings)
        touches = [Step(1), Step(-1)] * 9 + [Exchange(), Trigger()]
        for _ in range(2500):
            if player.screen.name != "GAME_OVER":
                player.tick(*random.sample(touches, random.choice([0, 0, 1, 2])))
        player.session.wind_up()
    return player


def playback(speed=1, path=SAMPLE):
    return Playback(load_replay(path), default_settings(difficulty=2), speed, ends=True)


def events(director):
    heard = []
    while not director.closed:
        heard += director.tick().tables[0].events
    return heard


@pytest.mark.parametrize("speed", [0.5, 1, 16])
@pytest.mark.parametrize("mode", ["campaign", "endless"])
def test_a_replay_gives_the_games_events_whatever_the_watchers_settings(tmp_path, mode, speed):
    pack = f"{ONE_SHOT}\n\n# slope: 10\n1 * 2 R 3 B 4 S\n\n{DOOMED}"
    player = record(tmp_path / "r", pack, mode=mode, difficulty=1)
    assert len(of_kind(ev.Fired, player.events)) > 8
    assert of_kind(TIMELESS, events(playback(speed, tmp_path / "r"))) == of_kind(
        TIMELESS, player.events
    )


def test_seeking_lands_on_the_board_that_playing_reaches():
    straight, boards = playback(), {}
    while not straight.closed:
        now = straight.tick()
        boards[now.timeline.position] = now.tables[0].game.board
    jumpy = playback()
    for jump in (
        Click(80),
        Click(10),
        KeyTyped("right"),
        KeyTyped("left"),
        KeyTyped("."),
        Click(0),
    ):
        now = jumpy.tick([jump])
        assert now.tables[0].game.board == boards[now.timeline.position]
        assert isinstance(now.tables[0].events[0], ev.Started)


def test_keys_pause_and_change_the_speed():
    watching = playback()
    keys = "up", "up", "space", "x", "p", "down"
    ticks = [round(watching.tick([KeyTyped(key)]).timeline.position * 60) for key in keys]
    assert ticks == [2, 6, 6, 6, 10, 12]


def test_the_last_twenty_games_of_a_person_are_kept(tmp_path):
    (tmp_path / "favourite.replay").write_text("mine")
    with closing(Archive(tmp_path)) as archive:
        bot = Driver(ONE_SHOT, archive=archive, bot=True)
        bot.until(lambda: bot.screen.name == "WON")
        Driver(ONE_SHOT, archive=archive).session.wind_up()
    assert recent(tmp_path) == []
    with closing(Archive(tmp_path)) as archive:
        for _ in range(23):
            Driver(ONE_SHOT, archive=archive).shoot()
    assert [len(load_replay(path)) for path in recent(tmp_path)] == [1] * 20
    assert (tmp_path / "favourite.replay").exists()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: text[: len(text) // 2], r":\d+: the replay is cut off"),
        (lambda text: '{"some": "json"}', ":1: not a puzzlebobble replay"),
        (lambda text: text.replace("replay 1", "replay 2"), "from a newer puzzlebobble"),
        (lambda text: text.replace("swap", "swop", 1), r":\d+: cannot read"),
        (
            lambda text: text.replace('"speed":20.0', '"speed":0'),
            ":3: rules: physics.speed must be",
        ),
        (lambda text: text.replace('"board":["', '"board":["9 ', 1), ":3: .* unknown cell '9'"),
        (
            lambda text: text.replace('"slope":45.0', '"slope":70'),
            r"attempt 1, level 1: shot 1 was .* but is now",
        ),
        (lambda text: text.replace('"pop_points":10', '"pop_points":9'), "the score after shot"),
    ],
)
def test_a_broken_or_outdated_replay_says_where(tmp_path, change, complaint):
    (tmp_path / "r").write_text(change(SAMPLE.read_text()))
    with pytest.raises(InputError, match=complaint):
        load_replay(tmp_path / "r")


def test_a_replay_reads_the_same_however_it_was_saved(tmp_path):
    text = "\ufeffMy best game\n\n" + SAMPLE.read_text().replace(" aim ", "\tAIM  ").rstrip()
    (tmp_path / "r").write_text(text, newline="\r\n")
    assert load_replay(tmp_path / "r") == load_replay(SAMPLE)


@given(st.data())
def test_no_damage_raises_anything_but_a_message(data):
    text = SAMPLE.read_text()
    at = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:at]
        + data.draw(st.text('09-{["\n ', max_size=3))
        + text[at + data.draw(st.integers(0, 9)) :]
    )
    try:
        takes = parse_replay(damaged, "r")
    except InputError as error:
        takes = str(error)
    assert takes


def test_record_check_watch_and_export_from_the_command_line(launcher, wall, receiver):
    (launcher.folder / "pack").write_text(ONE_SHOT)
    launcher.run("--no-window", "--bot", "--levels", "pack", "--record", "r", "--seconds", 3.2)
    assert (
        "agrees with the rules (attempts 1, shots 1"
        in launcher.run("replay", "r", "--check").stdout
    )
    outputs = "--wall", wall.url(), *receiver.osc_options
    assert launcher.run("replay", "r", "--no-window", "--speed", 8, *outputs).returncode == 0
    assert receiver.until("/fb/state/won")[1] == ("/fb/state/start",)
    assert wall.frame().any()
    assert launcher.run("replay", "r", "--gif", "r.gif", "--speed", 8).returncode == 0
    with Image.open(launcher.folder / "r.gif") as film:
        assert (film.size, film.n_frames > 5) == ((480, 360), True)


def test_recording_replaces_a_replay_but_no_other_file(launcher):
    pack, options = launcher.folder / "pack", ("--no-window", "--bot", "--seconds", 0.2)
    pack.write_text("1 1")
    refused = launcher.run(*options, "--levels", pack, "--record", pack)
    assert (refused.returncode, pack.read_text()) == (2, "1 1")
    assert "is no replay" in refused.stderr
    assert [launcher.run(*options, "--record", "new").returncode for _ in range(2)] == [0, 0]
