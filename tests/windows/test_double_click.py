"""gunbai.exe, opened from Explorer."""

import shutil
import socket
import subprocess

import pytest
from playwright.sync_api import expect

from gunbai.cli.serve import USUAL_PORT
from tests.web.encounters import BRIDGE
from tests.web.gm_screen.test_whole_fights import MOST_STEPS, make_a_step, shown
from tests.web.served import PATIENCE, chromium, press, visit
from tests.windows.computer import read_until


@pytest.fixture
def page():
    with chromium() as browser:
        page, faults = browser.new_page(locale="ja-JP"), []
        page.on("pageerror", faults.append)
        page.on("response", lambda answer: answer.status == 404 and faults.append(answer.url))
        yield page
    assert faults == []


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def close(windows, window):
    """As the window's × does, without a chance to save. Its pipe ends when Python has gone too."""
    window.kill()
    windows.close_browser()  # which outlives it, and under Wine shares the pipe
    assert "Traceback" not in window.communicate(timeout=PATIENCE)[0]
    windows.restart()


def assert_it_waits_for_enter(window):
    with pytest.raises(subprocess.TimeoutExpired):
        window.wait(1)
    window.communicate("\n", PATIENCE)
    assert window.returncode != 0


def test_a_second_double_click_opens_the_running_table(windows, page):
    window, link = windows.double_click()
    visit(page, link)  # at once, as a quick browser would
    assert "終了するには、このウィンドウを閉じます" in read_until(window, link)
    second, same_link = windows.double_click()
    assert same_link == link
    assert second.wait(PATIENCE) == 0
    assert window.poll() is None
    visit(page, f"{link}prepare")
    page.get_by_text("森の狼").first.click()
    expect(page.locator("#forecast[data-state=done] .headline")).to_contain_text("パーティの勝利")
    expect(page.locator("#forecast .plan")).to_have_count(2)  # whether or not a search finds any order
    windows.close_browser()  # which fails if it went with the second window


def test_a_fight_goes_on_after_the_folder_is_replaced(windows, page):
    (windows.drive / "橋の 戦い.yaml").write_text(BRIDGE, "utf-8")
    as_extracted = files_in(windows.folder)
    window, link = windows.double_click(r"C:\橋の 戦い.yaml")
    visit(page, link)
    history = []
    for _ in range(3):
        make_a_step(page)
        history.append(shown(page))
    assert history[2] != history[1]
    page.goto("about:blank")
    close(windows, window)
    assert files_in(windows.folder) == as_extracted
    assert (windows.data / "gunbai.sqlite3").exists()

    shutil.rmtree(windows.folder)
    windows.folder = windows.extract("新しい 版")
    window, home = windows.double_click()
    assert link.startswith(home)
    visit(page, link)
    assert shown(page) == history[2]
    press(page, "元に戻す")
    assert shown(page) == history[1]
    page.locator("[data-focus]").focus()
    for _ in range(MOST_STEPS):
        if page.locator(".ending").count():
            break
        make_a_step(page)
    expect(page.locator(".ending")).to_be_visible()
    close(windows, window)


def test_a_damaged_save_is_explained_and_stays_on_screen(windows):
    windows.data.mkdir()
    (windows.data / "gunbai.sqlite3").write_text("not a database" * 100, "ascii")
    window = windows.start(windows.folder / "gunbai.exe")
    assert "壊れている" in read_until(window, "Enterキーを押すと閉じます")
    assert_it_waits_for_enter(window)


def test_a_port_in_use_is_explained_and_stays_on_screen(windows):
    with socket.create_server(("127.0.0.1", USUAL_PORT)):
        window = windows.start(windows.folder / "gunbai.exe")
        assert f"ポート{USUAL_PORT}" in read_until(window, "Enterキーを押すと閉じます").replace(" ", "")
    assert_it_waits_for_enter(window)


def test_opened_inside_the_zip_it_says_to_extract_it(windows):
    window = windows.start(shutil.copy(windows.folder / "gunbai.exe", windows.drive))
    assert "すべて展開" in read_until(window, "Enterキーを押すと閉じます")
    assert_it_waits_for_enter(window)
