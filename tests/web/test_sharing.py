"""Players' pages on another machine and beyond a tunnel, each let in from the GM's dialog."""

import os
import socket
import sys
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from gunbai.web.address import Address
from gunbai.web.claim import claim
from tests.web.networks import AS_TUNNELS_DO, BARE, LAPTOP_ADDRESS, scanned, tunnel, wifi
from tests.web.phones import FIGHTS, fight_file, play_a_fight
from tests.web.served import Server, step, visit

PHONE = {"viewport": {"width": 390, "height": 800}, "ignore_https_errors": True}


def open_dialog(gm, place):
    gm.get_by_role("button", name="Players' link").click()
    gm.get_by_role("button", name=place, exact=True).click()


def name_tunnel(gm, pasted):
    gm.get_by_label("The tunnel’s address").fill(pasted)
    gm.get_by_role("button", name="Make the link").click()


def close_dialog(gm):
    gm.get_by_role("button", name="Close").click()
    expect(gm.get_by_role("dialog")).to_have_count(0)


def check_it_follows(gm, phone):
    close_dialog(gm)
    with step(gm):
        gm.locator("[data-focus]").click()
    expect(phone.locator("h1")).to_have_text("Round 1")


def is_cut_off(phone):
    phone.wait_for_function("!window.socket?.connected")


@pytest.mark.parametrize("settings", [AS_TUNNELS_DO, BARE], ids=["as tunnels do", "bare"])
def test_a_tunnel_is_named_in_the_dialog_and_carries_players_only(browser, tmp_path, settings):
    with (
        Server(tmp_path, "goblin-camp") as server,
        tunnel(tmp_path, server.origin, settings) as origin,
        browser.new_context() as at_home,
        browser.new_context(**PHONE) as elsewhere,
    ):
        gm, phone = visit(at_home.new_page(), server.gm), elsewhere.new_page()
        open_dialog(gm, "Online")
        name_tunnel(gm, gm.locator("code").last.inner_text())
        expect(gm.get_by_role("alert").last).to_contain_text("not a tunnel’s address")
        assert gm.locator("code").last.inner_text() == f"cloudflared tunnel --url {server.origin}"
        name_tunnel(gm, f"INF |  {origin}   |")
        link = scanned(gm)
        assert link == server.players.replace(server.origin, origin)
        check_it_follows(gm, visit(phone, link))
        transport = phone.evaluate("window.socket.io.engine.transport.name")
        assert transport == ("websocket" if settings else "polling")

        ask = "link => fetch(link, {redirect: 'manual'}).then(answer => answer.ok)"
        assert not phone.evaluate(ask, server.gm.replace(server.origin, origin))

        open_dialog(gm, "Online")
        gm.get_by_role("button", name="Stop playing online").click()
        expect(gm.locator(".qr")).to_have_count(0)
        is_cut_off(phone)
        assert server.errors == ""


def test_phones_are_let_in_and_cut_off_by_the_switch(browser, tmp_path):
    with (
        wifi() as (laptop, phones),
        Server(tmp_path, "goblin-camp", inside=laptop.inside) as server,
        laptop.browser(browser, tmp_path) as on_laptop,
        phones.browser(browser, tmp_path) as on_phone,
    ):
        gm, phone = visit(on_laptop.new_page(), server.gm), on_phone.new_page(**PHONE)

        def check_refused(link):
            with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
                on_phone.new_page().goto(link.replace("127.0.0.1", LAPTOP_ADDRESS))

        check_refused(server.players)
        open_dialog(gm, "In the same room")
        gm.get_by_role("switch").check()
        link = scanned(gm)
        check_it_follows(gm, visit(phone, link))
        check_refused(server.root)
        assert on_phone.new_page().goto(server.gm.replace("127.0.0.1", LAPTOP_ADDRESS)).status == 403

        open_dialog(gm, "In the same room")
        gm.get_by_role("switch").uncheck()
        expect(gm.locator(".qr")).to_have_count(0)
        is_cut_off(phone)
        check_refused(link)
        visit(gm, server.players)
        assert server.errors == ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems let the two programs share the port")
def test_a_switch_that_cannot_be_thrown_says_why_and_leaves_the_port_as_it_was(new_page, tmp_path):
    with Server(tmp_path, "wolves") as server, socket.create_server(("127.0.0.2", server.port)):
        gm = new_page(server.gm)
        open_dialog(gm, "In the same room")
        gm.get_by_role("switch").click()
        expect(gm.get_by_role("dialog")).to_contain_text(f"Port {server.port} is in use")
        expect(gm.get_by_role("switch")).not_to_be_checked()
        new_page(server.players)


def play_by_the_qr_code(server, gm, browser, **options):
    """Returns the origin that the phones used."""
    link = scanned(gm)
    origin = link.removesuffix(urlsplit(server.players).path)
    close_dialog(gm)
    play_a_fight(server, gm, browser, origin, **options)
    return origin


@pytest.mark.parametrize("game", FIGHTS)
def test_four_phones_play_a_whole_fight_through_a_tunnel(browser, new_page, tmp_path, game):
    """The server is killed on the way, and must remember the tunnel."""
    with Server(tmp_path, fight_file(tmp_path, game)) as server, tunnel(tmp_path, server.origin) as origin:
        gm = new_page(server.gm)
        open_dialog(gm, "Online")
        name_tunnel(gm, origin)
        assert play_by_the_qr_code(server, gm, browser, ignore_https_errors=True) == origin


@pytest.mark.parametrize("game", FIGHTS)
def test_four_phones_play_a_whole_fight_on_a_shared_network(browser, tmp_path, game):
    with (
        wifi() as (laptop, phones),
        Server(tmp_path, fight_file(tmp_path, game), "--share", inside=laptop.inside) as server,
        laptop.browser(browser, tmp_path) as on_laptop,
        phones.browser(browser, tmp_path) as on_phones,
    ):
        gm = visit(on_laptop.new_page(), server.gm)
        open_dialog(gm, "In the same room")
        assert play_by_the_qr_code(server, gm, on_phones) == f"http://{LAPTOP_ADDRESS}:{server.port}"


@pytest.mark.parametrize(("hours", "public"), [(23, "https://a.example"), (25, None)])
def test_what_the_gm_chose_outlasts_a_restart_for_a_day(tmp_path, hours, public):
    with claim(tmp_path, Address(0)) as first:
        first.choose(Address(first.address.port, public="https://a.example", gm_port=first.address.gm_port))
    os.utime(tmp_path / "sharing.json", (0, time.time() - hours * 3600))
    with claim(tmp_path, Address(0)) as second:
        assert (second.address.public, second.address.gm_port) == (public, first.address.gm_port)


def test_a_flag_is_for_one_run_and_a_half_written_record_is_passed_over(tmp_path):
    for name in ("server.json", "sharing.json"):
        (tmp_path / name).write_text('{"port": 1, "sh')
    with claim(tmp_path, Address(0, public="https://a.example")):
        pass
    with claim(tmp_path, Address(0)) as second:
        assert (second.address.public, second.address.shared) == (None, False)
