from playwright.sync_api import expect

from tests.web.encounters import BRIDGE
from tests.web.served import connected, press, step


def test_advice_and_the_chance_of_winning_come_on_request(play):
    page = play(BRIDGE.replace("life: 9", "life: 1").replace("damage: 5", "damage: 0")).page
    page.get_by_role("button", name="Chance of winning").click()
    page.get_by_role("button", name="Advice").click()
    expect(page.locator(".chance")).to_contain_text("Party wins 100%")  # the foes can do no damage
    with step(page):
        page.locator(".advice .offer").first.click()
    expect(page.locator(".advice")).to_have_count(0)


def test_advice_in_a_fight_carried_on_against_nobody_says_why_there_is_none(play):
    game = play(BRIDGE)
    for foe in (2, 3):
        game.table.hide(game.table.revision, foe)
    game.page.reload()
    connected(game.page)
    press(game.page, "Carry on this fight")
    game.page.get_by_role("button", name="Advice").click()
    expect(game.page.locator(".advice")).to_contain_text("nobody left to fight")
    expect(game.page.get_by_role("button", name="Thinking")).to_have_count(0)


def test_a_charge_that_will_be_blocked_says_so_in_place_of_its_odds(play):
    ambushed = (
        BRIDGE.replace("distance: 0", "distance: 10")
        .replace(
            "{name: Sword, class: sword, strength: 16, hands: 1}]",
            "{name: long spear, strength: 10}]\n    position: [0, 0]",
        )
        .replace("    count: 2\n", "    position: [10, 0]\n    tactic: [{do: wait}]\n")
    ) + "  - {monster: Goblin, position: [0, 5], tactic: [{do: attack, target: Ann}]}\n"
    page = play(ambushed).page
    page.locator(".targets").get_by_role("button", name="Bandit").click()
    charge = page.locator("button.offer", has_text="charge")
    expect(charge.locator(".remark")).to_contain_text("engaged with Goblin")
    expect(charge).not_to_contain_text("%")
