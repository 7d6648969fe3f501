from playwright.sync_api import expect

import gunbai
from gunbai.table.library import Library
from gunbai.web.prepare.drafts import Drafts
from gunbai.web.prepare.files import open_encounter
from tests.web.encounters import BRIDGE
from tests.web.served import visit


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": "cave.yaml", "mimeType": "text/plain", "buffer": content})


def test_an_example_starts_a_game_that_is_listed_until_it_is_deleted(new_page, server):
    page = new_page(server.root)
    page.get_by_role("button", name="迷宮のミノタウロス").click()
    expect(page.get_by_role("button", name="Begin the fight")).to_be_visible()
    visit(page, server.root)
    expect(page.get_by_role("link", name="迷宮のミノタウロス")).to_be_visible()
    page.get_by_role("button", name="Delete 迷宮のミノタウロス").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="迷宮のミノタウロス")).to_have_count(0)


def test_a_faulty_file_names_its_line_and_a_mended_one_in_shift_jis_starts(new_page, server):
    page = new_page(server.root)
    open_file(page, BRIDGE.replace("distance", "distnace").encode())
    expect(page.locator(".problem")).to_contain_text("cave.yaml:4")
    open_file(page, BRIDGE.replace("The bridge", "吊り橋の戦い").encode("cp932"))
    expect(page.locator("h1")).to_have_text("吊り橋の戦い")


def test_a_game_keeps_its_new_name_through_its_fights_until_that_is_emptied(new_page, server, store):
    table = store.start(gunbai.loads(BRIDGE.replace("The bridge", "The weir")))
    page = new_page(server.root)

    def rename(old, new):
        page.get_by_role("button", name=f"Rename {old}").click()
        page.get_by_label("Name of the game").fill(new)
        page.keyboard.press("Enter")

    rename("The weir", "火曜の卓")
    expect(page.get_by_role("button", name="Rename 火曜の卓")).to_be_focused()
    table.next_fight(table.revision, gunbai.loads(BRIDGE.replace("The bridge", "The far bank")))
    visit(page, server.root)
    rename("火曜の卓", " ")
    expect(page.get_by_role("link", name="The far bank")).to_be_visible()


def test_a_prepared_encounter_starts_as_it_is_now(new_page, server, store):
    drafts, opened = Drafts(Library(store.database)), open_encounter(BRIDGE, "bridge.yaml")
    draft = drafts.create(opened.game, opened.data | {"title": "As it was"})
    page = new_page(server.root)
    draft.change(lambda data: data.update(title="As it is now"))
    page.get_by_role("button", name="As it was").click()
    expect(page.locator("h1")).to_have_text("As it is now")


def test_a_damaged_library_is_named_as_the_cause(new_page, server, store):
    with store.database.transaction() as sql:
        sql.execute("INSERT INTO library VALUES ('encounter', 'sword-world', 'torn', '{', 0)")
    page = new_page(server.root)
    expect(page.locator(".problem")).to_contain_text("gunbai.sqlite3 is damaged")
    expect(page.locator("header.top")).to_have_count(1)
