import json
import tomllib

import pytest

from tests.support.processes import frozen_bubble_levels


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--levels", "broken.txt"], "broken.txt:1:3: unknown cell '8'"),
        (["levels", "absent.txt"], "absent.txt: No such file"),
        (["--config", "broken.txt"], "broken.txt:1:3: not TOML"),
        (["--wall", "matelight://"], "needs a host name"),
        (["--wall", "matelight://x:99999"], "needs a port from 1 to 65535"),
        (["--difficulty", "11"], "--difficulty: difficulty must be a whole number from 1 to 10"),
        (["--level", "999"], "--level must be from 1 to"),
        (["--seconds", "nan"], "--seconds"),
        (["--screenshot", "shot.txt"], "must end in .png or .jpg"),
        (["levels", "\x1b[2J"], "\\x1b[2J: No such file"),
        (["slove"], "slove"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(launcher, arguments, complaint):
    (launcher.folder / "broken.txt").write_text("1 8")
    result = launcher.run(*arguments)
    assert result.returncode == 2
    assert complaint in result.stderr
    assert result.stderr.count("\n") == 1


def test_a_line_in_the_users_file_changes_the_difficulty(launcher, home):
    path = launcher.run("config", "--init").stdout.strip()
    (found,) = home.rglob("config.toml")
    assert str(found) == path
    found.write_text(found.read_text().replace("#difficulty = 7", "difficulty = 2"))
    assert tomllib.loads(launcher.run("config").stdout)["difficulty"] == 2


def test_frozen_bubbles_levels_play_unchanged(launcher):
    first_twenty = frozen_bubble_levels().read_text().split("\n\n")[:20]
    (launcher.folder / "levels").write_text("\n\n".join(first_twenty))
    lines = launcher.run("solve", "levels", "--json").stdout.splitlines()
    results = [json.loads(line) for line in lines]
    assert [result["level"] for result in results] == list(range(1, 21))
    assert set(results[0]) >= {"level", "won", "shots", "score"}
    assert sum(result["won"] for result in results) >= 18


def test_a_printed_config_keeps_its_accents_in_any_locale(launcher, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "Drück" in launcher.run("config", "--set", "attract.invitation=Drück").stdout
