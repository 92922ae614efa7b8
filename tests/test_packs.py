import pytest

from puzzlebobble.errors import InputError
from puzzlebobble.model import Level, format_pack, parse_pack
from puzzlebobble.model.levels import as_name
from puzzlebobble.packs import load_pack
from puzzlebobble.settings import default_rules
from tests.support.processes import frozen_bubble_levels

CLEAN = "# One\n1 2 3 4 5 6 7 0\n 1 - 1 - 1 - 1\n\n# Two\n3 3 - - - - 4 4\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "pack.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_pack(path)

    return load


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace("\n", "  \n    "),
        CLEAN.replace("\n\n", "\n\n \n\n"),
        "My levels\n\n" + CLEAN,
        "100 easy levels\n" + CLEAN,
        CLEAN.replace("# ", ""),
        CLEAN.rstrip(),
    ],
)
def test_a_pack_reads_the_same_however_it_was_saved(load, saved):
    assert load(saved) == load(CLEAN)
    assert [level.name for level in load(saved)] == ["One", "Two"]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("1 2\n 3 9", r"pack.txt:2:4: unknown cell '9'"),
        ("1 2 33 4", r"pack.txt:1:5: unknown cell '33'"),
        ("6 6 4 4\n S6 4 4\n1 1", r"pack.txt:2:2: unknown cell 'S6'"),
        ("6 6 4 4\n RR 4 4", r"pack.txt:2:2: unknown cell 'RR'"),
        ("1\n\n- - -", r"pack.txt:3:1: this level has no bubbles"),
        ("1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1", r"pack.txt:2:15: .* only 7 bubbles"),
        ("1 " * 65, r"pack.txt:1:129: a row holds at most 64"),
        ("1\n" * 65, r"pack.txt:65:1: a level has at most 64 rows"),
        ("S * -", r"pack.txt:1:1: this level has no bubbles of any colour"),
        ("# A\n# slop: 60\n1", r"pack.txt:2:1: unknown setting; did you mean slope"),
        ("# slope: 91\n1", r"pack.txt:1:1: slope must be a number from 0 to 90"),
        ("", r"pack.txt:1:1: there is no level"),
        (b"1 2\n\xff\xfe", r"pack.txt:2: not UTF-8"),
        pytest.param(b"\n" * (9 << 20), r"pack.txt: larger than the limit", id="huge"),
    ],
)
def test_a_broken_pack_is_refused_with_its_place(load, content, complaint):
    with pytest.raises(InputError, match=complaint):
        load(content)


def test_special_bubbles_read_in_either_case():
    assert parse_pack("s r b * 1") == parse_pack("S R B * 1")


@pytest.mark.parametrize("typed", ["slo\0pe: 60", "par = x", "\0# # one", "a \0 b"])
def test_any_name_reads_back_as_a_name(typed):
    level = Level(as_name(typed), ((1,) * 8,))
    assert level.name
    assert parse_pack(format_pack([level])) == [level]


def test_a_name_stays_text():
    assert parse_pack("# a\x1b[2Jb\x01\n1")[0].name == "a[2Jb"


def test_a_deep_level_gets_two_free_rows():
    (level,) = parse_pack("1\n" * 20)
    assert level.board(default_rules()).room == 2


def test_the_clean_form_reads_back():
    assert parse_pack(format_pack(load_pack())) == load_pack()


def test_no_shipped_level_has_a_floating_bubble():
    assert [lv.name for lv in load_pack() if lv.board(default_rules()).unsupported()] == []


def test_frozen_bubbles_levels_load_and_write_back_unchanged():
    path = frozen_bubble_levels()
    levels = load_pack(path)
    assert len(levels) == 100
    assert format_pack(levels).split() == path.read_text().split()
