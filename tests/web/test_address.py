import pytest

from gunbai.errors import BadInput
from gunbai.web.address import Address, listen, public_origin


def test_it_listens_on_loopback_unless_shared():
    with listen(0, shared=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_sharing_lets_in_any_numeric_address_but_no_other_name():
    shared = Address(80, shared=True)
    assert shared.answers_to("192.168.0.5:80")
    assert not shared.answers_to("192.168.0.5.example:80")
    assert not Address(80).answers_to("192.168.0.5:80")


@pytest.mark.parametrize("hostname", ["Mac-mini", "Mac-mini.local", "Mac-mini.lan"])
def test_sharing_lets_in_the_machines_own_name(monkeypatch, hostname):
    monkeypatch.setattr("socket.gethostname", lambda: hostname)
    assert Address(80, shared=True).answers_to("mac-mini.local:80")
    assert not Address(80, shared=True).answers_to("mac-mini.example:80")
    assert not Address(80).answers_to("mac-mini.local:80")


def test_players_are_sent_to_the_tunnel_and_have_no_address_without_one():
    assert Address(80, public="https://a.example").for_players() == ["https://a.example"]
    assert Address(80).for_players() == []


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Table.Example.org/", "https://table.example.org"),
        ("table.example.org", "https://table.example.org"),
        ("https://table.example.org:443", "https://table.example.org"),
        ("http://table.example.org:8080", "http://table.example.org:8080"),
    ],
)
def test_a_public_url_is_written_as_a_browser_writes_its_origin(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize("typed", ["", "ftp://a.example", "https://a.example/table", "https://a.example:x"])
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(BadInput, match="--public-url"):
        public_origin(typed)
