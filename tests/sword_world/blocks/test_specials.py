"""Special abilities (特殊能力), on a monster that no bundled one lends to unless a test says so."""

import re

import pytest

import gunbai
from tests.encounters import melee
from tests.pasted import GOBLIN, GOBLIN_ENTRY, changed, entry

BEAST = changed(GOBLIN, "ゴブリン", "獣")
TWO_ATTACKS = changed(BEAST, "牙：9（2）　打撃点＝7", "牙：9／尾：9　打撃点＝7／6")
BREATH = {"name": "炎のブレス", "english": "fire breath", "kind": "damage", "element": ["fire"]}
BREATH |= {"cone": 10, "target_number": 14, "key": 20, "bonus": 7}


def read(typed, block=BEAST):
    """Without the remark on its body, which every such monster has."""
    imported = gunbai.read_blocks(changed(block, "特になし", typed))
    imported.remarks[:] = [remark for remark in imported.remarks if "humanoid" not in remark]
    return imported


def test_one_with_no_weapon_and_no_namesake_is_said_to_be_taken_for_a_humanoid():
    (remark,) = gunbai.read_blocks(BEAST).remarks
    assert "taken to be humanoid" in remark
    assert gunbai.read_blocks(changed(BEAST, "牙：9（2）", "武器：9（2）")).remarks == []
    assert gunbai.read_blocks(GOBLIN).remarks == []


def extras(typed, block=BEAST):
    (whole,) = read(typed, block).entries
    return {key: value for key, value in whole.items() if key != "name" and GOBLIN_ENTRY.get(key) != value}


def riders(typed, block=BEAST):
    (line,) = read(typed, block).entries[0]["attacks"]
    return [{key: one[key] for key in ("poison", "on_hit", "traits") if key in one} for one in line]


def magic(school, level, power, **more):
    return {"magic": [{"school": school, "level": level, "power": power, **more}]}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("通常武器無効", {"traits": ["normal-weapon-proof"]}),
        ("精神的な攻撃は無効　炎に弱い", {"traits": ["mind-immune"], "weak_to": ["fire"]}),
        ("精神攻撃は効かない／不眠", {"traits": ["mind-immune", "sleepless"]}),
        ("冷気に強い、再生（3点）", {"strong_to": ["cold"], "regeneration": 3}),
        ("生命点再生（1ラウンドに3点）", {"regeneration": 3}),
        ("毒、病気に冒されない", {"immune_to": ["poison"]}),
        ("炎、冷気、雷は無効、水に弱い", {"immune_to": ["fire", "cold", "lightning"], "weak_to": ["water"]}),
        ("暗視\n　炎に弱い", {"traits": ["dark-sighted"], "weak_to": ["fire"]}),
        ("なし　知覚＝五感（暗視）　分類＝魔神", {"traits": ["dark-sighted", "demon"]}),
        ("なし　知覚＝魔法", {"traits": ["sightless"]}),
        ("擬態（感知の目標値＝16）", {"camouflage": 16}),
        ("同じ目標への攻撃は3回まで、飛行（速度30）", {"most_on_one": 3, "air_move": 30}),
        ("精霊魔法3レベル（魔法強度／魔力＝12／5）", magic("spirit", 3, 5)),
        ("暗黒魔法Lv1 魔力3", magic("dark", 1, 3)),
        ("竜語魔法5（魔法強度14）", magic("dragon", 5, 7)),
        ("5th level ancient magic (Magic Intensity／Magic Power=15／8)", magic("ancient", 5, 8)),
        ("精霊魔法4レベル（12／5、ノーム、炎のみ）", magic("spirit", 4, 5, spirits=["earth", "fire"])),
        ("暗黒魔法（カーディス）9レベル（魔力12）", magic("dark", 9, 12) | {"god": "Kardis"}),
        (
            "古代語魔法、暗黒魔法7レベル（魔力10）",
            {"magic": [*magic("ancient", 7, 10)["magic"], *magic("dark", 7, 10)["magic"]]},
        ),
    ],
)
def test_an_ability_that_is_given_whole_is_played_without_remark(typed, expected):
    assert (extras(typed), read(typed).remarks) == (expected, [])


@pytest.mark.parametrize(
    "typed",
    [
        "前方半径10メートルに炎を吐く（抵抗の目標値＝14、打撃力20、追加ダメージ7）",
        "炎のブレス(前方10m 目標値14(7) 打撃力20+7)",
        "ファイアブレス：前方１０ｍ、魔力７、Ｋ２０＋７",
        "火炎の息　前方半径10m　目標値14　打撃力＝20　追加ダメージ＝＋7",
        "炎のブレス（前方半径10m、抵抗の目標値＝14\n　打撃力20、追加ダメージ7）",
        "炎のブレス\n（前方半径10m、抵抗の目標値＝14、打撃力20、追加ダメージ7）",
        "Fire breath in a 10 meter forward radius (Resist target score=14, strike power 20, bonus damage 7)",
    ],
)
def test_a_breath_is_the_same_however_it_is_typed(typed):
    assert extras(typed) == {"breath": [BREATH]}


@pytest.mark.parametrize(
    ("typed", "limit"),
    [("3ラウンドに1回", {"every": 3}), ("二ラウンドごと", {"every": 2}), ("1Dで1～2なら", {"chance": 2})],
)
def test_a_breath_may_have_to_wait(typed, limit):
    assert extras(f"炎のブレス（前方10m、目標値14、打撃力20+7、{typed}）") == {"breath": [BREATH | limit]}


@pytest.mark.parametrize(
    ("typed", "poison"),
    [
        ("毒（毒性値14、打撃力20、追加ダメージ7）", {"key": 20, "bonus": 7}),
        ("毒、毒性値14、打撃力10＋3、抵抗すれば無効", {"key": 10, "bonus": 3, "resist": "negates"}),
        (
            "麻痺毒（毒性値14、3ラウンド後、効果時間1時間）",
            {"effect": {"conditions": "paralyzed"}, "delay": 3, "rounds": 360},
        ),
        (
            "毒（14、即効、すべての判定に－2、10分間）",
            {"effect": {"all_rolls": -2}, "delay": 0, "rounds": 60},
        ),
        (
            "毒（毒性値14、1分で死亡）",
            {"effect": {"triggers": [{"when": "runs-out", "kind": "slay"}]}, "rounds": 6},
        ),
    ],
)
def test_a_poison_has_its_numbers(typed, poison):
    assert (riders(typed), read(typed).remarks) == ([{"poison": {"toxicity": 14} | poison}], [])


@pytest.mark.parametrize(
    ("block", "typed"),
    [
        (TWO_ATTACKS, "尾の毒（毒性値9、打撃力10＋2）"),
        (changed(TWO_ATTACKS, "7／6", "7／6＋毒"), "毒（毒性値9、打撃力10＋2）"),
        (changed(TWO_ATTACKS, "尾：", "毒針："), "毒（毒性値9、打撃力10＋2）"),
        (changed(TWO_ATTACKS, "尾：", "尾（毒）："), "毒（毒性値9、打撃力10＋2）"),
    ],
)
def test_an_ability_goes_on_the_attack_that_is_named_or_marked(block, typed):
    assert riders(typed, block) == [{}, {"poison": {"toxicity": 9, "key": 10, "bonus": 2}}]
    assert not read(typed, block).remarks


def test_petrification_is_by_touch_or_by_sight_as_the_block_says():
    ((beak,),) = riders("石化（生命力抵抗の目標値＝11）", changed(BEAST, "打撃点＝7", "打撃点＝7＋石化"))[
        0
    ].values()
    assert (beak["target_number"], beak["resisted_by"], beak["effect"]["conditions"]) == (
        11,
        "life",
        "petrified",
    )
    ((sight,),) = (trait["triggers"] for trait in extras("顔を見ると石化（目標値10）")["traits"])
    assert (sight["when"], sight["target_number"], sight["effect"]["conditions"]) == ("met", 10, "petrified")


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("石化の視線", "the target number"),
        ("精霊魔法3レベル", "the magic power"),
        ("毒（毒性値10）", "what it does"),
        ("毒（毒性値10、打撃力10）", "the extra damage"),
        ("炎のブレス（目標値14、打撃力20、追加ダメージ7）", "how far it reaches"),
        ("再生", "the points"),
        ("一部の魔法に耐性", "which magic"),
        ("毒（毒性値10、麻痺）", "which attack has it"),
        ("締めつけ", "which attack has it"),
    ],
)
def test_an_ability_that_lacks_something_is_a_note_and_the_user_is_told_what(typed, wanted):
    assert riders(typed, TWO_ATTACKS) == [{}, {}]
    assert extras(typed, TWO_ATTACKS).keys() == {"attacks", "notes"}
    kept, advice = read(typed, TWO_ATTACKS).remarks
    assert f"“{typed}” is kept as a note" in kept
    assert f"played, add: {wanted}" in advice


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("毒（毒性値10、麻痺）", "takes hold as the next round ends"),
        ("視線（目標値15、石化）", "one foe within 10 m"),
        ("咆哮（目標値17）", "heard within 50 m"),
        ("呪い（目標値13）", "stops all recovery"),
        ("溶岩弾（射程20m、目標値12、打撃力10＋5）", "in place of the monster's attacks"),
        ("治癒魔法でダメージ", "played as undead"),
    ],
)
def test_what_is_assumed_is_said(typed, said):
    (remark,) = read(typed).remarks
    assert said in remark
    assert "notes" not in extras(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "精霊魔法3レベル（魔法強度／魔力＝12／4）",
        "まれに精霊魔法3レベル（魔力5）",
        "炎に弱いふりをする",
        "ブレス無効",
        "毒（毒性値10、打撃点＝5）",
        "毒（毒性値10、毒性値12、麻痺）",
        "毒（毒性値10、麻痺しない）",
        "視線（目標値12、睡眠、抵抗で軽減）",
        "炎のブレス（前方10m、目標値14、打撃力20+7、1日3回）",
        "回避点2を得て 敏捷度20で動く",
        "夜は、再生（3点）。昼は眠る。",
    ],
)
def test_any_other_is_kept_whole_and_said_to_be_left_out(typed):
    assert extras(typed) == {"notes": [typed]}
    assert read(typed).remarks == [f"獣: “{typed}” is kept as a note. Forecasts leave it out."]


def test_one_with_no_body_has_dashes_for_its_numbers():
    block = changed(changed(BEAST, "12／10（3）", "―／―"), "10（3）　防御点＝5", "―　防御点＝―")
    assert extras("物理攻撃無効", block) == {
        "traits": ["bodiless"],
        "evasion": "-",
        "defense": "-",
        "life": "-",
    }


def test_a_namesake_lends_what_is_named_without_numbers_and_says_so():
    imported = read("炎を吐く", changed(GOBLIN, "ゴブリン", "ヘルハウンド"))
    (breath,) = imported.entries[0]["breath"]
    assert [breath[key] for key in ("cone", "target_number", "key", "bonus", "chance")] == [5, 12, 10, 5, 1]
    assert "leaves out of “炎を吐く” is from the bundled monster" in imported.remarks[0]


@pytest.mark.parametrize(
    "typed", ["首なし馬の召喚、戦車の召喚", "ヘッドレス・ホースの召喚、チャリオットの召喚"]
)
def test_a_namesake_lends_a_summons_by_any_name_of_what_it_calls(typed):
    dullahan = extras(typed, changed(GOBLIN, "ゴブリン", "デュラハン"))
    assert [power["english"] for power in dullahan["powers"]] == ["call the horses", "call the chariot"]
    assert "notes" not in dullahan


def test_a_namesake_never_overrules_a_number_or_adds_an_ability():
    hound = changed(GOBLIN, "ゴブリン", "ヘルハウンド")
    (breath,) = extras("炎を吐く（射程8m、打撃力30）", hound)["breath"]
    assert [breath.get(key) for key in ("cone", "range", "key", "bonus")] == [None, 8, 30, 5]
    assert not {"breath", "immune_to"} & entry(hound).keys()


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        # The third hit makes it 18, which is 13 above Guy's level and strength bonus.
        ("糸（脱出の目標値＝14）", r"Round 3\n.*-4 \(thread\).*\n.*wrapped up whole"),
        ("巣（目標値19）", "web → .* vs 19"),
        ("体表の毒（毒性値19、盲目）", "skin → .* vs 19: failed"),
        ("麻痺光線（目標値19、6ラウンド）", "ray.* 19 .*: paraly"),
        ("魅了の歌（目標値19）", "song.* 19 .*: charmed"),
        ("火球（射程20m、目標値19、打撃力10＋5）", r"火球.* 19 .*\(key 10,.* \+5 "),
    ],
)
def test_the_rarer_abilities_are_played(typed, told):
    beast = read(typed).entries[0] | {"life": 99}
    beast["attacks"][0][0]["accuracy"] = 30
    if "powers" in beast:
        beast["tactic"] = [{"do": "cast", "with": beast["powers"][0]["name"]}]
    referee = gunbai.Referee(melee(enemies=[beast]), seed=1)
    referee.play_out()
    assert re.search(told, gunbai.fight_log(referee, reveal=True, markdown=False))
