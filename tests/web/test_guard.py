"""Who is let in. These need no browser."""

import json
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus

import gunbai
from tests.web.by_hand import POLLING, client_of, fetch, socket_of
from tests.web.encounters import BRIDGE
from tests.web.served import PATIENCE, Server


@pytest.fixture
def players(server, store):
    return f"{server.origin}/players/{store.start(gunbai.loads(BRIDGE)).players_secret}/"


def test_the_gms_link_opens_the_first_page(server):
    assert "Start a fight" in fetch(server.root).text


def test_a_browser_trades_the_gms_secret_for_a_cookie_that_only_its_pages_get(server, store):
    traded = fetch(server.root + "prepare", Accept="text/html")
    address, cookie = traded.headers["Location"], traded.headers["Set-Cookie"]
    assert (traded.status, store.gm_secret in address) == (303, False)
    assert {"HttpOnly", "SameSite=lax", f"Path={address.removesuffix('prepare')}"} <= set(cookie.split("; "))
    link, cookie = server.gm_origin + address, cookie.partition(";")[0]
    page = fetch(link, Accept="text/html", Cookie=cookie)
    assert (page.status, store.gm_secret in page.text) == (200, False)
    assert fetch(link).status == 403
    assert fetch(link, Cookie="gunbai-gm=guess").status == 403
    assert fetch(link, Cookie=cookie, Origin="http://127.0.0.1:1").status == 403
    assert fetch(link, Cookie=cookie, Sec_Fetch_Site="same-site", Sec_Fetch_Dest="script").status == 403


def test_the_printed_link_is_only_sent_on_to_the_gms_port(server):
    for link in (server.gm, f"{server.origin}/gm/guess/"):
        sent_on = fetch(link, Accept="text/html")
        assert (sent_on.status, sent_on.headers["Set-Cookie"], sent_on.text) == (303, None, "")
        assert sent_on.headers["Location"] == link.replace(server.origin, server.gm_origin)


@pytest.mark.parametrize("host", ["table.example.org", "localhost", "127.0.0.1:{port}"])
def test_the_players_port_has_no_gm_whatever_a_tunnel_says(server, host):
    traded = fetch(server.root, Accept="text/html").headers
    headers = {
        "Host": host.format(port=urlsplit(server.root).port),
        "Cookie": traded["Set-Cookie"].partition(";")[0],
        "X_Forwarded_For": "127.0.0.1",
    }
    for link in (server.gm, server.origin + traded["Location"]):
        assert fetch(link, **headers).status in (303, 403)
        assert fetch(link + POLLING, "POST", **headers).status == 403
    with pytest.raises(InvalidStatus):
        socket_of(server.gm, server.origin)


@pytest.mark.parametrize("header", [{"Host": "table.example.org"}, {"X_Forwarded_For": "127.0.0.1"}])
def test_a_tunnel_to_the_gms_port_is_told_where_to_lead(server, players, header):
    for answer in (fetch(server.root, **header), fetch(players.replace(server.origin, server.gm_origin))):
        assert (answer.status, server.origin in answer.text) == (403, True)


def test_a_players_socket_cannot_speak_for_a_gms_page(server, players):
    page = {"client_id": client_of(server.root), "tab_id": "tab", "document_id": "document"}
    session = json.loads(fetch(server.root + POLLING).text[1:])["sid"]
    assert fetch(f"{players}{POLLING}&sid={session}").status == 403
    assert fetch(f"{players}{POLLING}&client_id={page['client_id']}").status == 403
    for link, origin, answer in [(players, server.origin, "false"), (server.root, server.gm_origin, "true")]:
        with socket_of(link, origin) as opened:
            opened.recv(PATIENCE)
            opened.send("40")
            opened.recv(PATIENCE)
            opened.send("421" + json.dumps(["handshake", page]))
            assert opened.recv(PATIENCE) == f"431[{answer}]"


@pytest.mark.parametrize(
    "path", ["/", "/play/1", "/gm/", "/gm/guess/", "/gm/%E7%A7%98/", "/players/", "/docs"]
)
def test_nothing_is_served_without_a_secret(server, path):
    assert fetch(server.gm_origin + path).status == 403
    assert fetch(server.origin + path, Host="table.example.org").status == 403


def test_neither_secret_serves_for_the_other(server, players):
    assert fetch(players.replace(f"{server.origin}/players/", f"{server.gm_origin}/gm/")).status == 403
    assert fetch(server.gm.replace("/gm/", "/players/")).status == 403


@pytest.mark.parametrize("path", ["play/1", "players", "../../play/1", "_nicegui/client/1/upload/1"])
def test_the_players_link_leads_to_no_other_page(players, path):
    assert fetch(players).status == 200
    assert fetch(players + path).status == 403


def test_the_players_page_does_not_hold_the_gms_secret_or_the_title(store, players):
    page = fetch(players).text
    assert "Ann" in page
    assert store.gm_secret not in page
    assert "The bridge" not in page


@pytest.mark.parametrize("host", ["rebound.example", "localhost.example", "192.0.2.1", "["])
def test_another_host_name_is_refused_even_with_the_secret(server, players, host):
    assert fetch(server.root, Host=host).status == 403
    assert fetch(players, Host=host).status == 403


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_another_site_is_refused_even_with_the_secret(server, origin):
    assert fetch(server.root, Origin=origin).status == 403
    assert fetch(server.root + POLLING, Origin=origin).status == 403
    with pytest.raises(InvalidStatus):
        socket_of(server.root, origin)


def test_the_socket_needs_a_secret(server):
    with socket_of(server.root, server.gm_origin) as opened:
        assert "sid" in opened.recv(PATIENCE)
    with pytest.raises(InvalidStatus):
        socket_of(server.origin + "/", server.origin)


def test_another_site_may_link_to_a_page_but_not_load_it(players):
    assert fetch(players, Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document").status == 200
    for use in ("iframe", "script", "empty"):
        assert fetch(players, Sec_Fetch_Site="cross-site", Sec_Fetch_Dest=use).status == 403


def test_a_page_cannot_be_framed_and_does_not_pass_on_its_address(server):
    headers = fetch(server.root).headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize("host", ["table.example.org", "localhost"])
def test_the_public_url_is_let_in_whether_or_not_the_tunnel_rewrites_the_host(players, host):
    assert fetch(players, Host=host, Origin="https://table.example.org").status == 200


def test_what_a_player_sends_is_not_printed_on_the_gms_terminal(server, players):
    client, errors = client_of(players), server.errors
    with socket_of(players, server.origin) as opened:
        opened.recv(PATIENCE)
        opened.send("40")
        opened.recv(PATIENCE)
        for malformed in ("4BOO", '42["event"]', '42["ack",7]', f'42["event",{{"client_id":"{client}"}}]'):
            opened.send(malformed)
        opened.send("421" + json.dumps(["log", {"client_id": client, "level": "error", "message": "BOO"}]))
        assert opened.recv(PATIENCE).startswith("431")
    assert server.errors == errors


def test_a_busy_port_gets_a_message_and_starts_no_game(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", "wolves", "--port", port, "--data", tmp_path, "--no-browser")
    assert result.code == 2
    assert f"Port {port} is in use" in result.err
    assert not (tmp_path / "gunbai.sqlite3").exists()


def test_a_damaged_database_gets_a_message_and_is_left_alone(cli, tmp_path):
    (tmp_path / "gunbai.sqlite3").write_bytes(b"not a database" * 100)
    result = cli("serve", "--port", 0, "--data", tmp_path, "--no-browser")
    assert result.code == 2
    assert "is damaged" in result.err
    assert (tmp_path / "gunbai.sqlite3").read_bytes() == b"not a database" * 100


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_the_server_quietly(tmp_path):
    with Server(tmp_path) as server, socket_of(server.root, server.gm_origin):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert server.errors == ""
