"""Preparing through the page, in a real browser."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import gunbai
from gunbai.files.examples import starter_text
from tests.pasted import WOLF
from tests.web.encounters import BRIDGE
from tests.web.served import Server, connected, visit

MARKUP = '<img src=x onerror="window.hurt=1">{{7*7}}'


def click(within, name, nth=0):
    within.get_by_role("button", name=name, exact=isinstance(name, str)).nth(nth).click()


def begin(page, tile):
    page.locator(".tile", has_text=tile).first.click()
    return in_editor(page)


def in_editor(page):
    page.wait_for_url(re.compile("/prepare/."))
    connected(page)
    return page


def fill(within, values):
    for label, value in values.items():
        control = within.get_by_label(label, exact=True).first
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(value)


def choose_file(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        click(page, re.compile(opener))
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def download(page, name):
    with page.expect_download() as started:
        click(page, name)
    return started.value.path()


def forecast_is_in(page):
    expect(page.locator("#forecast")).to_have_attribute("data-state", re.compile("rough|done"))


def closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)


def start(page, store, name):
    click(page, name)
    page.wait_for_url(re.compile("/play/"))
    return [card.name for card in store.table(int(page.url.rsplit("/", 1)[1])).view().cards]


def test_a_sword_world_encounter_is_built_from_nothing_and_started(server, store, new_page):
    page = begin(new_page(f"{server.root}prepare"), "Sword World RPG")
    party, enemies = page.locator(".side.party"), page.locator(".side.enemies")
    click(party, "Character")
    expect(party.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type("Guy of the Bridge", delay=15)  # while drawings come back
    fill(party, {"Dexterity": "１８", "Strength": "strong", "Fighter": "3"})
    expect(party.locator(".cell", has_text="Strength").first).to_contain_text("Write a whole number here")
    fill(party, {"Strength": "16"})
    click(party, "Add: Weapon")
    fill(party.get_by_role("group", name="Weapons"), {"Name": "broadsword"})
    # Fighter 3 with bonuses of 18 / 6 and 16 / 6, and a sword as heavy as he can bear.
    expect(party.locator(".derived")).to_contain_text("attack 6, key 16, critical 10, extra damage 5")

    click(enemies, "Monster…")
    page.get_by_role("searchbox").fill("kob")
    expect(page.locator(".q-dialog .pick")).to_have_count(1)
    page.locator(".q-dialog .pick").click()
    forecast_is_in(page)
    expect(page.locator(".verdict")).to_contain_text("Safe")
    fill(enemies, {"How many: kobold": "2"})
    enemies.get_by_label("One more: kobold").dblclick()
    expect(enemies.get_by_label("How many: kobold")).to_have_value("4")

    click(enemies, "Monster…")
    click(page, "Write a monster of your own")
    expect(enemies.get_by_label("Name", exact=True).first).to_be_focused()
    fill(enemies, {"Name": "Tyrant", "Life": "999", "Defense": "99", "Accuracy": "30", "Damage": "60"})
    expect(page.locator(".verdict")).to_contain_text("Hopeless")

    kobolds = [f"kobold{number}" for number in range(1, 5)]
    assert sorted(start(page, store, "Start the fight")) == ["Guy of the Bridge", "Tyrant", *kobolds]


def test_a_wizards_garden_encounter_is_built_in_japanese_on_a_phone_and_started(server, store, new_page):
    page = new_page(None, viewport={"width": 375, "height": 740})
    page.context.add_cookies([{"name": "gunbai-language", "value": "ja", "url": server.origin}])
    begin(visit(page, f"{server.root}prepare"), "ウィザーズ・ガーデン")
    party, enemies = page.locator(".side.party"), page.locator(".side.enemies")
    click(party, "キャラクター")
    fill(party, {"名前": "イリス", "創造": "3"})
    click(party, "魔法を追加")
    spells = party.get_by_role("group", name="魔法", exact=True)
    expect(spells).to_contain_text("未入力です")
    fill(
        spells,
        {"名前": "炎の矢", "技法": "創造", "クラス": "3", "媒介": "指定", "効果": "ダメージ", "影響": "4"},
    )
    expect(party.locator(".derived")).to_contain_text("炎の矢（創造、クラス3、指定、影響4")

    click(spells, "ライブラリに保存")
    click(page, "保存")
    closed(page)
    click(spells, "魔法を外す")
    expect(party.locator(".derived")).not_to_contain_text("炎の矢")
    click(spells, "ライブラリから…")
    click(page, "炎の矢")
    expect(party.locator(".derived")).to_contain_text("炎の矢")

    click(party, "戦術")
    fill(party.get_by_role("group", name="戦術"), {"戦術": "ルールを並べて指定"})
    fill(party.get_by_role("group", name="戦術"), {"行動": "魔法", "使う武器・魔法": "氷の矢"})
    expect(party.get_by_role("alert")).to_contain_text("氷の矢")
    fill(party, {"使う武器・魔法": "炎の矢"})

    click(enemies, "貼り付け・ファイル…")
    page.get_by_role("dialog").get_by_role("textbox").fill(WOLF)
    click(page, "追加する")
    expect(page.locator(".glance")).to_contain_text("勝率")
    page.keyboard.press("Escape")
    closed(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert sorted(start(page, store, "戦闘を始める")) == ["イリス", "ウルフ"]


def test_nothing_typed_is_lost_to_a_removal_another_tab_or_a_kill(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = begin(new_page(f"{server.root}prepare"), "森の狼")
        link = f"{server.root}prepare/{page.url.rpartition('/')[2]}"
        fill(page, {"How many: ウルフ": "many"})
        other = new_page(link)
        click(page, "Remove: オズ")
        expect(other.locator(".entry", has_text="オズ")).to_have_count(0)
        other.close()
        page.reload()
        connected(page)
        click(page, "Undo")
        expect(page.locator(".entry", has_text="オズ")).to_have_count(1)
        click(page, "Paste or open…")
        page.get_by_role("dialog").get_by_role("textbox").fill("half a block")
        page.keyboard.press("Escape")
        closed(page)
        fill(page, {"Title": "雨の森", "How many: ウルフ": "lots"})
        expect(page.locator("#forecast")).to_contain_text("not “lots”")
        page.close()

        server.kill()
        server.start()
        page = new_page(link)
        expect(page.get_by_label("Title")).to_have_value("雨の森")
        expect(page.get_by_label("How many: ウルフ")).to_have_value("lots")
        expect(page.locator(".entry", has_text="オズ")).to_have_count(1)
        click(page, "Paste or open…")
        expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("half a block")
        page.close()
        assert "Traceback" not in server.errors


def test_a_file_is_opened_kept_and_downloaded_with_its_text_as_text(server, new_page, tmp_path, cli):
    text = starter_text("sw").replace("name: Bram", f"name: '{MARKUP}'") + "\n宝物: 金貨  # 洞窟の奥\n"
    page = new_page(f"{server.root}prepare")
    choose_file(page, "Open a file", "broken.yaml", b"game: sw\nparty: [")
    expect(page.get_by_role("alert")).to_contain_text("broken.yaml:2")
    choose_file(page, "Open a file", "cave.yaml", text.encode("utf-16"))
    in_editor(page)
    fill(page, {"Title": MARKUP})
    expect(page.locator(".stranger")).to_contain_text("宝物: 金貨")
    click(page, "Remove: 宝物")
    forecast_is_in(page)
    expect(page.locator("#forecast")).to_contain_text(MARKUP)

    click(page, "Download or export")
    saved = download(page, "Encounter (YAML)")
    assert (cli("check", saved).code, gunbai.load(saved).title) == (0, MARKUP)
    assert "# 宝物: 金貨  # 洞窟の奥" in saved.read_text("utf-8")
    assert download(page, "The file as it was opened").read_text("utf-8") == text
    assert (
        len(ZipFile(download(page, "Udonarium (zip)")).namelist()) == gunbai.load(saved).opening.headcount()
    )
    assert "&lt;img src=x" in download(page, "Forecast (HTML)").read_text("utf-8")
    page.keyboard.press("Escape")
    closed(page)

    click(page, "Keep as a party")
    fill(page, {"Name in the library": "Tuesday"})
    click(page, "Keep")
    closed(page)
    assert page.evaluate("window.hurt") is None
    visit(page, f"{server.root}prepare")
    download(page, "Download Tuesday").rename(tmp_path / "party.yaml")
    (tmp_path / "next.yaml").write_text("game: sw\nparty: party.yaml\nenemies: [{monster: dog}]")
    assert gunbai.load(tmp_path / "next.yaml").opening.combatant(0).name == MARKUP
    click(page, "Delete Tuesday")
    click(page, "Delete")
    expect(page.get_by_text("Your parties")).to_have_count(0)
    assert page.evaluate("window.hurt") is None
    expect(visit(page, f"{server.root}prepare/gone").locator(".problem")).to_contain_text("no longer")


def test_the_balance_curve_finds_a_count_and_puts_it_in(server, new_page):
    page = begin(new_page(f"{server.root}prepare"), "森の狼")
    fill(page, {"How many: ウルフ": "1"})
    expect(page.locator(".figures", has_text="Enemies").locator("tbody tr")).to_have_count(1)
    click(page, "Find the right balance…")
    fill(page, {"Wins at least (%)": "120"})
    expect(page.get_by_role("dialog")).to_contain_text("from 0 to 100")
    fill(page, {"A death under (%)": "", "Wins at least (%)": "６０.５％"})
    expect(page.get_by_label("What to vary").locator("option").nth(1)).to_contain_text("ウルフ’s")
    answer = page.get_by_role("button", name="Make it")
    expect(answer).to_be_visible()
    count = answer.inner_text().split()[-1]
    assert int(count) >= 3  # the example's own three lose about 19 fights in 20
    answer.click()
    expect(page.get_by_label("How many: ウルフ")).to_have_value(count)
    opener = page.get_by_role("button", name="Find the right balance…")
    expect(opener).to_be_focused()
    page.reload()
    connected(page)
    opener.click()
    expect(page.get_by_label("Wins at least (%)")).to_have_value("６０.５％")
    expect(page.get_by_label("A death under (%)")).to_have_value("")


@pytest.mark.parametrize(
    ("locale", "opener"), [("ja", "ちょうどよい強さを探す"), ("en", "Find the right balance")]
)
def test_the_balance_table_fits_a_phone(server, new_page, locale, opener):
    page = new_page("", viewport={"width": 375, "height": 740})
    page.context.add_cookies([{"name": "gunbai-language", "value": locale, "url": server.origin}])
    visit(page, f"{server.root}prepare")
    click(begin(page, "森の狼"), re.compile(opener))
    table = page.locator(".balancing .figures")
    expect(table).to_be_visible()
    box, room = table.bounding_box(), page.locator(".sheet:has(.balancing)").bounding_box()
    assert box["x"] + box["width"] <= room["x"] + room["width"]
    assert table.locator("thead").bounding_box()["height"] < 45  # two lines
    assert all(row.bounding_box()["height"] < 30 for row in table.locator("tbody tr").all())


def test_the_keyboard_stays_nearby_when_a_form_closes(server, new_page):
    page = begin(new_page(f"{server.root}prepare"), "Sword World RPG")
    party, enemies = page.locator(".side.party"), page.locator(".side.enemies")
    click(enemies, "Monster…")
    page.locator(".q-dialog .pick").first.click()
    closed(page)
    expect(enemies.get_by_role("button", name="Monster…")).to_be_focused()
    click(party, "Character")
    click(party, "Add: Weapon")
    click(party, "Remove: Weapon")
    expect(party.get_by_role("button", name="Add: Weapon")).to_be_focused()
    click(party, "Add: Armor")
    click(party, "Remove: Armor")
    expect(party.get_by_role("button", name="Add: Armor")).to_be_focused()
    click(party, "Remove: Adventurer")
    expect(party.get_by_role("button", name="Character")).to_be_focused()


def encounter_file(page):
    click(page, "Download or export")
    return download(page, "Encounter (YAML)").read_text(encoding="utf-8")


def test_a_trait_with_a_trigger_and_a_spell_of_steps_are_entered_saved_and_reopened(server, new_page):
    page = new_page(f"{server.root}prepare")
    choose_file(page, "Open a file", "bridge.yaml", BRIDGE.encode())
    in_editor(page).locator(".side.enemies .entry .opener").first.click()
    sheet = page.locator(".sheet-form")
    click(sheet, "Special abilities")
    click(sheet, "giant")
    click(sheet, "Add: One of your own")
    trait = sheet.locator(".item.boxed", has_text="Triggers")
    fill(trait, {"Name": "thorns"})
    click(trait, "Add: Trigger")
    fill(trait, {"When": "it is struck in melee", "Kind": "damage", "Points": "2"})
    click(sheet, "Magic")
    click(sheet, "Add: Spell")
    spell = sheet.locator(".item.boxed", has_text="Base cost")
    fill(spell, {"Name": "Drain", "School": "innate", "Base cost": "3", "Range (m)": "10"})
    steps = [{"Kind": "damage", "Key": "10"}, {"Kind": "heal", "Points": "half dealt", "On whom": "self"}]
    for number, values in enumerate(steps):
        click(spell, "Add: Step")
        fill(spell.locator(".item.boxed").nth(number), values)
    click(spell, "Add: Step")
    fill(spell.locator(".item.boxed").nth(2), {"Kind": "effect"})
    click(spell, "Add: Effect")
    click(spell, "silenced")
    expect(spell.get_by_role("button", name="silenced")).to_have_attribute("aria-pressed", "true")
    expect(sheet.get_by_role("alert")).to_have_count(0)

    written = """
    traits: [giant, {name: thorns, triggers: {when: struck, kind: damage, points: 2}}]
    spells:
      - name: Drain
        school: innate
        cost: 3
        range: 10
        do: [{kind: damage, key: 10}, {kind: heal, points: half-dealt, to: self}, {kind: effect}]
        effect: {conditions: silenced}
"""
    meant = gunbai.loads(BRIDGE.rstrip() + written).opening.combatant(2).sheet
    page.reload()
    connected(page)
    saved = encounter_file(page)
    sheet = gunbai.loads(saved).opening.combatant(2).sheet
    assert (sheet.traits, sheet.abilities, sheet.spells) == (meant.traits, meant.abilities, meant.spells)
    choose_file(visit(page, f"{server.root}prepare"), "Open a file", "again.yaml", saved.encode())
    assert encounter_file(in_editor(page)) == saved
