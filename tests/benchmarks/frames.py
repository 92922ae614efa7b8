"""CPU for a whole frame in software GL, against one `smiley` node for each bubble."""

import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import panda3d
from panda3d import core

from puzzlebobble.view.surface import Surface
from puzzlebobble.view.view import View
from tests.benchmarks.measure import Limit, Ratio, side_by_side
from tests.support.games import Driver, random_board

core.load_prc_file_data("", "gl-finish 1")  # or the driver's threads would draw off the clock
_FRAMES = 10


def full_level(columns, rows):
    return str(random_board(1, columns, rows, colours=8, fill=1))


def smileys(view, board):
    """The same places through the same camera, with no table, backdrop, HUD or game."""
    root = core.NodePath("baseline")
    path = core.Filename.from_os_specific(
        str(Path(panda3d.__file__).parent / "models/smiley.egg.pz")
    )
    smiley = core.NodePath(core.Loader.get_global_ptr().load_sync(path))
    for x, y in board.centres().tolist():
        node = smiley.copy_to(root)
        node.set_mat(view.scene.tables[0].bed.get_net_transform().get_mat())
        node.set_pos(node, x, y, 0)
        node.set_scale(node, 0.5)
    surface = Surface(view.surface.size, offscreen=True)
    surface.output.set_clear_color_active(True)
    surface.show(view.scene.cameras.node.copy_to(root), core.NodePath(), high=False)
    return surface, root


def compare(columns, rows, camera, target):
    settings = {"view": {"quality": "low", "camera": camera}, "bot": {"skill": "normal"}}
    player = Driver(full_level(columns, rows), bot=True, settings=settings)
    bubbles = len(player.game.board)
    with closing(View(player.settings, offscreen=True)) as view:
        view.follow(player.now)
        view.draw(0)
        baseline, _root = smileys(view, player.game.board)
        while not player.game.shots:
            view.follow(player.tick())

        def only(surface):
            for one in (view.surface, baseline):
                one.output.active = one is surface

        def ours():
            only(view.surface)
            for _ in range(_FRAMES):
                view.follow(player.tick())
                view.draw(0)

        def theirs():
            only(baseline)
            for _ in range(_FRAMES):
                baseline.render()

        times = side_by_side(ours, theirs, rounds=15 if bubbles < 200 else 5)
        baseline.close()
    what = f"Frame, {bubbles:,} bubbles, {camera} view"
    return Ratio(what, *(total / _FRAMES for total in times), target)


def smoothness(camera):
    """Wall-clock times in the default quality, first pop and change of level included."""
    player = Driver(bot=True, settings={"view": {"camera": camera}})
    times = []
    with closing(View(player.settings, offscreen=True)) as view:
        for _ in range(1500):
            start = time.perf_counter()
            view.follow(player.tick())
            view.draw(0)
            times.append(time.perf_counter() - start)
    usual, slowest = median(times), quantiles(times, n=100)[-1]
    yield Limit(f"Bot game, {camera} view: median frame", usual * 1000, 1000 / 60, "ms")
    yield Limit(f"Bot game, {camera} view: 99th percentile / median", slowest / usual, 2)
    yield Limit("The same, held to 60 frames a second", slowest / max(usual, 1 / 60), 2)


def results():
    yield compare(8, 13, "third", 2)
    yield compare(8, 13, "first", 2)
    yield compare(50, 40, "third", 15)
    yield from smoothness("third")
    yield from smoothness("first")
