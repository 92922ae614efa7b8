import socket
from contextlib import closing

from msgspec.structs import replace

from puzzlebobble.app.osc_link import OscLink
from puzzlebobble.settings import default_settings
from tests.support.games import Driver


def test_a_default_port_in_use_is_only_a_warning(receiver, caplog):
    settings = default_settings(osc={"port": receiver.port, "listen": receiver.port})
    with closing(OscLink(replace(settings, named=frozenset()))) as link:
        link.tell(Driver().now)
    assert "sending only" in caplog.text
    assert receiver.message() == ("/fb/state/init",)


def test_it_listens_on_loopback_alone_by_default(receiver, monkeypatch):
    bound, bind = [], socket.socket.bind
    monkeypatch.setattr(socket.socket, "bind", lambda s, at: (bound.append(at), bind(s, at)))
    OscLink(default_settings(osc={"port": receiver.port, "listen": 0})).close()
    assert bound == [("127.0.0.1", 0)]
