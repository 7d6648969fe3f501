import pytest

import gunbai
from tests.pasted import WOLF, WOLF_ENTRY, changed, entry, refusal

BITE = {"name": "噛み付き", "accuracy": 5, "impact": 2}
CLAW = {"name": "爪", "accuracy": 6, "impact": 1}


def extras(old, new):
    read = entry(changed(WOLF, old, new))
    return {key: value for key, value in read.items() if WOLF_ENTRY.get(key) != value}


def test_the_pages_wolf_loads_as_it_stands_once_it_has_a_name():
    nameless = changed(WOLF, "ウルフ\n", "")
    assert entry(WOLF) == entry(nameless, name="ウルフ") == WOLF_ENTRY
    assert refusal(nameless) == "text:1: This block has no name. Write one on the line above it."


def test_the_paragraph_under_a_block_is_its_description():
    read = gunbai.read_blocks(WOLF + "\n群れで狩る。\n鼻が利く。\n\n次の話。")
    assert read.entries == [WOLF_ENTRY | {"description": "群れで狩る。鼻が利く。"}]
    assert read.skipped_lines == [13]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("噛み付き(5/2) 爪(6/1)", [[BITE, CLAW]]),
        ("噛み付き（５／２）、爪（６／１）×２", [[BITE, CLAW, CLAW]]),
        ("爪(6/1)x2 噛み付き(5/2)", [[CLAW, CLAW, BITE]]),
        ("噛み付き(5/2)\n\t爪(6/1)", [[BITE], [CLAW]]),
        ("\n噛み付き(5/2)\n爪(6/1)", [[BITE], [CLAW]]),
        ("噛み付き(5/2)\n攻撃力\t爪(6/1)", [[BITE], [CLAW]]),
        ("なし", []),
    ],
)
def test_attacks_keep_their_lines(typed, lines):
    assert extras("噛み付き(5/2)", typed) == {"attacks": lines}


def test_senses_hiding_and_special_attacks_are_played_and_the_rest_is_noted():
    assert extras("嗅覚(3))", "振動知覚(4) 隠伏(3)、炎のブレス(7/4)、飛行\n再生(2)") == {
        "senses": {"tremor": 4},
        "hiding": 3,
        "specials": [{"name": "炎のブレス", "accuracy": 7, "impact": 4}],
        "notes": ["飛行", "再生(2)"],
    }


def test_words_after_an_attack_are_noted():
    assert extras("噛み付き(5/2)", "噛み付き(5/2)+毒") == {"notes": ["毒"]}


def test_the_wikis_older_label_for_awareness_is_read():
    assert extras("認識：+3", "知性：−4") == {"awareness": -4}


def test_a_block_may_be_in_english():
    text = "Rat\nDurability 3, Evasion 4, Anti-magic 0, Vigor +1, Size -2, Awareness 0\n"
    text += "Attacks: sharp teeth (4/1)"
    assert entry(text) == {
        "name": "Rat",
        **{"durability": 3, "evasion": 4, "anti_magic": 0, "vigor": 1, "size": -2, "awareness": 0},
        "attacks": [[{"name": "sharp teeth", "accuracy": 4, "impact": 1}]],
    }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("回避値：6\t", "", "text:1: ウルフ: The block does not give: evasion (回避値)."),
        ("攻撃力\t噛み付き(5/2)\n", "", "does not give: attacks (攻撃力)."),
        ("(5/2)", "(5)", "text:7: ウルフ: 攻撃力 cannot be read from “噛み付き(5)”"),
        ("(5/2)", "(5/2) 爪(6/)", "text:7: ウルフ: 攻撃力 cannot be read"),
        ("耐久度：5", "耐久度：？", "text:3: ウルフ: 耐久度 cannot be read"),
    ],
)
def test_no_number_is_guessed(old, new, message):
    assert message in refusal(changed(WOLF, old, new))


IRIS = """\
【イリス】
系統：エネルギー系　耐久度：7
パワー　コントロール　センス
14　13　16
技能：魔力の盾 Lv3、体術0
技法：創造3／知覚1
学問：動物学2
魔法：炎の矢（創造 クラス3 指定 影響4 ダメージ 必中 高温）
　　　灯り
武器：短剣(2)　防具：革鎧（1）"""


def test_a_wizard_has_her_skills_spells_and_gear():
    iris = entry(IRIS)
    assert iris["abilities"] == {"power": 14, "control": 13, "sense": 16}
    assert (iris["skills"], iris["techniques"]) == ({"shield": 3, "martial": 0}, {"create": 3, "perceive": 1})
    assert [(one["name"], one["class"], one["impact"]) for one in iris["spells"]] == [("炎の矢", 3, 4)]
    assert (iris["weapons"], iris["armor"]) == (
        [{"name": "短剣", "impact": 2}],
        [{"name": "革鎧", "impact": 1}],
    )
    assert (iris["lore"], iris["notes"]) == ({"動物学": 2}, ["灯り"])


@pytest.mark.parametrize(("old", "new"), [("創造3", "想像3"), ("体術0", "体術"), ("影響4", "威力4")])
def test_what_is_not_understood_of_a_wizard_is_an_error(old, new):
    assert "is not understood" in refusal(changed(IRIS, old, new))


def test_only_a_single_attack_can_be_an_alternative():
    assert extras("(5/2)", "(5/2)または爪(6/1)") == {"specials": [CLAW]}
    assert "cannot be an alternative" in refusal(changed(WOLF, "(5/2)", "(5/2)か爪(6/1)×2"))


def test_an_attack_may_be_called_what_a_wizards_label_is():
    assert extras("噛み付き(5/2)", "武器 (5/2)") == {"attacks": [[BITE | {"name": "武器"}]]}
