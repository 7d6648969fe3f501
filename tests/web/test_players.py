"""What reaches the players, and what users' text can do to a page."""

import re

from playwright.sync_api import expect

import gunbai
from tests.web.encounters import BRIDGE
from tests.web.served import press, step, visit

MARKUP = "<img src=x onerror=boom()>{{boom()}}</text>"


def roll(page, command):
    page.get_by_label("Dice command").fill(command)
    press(page, "Roll")


def test_nothing_that_the_characters_do_not_know_is_sent_to_their_browser(play, new_page):
    game = play(BRIDGE.replace("life: 9", "life: 7654"))
    gm, players, received = game.page, new_page(None), []
    players.on("websocket", lambda socket: socket.on("framereceived", received.append))
    first = players.goto(game.players_link).text()
    visit(players, game.players_link)

    gm.get_by_role("button", name="Add a combatant").click()
    gm.get_by_role("checkbox", name="Hidden").click()
    press(gm, "Add")
    roll(gm, "S2D6+4321")
    roll(gm, "2D6+1234")
    expect(players.locator(".log")).to_contain_text("1234")
    assert len([frame for frame in received if '"update"' in frame]) == 1  # secret steps send nothing at all
    press(gm, "The rest by tactic")
    expect(players.locator(".round-number")).to_have_text("Round 2")

    everything = re.sub(r"[-\w]{20,}", "", first + "".join(received))  # without the random identifiers
    assert "Stranger1" in everything
    for secret in ("Bandit", "7654", "4321", game.table.game.monsters()[0].name):
        assert secret in gm.content()
        assert secret not in everything


def test_a_round_is_copied_as_the_players_know_it(play):
    page = play(BRIDGE, permissions=["clipboard-read", "clipboard-write"]).page
    press(page, "The rest by tactic")
    page.get_by_role("button", name="Copy this round").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Round 1\nAnn: attack Stranger1")
    assert "Bandit" not in copied


def test_the_players_link_is_at_the_public_url_with_a_qr_code(play):
    game = play(BRIDGE)
    game.page.get_by_role("button", name="Players' link").click()
    link = f"https://table.example.org/players/{game.table.players_secret}/"
    expect(game.page.get_by_role("textbox", name="Players' link")).to_have_value(link)
    expect(game.page.locator(".qr")).not_to_have_js_property("naturalWidth", 0)


def test_names_stay_text_on_every_page_and_on_the_map(play, new_page, server):
    game = play(BRIDGE.replace("Ann", f'"{MARKUP}"').replace("The bridge", f'"</title>{MARKUP}"'))
    with step(game.page):
        game.page.locator(".halves button").last.click()
    game.card(MARKUP).click()
    expect(game.page.get_by_role("dialog").locator("h2")).to_have_text(MARKUP)
    players, home = new_page(game.players_link), new_page(server.root)
    for page in (game.page, players):
        expect(page.locator(".piece title", has_text=MARKUP)).to_have_count(1)
    for page in (game.page, players, home):
        expect(page.get_by_role("main")).to_contain_text(MARKUP)
        expect(page.locator("img[src=x]")).to_have_count(0)


def test_each_browser_keeps_its_own_language_and_theme(play, new_page):
    game = play(BRIDGE)
    players = new_page(game.players_link)
    players.get_by_role("button", name="Light or dark").click()
    players.get_by_role("button", name="日本語").click()
    expect(players.locator(".round-number")).to_have_text("第1ラウンド")
    expect(players.locator("body")).to_have_class(re.compile("body--dark"))
    game.page.get_by_role("button", name="Light or dark").click()
    press(game.page, "The rest by tactic")
    expect(game.page.locator("body")).to_have_class(re.compile("body--dark"))
    expect(players.locator(".round-number")).to_have_text("第2ラウンド")
    expect(game.page.locator(".round-number")).to_have_text("Round 2")


def test_names_are_not_cut_on_a_phone(play, new_page):
    phone = {"viewport": {"width": 360, "height": 740}}
    name = "エルフの精霊使いリュミエール"
    game = play(BRIDGE.replace("Ann", name), **phone)
    game.table.set_points(game.table.revision, 0, life=0)
    for page in (visit(game.page, game.page.url), new_page(game.players_link, **phone)):
        shown = page.locator(".combatant strong", has_text=name)
        assert shown.evaluate("one => one.scrollWidth <= one.clientWidth && one.clientWidth > 60")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_earlier_fights_log_is_read_and_downloaded_by_the_gm_and_the_players(play, new_page):
    game = play(BRIDGE)
    table = game.table
    table.set_points(table.revision, 2, life=8)
    table.follow_tactics(table.revision)
    table.next_fight(table.revision, gunbai.loads(BRIDGE.replace("The bridge", "The ford")))
    gm, players = visit(game.page, game.page.url), new_page(game.players_link)
    gm.get_by_text("Fight 1: The bridge").click()
    expect(gm.get_by_text("Ann: attack Bandit1")).to_be_visible()
    players.get_by_text("Fight 1", exact=True).click()
    expect(players.get_by_text("Ann: attack Stranger1")).to_be_in_viewport()

    with players.expect_download() as theirs:
        players.get_by_role("link", name="Download the log").click()
    gm.get_by_role("button", name="This game").click()
    with gm.expect_download() as ours:
        gm.get_by_role("button", name="With the GM's secrets").click()
    secret, plain = (one.value.path().read_text(encoding="utf-8") for one in (ours, theirs))
    assert "[Secret] GM: Bandit1’s life points: 9 → 8" in secret
    assert "Fight 2: The ford" in secret
    assert "Ann: attack Stranger1" in plain
    assert not re.search("Bandit|bridge|Secret", plain)


def test_a_corrected_foe_stays_as_the_players_learned_it_until_the_gm_tells_them(play, new_page):
    game = play(BRIDGE.replace("count: 2", "identified: true"))
    table, players = game.table, new_page(game.players_link)
    table.correct(table.revision, 2, table.entry(2) | {"life": 7654})
    gm = visit(game.page, game.page.url)
    roll(gm, "2D6+1234")
    expect(players.locator(".log")).to_contain_text("1234")
    expect(players.locator(".lore")).to_contain_text("9 / 8")
    game.card("Bandit").click()
    press(gm, "Let them know the corrected sheet")
    expect(players.locator(".lore")).to_contain_text("7654 / 8")
