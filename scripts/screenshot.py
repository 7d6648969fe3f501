"""Take the manual's picture of the table: `uv run python -m scripts.screenshot`. It needs Chromium."""

import tempfile
from pathlib import Path

import gunbai
from gunbai.table import Store
from tests.web.served import Server, chromium, visit

PICTURE = Path(__file__).parent.parent / "docs" / "table.png"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Store(folder) as store:
            table = store.start(gunbai.load("goblin-camp"), seed=3)
            table.proceed(table.revision)
            while table.view().round < 3:
                table.follow_tactics(table.revision)
        with Server(Path(folder)) as server, chromium() as browser:
            page = visit(browser.new_page(viewport={"width": 1366, "height": 800}), f"{server.root}play/1")
            page.get_by_role("button", name="Chance of winning").click()
            page.get_by_text("Party wins").wait_for()
            page.mouse.move(0, 0)
            page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
