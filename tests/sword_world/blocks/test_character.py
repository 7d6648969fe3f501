import pytest

import gunbai
from gunbai.sword_world.schema.spell_book import bundled_spells
from gunbai.sword_world.state.terms import School
from tests.encounters import melee
from tests.pasted import ALTO, ALTO_ENTRY, changed, entry, refusal

SKILLS = "ファイター2、レンジャー1"


def extras(text):
    return {key: value for key, value in entry(ALTO + text).items() if key not in ALTO_ENTRY}


def test_abilities_and_skills_are_read_as_players_type_them():
    assert entry(ALTO) == ALTO_ENTRY


@pytest.mark.parametrize(
    "text",
    [
        "アルト 器用15 敏捷12 知力13 筋力14 生命18 精神12 ファイター2/レンジャー1",
        "名前：アルト\n種族：人間　年齢：17\n【能力値】\n"
        "器用度：15\n敏捷度：12\n知力：13\n筋力：14\n生命力：18\n精神力：12\n"
        "【技能】\nファイター技能2レベル\nレンジャー：Lv1\n所持金：120ガメル",
        "アルト（人間、17歳）\n技能：ファイター2・レンジャー1\n器用度15、敏捷度12、知力13、筋力14、生命力18、精神力12",
        "アルト\nDEX 15 AGI 12 INT 13 STR 14 LIF 18 MEN 12\nFighter 2, Ranger 1",
        "アルト\n器用度15敏捷度12知力13筋力14生命力18精神力12\nファイター2レンジャー1",
    ],
)
def test_a_character_may_be_laid_out_in_any_way(text):
    assert entry(text) == ALTO_ENTRY


def test_a_priests_god_and_a_dark_priest_are_told_apart():
    text = changed(ALTO, SKILLS, "プリースト（マイリー）3、ダーク・プリースト1")
    assert entry(text)["skills"] == {"priest": 3, "dark_priest": 1}


def spells_of(text):
    fight = melee([entry(changed(ALTO, SKILLS, text))])
    return {spell.english for spell in fight.opening.fighters[0].sheet.spells}


@pytest.mark.parametrize(
    "text",
    [
        "プリースト（マイリー）5",
        "プリースト5（戦神マイリー）",
        "プリースト/マイリー 5 Lv",
        "信仰：マイリー\nプリースト5",
        "プリースト5\n魔法：神聖魔法（マイリー）5レベル",
    ],
)
def test_a_priest_has_the_spells_of_the_god_named(text):
    assert spells_of(text) - spells_of("プリースト5") == {"Battle Song"}


def test_a_god_of_the_gms_own_is_said_to_give_no_spells():
    read = gunbai.read_blocks(changed(ALTO, SKILLS, "プリースト2\n信仰：海の女神"))
    assert "god" not in read.entries[0]
    assert "“海の女神” is not one of the book's gods" in read.remarks[0]


def test_two_gods_are_refused():
    assert "more than one god" in refusal(changed(ALTO, SKILLS, "プリースト（ラーダ）2\n信仰：マーファ"))


@pytest.mark.parametrize(
    ("text", "spell"),
    [
        ("ダークプリースト（名もなき狂気の神）1", "Insanity"),
        ("暗黒司祭1", "Wounds"),
        ("プリースト（ファラリス）1", "Wounds"),
        ("ドラゴン・プリースト1", "Heavy Scale"),
        ("竜司祭Lv1\n魔法：竜語魔法1レベル", "Heavy Scale"),
    ],
)
def test_dark_and_dragon_priests_have_their_magic(text, spell):
    assert spell in spells_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "バード3\n呪歌：モラル、ピース、キュアリオスティ",
        "バード3（モラル・ピース）",
        "バード（モラル／ピース）3",
        "バード3\n【呪歌】\nモラル　ピース",
        "バード3\n魔法：呪歌3レベル、モラル\n呪歌：モラル、ピース",
    ],
)
def test_a_bard_knows_the_songs_named(text):
    assert spells_of(text) == {"Morale", "Peace (song)"}
    assert "notes" not in entry(changed(ALTO, SKILLS, text))


def test_a_song_that_is_not_bundled_is_a_note():
    assert entry(changed(ALTO, SKILLS, "バード2\n呪歌：モラル、船乗りの歌"))["notes"] == ["船乗りの歌"]


def test_a_lost_spell_is_known_only_if_it_is_named():
    lost = next(one for one in bundled_spells([School.ANCIENT]) if one.rare)
    assert spells_of(f"ソーサラー10\n魔法：{lost.name}") - spells_of("ソーサラー10") == {lost.english}


@pytest.mark.parametrize("heading", ["アルト（エルフ、女、120歳）", "アルト\n性別：女性"])
def test_sex_is_read_since_some_spells_need_it(heading):
    assert entry(changed(ALTO, "アルト", heading)) == ALTO_ENTRY | {"sex": "female"}


@pytest.mark.parametrize(
    "gear",
    [
        "武器：ブロードソード(必筋14)\n鎧：ハードレザー(必要筋力13)\n盾：スモールシールド",
        "武器：ブロードソード　必要筋力：14　鎧：ハードレザー　必筋13　盾：スモールシールド",
        "装備：ブロードソード（14）、ハードレザー（13）、スモールシールド",
        "ブロードソード14／ハードレザー13／スモールシールド",
        "ブロードソード(14) ハードレザー(13) スモールシールド",
        "ブロードソード 必筋14\nハードレザー 必筋13\nスモールシールド",
        "防具：ハードレザー13、スモールシールド\n武器：ブロードソード14",
    ],
)
def test_gear_is_known_by_its_name(gear):
    assert extras(gear) == {
        "weapons": [{"name": "ブロードソード", "strength": 14}],
        "armor": {"name": "ハードレザー", "strength": 13},
        "shield": {"name": "スモールシールド"},
    }


def test_a_weapon_may_be_magic_silver_two_handed_or_one_of_several():
    assert extras("武器：銀のバスタード・ソード+1（必筋14、両手）、ダガー(3)×2\n盾：なし")["weapons"] == [
        {"name": "バスタード・ソード", "strength": 14, "magic": 1, "silver": True, "hands": 2},
        {"name": "ダガー", "strength": 3, "count": 2},
    ]


def test_a_sheets_own_totals_replace_the_derived_ones():
    text = ALTO + "武器：ブロードソード(14)\n攻撃力6 打撃力19 追加ダメージ7\n回避力：9　冒険者レベル：3"
    fight = melee([entry(text)])
    numbers = dict(fight.game.summarize(fight.opening, 0).numbers)
    assert (numbers["evasion"], numbers["adventurer level"]) == ("9", "3")
    assert "attack 6, key 19, critical 10, extra damage 7" in numbers.values()


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("装備：空飛ぶ絨毯", "空飛ぶ絨毯"),
        ("使い魔は黒猫", "使い魔は黒猫"),
        ("武器：ダガー（毒塗り）", "ダガー（毒塗り）"),
    ],
)
def test_what_is_not_understood_is_kept_as_a_note(typed, note):
    assert extras(typed)["notes"] == [note]


def test_what_was_left_to_a_default_is_said():
    assert "bare-handed" in gunbai.read_blocks(ALTO).remarks[0]
    assert "heaviest that fits" in gunbai.read_blocks(ALTO + "武器：ダガー").remarks[0]
    assert "unskilled" in gunbai.read_blocks(changed(ALTO, SKILLS, "")).remarks[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(ALTO, " 知力13(+2)", ""), "text:2: abilities: “intelligence” is missing"),
        (changed(ALTO, "器用度15(+2)", "器用度15(+3)"), "text:2: アルト: 器用度 15 has a bonus of 2, not 3"),
        (changed(ALTO, "器用度15(+2)", "器用度15+2"), "器用度 cannot be read"),
        (ALTO + "武器：ブロドソード", "Did you mean “ブロード・ソード”?"),
        (ALTO + "鎧：クロース、ハードレザー", "text:4: アルト: “ハードレザー” is a second armour"),
        (ALTO + "戦闘特技：全力攻撃", "Sword World 2.x"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_line(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    "typed",
    [
        "ソーサラ3",
        "シーフ三",
        "セージ",
        "技能：バ一ド",
        "プリースト/シーフ 3",
        "Lv2 シーフ",
        "HP：18",
        "攻撃点＝9",
        "武器：ダガー(毒2)",
        "打撃力14",
    ],
)
def test_a_skill_or_a_number_that_is_not_understood_is_an_error(typed):
    assert "text:4: アルト: " in refusal(ALTO + typed)
    assert extras(f"備考：{typed.replace('：', ' ').replace('＝', ' ')}").keys() == {"notes"}


def test_belongings_with_their_numbers_are_a_note():
    assert extras("ロープ10m、たいまつ×6") == {"notes": ["ロープ10m、たいまつ×6"]}
    assert extras("所持品：薬草3、金貨20") == {"notes": ["薬草3、金貨20"]}


def test_mana_stones_are_played():
    assert extras("魔晶石5点、魔晶石3点") == {"mana_stones": [5, 3]}


def test_labels_may_be_padded_to_line_up():
    assert entry(changed(ALTO, "知力", "知　力")) == ALTO_ENTRY


def test_each_school_keeps_its_own_magic_power():
    caster = changed(ALTO, SKILLS, "ソーサラー1、シャーマン2")
    magic = "魔法：古代語魔法1レベル 魔力3\n　精霊魔法2レベル 魔力4"
    assert entry(caster + magic) == entry(caster)
    assert "do not follow from the skills" in refusal(caster + changed(magic, "魔力4", "魔力9"))
    assert "does not agree with the skills" in refusal(ALTO + magic)


def test_points_below_the_ability_are_the_current_ones():
    assert extras("生命点18 精神点7") == {"current_mind": 7}


@pytest.mark.parametrize(("stated", "full"), [(11, 13), (15, 15)])
def test_a_fine_weapons_stated_strength_is_what_its_owner_needs_if_it_can_be(stated, full):
    (sword,) = extras(f"武器：ブロードソード（高品質2、必筋{stated}）")["weapons"]
    assert (sword["strength"], sword["quality"]) == (full, 2)


@pytest.mark.parametrize(
    "name", ["シミター", "マンゴーシュ", "ポールアックス", "ルツェルン・ハンマー", "saber"]
)
def test_any_weapon_of_the_table_is_known_without_a_label(name):
    assert extras(f"{name}(必筋12)")["weapons"] == [{"name": name, "strength": 12}]


def test_a_mount_is_read():
    assert extras("騎乗：ウォーホース") == {"mount": "ウォーホース"}
