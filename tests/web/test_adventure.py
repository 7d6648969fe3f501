"""An adventure in the browser, from the library to its last scene."""

import re

from playwright.sync_api import expect

import gunbai
from gunbai.core.fight import Outcome
from gunbai.table import Store
from gunbai.table.library import Library, Shelf
from tests.adventures import adventure_of
from tests.sword_world.scene import character, monster
from tests.web.prepare.test_pages import click
from tests.web.served import Server, connected, press, visit

PARTY = [character(life=30, skills={"fighter": 5}, current_mind=3)]


def stock(library):
    library.keep(Shelf.PARTIES, "sword-world", "Heroes", PARTY)
    for title, foe in {"The gate": "Rat", "The tomb": "Mummy", "The prowler": "Stray"}.items():
        data = {"game": "sword-world", "title": title, "party": [], "distance": 0}
        data["enemies"] = [monster(foe, life=1)]
        library.keep(Shelf.ENCOUNTERS, "sword-world", foe, {"encounter": data, "notes": ""})


def fight_it_out(page):
    press(page, "Begin the fight")
    while not page.locator(".ending").count():
        press(page, re.compile("The rest by tactic|Go on$"))
    expect(page.locator(".ending")).to_have_text("The party wins.")


def test_an_adventure_is_prepared_and_played_through_a_restart(new_page, tmp_path):
    with Server(tmp_path) as server, Store(tmp_path) as store:
        stock(Library(store.database))
        page = new_page(f"{server.root}prepare")
        page.locator(".tile", has_text="An adventure: fights and rests").first.click()
        page.wait_for_url(re.compile("/adventure/."))
        connected(page)
        page.get_by_label("Title").fill("The barrow")
        for title in ("The tomb", "The gate", "The prowler"):
            click(page, "Fight…")
            click(page.get_by_role("dialog"), re.compile(title))
            expect(page.get_by_role("dialog")).to_have_count(0)
        click(page, "Move up: 2. The gate")
        click(page, "Insert a rest after 1. The gate")
        names = page.locator(".scene .who strong")
        expect(names).to_have_text(["The gate", "Rest", "The tomb", "The prowler"])
        chance = page.locator(".scene").last.get_by_label("Chance")
        chance.fill("often")
        expect(page.locator("#forecast")).to_contain_text("Write a chance such as")
        chance.fill("1/6")
        expect(page.locator("#forecast")).to_contain_text("Where it ends")
        expect(page.locator(".scene .member")).not_to_have_count(0)
        click(page, "Download or export")
        with page.expect_download() as saved:
            click(page, "Adventure (YAML)")
        written = gunbai.loads(saved.value.path().read_text(encoding="utf-8"))
        assert [(one.minutes, str(one.chance)) for one in written.scenes[1::2]] == [(360, "1"), (0, "1/6")]
        page.keyboard.press("Escape")

        click(page, "Start the adventure")
        page.wait_for_url(re.compile("/play/"))
        connected(page)
        table = store.table(1)
        player = new_page(f"{server.origin}/players/{table.players_secret}/")
        fight_it_out(page)
        expect(page.get_by_label("Next scene")).to_contain_text("2. Rest for 6 hours")
        press(page, "Take this rest")
        expect(player.get_by_text("GM: Take a rest")).to_be_attached()
        assert not re.search("barrow|tomb|Mummy|prowler|Stray", player.content())
        player.close()

        page.goto("about:blank")
        server.kill()
        server.start()
        visit(page, f"{server.root}play/1")
        expect(page.get_by_label("Next scene")).to_contain_text("3. The tomb")
        click(page, "Rest of the adventure")
        expect(page.get_by_role("button", name=re.compile(r"Gets through .*%"))).to_be_visible()
        click(page, re.compile("Gets through"))
        press(page, "Go on to this fight")
        mind = next(card.figure.mind for card in table.view().cards if card.name == "Ann")
        assert mind.value == mind.most
        fight_it_out(page)
        expect(page.get_by_role("button", name="Roll whether it happens")).to_be_visible()
        press(page, "Skip it")
        expect(page.get_by_text("That was the last scene of “The barrow”.")).to_be_visible()
        page.close()
        assert "Traceback" not in server.errors


def test_serve_takes_an_adventure_and_carries_it_on(tmp_path):
    with Server(tmp_path, "misty-pass") as server, Store(tmp_path) as store:
        links, table = (server.gm, server.players), store.table(1)
        table.play_scene(table.revision, 3)
        server.kill()
        server.start()
        assert (server.gm, server.players) == links
        assert [game.title for game in store.games()] == ["霧の峠越え"]


def test_the_next_scene_waits_for_an_opening_chance_and_for_a_poisons_ten_minutes(server, store, new_page):
    fight = {"enemies": [monster()]}
    table = store.start(adventure_of("sword-world", PARTY, fight | {"chance": "1/6"}, fight), seed=1)
    page = new_page(f"{server.root}play/{table.id}")
    expect(page.get_by_role("button", name="Roll whether it happens")).to_be_visible()
    press(page, "Go on to this fight")
    table.proceed(table.revision)
    table.submit(table.revision, 0, "condition", {"condition": "poisoned"})
    table.end_fight(table.revision, Outcome.PARTY)
    visit(page, page.url)
    expect(page.get_by_label("Next scene")).to_contain_text("Tend the wounded first")
    expect(page.get_by_role("button", name="Go on to this fight")).to_have_count(0)
    press(page, "Let ten minutes pass")
    press(page, "Go on to this fight")
