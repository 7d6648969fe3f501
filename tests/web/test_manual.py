"""The manual behind the help button. `tests/test_docs.py` runs its commands and follows its links."""

import re

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

import gunbai
from gunbai.games import game_title
from gunbai.locale import language
from gunbai.notation.answers import answers_in
from gunbai.web.manual import CHAPTERS, HERE
from tests.web.encounters import BRIDGE
from tests.web.phones import PHONE
from tests.web.served import connected


def text(spoken, name):
    return (HERE / spoken / name).read_text(encoding="utf-8")


def labels(spoken):
    found = set()
    for file in HERE.parent.parent.glob("locale/ja/LC_MESSAGES/*.po"):
        with file.open("rb") as catalogue:
            found |= {message.string if spoken == "ja" else message.id for message in read_po(catalogue)}
    return found


@pytest.mark.parametrize("spoken", CHAPTERS)
def test_all_that_is_bold_is_a_label_of_the_product(spoken):
    bold = {one for name in CHAPTERS[spoken] for one in re.findall(r"\*\*(.+?)\*\*", text(spoken, name))}
    assert bold
    assert bold - labels(spoken) == set()


@pytest.mark.parametrize("game", ["sword-world", "wizards-garden"])
def test_a_game_is_called_what_the_pages_call_it(game):
    with language("ja"):
        assert f"『{game_title(game)}" in text("ja", "start.md")


def test_the_refusals_are_quoted_as_they_are_shown():
    quoted = re.findall(r"^\| 「(.+?)」 \|", text("ja", "online.md"), re.MULTILINE)
    said = "\n".join(labels("ja"))
    assert quoted
    assert [one for one in quoted if one not in said] == []


@pytest.mark.parametrize("spoken", CHAPTERS)
def test_every_chapter_is_listed_and_the_players_links_to_none(spoken):
    assert {file.name for file in (HERE / spoken).glob("*.md")} == set(CHAPTERS[spoken])
    assert ".md" not in text(spoken, "players.md")


def test_the_blocks_to_paste_are_read_whole(cli, tmp_path):
    read = []
    for block in re.findall(r"```text\n(.*?)```", text("ja", "prepare.md"), re.DOTALL):
        (tmp_path / "block.txt").write_text(block, encoding="utf-8")
        imported = cli("import", tmp_path / "block.txt", "--json").json
        assert imported["skipped_lines"] == []
        read += [(imported["game"], entry["name"]) for entry in imported["entries"]]
    assert read == [("sword-world", "アルト"), ("sword-world", "沼トカゲ"), ("wizards-garden", "大ネズミ")]


def test_the_dice_bots_answers_give_the_dice_shown():
    rows = re.findall(r"^\| `(.+＞.+)` \| (.+) \|$", text("ja", "online.md"), re.MULTILINE)
    assert rows
    for pasted, shown in rows:
        (answer,) = answers_in(pasted)
        assert "、".join(str(face) for throw in answer.throws for face in throw) == shown


def test_the_dice_commands_roll():
    commands = re.findall(r"^\| `(.+)` \|", text("ja", "room.md"), re.MULTILINE)
    totals = [gunbai.roll(command, [3, 4]).total for command in commands]
    assert totals == [7 + 3, 5 + 5, 7]  # a 7 on key 20 is 5


def open_help(page, spoken):
    if spoken == "ja":
        page.get_by_role("button", name="日本語").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name={"ja": "ヘルプ", "en": "Help"}[spoken]).click()
    return opened.value


def expect_whole(manual):
    """Beside Japanese punctuation, Markdown can leave its asterisks as they are."""
    manual.wait_for_load_state()
    assert "**" not in manual.locator("main").inner_text()
    assert manual.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert manual.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_gm_reads_every_chapter_from_the_button(server, new_page):
    page = new_page(server.root)
    manual = open_help(page, "ja")
    expect(manual.locator("img")).to_have_count(2)
    for name in CHAPTERS["ja"]:
        title = text("ja", name).partition("\n")[0].removeprefix("# ")
        manual.get_by_label("目次").get_by_role("link", name=title, exact=True).click()
        expect(manual.locator("h1")).to_have_text(title)
        expect_whole(manual)
    manual.get_by_role("link", name="GMの裁定").click()
    expect(manual.get_by_role("heading", name="GMの裁定を通す")).to_be_in_viewport()

    connected(page)
    with page.expect_navigation():
        page.get_by_role("button", name="English").click()
    manual.reload()  # English has no such chapter
    expect(manual.locator("h1")).to_have_text("The first ten minutes")


@pytest.mark.parametrize(("spoken", "title"), [("ja", "プレイヤーの手引き"), ("en", "For players")])
def test_a_player_reads_the_players_part_only(server, store, new_page, spoken, title):
    link = f"{server.origin}/players/{store.start(gunbai.loads(BRIDGE)).players_secret}/"
    manual = open_help(new_page(link, **PHONE), spoken)
    expect(manual.locator("h1")).to_have_text(title)
    expect_whole(manual)
    expect(manual.locator("a:not([href^='#'])")).to_have_count(0)
    assert manual.goto(f"{link}manual/start.md").status == 403
