"""Starting `gunbai serve`, starting it again, and the first visit."""

import json
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

import gunbai
from gunbai.core.fight import Outcome
from gunbai.table import Store
from tests.web.served import Server, connected


def test_the_same_command_carries_on_between_fights_and_after_the_next(tmp_path):
    with Server(tmp_path, "goblin-camp") as server, Store(tmp_path) as store:
        links, table = (server.gm, server.players), store.table(1)
        table.proceed(table.revision)
        table.end_fight(table.revision, Outcome.PARTY)
        for _fight in ("between", "next"):
            server.kill()
            server.start()
            assert (server.gm, server.players) == links
            table.next_fight(table.revision, gunbai.load("minotaur"))
        assert len(store.games()) == 1
        assert store.latest(gunbai.load("wolves")) is None


def test_a_second_start_leads_to_the_running_server(cli, new_page, tmp_path):
    with Server(tmp_path) as server:
        again = ("serve", "--data", tmp_path, "--no-browser")
        same_port = cli(*again, "--port", server.port)
        assert same_port.code == 0
        assert "already running" in same_port.out
        links = json.loads(cli(*again, "wolves", "--port", 0, "--json").out)
        assert links["gm"] == f"{server.gm}play/1"
        page = new_page(links["gm"])
        expect(page.locator("h1")).to_have_text("森の狼")
        page.close()
        shared = cli(*again, "--public-url", "table.example.org")
        assert (shared.code, "without this --public-url" in shared.err) == (2, True)


def test_the_secret_leaves_the_address_bar_even_by_a_link_on_another_site(new_page, server, store):
    page = new_page(None)
    page.goto(f'data:text/html,<a href="{server.gm}prepare">table</a>')
    page.get_by_role("link").click()
    connected(page)
    page.get_by_role("link", name="Games", exact=True).click()
    expect(page.get_by_text("Start a fight")).to_be_visible()
    assert store.gm_secret not in page.url + page.content()
    assert page.evaluate("document.cookie") == ""
    assert new_page(None).goto(page.url).status == 403


@pytest.mark.parametrize(("asked", "spoken"), [(None, ["ja", "en", "ja"]), ("en", ["en", "en", "en"])])
def test_pages_are_in_the_browsers_language_unless_one_is_asked(
    new_page, tmp_path, monkeypatch, asked, spoken
):
    monkeypatch.setenv("LANGUAGE", "ja")  # the server's own, for a browser that speaks neither
    words = {"ja": ("戦闘を始める", "キャラクター"), "en": ("Start the fight", "Character")}
    with Server(tmp_path, lang=asked) as server:
        for locale, language in zip(["ja-JP", "en-GB", "fr-FR"], spoken, strict=True):
            page = new_page(f"{server.root}prepare", locale=locale)
            page.locator(".tile.blank").first.click()
            for name in words[language]:
                expect(page.get_by_role("button", name=name, exact=True).first).to_be_visible()
            page.close()


def test_the_first_page_imports_no_game_and_no_other_page(tmp_path, monkeypatch):
    with Store(tmp_path) as store:
        store.start(gunbai.load("wolves"))
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    with Server(tmp_path) as server:
        assert "Games in progress" in build_opener(ProxyHandler({})).open(server.root).read().decode()
        imported = {line.rpartition("|")[2].strip() for line in server.errors.splitlines()}
    assert "gunbai.web.example_picker" in imported
    slow = [
        "sword_world.fight",
        "wizards_garden.fight",
        "web.gm_screen.desk",
        "web.prepare.form",
        "web.manual",
    ]
    assert imported.isdisjoint(["aiohttp.client", *(f"gunbai.{name}" for name in slow)])
