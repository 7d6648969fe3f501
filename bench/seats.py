"""How long a player's tap takes to show on the GM's screen, with 20 pages open.

It is the part `seats` of `bench/speed.py`. It needs Chromium on the PATH. The fight is `bench.table`'s.
A tap is timed from when it is sent until the GM's page, in Chromium, has drawn its result, saving included.
The server does all its work for the other 19 pages. Only their drawing is left out, which phones do for
themselves: here each is a socket that reads what it is sent.
"""

import json
import re
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Page
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bench.table import PARTY, save_long_game
from gunbai.table import Store
from gunbai.table.seat_views import Rolls
from gunbai.web.players import PLAYER_COOKIE
from tests.web.by_hand import fetch
from tests.web.served import Server, chromium, press, revision, visit

PAGES = 20
ROUNDS = 10
PAUSE_MS = 1200  # as people would, so that every page has caught up

WATCH_FOR = """revision => {
    const shown = document.querySelector("[data-revision]");
    window.drawn = new Promise(resolve => {
        const watcher = new MutationObserver(() => {
            if (+shown.dataset.revision < revision) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        watcher.observe(shown, {attributeFilter: ["data-revision"]});
    });
}"""


class Phone:
    """A players' page that is never drawn. `tap` presses the button under the thumb."""

    def __init__(self, link: str, secret: str, closing: ExitStack) -> None:
        page = fetch(link, Cookie=f"{PLAYER_COOKIE}={secret}").text
        self._id = re.findall(r"client_id['\"]: ?['\"]([-0-9a-f]+)", page)[0]
        query = f"client_id={self._id}&tab_id={secret}&document_id={secret}&implicit_handshake=true"
        address = f"{link.replace('http', 'ws', 1)}_nicegui_ws/socket.io/?EIO=4&transport=websocket&{query}"
        self._socket = closing.enter_context(connect(address, proxy=None, max_size=None))
        self._socket.send("40")
        self._last_turn = ""
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with suppress(ConnectionClosed):
            for message in map(str, self._socket):
                if message == "2":
                    self._socket.send("3")
                elif " fresh" in message:
                    self._last_turn = message

    def tap(self) -> str:
        """The message to `send`."""
        updates = json.loads(self._last_turn.removeprefix("42"))[1]
        number, panel = next(one for one in updates.items() if " fresh" in json.dumps(one))
        drawing = panel["props"]["drawing"]
        button = next(one for one in _attributes(drawing["tree"]) if " fresh" in one.get("class", ""))
        act = {"drawing": drawing["number"], "handler": button["on-click"], "values": []}
        event = {"id": int(number), "client_id": self._id, "listener_id": panel["events"][0]["listener_id"]}
        return "42" + json.dumps(["event", event | {"args": [json.dumps(act)]}])

    def send(self, message: str) -> None:
        self._socket.send(message)


def _attributes(tree: list[Any]) -> Iterator[dict[str, Any]]:
    for node in tree:
        if not isinstance(node, str):
            yield node[1]
            yield from _attributes(node[2])


def timed(gm: Page, phones: list[Phone]) -> float:
    """Until the GM sees all their taps."""
    gm.wait_for_timeout(PAUSE_MS)
    gm.evaluate(WATCH_FOR, int(revision(gm)) + len(phones))
    taps = [phone.tap() for phone in phones]
    began = time.time() * 1000
    for phone, tap in zip(phones, taps, strict=True):
        phone.send(tap)
    return float(gm.evaluate("window.drawn") - began)


def finish_the_round(gm: Page) -> None:
    while gm.locator(".keypad").count():
        press(gm, "今回は自動で振る")


def seat_the_party(folder: Path) -> None:
    """Only the last rolls by a tap, since the foes go for the first."""
    with Store(folder) as store:
        table = store.table(1)
        for who, vacancy in enumerate(table.player("").view().vacancies):
            table.player(f"player-{who}").ask_for(vacancy.name)
            table.let_in(table.attendance().requests[0])
            table.set_rolls(table.revision, who, Rolls.BY_TAP if who == PARTY - 1 else Rolls.AT_ONCE)


def measure() -> dict[str, list[float]]:
    """Milliseconds for each tap, by its kind. The GM has one page, the party one each, and the rest watch."""
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        secret = save_long_game(folder)
        seat_the_party(folder)
        with Server(folder, lang="ja") as server, chromium() as browser, ExitStack() as closing:
            link = f"{server.origin}/players/{secret}/"
            *others, roller = [Phone(link, f"player-{number}", closing) for number in range(PAGES - 1)][
                :PARTY
            ]
            gm = visit(browser.new_page(viewport={"width": 1366, "height": 768}), f"{server.root}play/1")
            press(gm, "残り全員おまかせ")  # so that each phone is sent a turn
            finish_the_round(gm)
            for _round in range(ROUNDS):
                times["a player's declaration"].append(timed(gm, others[:1]))
                times["taking it back"].append(timed(gm, others[:1]))
                times[f"{len(others)} declarations at once"].append(timed(gm, others))
                times["the side's last declaration"].append(timed(gm, [roller]))
                times["a player's roll"].append(timed(gm, [roller]))
                finish_the_round(gm)
    return times
