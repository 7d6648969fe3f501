"""Every figure of the bundled weapons, armour, spells and monsters, against the game's own tables."""

import pytest

from gunbai.sword_world.rules.basics.derived_numbers import weapon_attack
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import SELF, TOUCH
from tests.sword_world.scene import character, encounter, monster


def armed(gear, strength=99):
    """An unskilled bearer's numbers are the weapon's own."""
    fight = encounter(character(strength=strength, skills={}, weapons=[gear]), monster()).opening
    return fight, fight.items[0]


# Name, hands, the lightest and heaviest 必要筋力, then for each grip attack and key over the 必要筋力,
# and the critical value with whether metal armour raises it.
WEAPONS = [
    ("ダガー", "1", 1, 5, [(0, 0)], 10, True),
    ("ショート・ソード", "1", 3, 8, [(0, 0)], 10, True),
    ("レイピア", "1", 6, 14, [(0, 0)], 10, True),
    ("ブロード・ソード", "1", 8, 16, [(0, 0)], 10, True),
    ("バスタード・ソード", "12", 13, 17, [(0, 0), (0, 5)], 10, True),
    ("グレート・ソード", "2", 16, 99, [(0, 5)], 10, True),
    ("マンゴーシュ", "1", 1, 5, [(0, 0)], 10, True),
    ("ソード・ブレイカー", "1", 1, 5, [(0, 0)], 10, True),
    ("カタール", "1", 3, 5, [(0, 0)], 10, True),
    ("カトラス", "1", 6, 12, [(0, 0)], 10, True),
    ("サーベル", "1", 7, 14, [(0, 0)], 10, True),
    ("シミター", "1", 8, 14, [(0, 0)], 10, True),
    ("ファルシオン", "1", 12, 16, [(0, 0)], 10, True),
    ("エストック", "2", 11, 16, [(0, 5)], 10, True),
    ("シャムシール", "2", 14, 99, [(0, 5)], 10, True),
    ("フランベルジュ", "2", 15, 21, [(0, 5)], 10, True),
    ("ブーメラン", "1", 1, 9, [(1, 0)], 12, False),
    ("ビッグ・クラブ", "2", 1, 99, [(1, 5)], 12, False),
    ("ピック", "1", 2, 10, [(-1, 5)], 10, False),
    ("ライト・クレインクイン", "2", 1, 15, [(0, 15 + 10)], 10, True),
    ("ハンド・アックス", "1", 4, 11, [(0, 5)], 11, True),
    ("バトル・アックス", "12", 10, 20, [(0, 5), (0, 10)], 11, True),
    ("グレート・アックス", "2", 18, 99, [(0, 10)], 11, True),
    ("ジャベリン", "1", 1, 10, [(-1, 5)], 10, True),
    ("ショート・スピア", "1", 2, 13, [(-1, 5)], 10, True),
    ("トライデント", "1", 4, 16, [(-1, 5)], 10, True),
    ("ロング・スピア", "12", 4, 20, [(-1, 5), (0, 5)], 10, True),
    ("パイク", "2", 10, 99, [(0, 5)], 10, True),
    ("ライト・メイス", "1", 5, 12, [(1, 5)], 12, False),
    ("ヘビー・メイス", "12", 9, 16, [(1, 5), (1, 10)], 12, False),
    ("モール", "2", 16, 99, [(1, 10)], 12, False),
    ("クラブ", "1", 1, 99, [(1, 0)], 12, False),
    ("メイジ・スタッフ", "2", 1, 10, [(1, 5)], 12, False),
    ("クォータースタッフ", "2", 8, 99, [(1, 5)], 12, False),
    ("ライト・フレイル", "1", 7, 14, [(-1, 5)], 10, False),
    ("モーニング・スター", "1", 11, 19, [(-1, 5)], 10, False),
    ("ヘビー・フレイル", "12", 10, 99, [(-1, 5), (-1, 10)], 10, False),
    ("ウォーハンマー", "1", 6, 19, [(-1, 5)], 10, False),
    ("マトック", "2", 10, 99, [(-2, 15)], 10, False),
    ("ショート・ボウ", "2", 2, 8, [(0, 5)], 10, True),
    ("ロング・ボウ", "2", 6, 99, [(0, 5)], 10, True),
    ("ライト・クロスボウ", "2", 5, 15, [(0, 10)], 10, True),
    ("ヘビー・クロスボウ", "2", 10, 99, [(0, 10)], 10, True),
    ("スリング", "1", 1, 8, [(0, 5)], 11, False),
    ("スタッフ・スリング", "2", 1, 14, [(0, 10)], 11, False),
    ("プロッド", "2", 1, 15, [(0, 10)], 10, False),
    ("ロック", "1", 1, 99, [(1, 0)], 12, False),
    ("ダーツ", "1", 1, 3, [(-1, 5)], 10, True),
    ("ウィップ", "1", 5, 5, [(-2, -5)], 10, True),
    ("ランス", "1", 12, 99, [(-1, 5)], 10, True),
    ("ショーテル", "1", 1, 16, [(-1, 0)], 10, True),
    ("セスタス", "1", 1, 5, [(1, 0)], 12, False),
    ("ブラックジャック", "1", 1, 4, [(0, 0)], 12, False),
    ("ギャロット", "2", 1, 1, [(-2, 9)], 10, False),
]


@pytest.mark.parametrize(("name", "hands", "lightest", "heaviest", "grips", "critical", "glances"), WEAPONS)
def test_the_weapon_table(name, hands, lightest, heaviest, grips, critical, glances):
    _fight, item = armed(name)
    found = {
        (
            str(use.hands),
            use.accuracy,
            use.key - item.strength,
            use.critical,
            bool(use.traits & terms.GLANCES_OFF_METAL),
        )
        for use in item.uses
    }
    assert found == {(hand, *grip, critical, glances) for hand, grip in zip(hands, grips, strict=True)}
    assert (armed(name, lightest)[1].strength, item.strength) == (lightest, heaviest)
    if lightest > 1:
        with pytest.raises(ValueError, match=f"needs a strength of {lightest}"):
            armed(name, lightest - 1)


def test_a_pole_weapon_has_the_numbers_of_each_two_handed_class():
    _fight, item = armed("halberd", 10)
    assert {use.mode: (use.accuracy, use.key, min(use.critical, 13)) for use in item.uses} == {
        "thrust": (0, 15, 10),
        "cut": (0, 20, 11),
        "pick": (-2, 25, 10),
        "beat": (-1, 20, 10),
        "trip": (0, 0, 13),
    }


@pytest.mark.parametrize(
    ("name", "modes"),
    [
        ("ポール・アックス", ["thrust", "cut"]),
        ("ルツェルン・ハンマー", ["thrust", "cut", "beat"]),
        ("グレイブ", ["thrust", "cut"]),
        ("ビル", ["cut"]),
    ],
)
def test_a_named_pole_weapon_has_only_its_own_strokes(name, modes):
    assert [use.mode for use in armed(name)[1].uses] == modes


@pytest.mark.parametrize(
    ("owner", "hands", "strength"),
    [({"strength": 18}, 2, 16), ({"strength": 18, "shield": "small"}, 1, 18), ({"strength": 9}, 1, 9)],
)
def test_a_stated_class_stands_alone_where_the_tables_weapon_would_not_suit_its_owner(owner, hands, strength):
    fight = encounter(character(weapons={"name": "estoc", "class": "sword"}, **owner), monster()).opening
    assert (fight.fighters[0].hands_on(0), fight.items[0].strength) == (hands, strength)


def test_the_parry_of_a_main_gauche_is_left_to_the_gm():
    assert armed("main-gauche")[0].fighters[0].sheet.notes == ("unplayed-parry",)


# For 筋力 12 and 必要筋力 7: the farthest in metres, and the rounds of loading.
MISSILES = {
    "dagger": (30, 0),
    "hand axe": (32, 0),
    "javelin": (66, 0),
    "short spear": (49, 0),
    "trident": (44, 0),
    "boomerang": (30, 0),
    "club": (30, 0),
    "rock": (45, 0),
    "bola": (35, 0),
    "net": (5, 0),
    "dart": (20, 0),
    "short bow": (135, 0),
    "long bow": (155, 0),
    "light crossbow": (115, 1),
    "heavy crossbow": (135, 1),
    "light cranequin": (150, 3),
    "heavy cranequin": (170, 3),
    "ballista": (220, 3),
    "sling": (100, 0),
    "staff sling": (100, 0),
    "prodd": (100, 1),
}


@pytest.mark.parametrize("name", MISSILES)
def test_the_range_table(name):
    fight, item = armed({"name": name, "strength": 7}, 12)
    [use] = [use for use in item.uses if use.traits & terms.MISSILE]
    assert (weapon_attack(fight, fight.fighters[0], 0, use).range / 100, item.reload) == MISSILES[name]


@pytest.mark.parametrize(
    ("name", "key", "damage"),
    [("long bow", 17, 2 + 2), ("heavy crossbow", 22, 2 + 2), ("heavy cranequin", 34, 2 + 4)],
)
def test_a_bows_extra_damage_comes_from_its_own_strength(name, key, damage):
    fight = encounter(character(strength=24, weapons={"name": name, "strength": 12}), monster()).opening
    shot = weapon_attack(fight, fight.fighters[0], 0, fight.items[0].uses[0])
    assert (shot.key, shot.damage) == (key, damage)


@pytest.mark.parametrize(
    ("name", "lightest", "heaviest", "metal", "heavy"),
    [
        ("クロース", 1, 3, False, False),
        ("ソフト・レザー", 2, 7, False, False),
        ("ハード・レザー", 5, 13, False, False),
        ("リング・メイル", 5, 12, True, False),
        ("スプリント・アーマー", 8, 17, True, True),
        ("チェイン・メイル", 10, 19, True, True),
        ("ラメラー・アーマー", 11, 22, True, True),
        ("プレート・アーマー", 13, 99, True, True),
    ],
)
def test_the_armour_table(name, lightest, heaviest, metal, heavy):
    for strength, weight in ((lightest, lightest), (99, heaviest)):
        wearer = encounter(character(strength=strength, weapons=[], armor=name), monster()).opening.fighters[
            0
        ]
        assert (wearer.sheet.armor_key, wearer.numbers.evasion) == (weight + 5 * heavy, 4 - heavy)
        assert (wearer.has(terms.METAL_ARMOR), wearer.has(terms.GUARDED_THROAT)) == (metal, heavy)
    if lightest > 1:
        with pytest.raises(ValueError, match=f"needs a strength of {lightest}"):
            encounter(character(strength=lightest - 1, weapons=[], armor=name), monster())


# Level, cost, range, resistance, key, and radius or length.
SPELLS = {
    "sorcerer": """
        エネルギー・ボルト 1 5 30 reduces 10 0
        エンチャント・ウェポン 1 3 10 none 0 0
        カウンター・マジック 1 3 10 none 0 0
        プロテクション 1 3 10 none 0 0
        スリープ・クラウド 1 5 30 negates 0 5
        ディスペル・マジック 1 5 10 none 0 0
        ディスペル・マジック（範囲） 1 5 10 none 0 5
        ファイア・ウェポン 2 10 10 none 0 0
        ライトニング 3 15 self reduces 20 20
        フィジカル・エンチャント（器用度＋） 3 12 10 negates 0 0
        フィジカル・エンチャント（敏捷度＋） 3 12 10 negates 0 0
        フィジカル・エンチャント（筋力＋） 3 12 10 negates 0 0
        フィジカル・エンチャント（器用度－） 3 12 10 negates 0 0
        フィジカル・エンチャント（敏捷度－） 3 12 10 negates 0 0
        フィジカル・エンチャント（筋力－） 3 12 10 negates 0 0
        ファイアボール 4 20 20 reduces 20 3
        パラライズ 4 20 10 negates 0 0
        ブリザード 5 25 20 reduces 20 5
    """,
    "shaman": """
        ファイア・ボルト 1 5 10 reduces 10 0
        スネア 1 3 10 negates 0 0
        ディストラクション 1 3 10 negates 0 0
        ウィル・オー・ウィスプ 2 6 20 reduces 10 0
        シェイド 2 6 20 reduces 10 0
        ファナティシズム 2 6 10 negates 0 0
        ホールド 2 10 10 negates 0 0
        コンフュージョン 2 6 10 negates 0 0
        ウォーター・スクリーン 2 6 10 none 0 0
        ストーン・ブラスト 3 12 30 reduces 20 0
        バインディング 3 12 10 negates 0 0
        ヒーリング 3 15 touch negates 0 0
        ミュート 3 9 10 negates 0 0
        サイレンス 3 15 30 reduces 0 5
        スリープ 4 20 touch negates 0 0
        フィア 4 12 10 negates 0 0
        バルキリー・ジャベリン 5 25 20 reduces 30 0
        シュート・アロー 5 20 30 none 20 0
        ミサイル・プロテクション 5 20 20 none 0 5
    """,
    "priest": """
        キュアー・ウーンズ 1 5 10 negates 10 0
        サニティ 1 3 touch negates 0 0
        ターン・アンデッド 1 5 10 negates 0 5
        トランスファー・メンタルパワー 1 1 touch none 0 0
        フォース 2 10 10 reduces 10 0
        ホーリー・ウェポン 2 8 10 none 0 0
        ホーリー・ライト 3 12 self reduces 20 10
        キュアー・ポイズン 3 9 touch none 0 0
        プロテクティブ・サークル 4 16 self none 0 5
    """,
}


@pytest.mark.parametrize("skill", SPELLS)
def test_the_spell_tables(skill):
    def row(spell):
        reach = {SELF: "self", TOUCH: "touch"}.get(spell.range, spell.range // 100)
        size = (spell.radius + spell.line) // 100
        return f"{spell.name} {spell.level} {spell.cost} {reach} {spell.resist.value} {spell.lead.key} {size}"

    spells = encounter(character(skills={skill: 5}), monster()).opening.fighters[0].sheet.spells
    assert {line.strip() for line in SPELLS[skill].strip().splitlines()} <= {row(spell) for spell in spells}
