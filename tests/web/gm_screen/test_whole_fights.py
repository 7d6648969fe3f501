"""A fight in each game, from the command line to its end, with undo, a kill and the players watching."""

import pytest
from playwright.sync_api import expect

from tests.web.encounters import BRIDGE, WOLVES
from tests.web.served import Server, press, step

MOST_STEPS = 300


def shown(page):
    return [
        page.locator(part).all_text_contents() for part in (".roster .combatant", ".line", ".prompt header")
    ]


def make_a_step(page):
    """Enter takes the marked action."""
    with step(page):
        page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("text", "lang", "undo", "redo", "hero"),
    [(BRIDGE, "en", "Undo", "Redo", "Ann"), (WOLVES, "ja", "元に戻す", "やり直す", "オズ")],
    ids=["sword-world", "wizards-garden"],
)
def test_a_fight_is_played_to_its_end_across_a_kill(new_page, tmp_path, text, lang, undo, redo, hero):
    file = tmp_path / "fight.yaml"
    file.write_text(text, encoding="utf-8")
    with Server(tmp_path, file, lang=lang) as server:
        links = (server.gm, server.players)
        gm = new_page(server.gm)
        players = new_page(server.players, viewport={"width": 390, "height": 800})
        history = [shown(gm)]
        for _ in range(3):
            make_a_step(gm)
            history.append(shown(gm))
        assert history[3] != history[2] != history[1]
        press(gm, undo)
        assert shown(gm) == history[2]

        with gm.expect_event("load"):  # the open page finds the server again by itself
            server.kill()
            server.start()
        assert (server.gm, server.players) == links
        expect(gm.locator(".roster")).to_be_visible()
        assert shown(gm) == history[2]
        press(gm, undo)
        assert shown(gm) == history[1]
        press(gm, redo)
        press(gm, redo)
        assert shown(gm) == history[3]

        gm.locator("[data-focus]").focus()
        for _ in range(MOST_STEPS):
            if gm.locator(".ending").count():
                break
            make_a_step(gm)
        expect(players.locator(".call")).to_have_text(gm.locator(".ending").inner_text())
        expect(players.locator(".log")).to_contain_text(hero)
        assert players.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert "Traceback" not in server.errors
