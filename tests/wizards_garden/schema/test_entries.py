import pytest

import gunbai
from gunbai.wizards_garden.schema.bestiary import BESTIARY
from tests.wizards_garden.scene import (
    Scene,
    attack,
    encounter,
    monster,
    problems,
    spell,
    wizard,
)


def sheet_rows(foe):
    loaded = encounter(wizard(), foe)
    summary = loaded.game.summarize(loaded.opening, 1)
    return dict(summary.numbers), summary.notes


def test_every_field_of_the_wolfs_block_is_kept_and_shown():
    with gunbai.language("ja"):
        rows, _notes = sheet_rows({"monster": "ウルフ"})
    assert rows == {
        **{
            "LV": "3",
            "不確定名": "犬",
            "種族": "動物",
            "耐久度": "5",
            "敵対性": "2",
            "知名度": "3",
            "回避値": "6",
            "対魔値": "0",
        },
        **{
            "出現頻度": "5",
            "体力": "+2",
            "サイズ": "-1",
            "認識": "+3",
            "出現数": "数体〜十数体",
            "嗅覚": "3",
        },
        "攻撃力": "噛み付き（命中力5、近距離、影響2）",
    }


@pytest.mark.parametrize("names", BESTIARY.names.spellings.values())
def test_a_bundled_monster_speaks_the_language_of_its_name_and_says_if_it_is_made_up(names):
    rows, notes = sheet_rows({"monster": names[0]})
    assert "".join(rows.values()).isascii()
    assert any("made up for gunbai" in note for note in notes) is (names[0] not in ("Wolf", "Worm"))
    assert not sheet_rows({"monster": names[1]})[0]["attack line"].isascii()


def test_a_wizard_in_japanese_is_the_same_as_in_english():
    japanese = {
        "名前": "Ann",
        "系統": "エネルギー",
        "能力値": {"パワー": "１４", "コントロール": 14, "センス": 14},
        "耐久力": 10,
        "技能": {"魔力の楯": "+3"},
        "技法": {"創造": 2},
        "魔法": [
            {
                "名前": "bolt",
                "技法": "創造",
                "クラス": 0,
                "媒介": "指定",
                "影響": 3,
                "効果": "ダメージ",
                "性質": "電撃",
                "速射": "はい",
            }
        ],
    }
    english = wizard(
        school="energy",
        skills={"shield": 3},
        techniques={"create": 2},
        spells=[spell(nature="lightning", quick=True)],
    )
    assert (
        encounter(japanese, monster()).opening.fighters[0].sheet
        == encounter(english, monster()).opening.fighters[0].sheet
    )


def test_a_running_spell_can_come_from_an_allys_sheet():
    party = [wizard(running=["shell"]), wizard("Bo", spells=[spell("shell", "ward", stops="heat")])]
    assert (
        Scene(party, monster()).narrate()[0] == "Ann is under shell: ward 3 against heat, for the whole fight"
    )


def test_a_note_is_reported_as_left_out():
    loaded = encounter(wizard(), monster(notes="flies"))
    assert loaded.game.left_out(loaded.opening) == ["Beast: flies"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ({"durability": 1}, "from 2 to 9999"),
        ({"current_durability": 11}, "more than the full durability"),
        ({"current_durability": 1}, "Nobody on this side can fight"),
        ({"spells": [spell(), spell("BOLT")]}, "on this sheet twice"),
        ({"spells": [spell(f"spell {n}") for n in range(101)]}, "the limit is 100"),
        ({"spells": [spell(effect="ward")]}, "needs a value for “stops”"),
        ({"spells": [spell(lowers="size")]}, "does not go with the effect “damage”"),
        ({"spells": [spell(duration=3)]}, "does not go with the effect “damage”"),
        ({"spells": [spell(effect="sleep", duration="long")]}, "a number of rounds"),
        ({"spells": [spell(medium="caster")]}, "cannot harm a foe"),
        ({"spells": [spell(), spell("aid", "blessing", aids="bolts")]}, "Did you mean “bolt”"),
        ({"spells": [spell()], "running": ["bolt"]}, "does not last"),
        ({"running": ["shell"]}, "“shell” is not known"),
        (
            {"items": [{"name": "wand", "medium": "touch", "effect": "damage", "impact": 1, "charges": 1}]},
            "fixed total",
        ),
        ({"tactic": [{"do": "cast", "with": "bolt"}]}, "has nothing for the action"),
        ({"tactic": [{"do": "attack", "target": "Baest"}]}, "Did you mean “Beast”"),
    ],
)
def test_a_wrong_sheet_is_refused_with_the_cause(sheet, message):
    assert message in problems(wizard(**sheet), monster())


@pytest.mark.parametrize(
    ("foe", "keys", "message"),
    [
        (monster(attacks=[attack(), attack("claw")]), {}, "each line of the block in brackets"),
        (monster(attacks=[[attack(effect="healing")]]), {}, "An attack does damage"),
        (monster(), {"ambush": "enemies"}, "Nobody on the ambushing side is hidden"),
        (monster(hiding=1), {"ambush": "enemies", "surprise": "party"}, "Keep one of them"),
        (monster(), {"parley": True}, "has a parley, so this is needed"),
        (monster(), {"identify": True}, "rolls for identification, so this is needed"),
        (monster(hostility=1), {"parley": True, "speaker": "Beast"}, "must be a wizard of the party"),
    ],
)
def test_a_wrong_encounter_is_refused_with_the_cause(foe, keys, message):
    assert message in problems(wizard(), foe, **keys)
