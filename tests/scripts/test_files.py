import json
import re
from pathlib import Path

import jsonschema
import pytest
from PIL import Image

from puzzlebobble.errors import InputError
from puzzlebobble.model import Aim, Fire, Swap
from puzzlebobble.model.script import Engine, parse_script, simulate
from puzzlebobble.model.script.document import json_schema
from puzzlebobble.model.state import Status
from puzzlebobble.packs import WORLDS
from puzzlebobble.scripts import BONUS_ROUNDS, STAGES, load_script, paint_round, read_clicks
from puzzlebobble.settings import default_rules
from tests.scripts.writing import GRAPHICS, START, do, rule, text, thing

SAMPLES, DOCS = Path(__file__).parents[1] / "samples", Path(__file__).parents[2] / "docs"
RED, BLUE, WHITE = [255, 0, 0], [0, 0, 255], [255, 255, 255]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def test_each_world_has_its_stage():
    assert [path.stem[2:] for path in STAGES] == list(WORLDS)
    assert len(BONUS_ROUNDS) == 3


@each(STAGES)
def test_the_recorded_moves_win(path):
    game = load_script(path).script.level.game(default_rules(), 0)
    moves = {}
    for line in (SAMPLES / "stages" / f"{path.stem}.moves").read_text().splitlines():
        tick, verb, *notch = line.split()
        command = {"aim": Aim, "fire": Fire, "swap": Swap}[verb](*map(int, notch))
        moves.setdefault(int(tick), []).append(command)
    for tick in range(1, max(moves) + 300):
        game.step(moves.get(tick, ()))
    assert game.status is Status.WON


@each(STAGES)
def test_doing_nothing_loses_a_stage(path):
    game = load_script(path).script.level.game(default_rules(rules={"hurry_seconds": 1}), 0)
    while game.status is Status.PLAYING:
        game.step()
    assert game.status is Status.LOST


@each(BONUS_ROUNDS)
def test_a_bonus_round_is_won_by_its_clicks_and_has_all_its_art(path):
    loaded = load_script(path)
    clicks = read_clicks(SAMPLES / "bonus" / f"{path.stem}.clicks")
    assert simulate(loaded.script, clicks)[0] == "won"
    assert simulate(loaded.script, {})[0] != "won"
    for number, spec in loaded.script.graphics.items():
        assert loaded.strips[number].size == (
            spec.frame_width * spec.frame_count,
            spec.frame_height,
        )


def test_the_schema_is_current_and_tells_good_from_bad():
    schema = json.loads((DOCS / "game-json.schema.json").read_text())
    assert schema == json.loads(json.dumps(json_schema()))
    validator = jsonschema.Draft202012Validator(schema)
    for path in (*STAGES, *BONUS_ROUNDS):
        validator.validate(json.loads(path.read_text()))
    assert not validator.is_valid(json.loads(text(thing(1, rule(START, do("explode"))))))


def test_the_manual_builds_a_stage_that_can_be_won():
    blocks = re.findall(r"```json\n(.*?)```", (DOCS / "scripts.md").read_text(), re.DOTALL)
    first, *objects = map(json.loads, blocks)
    assert parse_script(json.dumps(first)).level
    game = parse_script(json.dumps(first | {"gameObjects": objects})).level.game(default_rules(), 0)
    while game.status is Status.PLAYING:
        bell = game.state().pieces[0]
        game.shoot(0) if abs(bell.x) < 0.2 else game.step()
    assert (game.status, game.state().pieces[0].label) == (Status.WON, "0")


def picture(folder, *actions, url="a.png"):
    path = folder / "round.json"
    path.write_text(text(thing(1, rule(START, *actions)), graphics=[GRAPHICS[0] | {"url": url}]))
    loaded = load_script(path)
    return paint_round(loaded, Engine(loaded.script, 0).sprites)


@pytest.fixture
def folder(tmp_path):
    """With a strip whose second frame is red on the left, and that is blue elsewhere."""
    strip = Image.new("RGB", (80, 20), "blue")
    strip.paste("red", (20, 0, 30, 20))
    (tmp_path / "game").mkdir()
    strip.save(tmp_path / "game" / "a.png")
    strip.save(tmp_path / "outside.png")
    return tmp_path / "game"


@pytest.mark.parametrize(
    ("action", "row"),
    [
        (do("moveStop"), [WHITE, RED, BLUE]),
        (do("flipObject", mode="horizontally"), [WHITE, BLUE, RED]),
        (do("scaleSize", scale=200, speed=4), [RED, RED, BLUE]),
        (do("artToFrame", frame=99), [WHITE, BLUE, BLUE]),
    ],
)
def test_a_frame_is_cut_from_the_strip_beside_the_file(folder, action, row):
    pixels = picture(
        folder, do("artToFrame", frame=2), action, url="https://example.invalid/art/a.png?12"
    )
    assert pixels.shape == (390, 640, 3)
    assert pixels[100, [85, 95, 105]].tolist() == row


@pytest.mark.parametrize(
    "url", ["../outside.png", "{}/outside.png", "link.png", "", "a\0", "x" * 999]
)
def test_no_path_leaves_the_folder(folder, url):
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    pixels = picture(folder, url=url.format(folder.parent))
    assert pixels[93, 100].tolist() not in (BLUE, WHITE)  # a stand-in


def test_bad_pictures_are_refused(folder):
    Image.new("1", (5000, 5000)).save(folder / "huge.png")
    (folder / "cut.png").write_bytes((folder / "a.png").read_bytes()[:60])
    with pytest.raises(InputError, match=r"huge\.png: 5000 x 5000, but .* limited"):
        picture(folder, url="huge.png")
    with pytest.raises(InputError, match=r"cut\.png: not a readable"):
        picture(folder, url="cut.png")


def test_a_fault_names_the_file(tmp_path):
    (path := tmp_path / "round.json").write_text("{")
    with pytest.raises(InputError, match=r"round\.json: line 1, column 2"):
        load_script(path)


def test_clicks_file(tmp_path):
    (path := tmp_path / "clicks").write_bytes(
        b"\xef\xbb\xbf# go\r\n\r\n12\t320 90.5\r\n12 1 2 # two"
    )
    assert read_clicks(path) == {12: [(320, 90.5), (1, 2)]}
    for line in ("12 320", "-1 2 3", "1.5 2 3", "1 nan 3"):
        path.write_text(f"1 2 3\n{line}")
        with pytest.raises(InputError, match="clicks:2: expected `tick x y`"):
            read_clicks(path)
