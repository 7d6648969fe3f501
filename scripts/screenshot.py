"""Take the pictures for the README and the manual: `uv run python -m scripts.screenshot`.

It needs Chromium and a Japanese font.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

import gunbai
from gunbai.files.examples import starter_text
from gunbai.table import Store, Table
from gunbai.web.links import players_link
from tests.web.phones import PHONE
from tests.web.served import Server, chromium, connected, visit

ROOT = Path(__file__).parent.parent
MANUAL = ROOT / "src/gunbai/web/manual/ja"
LAPTOP = {"width": 1280, "height": 720}
PATIENCE_MS = 180_000  # for a forecast by the interpreted engine


def save(page: Page, file: Path) -> None:
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(file, optimize=True)


def in_round(table: Table, number: int) -> Table:
    table.proceed(table.revision)
    while table.view().round < number:
        table.follow_tactics(table.revision)
    return table


def the_table(page: Page, ask: str, answer: str, file: Path) -> None:
    page.get_by_role("button", name=ask).click()
    page.get_by_role("button", name=answer).filter(has_text="%").first.wait_for(timeout=PATIENCE_MS)
    save(page, file)


def a_seat(gm: Page, phone: Page) -> None:
    phone.get_by_role("button", name="キャラクターを担当").tap()
    phone.get_by_label("あなたの名前").fill("はるか")
    phone.locator(".vacancies").get_by_role("button", name="アルト").tap()
    gm.get_by_role("button", name="承認").click()
    phone.locator(".choices").wait_for()
    save(phone, MANUAL / "phone.png")


def preparing(page: Page) -> None:
    page.locator(".tile", has_text="ゴブリンの野営地").click()
    page.wait_for_url("**/prepare/*")
    connected(page)
    page.locator("#forecast[data-state=done]").wait_for(timeout=PATIENCE_MS)
    save(page, MANUAL / "prepare.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Store(folder) as store:
            in_round(store.start(gunbai.loads(starter_text("sword-world")), seed=3), 2)
            camp = in_round(store.start(gunbai.load("goblin-camp"), seed=3), 2)
        with Server(Path(folder), lang=None) as server, chromium() as browser:
            english = visit(browser.new_page(viewport=LAPTOP, locale="en"), f"{server.root}play/1")
            the_table(english, "Chance of winning", "Party wins", ROOT / "docs/table.png")
            english.close()
            gm = visit(browser.new_page(viewport=LAPTOP, locale="ja"), f"{server.root}play/2")
            the_table(gm, "勝率", "勝率", MANUAL / "table.png")
            a_seat(gm, visit(browser.new_page(**PHONE, locale="ja"), players_link(camp, server.origin)))
            preparing(visit(gm, f"{server.root}prepare"))


if __name__ == "__main__":
    main()
