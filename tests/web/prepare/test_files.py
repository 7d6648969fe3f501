import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gunbai
from gunbai.core import codec
from gunbai.files.examples import bundled_examples, starter_text
from gunbai.games import game_named
from gunbai.web.prepare.files import encounter_text, file_name, open_encounter, open_entries
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spelling import for_files
from tests.pasted import GOBLIN, GOBLIN_ENTRY

SHORT_FORMS = """
ゲーム: sw
戦術: {行動: 攻撃, オプション: 強打}
味方:
  - 名前: ガイ
    能力値: {器用度: １４, 敏捷度: 12, 知力: 9, 筋力: 16, 生命力: 18, 精神力: 11}
    武器: ブロード・ソード+1
    防具: チェイン・メイル
    盾: なし
    魔晶石: 3
    状態: [転倒, {名前: 泥, 回避力: -1}]
敵:
  - {モンスター: ゴブリン, 攻撃: [{攻撃点: 9, 打撃点: 7}, {攻撃点: 8, 打撃点: 6}], 特性: 巨人}
"""


def manual_examples():
    pages = sorted((Path(gunbai.__file__).parents[2] / "docs").glob("*.md"))
    blocks = [
        b for page in pages for b in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]
    return [block for block in blocks if block.startswith(("game", "ゲーム")) and "party.yaml" not in block]


def downloaded(text):
    opened = open_encounter(text, "test.yaml")
    forms = forms_of(opened.game)
    return encounter_text(for_files(forms, forms.encounter, opened.data), opened.notes)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_file_opened_and_downloaded_is_the_same_fight(lang):
    with gunbai.language(lang):
        examples = [path.read_text("utf-8") for path in bundled_examples().values()]
        for text in [SHORT_FORMS, starter_text("sw"), starter_text("wg"), *examples, *manual_examples()]:
            assert codec.dumps(gunbai.loads(downloaded(text)).opening) == codec.dumps(
                gunbai.loads(text).opening
            )


def test_a_download_has_its_keys_in_the_pages_language():
    with gunbai.language("ja"):
        assert "能力値: {器用度: 14" in downloaded(starter_text("sw").replace("能力値", "abilities"))
    assert "abilities: {dexterity: " in downloaded(SHORT_FORMS)


def test_keys_and_values_that_fit_no_field_are_kept():
    text = "game: sw\nloot: [gold, {gems: 3}]\nparty: party.yaml\n"
    text += "enemies: [{monster: goblin, life: [1], 匂い: 強い}]"
    again = open_encounter(downloaded(text), "again.yaml").data
    assert again["loot"] == ["gold", {"gems": 3}]
    assert again["party"] == ["party.yaml"]
    assert again["enemies"] == [{"monster": "goblin", "life": [1], "匂い": "強い"}]


def test_comments_become_notes_and_notes_comments():
    text = '# 第3話\ngame: sw\ntitle: "No # comment"\ndistance: 5  # 橋の幅\n  #   the end'
    notes = "第3話\ndistance: 5  # 橋の幅\n  the end"
    assert open_encounter(text, "test.yaml").notes == notes
    assert open_encounter(downloaded(text), "again.yaml").notes == notes


@settings(max_examples=150)
@given(
    st.text(
        st.characters(exclude_categories=["Cs"]) | st.sampled_from("：、，［｛＃ー・－　 #:-'\"\n"),
        min_size=1,
    ).filter(str.strip)
)
def test_any_typed_text_comes_back_from_a_download(typed):
    written = {"game": "sw", "title": typed, "party": [{"name": typed, "notes": [typed]}], "enemies": []}
    assert open_encounter(encounter_text(written, typed), "test.yaml").data == written


def test_lines_whose_meaning_is_open_are_not_guessed():
    attack = "{name: bite, accuracy: 4, impact: 2}"
    text = (
        f"game: wg\nparty: [{{monster: Wolf}}]\nenemies: [{{monster: Wolf, attacks: [{attack}, {attack}]}}]"
    )
    with pytest.raises(gunbai.BadInput, match="Put each line of the block in brackets"):
        gunbai.loads(downloaded(text))


def test_a_block_in_a_file_becomes_a_sheet():
    text = "game: sw\nenemies:\n  - text: |\n" + "".join(f"      {line}\n" for line in GOBLIN.splitlines())
    assert open_encounter(text, "test.yaml").data["enemies"] == [GOBLIN_ENTRY]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is not an encounter"),
        ("- name: ガイ", "is not an encounter"),
        ("party: []", "Say which game"),
        ("game: sw\ndistance: 1\ndistance: 2", "test.yaml:3"),
        ("game: sw\nparty: [a", "test.yaml:2"),
    ],
)
def test_a_file_that_forms_cannot_hold_is_refused(text, message):
    with pytest.raises(gunbai.BadInput, match=message):
        open_encounter(text, "test.yaml")


@pytest.mark.parametrize(
    "text",
    ["- モンスター: 犬", "モンスター: 犬", "game: sw\nparty: [{monster: 犬}]\nenemies: [{monster: imp}]"],
)
def test_combatants_come_from_a_list_a_sheet_or_an_encounters_same_side(text):
    assert open_entries(text, "test.yaml", game_named("sw"), "party") == [{"monster": "犬"}]


def test_combatants_of_the_other_game_are_refused():
    with pytest.raises(gunbai.BadInput, match="is for Wizard’s Garden"):
        open_entries(starter_text("wg"), "test.yaml", game_named("sw"), "party")


def test_a_title_cannot_name_a_folder():
    assert file_name("../第1話: a\\b?", ".yaml") == ".._第1話_ a_b_.yaml"
