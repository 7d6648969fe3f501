"""Nothing typed in Prepare is lost or written over, whatever becomes of the server, in a real browser."""

import os
import signal
import sys

import pytest
from playwright.sync_api import expect

from gunbai.table import Store
from gunbai.table.library import Library, Shelf
from gunbai.web.prepare.draft import title_of
from gunbai.web.prepare.drafts import Drafts
from tests.processes import workers_of
from tests.web.prepare.test_pages import (
    begin,
    choose_file,
    click,
    closed,
    fill,
    forecast_is_in,
    in_editor,
)
from tests.web.served import Server, connected, visit

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it works on the server's process")

SHARED_SPELL = """
game: sw
spells: [{name: Spark, school: ancient, cost: 5, kind: damage, key: 10, range: 30}]
party:
  - name: Mia
    abilities: {dexterity: 12, agility: 12, intelligence: 18, strength: 8, life: 12, mind: 18}
    skills: {sorcerer: 1}
enemies: [{monster: goblin}]
"""


@pytest.fixture
def own(tmp_path):
    with Server(tmp_path) as server:
        yield server
        assert "Traceback" not in server.errors


@pytest.fixture
def library(own):
    with Store(own.data) as store:
        yield Library(store.database)


def titles(library):
    return [title_of(kept.data) for kept in library.listed(Shelf.ENCOUNTERS)]


def blank_encounter(new_page, server):
    return begin(new_page(f"{server.root}prepare"), "Sword World RPG")


@linux_only
def test_what_a_full_disk_refuses_is_held_and_saved_later(own, library, new_page):
    import resource

    page = blank_encounter(new_page, own)
    usual = resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    click(page, "Paste or open…")
    page.get_by_role("dialog").get_by_role("textbox").fill("half a block")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be used")
    page.keyboard.press("Escape")
    closed(page)
    fill(page, {"Title": "雨の森"})
    expect(page.get_by_text("Not saved.")).to_be_visible()
    expect(page.get_by_text("Saved as you type")).to_have_count(0)
    page.reload()
    connected(page)
    expect(page.get_by_label("Title")).to_have_value("雨の森")
    assert titles(library) == ["Untitled encounter"]

    resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE, usual)
    expect(page.get_by_text("Saved as you type")).to_be_visible()
    assert titles(library) == ["雨の森"]
    assert [kept.data for kept in library.listed(Shelf.UNFINISHED)] == ["half a block"]


@linux_only
def test_the_fields_lock_while_the_server_hangs_or_is_down(own, library, new_page):
    page = blank_encounter(new_page, own)
    title, saved = page.locator(".naming input"), page.get_by_text("Saved as you type")
    own.process.send_signal(signal.SIGSTOP)
    title.fill("Rain")
    expect(saved).to_be_hidden()
    page.keyboard.type("lost")
    own.process.send_signal(signal.SIGCONT)
    expect(title).to_be_focused()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    assert titles(library) == ["Rain"]

    own.kill()
    expect(saved).to_be_hidden()
    page.keyboard.type("lost")
    expect(title).to_have_value("Rain")
    with page.expect_event("load"):
        own.start()
    expect(saved).to_be_visible()


def test_an_open_tab_neither_writes_over_another_process_nor_undeletes(own, library, new_page):
    page = blank_encounter(new_page, own)
    Drafts(library).open(page.url.rpartition("/")[2]).change(lambda data: data.update(title="Theirs"))
    fill(page, {"Title": "Mine"})
    expect(page.get_by_text("changed elsewhere")).to_be_visible()
    assert titles(library) == ["Theirs"]
    page.reload()
    connected(page)
    expect(page.get_by_label("Title")).to_have_value("Theirs")

    other = new_page(f"{own.root}prepare")
    click(other, "Delete Theirs")
    click(other, "Delete")
    closed(other)
    expect(other.locator(".page :focus")).to_have_count(1)
    fill(page, {"Title": "Mine"})
    expect(page.get_by_text("has been deleted")).to_be_visible()
    assert titles(library) == []
    click(page, "Save this as a new encounter")
    expect(page.get_by_text("Saved as you type")).to_be_visible()
    assert titles(library) == ["Mine"]


def test_what_is_kept_has_its_spells_and_is_edited_under_its_name(own, library, new_page):
    page = new_page(f"{own.root}prepare")
    choose_file(page, "Open a file", "cave.yaml", SHARED_SPELL.encode())
    in_editor(page)
    click(page, "Keep as a party")
    expect(page.get_by_label("Name in the library")).to_be_focused()
    page.keyboard.insert_text("火曜/卓?")  # in place of the name that it suggests
    click(page, "Keep")
    closed(page)
    (party,) = library.listed(Shelf.PARTIES)
    assert party.name == "火曜/卓?"
    (spark,) = party.data[0]["spells"]
    library.keep(Shelf.COMBATANTS, party.game, "Her", party.data[0])
    library.keep(Shelf.SPELLS, party.game, "Hers", spark)

    for name, shelf in [("Hers", Shelf.SPELLS), ("Her", Shelf.COMBATANTS), ("火曜/卓?", Shelf.PARTIES)]:
        visit(page, f"{own.root}prepare").get_by_text(name, exact=True).click()
        in_editor(page)
        if shelf is Shelf.PARTIES:
            page.locator(".entry .opener").click()
        fill(page, {"Name": "Nora"})
        expect(page.get_by_role("button", name="Undo")).to_be_enabled()
        expect(page.get_by_role("alert")).to_have_count(0)
        (kept,) = library.listed(shelf)
        assert (kept.name, (kept.data[0] if shelf is Shelf.PARTIES else kept.data)["name"]) == (name, "Nora")
    assert len(library.listed(Shelf.ENCOUNTERS)) == 1

    click(page, "Begin an encounter with this")
    expect(page.get_by_label("Title")).to_be_visible()
    connected(page)
    page.locator(".entry .opener").click()
    expect(page.locator(".derived")).to_contain_text("Spark")


@linux_only
def test_the_forecast_outlives_a_killed_worker(own, new_page):
    page = begin(new_page(f"{own.root}prepare"), "森の狼")
    forecast_is_in(page)
    os.kill(workers_of(own.process.pid)[0], signal.SIGKILL)
    fill(page, {"How many: ウルフ": "1"})
    expect(page.locator(".figures", has_text="Enemies").locator("tbody tr")).to_have_count(1)
