import pytest

from puzzlebobble.controller.editor.draft import Draft
from puzzlebobble.controller.editor.editor import Editor
from puzzlebobble.controller.editor.in_game import GameWithEditor
from puzzlebobble.controller.inputs import Character, Click, Close, Device, KeyDown, KeyUp, PointAt
from puzzlebobble.controller.menu import Page
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import Board, Cell, parse_pack
from puzzlebobble.packs import load_pack
from puzzlebobble.settings import default_settings
from tests.support.games import ONE_SHOT, Driver
from tests.support.processes import eventually, focus_the_game, frozen_bubble_levels, xdotool

COMMENTED = "My pack\n# by me\n\n# One\n# par: 3\n1 1\n\n# about two\n# Two\n2 2\n\n# the end\n"


class Author(Driver):
    def __init__(self, path):
        self.path = path
        self.session = Editor(Draft(path), default_settings())
        self.seen = []
        self.tick()

    def saved(self):
        self.tap("w")
        return load_pack(self.path)


@pytest.fixture
def edit(tmp_path):
    def edit(text=None):
        if text:
            (tmp_path / "pack").write_text(text)
        return Author(tmp_path / "pack")

    return edit


def test_keys_paint_mirror_erase_undo_and_redo(edit):
    author = edit()
    author.tap("3", "m", "down", "r", "right", "space", "delete", "z", "z", "y")
    assert author.game.board == Board.parse("3\nR R - - - R R")
    assert author.now.desk.unsupported == (Cell(1, 5), Cell(1, 6))
    assert author.saved() == parse_pack("3\nR R - - - R R")


def test_a_drag_of_the_mouse_is_one_stroke(edit):
    author = edit()
    places = [PointAt(author.game.board.centre(Cell(0, column))) for column in (2, 3, 4)]
    author.tick(Click(2), places[0], KeyDown("left_button", Device.MOUSE), *places[1:])
    author.tick(
        KeyUp("left_button", Device.MOUSE), places[1], KeyDown("right_button", Device.MOUSE)
    )
    assert author.game.board == Board.parse("- - 2 - 2")
    author.tap("z", "z")
    assert len(author.game.board) == 0


def test_levels_are_added_copied_moved_named_and_deleted_with_comments_kept(edit):
    author = edit(COMMENTED)
    author.tap("c", "enter")
    author.tick(*map(Character, "\b\b\bQuit 2\x1b"), KeyDown("q"))
    author.tap("enter", ".", "]", "-", "n", "5", "page_down", "d")
    expected = "Two\n2 2\n\nQuit 2\npar: 3\nslope: 40\n1 1 - - - - - - -\n\n5"
    assert author.saved() == parse_pack(expected)
    comments = [line for line in author.path.read_text().splitlines() if line.strip("125- ")]
    assert comments[:4] == ["My pack", "# by me", "# about two", "# Two"]
    assert comments[-1] == "# the end"


def test_a_pack_with_no_extension_is_saved_as_frozen_bubble_writes_it(edit):
    original = frozen_bubble_levels().read_text()
    author = edit(original)
    author.tap("0", "z", "y", "6", "w")
    lines = [line.rstrip() for line in author.path.read_text().splitlines()]
    assert lines == [line.rstrip() for line in original.splitlines()][: len(lines)]
    assert len(lines) == 100 * 11 - 1


def test_quitting_with_unsaved_work_asks_first(edit):
    author = edit(ONE_SHOT)
    author.tap("1")
    author.tick(Close())
    assert (author.now.menu.page, author.session.closed) == (Page.QUESTION, False)
    author.tap("escape", "q", "enter")
    assert author.session.closed
    assert load_pack(author.path)[0].rows[0][0] == 1


def test_being_ended_from_outside_rescues_unsaved_work(edit):
    author = edit(ONE_SHOT)
    author.tap("1")
    author.session.wind_up()
    assert author.path.read_text() == ONE_SHOT
    assert load_pack(author.path.with_name("pack.unsaved-1"))[0].rows[0][0] == 1


def test_it_saves_neither_an_empty_level_nor_over_another_programs_change(edit):
    author = edit(ONE_SHOT)
    author.tap("n", "w")
    assert author.now.desk.message == "Not saved: level 2 has no coloured bubble. D deletes it."
    author.path.write_text("7")
    author.tap("1", "w")
    assert author.path.read_text() == "7"
    assert len(author.saved()) == 2


def test_one_key_tests_the_level_and_another_asks_the_bot(edit):
    author = edit(ONE_SHOT)
    author.tap("t")
    author.shoot()
    author.until(lambda: author.screen is Screen.EDIT)
    assert author.now.desk.message == "Won at shot 1."
    author.tap("v")
    author.until(lambda: "The bot won 5 of 5" in author.now.desk.message)
    author.tap("p")
    assert author.saved()[0].par == 1


def test_the_menu_opens_the_editor_and_quitting_it_goes_back(tmp_path):
    player = Driver(level=None)
    player.session = GameWithEditor(player.session, tmp_path / "mine.txt")
    player.tick(Click([item.label for item in player.now.menu.items].index("Editor")))
    assert player.tick().screen is Screen.EDIT
    player.tap("q")
    assert (player.screen, player.session.closed) == (Screen.TITLE, False)


@pytest.mark.parametrize(("played", "page"), [(False, "My levels"), (True, "Levels")])
def test_what_was_saved_in_the_editor_is_played_from_the_menu(tmp_path, played, page):
    def choose(label):
        player.tick(Click([item.label for item in player.now.menu.items].index(label)))
        player.tick()

    player = Driver("1 1", level=None)
    player.session = GameWithEditor(player.session, tmp_path / "mine.txt", played=played)
    assert "My levels" not in [item.label for item in player.tick().menu.items]
    choose("Editor")
    player.tap("6", "w", "q")
    choose(page)
    choose("1")
    assert player.screen is Screen.PLAY
    assert [player.game.board[cell] for cell in player.game.board.cells()] == [6]


def test_closing_the_window_asks_about_unsaved_work(desktop, launcher, receiver):
    game = launcher.start("edit", "new.txt", "--set", "view.size=640x480", *receiver.osc_options)
    receiver.until("/fb/state/init")
    focus_the_game()
    xdotool("sleep", 1, "key", "6", "sleep", 0.3, "key", "alt+F4", "sleep", 1)
    assert game.poll() is None
    xdotool("key", "Return")
    assert (game.wait(20), launcher.log) == (0, "")
    assert load_pack(launcher.folder / "new.txt")[0].rows[0][0] == 6


def test_real_keys_and_clicks_make_a_pack(display, launcher, receiver):
    game = launcher.start("edit", "new.txt", *receiver.osc_options)
    receiver.until("/fb/state/init")
    window = focus_the_game()
    xdotool("sleep", 1, "key", "2", "Return", "type", "Hi, 2!")
    xdotool("key", "Return", "mousemove", "--window", window, 900, 110, "sleep", 0.3)
    xdotool("mousemove", "--window", window, 905, 112, "sleep", 0.3, "click", 1, "sleep", 0.3)
    xdotool("key", "ctrl+s")
    eventually((launcher.folder / "new.txt").exists)
    xdotool("key", "q")
    assert game.wait(20) == 0
    (level,) = load_pack(launcher.folder / "new.txt")
    assert (level.name, level.rows[0].count(2)) == ("Hi, 2!", 2)
