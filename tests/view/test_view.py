import math
import re
from itertools import pairwise, product, starmap

import numpy as np
import pytest
from panda3d import core
from PIL import Image

from puzzlebobble import assets
from puzzlebobble.controller.inputs import Click, KeyDown, KeyTyped, PointAt, Step, Trigger
from puzzlebobble.controller.menu import Page
from puzzlebobble.controller.panel import to_place
from puzzlebobble.controller.replay.archive import load_replay
from puzzlebobble.controller.replay.playback import Playback
from puzzlebobble.model import Cell
from puzzlebobble.palette import COLOURS
from puzzlebobble.scripts import BONUS_ROUNDS, STAGES
from puzzlebobble.view import gpu
from puzzlebobble.view.speaker import Speaker
from tests.controller.test_replay import SAMPLE
from tests.controller.test_scripts import scripted
from tests.support.games import Driver

RAINBOW = "0 1 2 3 4 5 6 7"
BODIES = np.array([colour.body for colour in COLOURS[:8]])


def playing(pack=RAINBOW, **view):
    player = Driver(pack, settings={"view": {"size": "960x540", "quality": "low"} | view})
    player.wait(60)
    return player


def colour_at(view, pixels, place):
    """The bubble colour that most pixels around a point of the table are near to."""
    (x, y), (beside, _) = view.locate(place), view.locate((place[0] + 0.4, place[1]))
    reach = round(abs(beside - x))
    patch = pixels[round(y) - reach : round(y) + reach, round(x) - reach : round(x) + reach]
    distances = np.linalg.norm(patch.reshape(-1, 1, 3) - BODIES, axis=2)
    return np.bincount(distances.argmin(axis=1)).argmax()


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("camera", ["first", "top", "third"])
def test_each_bubble_has_its_colour_in_its_place(watch, camera, quality):
    player = playing(camera=camera, quality=quality)
    view = watch(player)
    pixels = view.surface.pixels()
    places = [player.game.board.centre(Cell(0, column)) for column in range(8)]
    assert [colour_at(view, pixels, place) for place in places] == list(range(8))
    assert colour_at(view, pixels, (0, 0)) == player.game.loaded
    across, down = np.array([view.locate(place) for place in places]).T
    assert (np.diff(across) > 15).all()
    assert down.max() < view.locate((0, 0))[1] - 200


@pytest.mark.parametrize("camera", ["first", "top", "third"])
def test_the_landing_cell_is_marked(watch, camera):
    player = playing(camera=camera)
    before = watch(player).surface.pixels()
    player.tick(Step(5))
    view = watch(player)
    x, y = map(round, view.locate(player.game.board.centre(player.game.hint.landing)))
    around = np.s_[y : y + 25, x - 25 : x + 25]
    white = [(seen[around].min(axis=2) > 235).sum() for seen in (before, view.surface.pixels())]
    assert white[1] > white[0] + 15


@pytest.mark.parametrize("size", ["960x720", "1260x360", "400x800"])
@pytest.mark.parametrize("camera", ["first", "top", "third"])
def test_the_whole_board_is_in_the_picture_at_every_aim(watch, camera, size):
    player = playing(camera=camera, size=size)
    view = watch(player)
    for turn in (-20, 20, 20):
        player.tick(Step(turn))
        for _ in range(40):
            view.follow(player.now)
        view.draw(0)
        for corner in product((-3.9, 3.9), (1.0, player.game.board.size.top + 0.4)):
            x, y = view.locate(corner)
            assert 0 <= x <= view.surface.size[0]
            assert 0 <= y <= view.surface.size[1]


def test_the_camera_glides_from_one_view_to_another(watch):
    player = playing()
    view = watch(player)
    track = [view.locate((3, 1))]
    for _ in range(12):
        for _ in range(2):
            view.follow(player.tick(KeyDown("1")))
        view.draw(0)
        track.append(view.locate((3, 1)))
    hops = list(starmap(math.dist, pairwise(track)))
    assert min(hops) > 0
    assert max(hops) < sum(hops) / 3


@pytest.mark.parametrize("camera", ["top", "third"])
def test_redrawing_only_what_moves_gives_the_whole_picture(watch, camera):
    view = {"size": "480x270", "quality": "low", "camera": camera}
    player = Driver(bot=True, level=3, settings={"view": view, "bot": {"skill": "easy"}})
    views = watch(player), watch(player)
    views[1].surface.software = False  # so that it draws everything
    player.wait(1100)

    def film(view):
        for one in views:
            one.surface.output.active = one is view
        for tick, snapshot in enumerate(player.seen[1:]):
            view.follow(snapshot)
            if tick % 11 == 0:
                view.draw(0)
                yield np.frombuffer(view.surface.output.get_screenshot().get_ram_image(), np.uint8)

    partly, wholly = (np.array(list(film(view)), np.int16) for view in views)
    assert np.flatnonzero((abs(partly - wholly) > 8).any(axis=1)).tolist() == []


@pytest.mark.parametrize("camera", ["first", "top", "third"])
def test_the_guide_passes_through_the_pointer(watch, camera):
    player = playing(camera=camera)
    view = watch(player)
    for place in ((-2.5, 8), (2, 4), (0.5, 9)):
        pixel = view.locate(place)
        for _ in range(8):  # first person turns with the aim, under a pointer that stays put
            player.tick(PointAt(view.under(pixel)))
            for _ in range(20):
                view.follow(player.now)
            view.draw(0)
        assert min(math.dist(view.locate(p), pixel) for p in player.game.hint.path.tolist()) < 4


def test_every_item_of_every_page_can_be_clicked_in_any_shape_of_window(watch):
    for size in ("640x480", "300x600"):
        player = Driver(level=None, settings={"view": {"size": size, "quality": "low"}})
        view = watch(player)
        items = enumerate(player.now.menu.items)
        for index in [index for index, item in items if isinstance(item.effect, Page)]:
            view.follow(player.tick(Click(index)))
            view.draw(0)
            found = map(view.under, product(*(range(0, n, 9) for n in view.surface.size)))
            assert {hit.item for hit in found if hit} == set(range(len(player.now.menu.items)))
            player.tap("escape")


def test_letters_that_the_font_lacks_are_spelt_in_latin_ones(watch):
    def picture(name):
        return watch(playing(f"# {name}\n{RAINBOW}")).surface.pixels()

    assert np.array_equal(picture("Дима"), picture("Dima"))
    assert not np.array_equal(picture("Zoë"), picture("Zoe"))


def test_panda3d_keeps_no_model_cache():
    assert not core.BamCache.get_global_ptr().active


def test_a_paused_game_is_hardly_drawn(watch, monkeypatch):
    player = playing(size="320x200")
    view, frames = watch(player), []
    monkeypatch.setattr(view.surface, "render", lambda: frames.append(1))
    for _ in range(300):
        view.follow(player.tick(KeyDown("p")))
        view.draw(0)
    assert 5 < len(frames) < 25


def test_with_reduced_motion_a_waiting_game_stands_still(watch):
    def moves(**view):
        player = playing(size="320x200", **view)
        before = watch(player).surface.pixels()
        player.wait(17)
        return not np.array_equal(before, watch(player).surface.pixels())

    assert moves()
    assert not moves(reduced_motion=True)


def test_no_sound_or_graphics_setting_changes_an_event(watch):
    def events(view, sound):
        player = Driver(settings={"view": {"size": "200x200"} | view, "sound": sound})
        seen, speaker = watch(player), Speaker()
        speaker.open()
        for tick in range(600):
            seen.follow(player.tick(*[Step(tick % 7 - 3), Trigger()] * (tick % 50 == 0)))
            speaker.follow(player.now, player.settings.sound)
            if tick % 20 == 0:
                seen.draw(0.5)
        speaker.close()
        return player.events

    plain = {"quality": "low", "reduced_motion": True, "marks": False, "camera": "top"}
    assert events(plain, {"music": 0, "effects": 0}) == events({"quality": "high"}, {})


def test_a_stages_pieces_and_a_bonus_rounds_picture_are_drawn(watch):
    player = scripted(STAGES[5], playing(camera="top"))
    view, boss = (
        watch(player),
        max(player.game.pieces, key=lambda piece: piece.width * piece.height),
    )
    x, y = map(round, view.locate((boss.x, boss.y - 0.42 * boss.height)))
    assert np.corrcoef(view.surface.pixels()[y, x], boss.colour)[0, 1] > 0.9

    player = scripted(BONUS_ROUNDS[1], playing())
    view = watch(player)
    for pixel in ((30, 20), (600, 380)):
        x, y = map(round, view.locate(to_place(pixel)))
        assert view.surface.pixels()[y, x] == pytest.approx(
            player.now.bonus.picture()[pixel[::-1]], abs=25
        )


def test_frames_leave_nothing_behind_in_panda3ds_caches(watch):
    player = Driver(bot=True, settings={"view": {"size": "200x200", "quality": "low"}})
    view, counts = watch(player), []
    for _ in range(300):
        view.follow(player.tick())
        view.draw(0)
        counts.append(core.TransformState.get_num_states() + core.RenderState.get_num_states())
    assert counts[-1] < counts[50] + 1000


def test_a_paused_replay_shows_its_board_after_seeking(watch):
    player = playing()
    player.session = Playback(load_replay(SAMPLE), player.settings, 1, ends=False)
    player.tick(KeyTyped("space"), Click(50))
    player.wait(5)
    cell = next(one for one in player.game.board.cells() if player.game.board[one] < 8)
    view = watch(player)
    assert (
        colour_at(view, view.surface.pixels(), player.game.board.centre(cell))
        == player.game.board[cell]
    )


def programs():
    sources = (path.read_text() for path in (assets.SHADERS.parent / "puzzlebobble").rglob("*.py"))
    named = re.findall(r'shader\("(\w+)", "(\w+)"', "".join(sources))
    return {*named, ("bubble", "bead")}


def compiles(shader, view):
    gsg = view.surface.output.get_gsg()
    shader.prepare_now(gsg.prepared_objects, gsg)
    return not shader.get_error_flag()


def test_every_shader_compiles(watch):
    view = watch(playing(size="200x200"))
    used = {name for pair in programs() for name in (f"{pair[0]}.vert", f"{pair[1]}.frag")}
    assert used == {path.name for path in assets.SHADERS.iterdir()} - {"common.glsl"}
    for (vertex, fragment), high in product(programs(), (False, True)):
        assert compiles(gpu.shader(vertex, fragment, high), view), (vertex, fragment, high)
    assert not compiles(core.Shader.make(core.Shader.SL_GLSL, "broken", "broken"), view)


@pytest.mark.parametrize("context", ["3.1", "3.2 core"])
def test_old_and_core_contexts_draw_the_same_picture(watch, launcher, monkeypatch, context):
    arguments = ["--level", 1, "--seed", 1, "--seconds", 0, "--no-window"]
    arguments += ["--set", "view.size=480x270", "--set", "view.quality=low"]
    watch(playing(size="200x200"))  # skips where there is no GL
    launcher.run(*arguments, "--screenshot", "usual.png")
    if context == "3.1":
        monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.1")
        monkeypatch.setenv("MESA_GLSL_VERSION_OVERRIDE", "140")
    else:
        (launcher.folder / "core.prc").write_text("gl-version 3 2\n")
        monkeypatch.setenv("PANDA_PRC_DIR", str(launcher.folder))
    assert launcher.run(*arguments, "--screenshot", "other.png").stderr == ""
    usual, other = (
        np.asarray(Image.open(launcher.folder / name), int) for name in ("usual.png", "other.png")
    )
    assert usual.std() > 30
    assert (abs(usual - other) > 8).mean() < 0.001
