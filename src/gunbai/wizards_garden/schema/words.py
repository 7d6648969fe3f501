"""What the game's terms are called, in files and in the log."""

from pathlib import Path

from gunbai.schema.bundled import read_bundled
from gunbai.schema.words import Vocabulary, fold
from gunbai.wizards_garden.state.terms import (
    ACTING,
    ALL_SPELLS,
    ALL_WEAPONS,
    ATTACK_SPELLS,
    ATTACKING,
    BARE_HANDS,
    CASTING,
    DEFENCE_SPELLS,
    EVERY_ACTION,
    HEALING_SPELLS,
    INSTANT,
    LONG,
    MAGIC,
    MELEE,
    MIDDLE,
    MISSILES,
    MOVING,
    NEAR,
    ON_HIT,
    ON_ROUND_END,
    ON_STRUCK,
    OTHER_SPELLS,
    UNLEASHING,
    USING,
    WHOLE_FIGHT,
    Delivery,
    Effect,
    Guard,
    Medium,
    Nature,
    Sense,
    Stat,
    Technique,
    Wits,
)

DATA = Path(__file__).parent.parent / "data"

BANDS: Vocabulary[int] = Vocabulary(
    {
        NEAR: ["near", "近距離", "近"],
        MIDDLE: ["middle", "中距離", "中"],
        LONG: ["long", "長距離", "遠距離", "長"],
    }
)

ABILITIES = Vocabulary(
    {"power": ["power", "パワー"], "control": ["control", "コントロール"], "sense": ["sense", "センス"]}
)

SCHOOLS = Vocabulary(
    {
        "matter": ["matter", "物質"],
        "energy": ["energy", "エネルギー"],
        "space": ["space", "空間"],
        "life": ["life", "生命"],
    }
)

TECHNIQUES = Vocabulary(
    {
        Technique.ERASE: ["erase", "消失"],
        Technique.ENHANCE: ["enhance", "強化"],
        Technique.MANIPULATE: ["manipulate", "操作"],
        Technique.PERCEIVE: ["perceive", "知覚"],
        Technique.CREATE: ["create", "創造"],
        Technique.TRANSFORM: ["transform", "変化"],
    }
)

MEDIUMS = Vocabulary(
    {
        Medium.CASTER: ["caster", "術者"],
        Medium.TOUCH: ["touch", "接触"],
        Medium.DESIGNATE: ["designate", "指定"],
        Medium.WORD: ["word", "言葉"],
        Medium.SIGHT: ["sight", "視界"],
    }
)

EFFECTS = Vocabulary(
    {
        Effect.DAMAGE: ["damage", "ダメージ", "攻撃"],
        Effect.WARD: ["ward", "防御"],
        Effect.HEALING: ["healing", "回復", "heal"],
        Effect.CONDITION: ["condition", "状態異常", "状態"],
        Effect.BLESSING: ["blessing", "祝福"],
        Effect.CURSE: ["curse", "呪詛"],
        Effect.SENSING: ["sensing", "感知", "知覚", "sense"],
        Effect.CONCEALMENT: ["concealment", "隠伏", "隠蔽", "conceal"],
        Effect.RELEASE: ["release", "解除"],
        Effect.ABILITY: ["ability", "能力付与"],
        Effect.OTHER: ["other", "その他"],
    }
)

DELIVERIES = Vocabulary({Delivery.SURE_HIT: ["sure-hit", "必中"], Delivery.AIMED: ["aimed", "狙撃"]})

NATURES = Vocabulary(
    {
        Nature.PHYSICAL: ["physical", "物理"],
        Nature.FALL: ["fall", "落下"],
        Nature.POISON: ["poison", "毒"],
        Nature.SUFFOCATION: ["suffocation", "窒息"],
        Nature.HEAT: ["heat", "高温", "fire", "炎", "熱", "高熱"],
        Nature.COLD: ["cold", "低温", "冷気"],
        Nature.LIGHTNING: ["lightning", "電撃", "雷", "雷撃"],
        Nature.BODY: ["body", "肉体", "bodily-change", "肉体変化"],
        Nature.ILLUSION: ["illusion", "幻影", "幻覚"],
        Nature.MIND: ["mind", "精神"],
    }
)

STATS = Vocabulary(
    {
        Stat.EVASION: ["evasion", "回避値", "回避"],
        Stat.ANTI_MAGIC: ["anti-magic", "対魔値", "対魔"],
        Stat.VIGOR: ["vigor", "体力", "vigour"],
        Stat.SIZE: ["size", "サイズ"],
        Stat.AWARENESS: ["awareness", "認識"],
        Stat.SHIELD: ["shield", "魔力の楯", "魔力の盾"],
        Stat.WARD: ["ward", "防護", "防具"],
    }
)

SENSES = Vocabulary(
    {
        Sense.SIGHT: ["sight", "視覚", "姿"],
        Sense.HEARING: ["hearing", "聴覚", "sound", "音"],
        Sense.SMELL: ["smell", "嗅覚", "匂い"],
        Sense.HEAT: ["heat", "熱知覚", "熱"],
        Sense.TREMOR: ["tremor", "振動知覚", "振動"],
        Sense.MANA: ["mana-sight", "魔力の瞳", "mana", "魔力"],
    }
)

GUARDS = Vocabulary(
    {
        Guard.BEST: ["best", "有利な方"],
        Guard.SHIELD: ["shield", "魔力の楯", "魔力の盾"],
        Guard.MARTIAL: ["martial", "体術"],
    }
)

WITS = Vocabulary(
    {
        Wits.MINDLESS: ["mindless", "本能のみ"],
        Wits.ANIMAL: ["animal", "動物並み"],
        Wits.CUNNING: ["cunning", "人間並み"],
    }
)

SPELL_ORDERS: Vocabulary[int] = Vocabulary(
    {
        DEFENCE_SPELLS: ["defence", "防御", "defense"],
        ATTACK_SPELLS: ["attack", "攻撃"],
        HEALING_SPELLS: ["healing", "回復"],
        OTHER_SPELLS: ["other", "その他"],
    }
)

DURATIONS: Vocabulary[int] = Vocabulary(
    {INSTANT: ["instant", "一瞬"], WHOLE_FIGHT: ["fight", "戦闘中", "whole-fight", "永続"]}
)

BUNDLED_CONDITIONS = read_bundled(DATA / "conditions.yaml")
CONDITIONS: Vocabulary[str] = Vocabulary(
    {one["english"]: [one["english"], one["name"], *one.get("also", ())] for one in BUNDLED_CONDITIONS}
)

ACTIONS: Vocabulary[int] = Vocabulary(
    {
        MOVING: ["move", "移動"],
        CASTING: ["cast", "魔法"],
        ATTACKING: ["attack", "攻撃"],
        UNLEASHING: ["special", "特殊攻撃"],
        USING: ["use", "魔導具"],
        ACTING: ["act", "その他の行動"],
        EVERY_ACTION: ["everything", "すべて"],
    }
)

MANNERS: Vocabulary[int] = Vocabulary(
    {MELEE: ["melee", "近接攻撃"], MISSILES: ["missiles", "飛び道具"], MAGIC: ["magic", "魔法"]}
)

MOMENTS: Vocabulary[int] = Vocabulary(
    {
        ON_HIT: ["hit", "命中時"],
        ON_STRUCK: ["struck", "被弾時"],
        ON_ROUND_END: ["round-end", "ラウンド終了時"],
    }
)

AIDS: Vocabulary[str] = Vocabulary(
    {ALL_SPELLS: ["spells", "魔法"], ALL_WEAPONS: ["weapons", "武器攻撃", "武器"]}
)

UNARMED: Vocabulary[str] = Vocabulary({BARE_HANDS: ["bare hands", "素手"]})

# The kinds of the bundled monsters, so that lore in either language fits them. Any other kind is free text.
KINDS = Vocabulary(
    {
        "animal": ["animal", "動物"],
        "fairy": ["fairy", "妖精"],
        "plant": ["plant", "植物"],
        "dragon": ["dragon", "竜"],
        "human": ["human", "人間"],
        "construct": ["construct", "魔法生物"],
    }
)


def kind_key(kind: str) -> str:
    return KINDS.get(kind) or fold(kind)


def word_or_text(vocabulary: Vocabulary[str], text: str) -> str:
    """One of the vocabulary's own meanings in the current language, or any other text as it is."""
    return vocabulary.name(text) if text in vocabulary.spellings else text
