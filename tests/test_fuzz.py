"""Damaged input to each of the project's own parsers gets a message, and nothing worse."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlebobble.errors import InputError
from puzzlebobble.model import format_pack, parse_pack
from puzzlebobble.model.notation import NotationError
from puzzlebobble.model.script import ScriptError, parse_script
from puzzlebobble.projection.walls.wiring import Wiring
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match import wire
from puzzlebobble.scripts import STAGES
from puzzlebobble.settings import default_rules, default_settings, wall_spec
from tests.support.matches import envelope
from tests.support.processes import ROOT

_PIECES = [
    "",
    " ",
    "\n",
    "-",
    "0",
    "9999999999",
    "1e999",
    "#",
    ":",
    "?",
    "&",
    "=",
    "[",
    '"',
    "\0",
    "é",
    "²",
]


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(_PIECES)) + text[at + draw(st.integers(0, 3)) :]
    return text


def read_pack(text):
    with suppress(NotationError):
        levels = parse_pack(text)
        assert parse_pack(format_pack(levels, comments=True)) == levels


def read_url(text):
    with suppress(InputError):
        assert Wiring(wall_spec(text, default_settings(wall={"urls": [text]})))


def read_stage(text):
    with suppress(ScriptError):
        if level := parse_script(text).level:
            game = level.game(default_rules(), 0)
            game.shoot(40)
            assert game.state().shot is None


def read_message(text):
    with suppress(ValueError):
        assert wire.decode(text).header


READERS = {
    read_pack: (ROOT / "tests/samples/pack-1.txt").read_text(),
    read_url: "sacn://wall.invalid:99?size=16x32&rotate=90&gamma=2.2&universe=7&serpentine",
    read_stage: STAGES[1].read_text(),
    read_message: envelope(m.SubmitMove("aim", angle=1.5)).decode(),
}


@pytest.mark.parametrize("read", READERS, ids=lambda read: read.__name__)
@given(data=st.data())
def test_damage_raises_nothing_unexpected(read, data):
    read(data.draw(damaged(READERS[read])))
