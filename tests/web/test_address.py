import pytest

from gunbai.errors import BadInput
from gunbai.web.address import Address, listen, public_origin, tunnel_origin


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


def test_players_are_sent_to_the_tunnel_and_to_this_computer_without_one():
    assert Address(80, public="https://a.example").for_players() == "https://a.example"
    assert Address(80).for_players() == "http://127.0.0.1:80"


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


@pytest.mark.parametrize(
    "pasted",
    [
        "2026-01-16T08:32:58Z INF |  https://two-words.example.com        |",
        "Forwarding   https://two-words.example.com -> http://localhost:8642",
        "　ｈｔｔｐｓ：／／two-words．example．com／",
        "two-words.example.com\n",
    ],
)
def test_a_tunnels_address_is_found_in_the_line_that_it_printed(pasted):
    assert tunnel_origin(pasted) == "https://two-words.example.com"


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "トンネル",
        "two words.example",
        "cloudflared tunnel --url http://127.0.0.1:8642",
        "https://www.example.com/website-terms/",
    ],
)
def test_what_is_no_tunnels_address_is_refused(pasted):
    with pytest.raises(BadInput, match="not a tunnel"):
        tunnel_origin(pasted)
