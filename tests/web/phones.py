"""A GM and four phones play a whole fight, through whatever lies between the phones and the server."""

import json
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.sword_world.scene import character, monster
from tests.table.sitting import BEAST, WIZARD
from tests.web.served import connected, patient, press, revision

PHONE = {"viewport": {"width": 390, "height": 720}, "is_mobile": True, "has_touch": True}
NAMES = ["Ann", "Bea", "Cal", "Dan"]

FIGHTER = character(life=90, agility=18, strength=16, skills={"fighter": 5})
MAGE = WIZARD | {"durability": 90, "band": "near"}
FIGHTS = {
    "sword-world": {
        "distance": 0,
        "party": [FIGHTER | {"name": name} for name in NAMES],
        "enemies": [monster(unknown_name="Stranger", life=55)],
    },
    "wizards-garden": {
        "party": [MAGE | {"name": name} for name in NAMES],
        "enemies": [BEAST | {"unknown_name": "Stranger", "durability": 26, "evasion": 0}],
    },
}

# One tap is two events, as from a finger that bounces or a message that is sent twice. Each question's
# button is a new element, so the number of those tapped is the number of steps that there should be.
# It picks only once a second, or a slow server would find the socket over its limit of messages.
THUMB = """() => {
    const tapped = new WeakSet();
    let picked = 0;
    window.taps = 0;
    window.tap = () => {
        const go = document.querySelector(".go");
        if (!go || tapped.has(go)) return;
        if (go.disabled) {
            if (Date.now() - picked < 1000) return;
            picked = Date.now();
            return document.querySelector(".choices :is(button.offer, .list .button)").click();
        }
        tapped.add(go);
        window.taps += 1;
        go.click();
        go.click();
    };
}"""


def fight_file(folder, game):
    """An encounter of about two rounds, for `Server` to open."""
    file = folder / "fight.yaml"
    file.write_text(json.dumps({"game": game, "tactic": "basic", **FIGHTS[game]}), encoding="utf-8")
    return file


def take_seat(gm, phone, name):
    phone.get_by_role("button", name="Play a character").tap()
    phone.get_by_label("Your name, for the GM").fill(f"{name}'s player")
    phone.locator(".vacancies").get_by_role("button", name=name).tap()
    gm.locator(".requests .card", has_text=f"{name}'s player").get_by_role("button", name="Let in").click()
    expect(phone.locator(".own .name")).to_have_text(name)


def pick_something(phone):
    expect(phone.locator(".choices")).to_be_visible()
    if phone.locator(".go").is_disabled():
        phone.locator(".choices :is(button.offer, .list .button)").first.tap()
    expect(phone.locator(".go")).to_be_enabled()


def tap_at_once(phones):
    for phone in phones:
        pick_something(phone)
        phone.evaluate(THUMB)
    instant = time.time() * 1000 + 300
    for phone in phones:
        phone.evaluate("instant => { setTimeout(tap, instant - Date.now()) }", instant)


def waited_for(gm):
    return gm.locator(".prompt .awaited strong")


def play_a_fight(server, gm, browser, base=None, **options):
    """`gm` is the GM's page, in English, on a `server` that has just opened a `fight_file`.

    The phones are contexts of `browser` with these `options`, and reach the server at the origin `base`.
    """
    link = (base or server.origin) + urlsplit(server.players).path
    contexts = [browser.new_context(**PHONE | options) for _name in NAMES]
    try:
        phones, faults = [patient(context.new_page()) for context in contexts], []
        for phone in phones:
            phone.on("pageerror", faults.append)
            phone.goto(link, wait_until="commit")
        for phone, name in zip(phones, NAMES, strict=True):
            connected(phone)
            take_seat(gm, phone, name)
        press(gm, "Begin the fight")
        _declare_through_mishaps(server, gm, phones)
        _play_to_the_end(gm, phones)
        assert faults == []
        assert "Traceback" not in server.errors
    finally:
        for context in contexts:
            context.close()


def _declare_through_mishaps(server, gm, phones):
    ann, bea, cal, dan = phones
    expect(waited_for(gm)).to_have_text(NAMES)

    before = int(revision(gm))
    tap_at_once([cal, bea, ann])
    expect(waited_for(gm)).to_have_text(["Dan"])
    expect(ann.locator(".others")).to_have_text("Waiting for Dan")
    assert int(revision(gm)) == before + 3
    assert not any(phone.locator(".note").count() for phone in phones)

    bea.get_by_role("button", name="Change").tap()
    expect(waited_for(gm)).to_have_text(["Bea", "Dan"])

    # Dan's phone loses the network, the GM acts for him, and he comes back to that.
    dan.context.set_offline(True)
    dan.evaluate("window.socket.io.engine.close()")
    away = gm.locator(".awaited", has_text="Dan's player is not connected")
    press(gm, "By tactic", within=away)  # if its farewell is lost too, after an unanswered ping
    dan.context.set_offline(False)
    expect(dan.locator(".settled")).to_be_visible()
    press(gm, "Undo")
    expect(dan.locator(".choices")).to_be_visible()

    declared = ann.locator(".settled").inner_text()
    for page in (gm, *phones):
        page.evaluate("window.isFromBefore = true")
    server.kill()
    server.start()
    for page in (gm, *phones):  # each finds the server again by itself
        page.wait_for_function("!window.isFromBefore && window.did_handshake")
    expect(waited_for(gm)).to_have_text(["Bea", "Dan"])
    expect(gm.locator(".roster .presence.here")).to_have_count(len(NAMES))
    assert ann.locator(".settled").inner_text() == declared


def _play_to_the_end(gm, phones):
    """Everyone taps as soon as they are asked, and the GM does nothing."""
    before = int(revision(gm))
    for phone in phones:
        phone.evaluate(THUMB)
        phone.evaluate("() => { setInterval(tap, 40) }")
    expect(gm.locator(".ending")).to_have_text("The party wins.")
    for phone in phones:
        expect(phone.locator(".others")).to_have_text("The party wins.")
        expect(phone.locator(".log")).to_contain_text("Stranger")
        assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert int(revision(gm)) - before == sum(phone.evaluate("window.taps") for phone in phones)
