"""Deciding and rolling on the GM's screen."""

import re

from playwright.sync_api import expect

from tests.web.encounters import BRIDGE, WOLVES
from tests.web.served import choose, press, step, visit


def test_a_plain_attack_on_any_foe_takes_two_clicks_and_shows_its_odds(play):
    game = play(BRIDGE)
    page = game.page
    page.get_by_role("group", name="Target").get_by_role("button", name="Bandit2").click()
    expect(page.locator(".piece.target")).to_contain_text("Bandit2")
    attack = page.locator(".offer.usual")
    expect(attack).to_contain_text("42%")  # 8 or more on 2D is 15 in 36
    with step(page):
        attack.click()
    expect(game.card("Ann")).to_contain_text("attack Bandit2")


def test_an_unavailable_action_says_why(play):
    page = play(BRIDGE).page
    page.get_by_text("Not possible now").click()
    expect(page.locator(".refused", has_text="charge")).to_contain_text("needs a spear")


def test_a_side_declares_in_any_order_and_can_repeat_it(play):
    page = play(BRIDGE.replace("life: 9", "life: 99")).page
    page.get_by_role("group", name="Who declares").get_by_role("button", name="Bea").click()
    expect(page.locator(".roster .deciding")).to_contain_text("Bea")
    press(page, re.compile("^defend"))
    press(page, re.compile("aiming at the leg"))
    press(page, "All as last round")
    expect(page.locator(".line", has_text=re.compile("^Ann.*aiming at the leg"))).to_have_count(2)
    expect(page.locator(".round-number")).to_have_text("Round 3")


def test_a_double_click_makes_one_step(play):
    game = play(BRIDGE)
    before = game.table.revision
    with step(game.page):
        game.page.locator(".offer.usual").dblclick(delay=150)
    game.page.get_by_role("button", name="Players' link").click()  # answered only after the clicks were
    expect(game.page.get_by_role("dialog")).to_be_visible()
    assert game.table.revision == before + 1


def test_a_page_that_is_out_of_date_makes_no_step_and_catches_up(play):
    game = play(BRIDGE)
    game.table.follow_tactics(game.table.revision)
    before = game.table.revision
    press(game.page, "The rest by tactic")
    expect(game.page.get_by_text("The game has moved on")).to_be_visible()
    assert game.table.revision == before


def test_a_second_tab_follows_the_first(play):
    game = play(BRIDGE)
    other = visit(game.page.context.new_page(), game.page.url)
    with step(other):
        press(game.page, "The rest by tactic")
    expect(other.locator(".round-number")).to_have_text("Round 2")


def test_real_dice_are_asked_for_one_roll_at_a_time(play):
    game = play(BRIDGE, begun=False)
    page = game.page
    press(page, "Real dice", page.get_by_role("region", name="Party"))
    press(page, "Begin the fight")
    press(page, "The rest by tactic")
    expect(page.locator(".prompt h2")).to_contain_text("Ann")
    page.keyboard.type("13\n")
    expect(page.get_by_text("Type the sum, from 2 to 12")).to_be_visible()
    with step(page):
        page.keyboard.type("８\n")
    expect(page.locator(".so-far")).to_contain_text("13 vs 13: hit")
    with step(page):
        page.keyboard.press("Control+z")  # although the box for the next roll has the keyboard
    press(page, "8")
    press(page, "7")
    assert game.life("Bandit1") == 9 - (4 + 5 - 2)  # key 16 gives 4 on a 7


def test_a_spell_is_expanded_in_a_form_that_says_what_is_wrong(play):
    game = play(BRIDGE)
    page = game.page
    press(page, re.compile("^defend"))
    page.get_by_role("button", name="Spell with expansions").click()
    page.get_by_label("certainty of damage").fill("99")
    expect(page.get_by_label("Mind points to give or spend")).to_be_hidden()
    expect(page.locator(".preview .problem")).to_be_visible()
    page.get_by_label("certainty of damage").fill("2")
    expect(page.locator(".preview")).to_contain_text(re.compile(r"Energy Bolt on Bandit1.*×2.*\d%"))
    press(page, "Declare")
    expect(page.locator(".log")).to_contain_text("Energy Bolt")


def test_a_roll_can_be_typed_at_once_after_declaring_in_a_form(play):
    page = play(BRIDGE, begun=False).page
    press(page, "Real dice", page.get_by_role("region", name="Party"))
    press(page, "Begin the fight")
    press(page, re.compile("^defend"))
    page.get_by_role("button", name="Spell with expansions").click()
    press(page, "Declare")
    expect(page.get_by_label("2D6: from 2 to 12")).to_be_focused()
    page.get_by_role("button", name="Undo").focus()
    page.keyboard.type("11")
    expect(page.get_by_label("2D6: from 2 to 12")).to_have_value("11")


def test_a_wizard_improvises_a_spell(play):
    page = play(WOLVES).page
    press(page, "The rest by tactic")
    page.get_by_role("button", name="Improvise a spell").click()
    page.get_by_label("Name", exact=True).fill("Sparks")
    expect(page.get_by_text("What a curse lowers")).to_be_hidden()
    choose(page, "Effect", "curse")
    expect(page.get_by_text("What a curse lowers")).to_be_visible()
    choose(page, "Technique", "create")
    press(page, "Declare")
    press(page, "The rest by tactic")
    expect(page.locator(".log")).to_contain_text("Sparks")


def test_the_gm_can_end_a_fight_as_an_escape(play):
    page = play(BRIDGE).page
    page.get_by_role("button", name="This game").click()
    press(page, "The party escapes")
    expect(page.locator(".prompt")).to_contain_text("The party escapes.")
