"""A real `gunbai serve` and a real browser, for the tests and the benchmark."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import takewhile
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
PATIENCE = 120  # seconds, for any wait: only a test that fails uses it up, and CI compiles beside the tests
# Every game and forecast draws the same seed, so that no test hangs on luck or on those that ran before it.
GUNBAI_ON_KNOWN_DICE = """
import random, runpy, types, gunbai.core.dice, gunbai.table.roster
gunbai.core.dice.SystemRandom = lambda: random.Random(0)
gunbai.table.roster.secrets = types.SimpleNamespace(randbits=lambda bits: 1)
runpy.run_module("gunbai", run_name="__main__")
"""


class Server:
    """`gm` is the link that it printed, `root` the GM's first page, and `origin` the players' port."""

    def __init__(self, data, *arguments, lang="en", inside=()):
        self.data = data
        self._inside = inside  # a command that runs another, on a network of its own
        self._arguments = [*map(str, arguments), "--data", str(data), *(["--lang", lang] if lang else [])]
        self.port = 0
        self.start()

    def start(self):
        command = [
            *self._inside,
            sys.executable,
            "-c",
            GUNBAI_ON_KNOWN_DICE,
            "serve",
            "--no-browser",
            "--json",
            "--port",
            str(self.port),
        ]
        with (self.data / "errors.txt").open("a") as errors:
            self.process = subprocess.Popen(
                [*command, *self._arguments], stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"
            )
        printed = "".join(takewhile(lambda line: line != "}\n", self.process.stdout))
        assert printed, self.errors
        links = json.loads(printed + "}")
        self.gm, self.players = links["gm"], links["players"]
        self.port = urlsplit(self.gm).port
        self.origin = f"http://127.0.0.1:{self.port}"
        gm_port = json.loads((self.data / "server.json").read_text(encoding="utf-8"))["gm_port"]
        self.gm_origin = f"http://127.0.0.1:{gm_port}"
        self.root = f"{self.gm_origin}/gm/{self.gm.split('/')[4]}/"

    @property
    def errors(self):
        return (self.data / "errors.txt").read_text(encoding="utf-8")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser


def patient(page):
    page.set_default_timeout(PATIENCE * 1000)
    return page


def visit(page, link):
    """Open a page, and wait until it can talk to the server."""
    patient(page).goto(link)
    connected(page)
    return page


def connected(page):
    page.wait_for_function("window.did_handshake")


def revision(page):
    return page.locator("[data-revision]").get_attribute("data-revision")


@contextmanager
def step(page):
    """What is done inside makes a step of the game; wait until the page shows it."""
    before = revision(page)
    yield
    expect(page.locator("[data-revision]")).not_to_have_attribute("data-revision", before)


def press(page, name, within=None):
    """Click the button that makes a step."""
    with step(page):
        (within or page).get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def choose(page, label, option):
    page.locator(".q-select", has=page.get_by_text(label, exact=True)).click()
    page.get_by_role("option", name=option, exact=True).click()
