"""A level 10 caster on the GM's screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.encounters import ARCHMAGE
from tests.web.served import press


@pytest.fixture
def game(play):
    return play(ARCHMAGE)


def find(game, typed):
    game.page.get_by_label("Find a spell").fill(typed)
    return game.page.get_by_role("region", name="Spells")


def test_one_school_is_shown_at_a_time_from_the_highest_level_down(game):
    book = find(game, "")
    expect(book.get_by_role("heading", name=re.compile("^Level")).first).to_have_text("10")
    expect(book.get_by_role("button", name=re.compile("^Firestorm"))).to_have_count(0)
    book.get_by_role("button", name="Spirit", exact=True).click()
    expect(book.get_by_role("button", name=re.compile("^Firestorm"))).to_contain_text("allies 2")
    expect(book.locator(".refused", has_text="Freeze")).to_contain_text("ice")


def test_a_spell_is_found_by_either_name_and_shows_its_cost_and_odds(game):
    book = find(game, "ふぁいあぼーる")
    expect(book.locator(".offer")).to_have_count(1)
    expect(book.locator(".offer .cost")).to_have_text("2")  # 20 over level 10
    expect(book.locator(".offer")).to_contain_text("58%")
    press(game.page, re.compile("^Fireball"), book)
    expect(game.card("Mira")).to_contain_text("cast Fireball on Ogre1")
    while game.table.view().round == 1:  # Ann may be cut off, and asked again
        press(game.page, re.compile("by tactic", re.IGNORECASE))
    expect(book.locator(".spell", has_text="Fireball")).to_have_count(2)  # among the recent too


def test_a_spell_for_a_friend_asks_for_its_form_and_its_target(game):
    book = find(game, "")
    book.get_by_role("button", name=re.compile("^Physical Enchant")).click()
    book.get_by_role("button", name=re.compile(r"^strength \+")).click()
    press(game.page, re.compile("^Ann"), book)
    expect(game.card("Mira")).to_contain_text("cast Physical Enchant (strength +) on Ann")


def test_a_spell_is_expanded_from_its_row_in_the_ways_that_it_can_be(game):
    book = find(game, "energy bolt")
    expect(book.locator(".offer")).to_have_count(1)
    book.get_by_role("button", name="Expand Energy Bolt").click()
    dialog = game.page.get_by_role("dialog")
    dialog.get_by_label("certainty of damage ×").fill("3")
    expect(dialog.get_by_label("area ×")).to_be_hidden()
    expect(dialog.get_by_role("status")).to_contain_text("costs 3 mind")
    press(game.page, "Declare")
    expect(game.card("Mira")).to_contain_text("Energy Bolt on Ogre1 (certainty of damage ×3)")


def test_a_spell_that_is_paid_for_by_the_point_asks_how_many(game):
    book = find(game, "transfer")
    book.get_by_role("button", name=re.compile("^Ann")).click()
    game.page.get_by_label("Mind points to give or spend").fill("5")
    press(game.page, "Declare")
    expect(game.card("Mira")).to_contain_text("Transfer Mental Power on Ann (×5)")
