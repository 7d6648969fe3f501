from dataclasses import dataclass

import pytest
from playwright.sync_api import Page

import gunbai
from gunbai.table import Store, Table
from tests.web.served import CHROMIUM, Server, chromium, patient, visit


@pytest.fixture(scope="package")
def browser():
    if CHROMIUM is None:
        pytest.skip("the pages are not tested: Chromium is not on the PATH")
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--public-url", "https://table.example.org") as running:
        yield running


@pytest.fixture
def store(server):
    """The server's games, as another process sees them. No test leaves its library to the next."""
    with Store(server.data) as opened:
        yield opened
        with opened.database.transaction() as sql:
            sql.execute("DELETE FROM library")


@pytest.fixture
def new_page(browser, server, store):
    """Opens a link in a browser of its own. No page may have an error, or ask anything of another host."""
    contexts, faults, errors_before = [], [], server.errors

    def note_outside(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def open_link(link, **options):
        contexts.append(browser.new_context(**options))
        page = patient(contexts[-1].new_page())
        page.on("pageerror", faults.append)
        page.on("request", note_outside)
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        return visit(page, link) if link else page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []
    assert server.errors == errors_before


@dataclass
class Game:
    table: Table
    page: Page
    players_link: str

    def life(self, name):
        return next(card.figure.life.value for card in self.table.view().cards if card.name == name)

    def card(self, name):
        return self.page.locator(".roster .combatant").filter(has=self.page.get_by_text(name, exact=True))


@pytest.fixture
def play(server, store, new_page):
    """Starts an encounter's text as a game, and opens the GM's screen at its first decision."""

    def start(text, *, begun=True, **options):
        table = store.start(gunbai.loads(text), seed=1)
        if begun:
            table.proceed(table.revision)
        page = new_page(f"{server.root}play/{table.id}", **options)
        return Game(table, page, f"{server.origin}/players/{table.players_secret}/")

    return start
