import pytest

from puzzlebobble.errors import InputError
from puzzlebobble.settings import Override, Sources


@pytest.mark.parametrize(
    "text",
    [
        "# mine\ndifficulty = 3  # hard\n",
        "# mine\r\nDifficulty = 3  # hard\r\n[View]\r\nCamera = 'first'\r\n",
        "\ufeff# mine\ndifficulty = 3  # hard\n[view]\nsize = '800x600'\n\n[osc]\nport = 9\n",
        "# mine\nview.size = '800x600'\ndifficulty = 3  # hard\n[osc]\nport = 9",
        "# mine\ndifficulty = 3  # hard\nview = {size = '800x600'}\n",
        "# mine\ndifficulty = 3  # hard\n[osc]\n#view.camera = 'first'\n",
    ],
)
def test_an_option_is_saved_with_comments_and_other_values_kept(tmp_path, text):
    path = tmp_path / "my.toml"
    path.write_bytes(text.encode())
    sources = Sources(path)
    before = sources.load()
    for key, value in (("view.camera", "top"), ("difficulty", 4), ("view.marks", False)):
        sources.change(key, value, lasting=True)
    after = Sources(path).load()
    assert (after.view.camera, after.difficulty, after.view.marks) == ("top", 4, False)
    assert (after.view.size, after.osc) == (before.view.size, before.osc)
    assert "# mine" in path.read_text()
    assert "4  # hard" in path.read_text()
    assert not sources.changed()


def test_the_first_option_starts_a_commented_file_and_beats_the_command_line():
    sources = Sources(None, [Override.parse("difficulty=1")])
    sources.change("difficulty", 2, lasting=True)
    assert sources.settings().difficulty == 2
    assert [line for line in sources.path.read_text().splitlines() if line[:1].isalpha()] == [
        "difficulty = 2"
    ]


def test_a_broken_file_is_left_alone_and_the_option_still_holds(tmp_path):
    path = tmp_path / "my.toml"
    path.write_text("difficulty = 3")
    sources = Sources(path)
    sources.load()
    path.write_text("difficulty = ")
    with pytest.raises(InputError, match="not TOML"):
        sources.change("view.camera", "top", lasting=True)
    assert path.read_text() == "difficulty = "
    assert (sources.settings().difficulty, sources.settings().view.camera) == (3, "top")
