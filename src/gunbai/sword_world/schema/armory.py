"""The tables of weapons, armour and shields."""

from dataclasses import dataclass, replace

from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.basics.rating import NEVER_CRITICAL
from gunbai.sword_world.state.terms import (
    BLADE,
    BLUNT,
    CHARGE_ONLY,
    CHARGES,
    ENTANGLES,
    GARROTE,
    GLANCES_OFF_METAL,
    HARMLESS,
    HOOKS,
    IGNORES_SHIELDS,
    SMALL,
    SMASHES,
    SNIPES,
    SWEEPS,
    TRIPS,
    VOLLEYS,
)

EDGED = BLADE | GLANCES_OFF_METAL
NO_LIMIT = 99


@dataclass(frozen=True)
class Range:
    """The farthest a missile goes, in metres: a base, and so many for each point of 筋力 and 必要筋力."""

    base: int
    per_strength: int = 0
    per_weight: int = 0


@dataclass(frozen=True)
class WeaponType:
    """A class of weapon, or a named weapon of a class. Pairs are for one hand and for two."""

    accuracy: tuple[int, int] = (0, 0)
    key: tuple[int, int] = (0, 5)
    critical: int = 10
    traits: int = 0
    hands: tuple[int, int] = (1, 2)  # the fewest and the most
    weights: tuple[int, int] = (1, NO_LIMIT)  # the range of 必要筋力
    key_per_weight: int = 1
    melee: bool = True
    thrown: Range | None = None
    shot: Range | None = None
    reload: int = 0
    weight_per_damage: int = 0  # a bow's bonus to damage is its 必要筋力 over this
    modes: tuple[str, ...] = ()  # those of POLE_MODES that it has
    parries: bool = False

    def named(self, hands: tuple[int, int], lightest: int, heaviest: int = NO_LIMIT) -> "WeaponType":
        return replace(self, hands=hands, weights=(lightest, heaviest))


ONE, EITHER, TWO = (1, 1), (1, 2), (2, 2)

SWORD = WeaponType(traits=EDGED | SWEEPS)
AXE = WeaponType(key=(5, 10), critical=11, traits=EDGED | SWEEPS | SMASHES)
SPEAR = WeaponType((-1, 0), (5, 5), traits=EDGED | CHARGES)
MACE = WeaponType((1, 1), (5, 10), 12, BLUNT | SMASHES)
CLUB = WeaponType((1, 1), (0, 0), 12, BLUNT, ONE, thrown=Range(20, 2, -2))
STAFF = WeaponType((1, 1), (5, 5), 12, BLUNT, TWO)
FLAIL = WeaponType((-1, -1), (5, 10), traits=SMASHES)
WAR_HAMMER = WeaponType((-1, -2), (5, 15), traits=SMASHES)
BOW = WeaponType(
    key=(5, 5), traits=EDGED | SNIPES, hands=TWO, melee=False, shot=Range(100, 0, 5), weight_per_damage=6
)
CROSSBOW = replace(BOW, key=(10, 10), shot=Range(80, 0, 5), reload=1)
CRANEQUIN = replace(CROSSBOW, key_per_weight=2, shot=Range(80, 0, 10), reload=3, weight_per_damage=3)
SLING = WeaponType(key=(5, 10), critical=11, traits=SMASHES, melee=False, shot=Range(100))
DAGGER = replace(SWORD.named(ONE, 1, 5), traits=EDGED | SMALL | VOLLEYS, thrown=Range(30))
PARRYING_DAGGER = replace(DAGGER, traits=EDGED | SMALL, thrown=None, parries=True)
SNARE = WeaponType((-2, -2), (0, 0), traits=ENTANGLES | HARMLESS, hands=ONE, key_per_weight=0, melee=False)
BARE_HANDS = WeaponType(key=(0, 0), critical=12, traits=SMALL, hands=ONE, key_per_weight=0)

# A pole weapon is used as one of these each round.
POLE_MODES = {
    "thrust": SPEAR,
    "cut": AXE,
    "pick": WAR_HAMMER,
    "beat": FLAIL,
    "trip": WeaponType(key=(0, 0), critical=NEVER_CRITICAL, traits=TRIPS | HOOKS, key_per_weight=0),
}
POLE_WEAPON = WeaponType(hands=TWO, weights=(10, NO_LIMIT), modes=tuple(POLE_MODES))

_CLASSES = {
    ("sword", "ソード"): SWORD,
    ("axe", "アックス"): AXE,
    ("spear", "スピア"): SPEAR,
    ("mace", "メイス"): MACE,
    ("club", "クラブ"): CLUB,
    ("staff", "スタッフ"): STAFF,
    ("flail", "フレイル"): FLAIL,
    ("war-hammer", "ウォーハンマー"): WAR_HAMMER,
    ("bow", "ボウ"): BOW,
    ("crossbow", "クロスボウ"): CROSSBOW,
    ("cranequin-crossbow", "クレインクイン・クロスボウ", "cranequin"): CRANEQUIN,
    ("sling", "スリング"): SLING,
    ("prodd", "プロッド"): WeaponType(
        key=(10, 10), hands=TWO, weights=(1, 15), melee=False, shot=Range(100), reload=1
    ),
    ("rock", "ロック", "石"): WeaponType(
        (1, 1), (0, 0), 12, SMASHES, ONE, melee=False, thrown=Range(20, 5, -5)
    ),
    ("dart", "ダーツ", "ダート"): WeaponType(
        (-1, -1), (5, 5), 10, EDGED | VOLLEYS, ONE, (1, 3), melee=False, thrown=Range(20)
    ),
    ("dagger", "ダガー"): DAGGER,
    ("whip", "ウィップ"): replace(SNARE, traits=ENTANGLES | GLANCES_OFF_METAL, weights=(5, 5), melee=True),
    ("net", "ネット"): replace(SNARE, weights=(7, 7), melee=True, thrown=Range(5)),
    ("bola", "ボーラ"): replace(SNARE, weights=(3, 3), thrown=Range(20, 3, -3)),
    ("lance", "ランス"): WeaponType((-1, -1), (5, 5), 10, EDGED | CHARGES | CHARGE_ONLY, ONE, (12, NO_LIMIT)),
    ("shotel", "ショーテル"): WeaponType((-1, -1), (0, 0), 10, EDGED | IGNORES_SHIELDS, ONE, (1, 16)),
    ("cestus", "セスタス"): WeaponType((1, 1), (0, 0), 12, SMALL, ONE, (1, 5)),
    ("claw", "かぎ爪"): WeaponType(traits=EDGED | SMALL, hands=ONE, weights=(1, 5)),
    ("blackjack", "ブラックジャック"): WeaponType(key=(0, 0), critical=12, hands=ONE, weights=(1, 4)),
    ("garrote", "ギャロット"): WeaponType((-2, -2), (10, 10), 10, SMALL | GARROTE, TWO, (1, 1), 0),
    ("pole-weapon", "ポール・ウェポン"): POLE_WEAPON,
}

# (names): (its class, what it is)
_NAMED = {
    ("short sword", "ショート・ソード"): ("sword", SWORD.named(ONE, 3, 8)),
    ("rapier", "レイピア"): ("sword", SWORD.named(ONE, 6, 14)),
    ("broadsword", "ブロード・ソード"): ("sword", SWORD.named(ONE, 8, 16)),
    ("bastard sword", "バスタード・ソード"): ("sword", SWORD.named(EITHER, 13, 17)),
    ("greatsword", "グレート・ソード"): ("sword", SWORD.named(TWO, 16)),
    ("dagger", "ダガー"): ("sword", DAGGER),
    ("main-gauche", "マン・ゴーシュ"): ("sword", PARRYING_DAGGER),
    ("swordbreaker", "ソード・ブレイカー", "ソード・ブレーカー"): ("sword", PARRYING_DAGGER),
    ("katar", "カタール"): ("sword", SWORD.named(ONE, 3, 5)),
    ("cutlass", "カトラス"): ("sword", SWORD.named(ONE, 6, 12)),
    ("sabre", "サーベル", "saber"): ("sword", SWORD.named(ONE, 7, 14)),
    ("scimitar", "シミター"): ("sword", SWORD.named(ONE, 8, 14)),
    ("falchion", "ファルシオン"): ("sword", SWORD.named(ONE, 12, 16)),
    ("estoc", "エストック"): ("sword", SWORD.named(TWO, 11, 16)),
    ("shamshir", "シャムシール"): ("sword", SWORD.named(TWO, 14)),
    ("flamberge", "フランベルジュ"): ("sword", SWORD.named(TWO, 15, 21)),
    ("hand axe", "ハンド・アックス"): ("axe", replace(AXE.named(ONE, 4, 11), thrown=Range(20, 1))),
    ("battle axe", "バトル・アックス"): ("axe", AXE.named(EITHER, 10, 20)),
    ("great axe", "グレート・アックス"): ("axe", AXE.named(TWO, 18)),
    ("javelin", "ジャベリン"): ("spear", replace(SPEAR.named(ONE, 1, 10), thrown=Range(30, 3))),
    ("short spear", "ショート・スピア"): ("spear", replace(SPEAR.named(ONE, 2, 13), thrown=Range(25, 2))),
    ("trident", "トライデント"): ("spear", replace(SPEAR.named(ONE, 4, 16), thrown=Range(20, 2))),
    ("long spear", "ロング・スピア"): ("spear", SPEAR.named(EITHER, 4, 20)),
    ("pike", "パイク"): ("spear", SPEAR.named(TWO, 10)),
    ("light mace", "ライト・メイス"): ("mace", MACE.named(ONE, 5, 12)),
    ("heavy mace", "ヘビー・メイス"): ("mace", MACE.named(EITHER, 9, 16)),
    ("maul", "モール"): ("mace", MACE.named(TWO, 16)),
    ("boomerang", "ブーメラン"): ("club", replace(CLUB.named(ONE, 1, 9), melee=False)),
    ("mage's staff", "メイジ・スタッフ"): ("staff", STAFF.named(TWO, 1, 10)),
    ("big club", "ビッグ・クラブ"): ("staff", STAFF),
    ("quarterstaff", "クォータースタッフ"): ("staff", STAFF.named(TWO, 8)),
    ("light flail", "ライト・フレイル"): ("flail", FLAIL.named(ONE, 7, 14)),
    ("morning star", "モーニング・スター"): ("flail", FLAIL.named(ONE, 11, 19)),
    ("heavy flail", "ヘビー・フレイル"): ("flail", FLAIL.named(EITHER, 10)),
    ("pickaxe", "ピック", "ピックアックス"): ("war-hammer", WAR_HAMMER.named(ONE, 2, 10)),
    ("war hammer", "ウォーハンマー"): ("war-hammer", WAR_HAMMER.named(ONE, 6, 19)),
    ("mattock", "マトック"): ("war-hammer", WAR_HAMMER.named(TWO, 10)),
    ("short bow", "ショート・ボウ"): ("bow", BOW.named(TWO, 2, 8)),
    ("long bow", "ロング・ボウ"): ("bow", replace(BOW.named(TWO, 6), shot=Range(120, 0, 5))),
    ("light crossbow", "ライト・クロスボウ"): ("crossbow", CROSSBOW.named(TWO, 5, 15)),
    ("heavy crossbow", "ヘビー・クロスボウ"): (
        "crossbow",
        replace(CROSSBOW.named(TWO, 10), shot=Range(100, 0, 5)),
    ),
    ("light cranequin", "ライト・クレインクイン"): ("cranequin-crossbow", CRANEQUIN.named(TWO, 1, 15)),
    ("heavy cranequin", "ヘビー・クレインクイン"): (
        "cranequin-crossbow",
        replace(CRANEQUIN, shot=Range(100, 0, 10)),
    ),
    ("ballista", "バリスタ"): ("cranequin-crossbow", replace(CRANEQUIN, shot=Range(150, 0, 10))),
    ("sling", "スリング"): ("sling", SLING.named(ONE, 1, 8)),
    ("staff sling", "スタッフ・スリング"): ("sling", SLING.named(TWO, 1, 14)),
    ("halberd", "ハルバード"): ("pole-weapon", POLE_WEAPON),
    ("pole axe", "ポール・アックス"): ("pole-weapon", replace(POLE_WEAPON, modes=("thrust", "cut"))),
    ("Lucerne hammer", "ルツェルン・ハンマー", "ルッツェルン・ハンマー"): (
        "pole-weapon",
        replace(POLE_WEAPON, modes=("thrust", "cut", "beat")),
    ),
    ("glaive", "グレイブ", "グレイヴ"): ("pole-weapon", replace(POLE_WEAPON, modes=("thrust", "cut"))),
    ("bill", "ビル"): ("pole-weapon", replace(POLE_WEAPON, modes=("cut",))),
}

CLASS_TYPES = {names[0]: kind for names, kind in _CLASSES.items()}
WEAPON_CLASSES = Vocabulary({names[0]: names for names in _CLASSES})
NAMED_TYPES = {name: (name, kind) for name, kind in CLASS_TYPES.items() if name != "war-hammer"} | {
    names[0]: entry for names, entry in _NAMED.items()
}
WEAPON_NAMES = Vocabulary({names[0]: names for names in [*_CLASSES, *_NAMED] if names[0] in NAMED_TYPES})


@dataclass(frozen=True)
class ArmorType:
    weights: tuple[int, int]
    metal: bool = False
    heavy: bool = False  # key +5, evasion -1, and proof against strangling


_ARMOR = {
    ("cloth", "クロース"): ArmorType((1, 3)),
    ("soft-leather", "ソフト・レザー"): ArmorType((2, 7)),
    ("hard-leather", "ハード・レザー"): ArmorType((5, 13)),
    ("ring-mail", "リング・メイル", "ring"): ArmorType((5, 12), metal=True),
    ("splint", "スプリント・アーマー", "splint mail"): ArmorType((8, 17), metal=True, heavy=True),
    ("chain", "チェイン・メイル", "chain mail", "チェーン・メイル"): ArmorType(
        (10, 19), metal=True, heavy=True
    ),
    ("lamellar", "ラメラー・アーマー"): ArmorType((11, 22), metal=True, heavy=True),
    ("plate", "プレート・アーマー", "plate mail", "プレート・メイル"): ArmorType(
        (13, NO_LIMIT), metal=True, heavy=True
    ),
}
ARMOR_TYPES = {names[0]: kind for names, kind in _ARMOR.items()}
ARMOR_CLASSES = Vocabulary({names[0]: names for names in _ARMOR})

SHIELD_WEIGHTS = {"small": 1, "large": 13}
SHIELD_CLASSES = Vocabulary(
    {
        "small": ["small", "スモール・シールド", "small shield", "スモール", "小"],
        "large": ["large", "ラージ・シールド", "large shield", "ラージ", "大"],
    }
)
