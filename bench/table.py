"""How long a step takes to show in a real browser, with 30 combatants and 1,000 lines of log.

It is the part `web` of `bench/speed.py`. It needs Chromium on the PATH. A step is timed in the
page, from the click until the frame that shows its result has been drawn, so it includes saving to the disk.
"""

import tempfile
from pathlib import Path

import gunbai
from gunbai.table import Store
from tests.web.served import Server, chromium, visit

GOAL_MS = 100
LOG_LINES = 1000
PARTY, FOES = 6, 24
ROUNDS = 10
PAUSE_MS = 700  # as a person would, so that the odds have been filled in

TIMED_CLICK = """button => new Promise(resolve => {
    const began = performance.now();
    const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    const watcher = new MutationObserver(() => { watcher.disconnect(); drawn(); });
    watcher.observe(document.querySelector("[data-revision]"), {attributeFilter: ["data-revision"]});
    button.click();
})"""


def long_fight() -> gunbai.Encounter:
    """Everyone has so much life that nobody falls."""
    fighter = {
        "name": "戦士",
        "count": PARTY,
        "abilities": {
            "dexterity": 14,
            "agility": 14,
            "intelligence": 10,
            "strength": 16,
            "life": 999,
            "mind": 12,
        },
        "skills": {"fighter": 3},
        "weapons": [{"name": "ブロード・ソード", "class": "sword", "strength": 16, "hands": 1}],
    }
    foes = {"monster": "ゴブリン", "count": FOES, "life": 999}
    return gunbai.from_data(
        {"game": "sword-world", "distance": 0, "tactic": "basic", "party": [fighter], "enemies": [foes]}
    )


def save_long_game(folder: Path) -> str:
    """Returns the secret of its players' link."""
    with Store(folder) as store:
        table = store.start(long_fight(), seed=1)
        table.proceed(table.revision)
        while sum(len(one.lines) for one in table.view().log) < LOG_LINES:
            table.follow_tactics(table.revision)
        return table.players_secret


def measure() -> dict[str, list[float]]:
    """Milliseconds for each step, by its kind. A players' page is open as well."""
    times: dict[str, list[float]] = {"one declaration": [], "a whole round of 30 actions": [], "undo": []}
    with tempfile.TemporaryDirectory() as folder:
        secret = save_long_game(Path(folder))
        with Server(Path(folder), lang="ja") as server, chromium() as browser:
            visit(browser.new_page(), f"{server.origin}/players/{secret}/")
            page = visit(browser.new_page(viewport={"width": 1366, "height": 768}), f"{server.root}play/1")
            assert page.locator(".line").count() >= LOG_LINES
            buttons = [".offer.usual", ".halves button:last-child", "[aria-label=元に戻す]"]
            for _round in range(ROUNDS):
                for kind, button in [*zip(times, buttons, strict=True), (None, buttons[1])]:
                    page.wait_for_timeout(PAUSE_MS)
                    milliseconds = page.locator(button).first.evaluate(TIMED_CLICK)
                    if kind:
                        times[kind].append(milliseconds)
    return times
