"""Sheets that are laid out in rows and columns."""

import pytest

import gunbai
from tests.pasted import changed, entry, refusal

ABILITIES = {"dexterity": 17, "agility": 9, "intelligence": 11, "strength": 20, "life": 21, "mind": 19}
LAYOUTS = {
    "markdown": """\
# ガルド
| 能力値 | ダイス | 成長 | 合計 | ボーナス |
|---|---|---|---|---|
| 器用度 | 16 | 1 | 17 | +2 |
| 敏捷度 | 9 | 0 | 9 | +1 |
| 知力 | 11 | 0 | 11 | +1 |
| 筋力 | 18 | 2 | 20 | +3 |
| 生命力 | 21 | 0 | 21 | +3 |
| 精神力 | 19 | 0 | 19 | +3 |

| 技能 | レベル |
|---|---|
| ファイター | 3 |
| プリースト（ブラキ） | 1 |

| 武器 | 必要筋力 | 攻撃力 | 打撃力 | C値 | 追加ダメージ |
|---|---|---|---|---|---|
| バトル・アックス | 20 | 5 | 30 | 11 | 6 |
| ダガー | 4 | 5 | 4 | 10 | 6 |""",
    "parts and a total": """\
名前：ガルド
　　　筋力　生命力　精神力　器用度　敏捷度　知力
基本　18　21　19　16　9　11
成長　2　0　0　1　0　0
合計　20　21　19　17　9　11
修正　+3　+3　+3　+2　+1　+1
技能：ファイター Lv.3、プリースト・ブラキ Lv.1""",
    "english": """\
Gald
STR DEX AGI INT LIF MEN
20 17 9 11 21 19
Skills
Fighter 3 / Priest (Braki) 1
Weapons: battle axe (20, two-handed, quality 1)""",
    "slashes": """\
ガルド
器用/敏捷/知力/筋力/生命/精神
17/9/11/20/21/19
ファイター3Lv プリースト：ブラキ 1Lv""",
    "brackets": """\
ガルド
能力値（器用17、敏捷9、知力11、筋力20、生命21、精神19）
技能［ファイター3／プリースト1（ブラキ）］
生命点21 精神点15 移動力27
武器：高品質(-1)のメイス、ダガー（銀）x2""",
    "spaces": """\
ガルド
能力値 ボーナス 抵抗力
器用度 17 2
敏捷度 9 1
知力 11 1
筋力 20 3
生命力 21 3 6
精神力 19 3 6
技能 レベル
ファイター 3
プリースト 1
装備 必要筋力
バトルアックス 20
スモールシールド
チェインメイル 19""",
    "side by side": """\
ガルド
器用度\t17\t+2\t生命力\t21\t+3
敏捷度\t9\t+1\t精神力\t19\t+3
知力\t11\t+1\t筋力\t20\t+3
ファイター\t3\tプリースト\t1""",
}
PARTY = """\
名前,器用度,敏捷度,知力,筋力,生命力,精神力,ファイター,プリースト,武器,鎧
ガルド,17,9,11,20,21,19,3,1,バトルアックス(20),チェインメイル(19)
リナ,12,18,20,8,10,17,,2,"ダガー(3), スリング(5)",クロース3"""
MONSTERS = """\
名前\tレベル\t知名度\t敏捷度\t移動速度\t攻撃点\t打撃点\t回避点\t防御点\t生命点/抵抗値\t精神点/抵抗値\t特殊能力
大ガエル（2体）\t2\t8\t10\t10\t舌:9(2)\t6\t9(2)\t5\t14/10(3)\t6/9(2)\t
骨の兵\t1\t6\t12\t12\t武器:8\t5\t10\t4\t8/8\t-/8\tアンデッド、暗視"""


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_is_read_in_any_layout(layout):
    read = entry(LAYOUTS[layout])
    assert (read["abilities"], read["skills"]) == (ABILITIES, {"fighter": 3, "priest": 1})
    assert (read["name"] in ("ガルド", "Gald"), "notes" in read) == (True, False)


def test_each_row_of_weapons_has_its_own_numbers():
    weapons = entry(LAYOUTS["markdown"])["weapons"]
    assert [(one["strength"], one["key"], one["critical"]) for one in weapons] == [(20, 30, 11), (4, 4, 10)]


@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_under_a_column_of_names_each_row_is_a_combatant(mark):
    gald, lina = gunbai.read_blocks(PARTY.replace(",", mark).replace(f"{mark} ", ", ")).entries
    assert (gald["abilities"], gald["armor"]["strength"]) == (ABILITIES, 19)
    assert (lina["name"], lina["skills"], len(lina["weapons"])) == ("リナ", {"priest": 2}, 2)


def test_so_is_each_row_of_monsters():
    frog, bones = gunbai.read_blocks(MONSTERS).entries
    assert (frog["count"], frog["life"], frog["mind_resistance"]) == (2, 14, 9)
    assert (bones["attacks"][0][0]["accuracy"], bones["mind"]) == (8, "-")
    assert bones["traits"] == ["undead", "dark-sighted"]


@pytest.mark.parametrize(
    ("layout", "old", "new", "message"),
    [
        ("parts and a total", "合計", "装備込み", "筋力 is already given"),
        ("parts and a total", "+2", "+4", "has a bonus of 2, not 4"),
        ("markdown", "| ファイター |", "| ファイタ |", "“ファイタ” is not understood"),
        ("markdown", "| 17 |", "| 十七 |", "十七"),
        ("markdown", "| 30 |", "| ？ |", "打撃力 cannot be read"),
    ],
)
def test_a_doubtful_cell_is_refused(layout, old, new, message):
    assert message in refusal(changed(LAYOUTS[layout], old, new))


def test_a_quoted_line_of_one_word_heads_no_table():
    lines = ["ガルド", "合計", "器用度 17", "敏捷度 9", "知力 11", "筋力 20", "生命力 21", "精神力 19"]
    assert entry("\n".join(f"> {line}" for line in lines))["abilities"] == ABILITIES
