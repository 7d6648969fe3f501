"""The GM's last word, the dice bar and the next fight."""

import pytest
from playwright.sync_api import expect

from gunbai.core.fight import Outcome
from gunbai.table.library import Library, Shelf
from tests.pasted import GOBLIN
from tests.web.encounters import BRIDGE, WOLVES
from tests.web.served import choose, press, step, visit


def drag_left(page, name):
    box = page.locator(".piece", has_text=name).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 200, y, steps=3)
    page.mouse.up()


def test_life_is_set_and_logged_and_undone_by_the_keyboard(play):
    game = play(BRIDGE)
    page = game.page
    game.card("Ann").click()
    life = page.get_by_role("dialog").get_by_role("textbox").first
    life.fill("many")
    life.press("Enter")
    expect(page.get_by_text("“many” is not understood.")).to_be_visible()
    life.fill("５")
    press(page, "Change")
    expect(page.locator(".ruling")).to_contain_text("18 → 5")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    with step(page):
        page.keyboard.press("Control+z")
    assert game.life("Ann") == 18


def test_a_signed_number_is_damage_or_healing_and_may_be_shared_as_one_step(play):
    game = play(BRIDGE)
    page = game.page
    game.card("Ann").click()
    life = page.get_by_role("textbox", name="life points")
    expect(life).to_be_focused()
    for typed, left in (("-6", 12), ("＋３", 15), ("+9", 18), ("=-2", -2), ("=10", 10)):
        with step(page):
            page.keyboard.type(typed + "\n")
        assert game.life("Ann") == left
        expect(life).to_have_value("")
        expect(game.card("Ann").get_by_text(f"{left}/18")).to_be_visible()
    page.get_by_text("The same for others").click()
    for name in ("Bea", "Bandit2"):
        page.get_by_role("checkbox", name=name).check()
    life.fill("-4")
    press(page, "Change")
    everyone = ("Ann", "Bea", "Bandit1", "Bandit2")
    assert [*map(game.life, everyone)] == [6, 10, 9, 5]
    expect(page.get_by_role("checkbox", name="Bea")).not_to_be_checked()
    page.keyboard.press("Escape")
    press(page, "Undo")
    assert [*map(game.life, everyone)] == [10, 14, 9, 9]


def test_quick_clicks_on_undo_and_redo_each_count(play):
    game = play(BRIDGE)
    page = game.page
    for life in (17, 16, 15, 14):
        game.table.set_points(game.table.revision, 0, life=life)
    visit(page, page.url)
    page.get_by_role("button", name="Undo").click(click_count=3)
    expect(game.card("Ann")).to_contain_text("17/18")
    page.get_by_role("button", name="Redo").click(click_count=2)
    expect(game.card("Ann")).to_contain_text("15/18")


def test_the_keyboard_is_kept_when_a_form_closes_and_when_the_fight_ends(play):
    game = play(BRIDGE)
    page = game.page
    game.card("Bandit1").click()
    page.get_by_role("button", name="Give a modifier").click()
    press(page, "Apply", page.get_by_role("dialog", name="Give a modifier"))
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(game.card("Bandit1")).to_be_focused()
    page.locator(".button.composed").first.click()
    press(page, "Declare")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".prompt :focus")).to_have_count(1)
    while not page.locator(".ending").count():
        press(page, "The rest by tactic")
    expect(page.get_by_role("button", name="Next fight")).to_be_focused()


def test_a_condition_is_added_with_its_time_and_ended(play):
    game = play(BRIDGE)
    page = game.page
    game.card("Bandit1").click()
    page.get_by_role("button", name="Add a condition").click()
    choose(page, "Condition", "blind")
    page.get_by_label("Rounds").fill("0")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_role("alert").filter(has_text="from 1 to")).to_be_visible()
    page.get_by_label("Rounds").fill("3")
    press(page, "Apply")
    expect(game.card("Bandit1").locator(".condition")).to_contain_text(["blind · 3"])
    press(page, "End blind")
    expect(game.card("Bandit1").locator(".condition")).to_have_count(0)


def test_a_monster_is_added_then_corrected_then_removed(play):
    game = play(BRIDGE)
    page = game.page
    page.get_by_role("button", name="Add a combatant").click()
    monster = game.table.game.monsters()[0].name
    press(page, "Add")
    game.card(monster).click()
    page.get_by_role("button", name="Correct the sheet").click()
    life = page.locator("#at-party-0-life")
    life.fill("many")
    page.get_by_role("button", name="Correct", exact=True).click()
    expect(page.get_by_role("alert").filter(has_text="many")).to_be_visible()
    life.fill("77")
    press(page, "Correct")
    expect(game.card(monster)).to_contain_text("/77")
    press(page, "Remove")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(game.card(monster)).to_have_count(0)


def test_a_dragged_foe_is_put_there_and_a_dragged_decider_may_withdraw(play):
    game = play(BRIDGE)
    with step(game.page):
        drag_left(game.page, "Bandit2")
    ann, _bea, _one, dragged = game.table.view().field.pieces
    assert dragged.x < ann.x - 2
    drag_left(game.page, "Ann")
    with step(game.page):
        game.page.get_by_role("dialog").get_by_role("button", name="withdraw").click()
    expect(game.card("Ann")).to_contain_text("withdraw")


def test_anyone_is_put_in_another_band(play):
    game = play(WOLVES)
    game.card("ウルフ2").click()
    with step(game.page):
        game.page.get_by_role("dialog").locator(".segments").first.get_by_role("button").last.click()
    expect(game.page.locator(".band").last).to_contain_text("ウルフ2")


def test_the_dice_bar_rolls_into_the_log_and_explains_a_bad_command(play):
    page = play(BRIDGE).page
    page.keyboard.press("/")
    expect(page.get_by_label("Dice command")).to_be_focused()
    with step(page):
        page.keyboard.type("2D1+3>=5\n")
    expect(page.locator(".line")).to_contain_text(["2[1,1]+3"])
    page.keyboard.type("hello\n")
    expect(page.locator(".notice")).to_be_visible()


@pytest.mark.parametrize(("text", "hero"), [(BRIDGE, "Ann"), (WOLVES, "オズ")], ids=["sw", "wg"])
def test_the_next_fight_starts_with_the_partys_wounds(play, text, hero):
    game = play(text)
    page, table = game.page, game.table
    table.set_points(table.revision, next(c.who for c in table.view().cards if c.name == hero), life=3)
    page.reload()
    page.get_by_role("button", name="This game").click()
    press(page, "The party wins")
    page.get_by_role("button", name="Next fight").click()
    with step(page):
        page.locator(".tile:not(.own)").first.click()
    expect(page.get_by_role("button", name="Begin the fight")).to_be_visible()
    assert game.life(hero) == 3


def test_the_fallen_are_offered_first_aid_when_the_fight_is_over(play):
    game = play(BRIDGE)
    page, table = game.page, game.table
    table.set_points(table.revision, 0, life=-2)
    table.end_fight(table.revision, Outcome.PARTY)
    page.reload()
    page.locator(".prompt").get_by_role("button", name="Ann").click()
    press(page, "First aid (30 minutes)")
    assert game.life("Ann") == 1


def test_the_library_gives_a_reinforcement_and_a_next_fight_that_has_no_party_of_its_own(play, store):
    game, library = play(BRIDGE), Library(store.database)
    page = game.page
    chief = game.table.entry(2) | {"name": "Chief"}
    lair = {"game": "sword-world", "title": "The lair", "party": [], "enemies": [chief]}
    library.keep(Shelf.COMBATANTS, "sword-world", "Chief", chief)
    library.keep(Shelf.ENCOUNTERS, "sword-world", "lair", {"encounter": lair, "notes": ""})
    page.get_by_role("button", name="Add a combatant").click()
    press(page, "Add")
    expect(game.card("Chief")).to_be_visible()
    page.get_by_role("button", name="This game").click()
    press(page, "The party wins")
    page.get_by_role("button", name="Next fight").click()
    with step(page):
        page.get_by_role("button", name="The lair").click()
    assert {card.name for card in game.table.view().cards} == {"Ann", "Bea", "Chief"}


def test_a_paste_of_several_combatants_is_one_undo(play):
    game = play(BRIDGE)
    numbers = """モンスター・レベル=2 知名度=9 敏捷度=9 移動速度=9
        攻撃点=爪:9 打撃点=7 回避点=9 防御点=4
        生命点/抵抗値=21/10 精神点/抵抗値=8/9"""
    game.page.get_by_role("button", name="Add a combatant").click()
    game.page.get_by_label("Or paste a stat block").fill(f"沼の主\n{numbers}\n\n森の主\n{numbers}")
    press(game.page, "Add")
    assert len(game.table.view().cards) == 6
    game.table.undo(game.table.revision)
    assert len(game.table.view().cards) == 4


def test_a_paste_says_what_it_left_out(play):
    page = play(BRIDGE).page
    page.get_by_role("button", name="Add a combatant").click()
    page.get_by_label("Or paste a stat block").fill(GOBLIN.replace("特になし", "石化の視線"))
    press(page, "Add")
    page.get_by_text("played, add: the target number").wait_for()


def test_an_answer_typed_in_a_field_that_is_then_hidden_does_not_hold_up_the_form(play):
    game = play(BRIDGE)
    page = game.page
    game.card("Bandit1").click()
    page.get_by_role("button", name="Add a condition").click()
    choose(page, "Condition", "bound")
    page.get_by_label("Target number").fill("15")
    choose(page, "Condition", "blind")
    expect(page.get_by_label("Target number")).to_be_hidden()
    press(page, "Apply")
    expect(game.card("Bandit1").locator(".condition")).to_contain_text(["blind"])


@pytest.mark.parametrize(
    ("text", "name", "label"), [(BRIDGE, "Ann", "Current life"), (WOLVES, "ウルフ2", "Current durability")]
)
def test_a_correction_sets_the_present_life(play, text, name, label):
    game = play(text)
    game.card(name).click()
    game.page.get_by_role("button", name="Correct the sheet").click()
    sheet = game.page.locator(".correcting")
    life = sheet.get_by_label(label)
    expect(life).to_have_attribute("placeholder", "unchanged")
    sheet.get_by_text("At the start of the fight").click()
    expect(sheet.locator(".fold.open .fields")).not_to_contain_text(label)
    life.fill("3")
    life.blur()
    press(game.page, "Correct")
    assert game.life(name) == 3


def test_a_monster_to_add_is_found_by_kind_level_or_name(play, store):
    game = play(BRIDGE)
    page, picks = game.page, game.page.locator(".q-dialog .pick strong")
    Library(store.database).keep(
        Shelf.COMBATANTS, "sword-world", "Old Tom", {"monster": "ゾンビ", "name": "Tom"}
    )
    page.get_by_role("button", name="Add a combatant").click()
    page.get_by_role("searchbox").fill("undead 99")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("alert").filter(has_text="Pick a monster")).to_be_visible()
    page.get_by_role("searchbox").fill("undead 1")
    expect(picks).to_have_text(["Old Tom", "skeleton", "zombie"])
    picks.last.click()
    press(page, "Add")
    expect(game.card("zombie")).to_be_visible()

    expect(picks).to_have_count(0)
    page.get_by_role("button", name="Add a combatant").click()
    page.get_by_role("searchbox").fill("vampire")  # the bat and the lesser one come before it
    page.get_by_role("searchbox").press("Enter")
    expect(game.card("vampire")).to_be_visible()
    assert len(game.table.view().cards) == 6
