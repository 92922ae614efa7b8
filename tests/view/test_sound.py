"""What OpenAL really plays, caught by its wave writer."""

import subprocess
import sys

import numpy as np
import pytest

from puzzlebobble.sound import cues, effects, music, synth
from tests.support.games import DOOMED, Driver
from tests.support.processes import ROOT

_PLAY = """
import sys, time
from puzzlebobble.controller.inputs import KeyDown, Step
from puzzlebobble.view.speaker import Speaker
from tests.support.games import Driver

volumes = dict(music=int(sys.argv[1]), effects=100)
player = Driver("6 6 6", settings={"sound": volumes})
player.tick(Step(int(sys.argv[2])), *map(KeyDown, sys.argv[3:]))
speaker = Speaker()
speaker.open()
while not speaker.ready:
    speaker.follow(player.now, player.settings.sound)
    time.sleep(0.01)
player.tick(KeyDown("up"))
for _ in range(150):
    speaker.follow(player.now, player.settings.sound)
    player.tick()
    time.sleep(1 / 60)
for _ in range(30):
    speaker.follow(player.tick(KeyDown("m")), player.settings.sound)
    time.sleep(1 / 60)
speaker.close()
"""


@pytest.fixture
def record(tmp_path, monkeypatch):
    def record(*arguments):
        config, output = tmp_path / "alsoft.conf", tmp_path / "out.wav"
        general = "channels=stereo\nsample-type=float32\nfrequency=48000\noutput-limiter=false"
        config.write_text(f"[general]\n{general}\n[wave]\nfile={output}\n")
        monkeypatch.setenv("ALSOFT_CONF", str(config))
        monkeypatch.setenv("ALSOFT_DRIVERS", "wave")
        words = [sys.executable, "-c", _PLAY, *map(str, arguments)]
        subprocess.run(words, cwd=ROOT, check=True, timeout=60)
        samples = output.read_bytes().partition(b"data")[2][4:]
        return np.frombuffer(samples, np.float32, len(samples) // 8 * 2).reshape(-1, 2)

    return record


def clickiness(wave):
    """The strongest sound far above any note: only a step in the wave makes that."""
    return abs(np.diff(wave, 6, axis=0)).max() / 20


def test_at_full_volume_a_win_is_audible_with_no_clipping_and_no_clicks(record):
    heard = record(100, 0)
    assert np.sqrt((heard**2).mean()) > 0.02
    assert abs(heard).max() < 0.9
    assert clickiness(heard) < 0.02
    cut = heard[: abs(heard[:, 0]).argmax()]
    assert clickiness(np.pad(cut, ((0, 9), (0, 0)))) > 0.05


def test_a_shot_to_the_left_is_heard_on_the_left(record):
    heard = record(0, -5)
    left, right = (heard[: len(heard) // 2400 * 2400] ** 2).reshape(-1, 2400, 2).sum(axis=1).T
    assert (left > 3 * right + 0.01).any()
    assert not (right > 3 * left + 0.01).any()


def test_the_mute_key_silences_everything(record):
    assert abs(record(100, 0, "m")).max() == 0


def test_every_effect_starts_and_ends_at_rest_and_every_loop_joins():
    sounds = effects.synthesise()
    for loop in (sounds.pop("rolling"), *map(music.synthesise, (music.CALM, music.HURRIED))):
        assert abs(loop[0] - loop[-1]) < 0.02
    assert max(abs(sound[[0, -1]]).max() for sound in sounds.values()) < 1e-3


def test_pops_climb_a_scale():
    sounds = effects.synthesise()
    spectra = (abs(np.fft.rfft(sounds[f"pop{step}"], synth.RATE)) for step in range(12))
    pitches = [spectrum.argmax() for spectrum in spectra]
    assert pitches == pytest.approx(list(map(synth.hertz, effects.POP_NOTES)), rel=0.01)
    assert pitches == sorted(pitches)


def test_every_cue_of_a_won_and_a_lost_game_has_a_sound():
    winner, loser = Driver(bot=True, level=2), Driver(DOOMED, settings={"difficulty": 1})
    for player in (winner, loser):
        player.wait(2500)
    called = {cue.name for s in winner.seen + loser.seen for cue in cues.cues(s.tables[0])}
    assert {"fire", "stick", "pop2", "drop", "hurry", "won", "lost"} <= called
    assert called <= set(effects.synthesise())
    assert cues.near_the_line(loser.game)
    assert not cues.near_the_line(winner.seen[0].tables[0].game)


def test_the_rumble_follows_the_shots_speed():
    player = Driver("1")
    player.shoot()
    speeds = [cues.rumble(s.tables[0]).speed for s in player.seen if s.tables[0].game.shot]
    assert speeds == sorted(speeds, reverse=True)
    assert (speeds[0], speeds[-1]) == pytest.approx((1, 0.82), abs=0.02)
