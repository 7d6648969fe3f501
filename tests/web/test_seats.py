"""Players who take their own turns."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.sword_world.scene import character, monster
from tests.web.encounters import ARCHMAGE, BRIDGE
from tests.web.phones import FIGHTS, PHONE, fight_file, play_a_fight, take_seat
from tests.web.served import Server, press, step, visit


@pytest.mark.parametrize("game", FIGHTS)
def test_a_gm_and_four_phones_play_a_whole_fight(browser, new_page, tmp_path, game):
    with Server(tmp_path, fight_file(tmp_path, game)) as server:
        play_a_fight(server, new_page(server.gm), browser)


@pytest.fixture
def sit(play, new_page):
    def start(text, name):
        game = play(text)
        phone = new_page(game.players_link, **PHONE)
        take_seat(game.page, phone, name)
        return game, game.page, phone

    return start


def test_a_player_aims_on_the_map_expands_a_spell_and_is_told_what_is_too_much(sit):
    game, _gm, phone = sit(ARCHMAGE, "Mira")
    go, forecast = phone.locator(".go"), phone.locator(".forecast")
    phone.get_by_label("Find a spell").fill("energy bolt")
    found = phone.locator(".spell-book button.offer")
    expect(found).to_have_count(1)  # until then, a row may become another spell's under the finger
    found.tap()
    expect(go).to_contain_text("Energy Bolt")
    expect(forecast).to_contain_text("Odds unknown")
    phone.locator(".piece.enemies").nth(1).tap()
    expect(go).to_contain_text(re.compile("Energy Bolt on .*2"))

    phone.get_by_role("button", name="Expand Energy Bolt").tap()
    phone.locator(".piece.enemies").first.tap()
    expect(go).to_contain_text("number of targets ×2")
    more = phone.get_by_role("button", name="casting total +: more")
    for _press in range(11):
        more.tap()
    expect(forecast.get_by_role("alert")).to_be_visible()
    expect(go).to_be_disabled()
    for _press in range(10):
        phone.get_by_role("button", name="casting total +: less").tap()
    expect(go).to_contain_text("casting total +1)")
    go.tap()
    expect(game.card("Mira")).to_contain_text(
        "cast Energy Bolt on Ogre2, Ogre1 (number of targets ×2, casting total +1)"
    )

    phone.get_by_role("button", name="Change").tap()
    phone.get_by_role("button", name="Back to the list").tap()
    mira = phone.locator(".piece.party", has_text="Mira").bounding_box()
    phone.touchscreen.tap(mira["x"] - 15, mira["y"])
    expect(go).to_contain_text("move (to [")


def test_a_player_starts_on_a_foe_in_reach_and_is_reminded_of_it_when_cut_off(sit):
    def idler(name, x):
        return monster(name, unknown_name=name, agility=3, position=[x, 0], tactic=[{"do": "wait"}])

    far = [idler(f"Distant onlooker {letter}", 50 + 5 * place) for place, letter in enumerate("ABC")]
    foes = [*far, idler("Archer", 5), monster("Wolf", unknown_name="Wolf", agility=20, position=[0, 6])]
    party = [character(agility=6, life=90, position=[0, 0])]
    _game, gm, phone = sit(json.dumps({"game": "sword-world", "party": party, "enemies": foes}), "Ann")
    expect(phone.locator(".targets [aria-pressed=true]")).to_have_text("Archer")
    expect(phone.locator(".targets [aria-pressed=true]")).to_be_in_viewport(ratio=0.9)
    gm.get_by_role("button", name="Seats").click()
    press(gm, "Page rolls")
    phone.locator(".go").tap()
    expect(phone.locator(".question")).to_contain_text(re.compile("Switch to that foe.*Declared: .*Archer"))
    expect(phone.locator(".go")).to_contain_text("switch to Wolf")


def test_real_dice_a_reload_and_a_seat_taken_back(sit):
    game, gm, phone = sit(BRIDGE, "Ann")
    gm.get_by_role("button", name="Seats").click()
    press(gm, "Real dice")
    gm.keyboard.press("Escape")
    gm.locator(".targets").get_by_role("button", name="Bandit2").click()
    with step(gm):
        phone.locator(".go").tap()
    expect(gm.locator(".targets [aria-pressed=true]")).to_have_text("Bandit2")
    press(gm, "The rest by tactic")

    visit(phone, game.players_link)
    expect(phone.locator(".question")).to_have_text("Ann: hit roll")
    phone.locator(".dock input").fill("99")
    phone.keyboard.press("Enter")
    expect(phone.locator(".note")).to_contain_text("from 2 to 12")
    phone.locator(".keypad").get_by_role("button", name="9").tap()
    expect(gm.locator(".so-far")).to_contain_text("= 14 vs 13")
    phone.locator(".dock input").fill("K16 ダメージ KeyNo.16c[10] ＞ 2D:[6,5 1,2]=11,3 ＞ 7,1 ＞ 1回転 ＞ 8")
    phone.keyboard.press("Enter")
    expect(gm.locator(".log")).to_contain_text(re.compile(r"\[6,5\].*\[1,2\]"))

    gm.get_by_role("button", name="Seats").click()
    gm.get_by_role("button", name="Take back").click()
    expect(phone.locator(".dock")).to_contain_text("The GM has taken back your seat.")
    expect(phone.locator(".go")).to_have_count(0)


def test_a_player_with_two_characters_is_turned_to_whichever_is_asked(sit):
    _game, gm, phone = sit(BRIDGE, "Ann")
    phone.get_by_role("button", name="My sheet").tap()
    expect(phone.locator(".dock .numbers")).to_contain_text("18/18")
    phone.get_by_text("Play another character too").tap()
    phone.locator(".vacancies").get_by_role("button", name="Bea").tap()
    gm.get_by_role("button", name="Let in").click()
    phone.locator(".go", has_text="with Sword").tap()
    expect(phone.locator(".own .name")).to_have_text("Bea")
    phone.locator(".go", has_text="with Staff").tap()
    expect(phone.locator(".question")).to_have_text("Ann: hit roll")
    press(gm, "Undo")
    expect(phone.locator(".note")).to_have_text("Your declaration no longer stands. Choose again.")
    expect(phone.locator(".go")).to_contain_text("with Staff")


def test_secret_steps_send_a_seated_player_nothing(play, new_page):
    game = play(BRIDGE.replace("count: 2", "count: 2\n    identified: true"))
    gm, phone, received = game.page, new_page(None, **PHONE), []
    phone.on("websocket", lambda socket: socket.on("framereceived", received.append))
    take_seat(gm, visit(phone, game.players_link), "Ann")
    expect(phone.locator(".forecast")).to_contain_text("Hits 42%")
    phone.locator(".targets").get_by_role("button", name="Bandit2").tap()
    expect(phone.locator(".go")).to_contain_text("Bandit2")
    expect(phone.locator(".forecast")).to_contain_text("Hits 42%")
    received.clear()

    game.table.correct(game.table.revision, 3, game.table.entry(3) | {"evasion": 20})
    visit(gm, gm.url).get_by_role("button", name="Add a combatant").click()
    gm.get_by_role("checkbox", name="Hidden").click()
    press(gm, "Add")
    for command in ("S2D6", "2D6+1234"):
        assert not [frame for frame in received if '"update"' in frame]
        gm.get_by_label("Dice command").fill(command)
        press(gm, "Roll")
        phone.wait_for_timeout(400)
    expect(phone.locator(".log")).to_contain_text("1234")
    expect(phone.locator(".forecast")).to_contain_text("Hits 42%")
