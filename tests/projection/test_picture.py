from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebobble.controller.inputs import Step
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.palette import COLOURS
from puzzlebobble.projection.led import font
from puzzlebobble.projection.led.layout import Shape, lay_out
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.led.testcard import paint_testcard
from tests.support.games import DOOMED, ONE_SHOT, Driver, random_board

RAINBOW = "0 1 2 3 4 5 6 7"
LEDS = [list(colour.led) for colour in COLOURS[:8]]
SHAPES = [Shape(16, 16), Shape(40, 16), Shape(40, 16, True), Shape(64, 32), Shape(128, 64)]


@cache
def every_screen():
    player = Driver(f"{ONE_SHOT}\n\n{DOOMED}", level=None)
    shown = {}

    def keep(name, ticks=0):
        player.wait(ticks)
        shown[name] = player.now

    keep("title")
    player.tap("space")
    keep("play")
    player.until(lambda: player.game.hurried and player.now.screen_seconds % 0.5 < 0.2)
    keep("hurry")
    player.tap("p")
    keep("pause")
    player.tap("p")
    player.shoot()
    keep("won", 60)
    for _ in range(3):
        player.tap("space")
        player.shoot_until(Screen.LOST)
    keep("lost", 60)
    player.tap("space")
    keep("initials")
    player.tap("space")
    keep("scores")
    return shown | {"attract": replace(shown["play"], invitation="Come and play")}


@cache
def a_huge_game():
    player = Driver(str(random_board(3, columns=30, rows=20, colours=2)), bot=True)
    player.until(lambda: len(player.now.tables[0].loose.balls) > 3)
    return player.now


def test_mate_light_shows_the_board_the_landing_cell_and_both_bubbles():
    player = Driver(RAINBOW, seed=3)
    frame = paint(player.now)
    row, column = player.game.hint.landing
    assert frame[0, 1:17:2].tolist() == LEDS
    assert frame[row, 2 + 2 * column].tolist() == frame[13, 8].tolist() == LEDS[player.game.loaded]
    assert frame[14, 2] == pytest.approx(np.multiply(LEDS[player.game.next], 0.8), abs=1)
    assert frame[12, 2].tolist() == [105, 0, 0]


def test_sideways_has_two_by_two_bubbles_and_uses_the_whole_width():
    frame = paint(Driver(RAINBOW).now, Shape(40, 16, sideways=True))
    assert frame[::2, 27].tolist() == LEDS
    assert frame[:, 26:28].any(axis=2).all()
    assert frame[:, 0].any()
    assert frame[:, 35:].any()


def test_with_room_bubbles_are_round_and_shaded():
    shape = Shape(256, 128)
    layout = lay_out(shape, CLASSIC)
    side = layout.grain.across
    bubble = paint(Driver("6").now, shape)[layout.field.slices][:side, :side].astype(int)
    assert not bubble[[0, 0, -1, -1], [0, -1, 0, -1]].any()
    assert bubble[3, 3].sum() > bubble[-3, -3].sum() > 150


def test_each_special_bubble_differs_from_every_colour_and_from_the_others():
    now = Driver(f"{RAINBOW}\n* R B S").now
    blinks = [paint(replace(now, screen_seconds=seconds)).astype(int) for seconds in (0, 0.25)]
    looks = [np.array([frame[0, x : x + 2] for frame in blinks]) for x in range(1, 17, 2)]
    looks += [np.array([frame[1, x : x + 2] for frame in blinks]) for x in range(2, 10, 2)]
    for number, special in enumerate(looks[8:], 8):
        assert min(abs(special - other).max() for other in looks[:number]) > 80


def test_a_shot_moves_by_less_than_a_pixel():
    player = Driver("1", settings={"physics": {"slope": 0, "speed": 13}})
    player.shoot()
    flying = [snapshot for snapshot in player.seen if snapshot.tables[0].game.shot][10:40]
    assert len({paint(snapshot).tobytes() for snapshot in flying}) > 25  # over 8 pixels


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_screen_looks_different(shape):
    frames = {paint(snapshot, shape).tobytes() for snapshot in every_screen().values()}
    assert len(frames) == len(every_screen())


@given(st.builds(Shape, st.integers(8, 200), st.integers(8, 140), st.booleans()))
def test_any_size_gets_a_picture_of_every_screen(shape):
    frames = [paint(one, shape) for one in (*every_screen().values(), a_huge_game())]
    for frame in (*frames, paint_testcard(shape)):
        assert frame.shape == (shape.height, shape.width, 3)
        assert frame.any()


def test_a_wall_that_is_too_small_follows_the_aim():
    player = Driver("6 " * 8 + "1 " * 8 + "2 " * 8)
    assert paint(player.now, Shape(16, 16))[0, 8].tolist() == LEDS[1]
    assert paint(player.tick(Step(-9)), Shape(16, 16))[0, 4].tolist() == LEDS[6]


def test_a_board_that_is_too_large_warns_once(launcher, wall):
    (launcher.folder / "wide").write_text("1 " * 21)
    result = launcher.run("--no-window", "--levels", "wide", "--wall", wall.url(), "--seconds", 0.5)
    assert result.stderr.count("too large for a 40 x 16 wall") == 1


def test_no_large_part_of_the_wall_flashes_more_than_three_times_a_second():
    player = Driver(DOOMED, settings={"difficulty": 1})
    player.wait(1500)
    light = np.array([((paint(one) / 255) ** 2.5).mean(axis=2) for one in player.seen[::2]])
    rises = np.diff(light, axis=0) > 0.1
    each_second = np.lib.stride_tricks.sliding_window_view(rises, 30, axis=0).sum(axis=-1)
    assert each_second.max() >= 2
    assert (each_second > 3).mean(axis=(1, 2)).max() < 0.02  # a few pixels under a passing ball


@pytest.mark.parametrize(
    ("text", "spelt"), [("Drück", "DRUCK"), ("Zoe\u0308", "ZOE"), ("Дима", "DIMA"), ("\u0308", "?")]
)
def test_the_wall_spells_other_letters_in_its_own(text, spelt):
    assert np.array_equal(font.render(text), font.render(spelt))
