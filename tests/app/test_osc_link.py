from contextlib import closing

from msgspec.structs import replace

from puzzlebobble.app.osc_link import OscLink
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.settings import default_settings
from tests.support.games import Driver


def test_a_default_port_in_use_is_only_a_warning(receiver, caplog):
    settings = default_settings(osc={"port": receiver.port, "listen": receiver.port})
    with closing(OscLink(replace(settings, named=frozenset()), [Narrator().messages])) as link:
        link.follow(Driver().now)
    assert "sending only" in caplog.text
    assert receiver.message() == ("/fb/state/init",)
