"""Files and sheets as people really typed them."""

import io
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

import gunbai
from tests.encounters import melee

CASES = Path(__file__).parents[1] / "cases" / "typed"


def test_one_kanji_is_enough_to_tell_shift_jis(cli):
    assert "猫" in cli("check", CASES / "shift-jis.yaml").out


@pytest.mark.parametrize("language", ["en", "ja"])
def test_udonarium_keeps_what_is_in_braces_and_finds_agility(cli, tmp_path, language):
    file = tmp_path / "pieces.zip"
    assert cli("export", CASES / "braces.yaml", "-o", file, "--reveal", "--lang", language).code == 0
    with ZipFile(io.BytesIO(file.read_bytes())) as archive:
        hero, goblin = (ElementTree.fromstring(archive.read(name)) for name in archive.namelist())
    assert "魔剣(炎)" in hero.findtext("chat-palette")
    assert not set("{}｛｝") & set(hero.findtext("chat-palette"))
    agilities = [[one.text for one in piece.findall(".//data[@name='敏捷度']")] for piece in (hero, goblin)]
    assert agilities == [["14"], ["13"]]


@pytest.fixture
def imported(cli):
    return lambda case: cli("import", CASES / f"{case}.txt", "--json").json["entries"]


def numbers(entry):
    encounter = melee([entry])
    return dict(encounter.game.summarize(encounter.opening, 0).numbers)


def test_quality_is_not_taken_for_strength(imported):
    (mina,) = imported("quality")
    assert (mina["armor"], "notes" in mina) == ({"name": "ソフトレザー", "quality": 2}, False)
    assert [weapon["strength"] for weapon in mina["weapons"]] == [5, 5]
    assert numbers(mina)["armour key"] == "7"


@pytest.mark.parametrize("case", ["priest-with-god", "bracketed-abilities"])
def test_a_priest_may_name_her_god_and_bracket_her_abilities(imported, case):
    (mina,) = imported(case)
    assert (mina["name"], mina["skills"], "notes" in mina) == ("ミナ", {"fighter": 2, "priest": 3}, False)
    assert list(mina["abilities"].values()) == [14] * 6


def test_a_table_copied_from_a_browser(imported):
    (mina,) = imported("web-table")
    assert (mina["name"], mina["skills"]) == ("ミナ", {"shaman": 2, "thief": 1})
    assert list(mina["abilities"].values()) == [20, 24, 21, 9, 8, 16]
    sheet = numbers(mina)
    assert sheet["ショートソード (1H)"] == "attack 4, key 5, critical 9, extra damage 2"
    assert (sheet["evasion"], sheet["armour key"]) == ("5", "7")


@pytest.mark.parametrize(("typed", "name"), [("ミナ2号", "ミナ2号"), ("ミナ\0", "ミナ")])
def test_the_name_in_a_tables_corner_may_be_any(typed, name):
    text = (CASES / "web-table.txt").read_text("utf-8").replace("ミナ", typed)
    assert gunbai.read_blocks(text).entries[0]["name"] == name


def test_abilities_under_a_header(imported):
    (mina,) = imported("columns")
    assert list(mina["abilities"].values()) == [15, 12, 13, 14, 18, 12]
    assert (mina["name"], mina["skills"], "notes" in mina) == ("ミナ", {"fighter": 2, "ranger": 1}, False)


def test_a_replays_sheet_leaves_nothing_out(imported):
    (mina,) = imported("replay-style")
    assert (mina["skills"], "notes" in mina) == ({"fighter": 2, "priest": 1}, False)


def test_prose_is_not_an_ability(imported):
    imp, statue = imported("monsters-with-prose")
    assert (imp["name"], imp["intellect"], statue["name"]) == ("闇の使い", "obeys-orders", "石の使い")
    assert not any(word in str(imp) for word in ("知能", "小さな魔物", "羽があり", "主人"))


def test_a_wizard(imported):
    (mina,) = imported("wizard")
    assert (mina["abilities"], mina["durability"]) == ({"power": 16, "control": 14, "sense": 14}, 8)
    assert (mina["techniques"], mina["skills"]) == ({"manipulate": 2, "create": 1}, {"shield": 2})
    gunbai.from_data({"game": "wg", "party": [mina], "enemies": [{"monster": "wolf"}]})


def test_three_goblins(imported):
    assert [(one["name"], one["count"]) for one in imported("three-goblins")] == [("ゴブリン", 3)]


def test_an_alternative_takes_the_place_of_the_attack_line(imported):
    (rat,) = imported("bite-or-claw")
    assert rat["attacks"] == [[{"name": "bite", "accuracy": 4, "impact": 1}]]
    assert rat["specials"] == [{"name": "claw", "accuracy": 3, "impact": 2}]
