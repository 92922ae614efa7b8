"""What users have stored still opens, and the manual's links lead somewhere."""

import re

from puzzlebobble.packs import load_pack
from puzzlebobble.settings import Sources
from tests.support.processes import ROOT

SAMPLES = ROOT / "tests/samples"


def test_the_first_settings_still_open():
    settings = Sources(SAMPLES / "config-1.toml").load()
    assert (settings.difficulty, settings.wall.size) == (7, "40x16")
    assert len(settings.named) > 70


def test_the_first_pack_format_still_opens():
    fuse, wide = load_pack(SAMPLES / "pack-1.txt")
    assert (fuse.name, fuse.slope, fuse.par, fuse.rows[2][2:5]) == ("Short Fuse", 60, 4, (8, -1, 9))
    assert len(wide.rows[0]) == 10


def test_every_link_in_the_manual_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    ]
    assert len(links) > 30
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
