import tomllib

import pytest
from msgspec.structs import replace

from puzzlebobble.assets import DEFAULT_SETTINGS
from puzzlebobble.errors import InputError
from puzzlebobble.settings import Override, Sources, default_rules, default_settings
from puzzlebobble.settings.text import as_toml, write_template

CLEAN = 'difficulty = 3\n[view]\ncamera = "first"\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my.toml"


@pytest.fixture
def load(path):
    def load(text, *assignments):
        path.write_bytes(text.encode())
        return Sources(path, [Override.parse(one) for one in assignments]).load()

    return load


def test_options_beat_the_file_and_the_file_beats_the_defaults(load):
    settings = load(CLEAN, "view.camera=top")
    assert (settings.difficulty, settings.view.camera, settings.physics.slope) == (3, "top", 45)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(" ", "\t"),
        CLEAN.upper(),
        CLEAN.replace("\n", "\r").replace(" ", "\xa0"),
        CLEAN.replace("3", '"3"'),
        "\n\n# Mine\n" + CLEAN.rstrip(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("\ndificulty = 3", r"my.toml:2: unknown setting 'dificulty'; did you mean difficulty\?"),
        ("slope = 3", r"my.toml:1: .* did you mean physics.slope\?"),
        ("[physics]\n\nslope = 91", r"my.toml:3: physics.slope must be a number from 0 to 90"),
        ("difficulty = 0", r"my.toml:1: difficulty must be a whole number from 1 to 10, not 0"),
        ("physics.slope = nan", r"my.toml:1: physics.slope must be"),
        ('view.camera = "side"', r'my.toml:1: view.camera must be "first" or'),
        ("view.camera = first", r"my.toml:1:15: not TOML: .* words need quotes"),
        ('view.size = "big"', r'my.toml:1: view.size: "big" must be like "1280x720"'),
        ("physics.speed = 6", r"my.toml:1: physics.speed 6 cannot carry a shot to the top row"),
        ('keys.fire = "x"\nkeys.swap = "x"', r'my.toml:1: "x" is in keys.fire and in keys.swap'),
        ('wall.urls = ["http://x"]', r"my.toml:1: wall.urls: .* names no wall"),
        pytest.param("a" + ".a" * 600 + " = 1", r"my.toml:1: longer than the limit", id="long"),
        pytest.param("a = " + "[\n" * 5000, r"my.toml.* nest|not TOML", id="deep"),
        pytest.param("#\n" * 40_000, r"my.toml: larger than the limit", id="large"),
    ],
)
def test_a_fault_is_named_with_its_place(load, text, complaint):
    with pytest.raises(InputError, match=complaint):
        load(text)


@pytest.mark.parametrize(
    ("difficulty", "expected"), [(1, (4, 4, 2)), (7, (10, 12, None)), (10, (13, None, None))]
)
def test_difficulty_sets_three_rules(difficulty, expected):
    rules = default_rules(difficulty=difficulty)
    assert (rules.shots_per_drop, rules.hurry_seconds, rules.guide_length) == expected


def test_each_of_the_three_can_be_set_alone():
    rules = default_rules(difficulty=1, rules={"hurry_seconds": "never"})
    assert (rules.shots_per_drop, rules.hurry_seconds) == (4, None)


def test_a_rebound_key_loses_its_default_meaning():
    assert default_settings(keys={"fire": "w"}).bindings()["w"] == "fire"


def test_every_default_has_a_comment():
    comment = False
    for line in DEFAULT_SETTINGS.read_text().splitlines():
        assert comment or not line or line.startswith("#"), line
        comment = bool(line) and (comment or line.startswith("#"))


def test_printed_settings_read_back(load):
    settings = load(CLEAN, "physics.slope=30")
    assert replace(load(as_toml(settings)), named=settings.named) == settings
    assert tomllib.loads(as_toml(settings))["physics"]["slope"] == 30


def test_the_template_changes_nothing_and_never_overwrites(path):
    write_template(path)
    assert Sources(path).load() == default_settings()
    with pytest.raises(InputError, match="exists already"):
        write_template(path)


def test_a_change_is_reported_once_the_file_has_settled(path):
    path.write_text(CLEAN)
    sources = Sources(path)
    sources.load()
    assert not sources.changed()
    path.write_text("difficulty = 10")
    assert [sources.changed(), sources.changed()] == [False, True]
    assert sources.load().difficulty == 10
    assert not sources.changed()
