# gunbai: compiled
"""What a side believes of a foe. `smart` reads a foe's numbers only from the sheet that it believes in."""

from dataclasses import replace
from math import sqrt
from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import Attack, Sheet
from gunbai.sword_world.state.terms import (
    ARMOR_BARS_THIEF,
    BIPED,
    BLADE_PROOF,
    BODILESS,
    BREATHLESS,
    CONSTRUCT,
    CRITICAL_PROOF,
    DARK_SIGHTED,
    FEMALE,
    GIANT,
    GUARDED_THROAT,
    HUGE,
    HUMANOID,
    HURT_BY_HEALING,
    MALE,
    METAL_ARMOR,
    MIND_IMMUNE,
    NORMAL_WEAPON_PROOF,
    POISON,
    SMALL,
    UNDEAD,
    WEAPON_PROOF,
    Intellect,
    School,
)

# What has been learnt of a fighter.
STRANGER: Final[i64] = 0
ITS_ARMS: Final[i64] = 1 << 0  # a blow has landed between it, or one of its kind, and the other side
ITS_MAGIC: Final[i64] = 1 << 1  # it has been seen to cast
EVERYTHING: Final[i64] = (1 << 3) - 1

COMMONLY_KNOWN: Final = 7  # 知名度: everyone has an idea of how a dog or a goblin fights
WEAKER_IN_A_PACK: Final = 3  # levels, at most
GROWTH: Final = 1.6  # of strength, with each level
CHARACTERS_EDGE: Final = 1.6  # over a monster of the same level
USUAL_SCORE: Final = 14
PLAIN_TO_SEE: Final = BIPED | HUMANOID | GIANT | HUGE | METAL_ARMOR | GUARDED_THROAT | MALE | FEMALE
LIFELESS: Final = UNDEAD | CONSTRUCT | MIND_IMMUNE | BREATHLESS | HURT_BY_HEALING
SHOWN_BY_A_BLOW: Final = (LIFELESS | BODILESS | ARMOR_BARS_THIEF) | (
    NORMAL_WEAPON_PROOF | WEAPON_PROOF | BLADE_PROOF | CRITICAL_PROOF
)


def is_clever(sheet: Sheet) -> bool:
    wits = sheet.intellect
    return wits is Intellect.HUMAN or wits is Intellect.HIGH or wits is Intellect.VERY_HIGH


def insight_into(battle: Battle, side: Side, fighter: Fighter) -> i64:
    if fighter.side is side or (battle.identified and battle.identified & fighter.bit):
        return EVERYTHING
    is_familiar = fighter.blooded or (not fighter.is_character and fighter.sheet.fame <= COMMONLY_KNOWN)
    insight = ITS_ARMS if is_familiar else STRANGER
    # Ruling: a staff, a holy symbol or a hand kept free shows an adventurer's calling.
    is_known_caster = fighter.is_character or (
        battle.seen_casting != 0 and battle.seen_casting & fighter.bit != 0
    )
    return insight | ITS_MAGIC if is_known_caster else insight


def guessed_level(own_level: i64, of_its_kind: i64) -> i64:
    """A lone stranger is taken for a match for one of the side, and those who come in packs for less."""
    return max(1, own_level - min(WEAKER_IN_A_PACK, of_its_kind // 2))


def level_of_a_match(side: list[Fighter], characters: i64) -> i64:
    """Of so many characters as would make an even fight for the side."""
    strength = sum([_strength(one.sheet.level, one.is_character) for one in side])
    level: i64 = 1
    while float(characters) * _strength(level, True) * sqrt(GROWTH) < strength:
        level += 1
    return level


def _strength(level: i64, is_character: bool) -> float:
    strength = CHARACTERS_EDGE if is_character else 1.0
    for _level in range(level):
        strength *= GROWTH
    return strength


def believed_sheet(sheet: Sheet, insight: i64, guess: i64) -> Sheet:
    """What has not been learnt is taken to be usual for the level that is guessed."""
    if insight == EVERYTHING:
        return sheet
    if not insight & ITS_ARMS:
        sheet = _with_usual_arms(sheet, guess + 3 if sheet.traits & (GIANT | HUGE) else guess)
    level = sheet.level
    casts = insight & ITS_MAGIC != 0
    is_lifeless = sheet.traits & (UNDEAD | CONSTRUCT) != 0
    senses = NOTHING if sheet.is_character else DARK_SIGHTED  # most monsters are
    mind = USUAL_SCORE + 2 if sheet.is_character or casts else 8 + level
    return replace(
        sheet,
        life=USUAL_SCORE if sheet.is_character else 8 + 5 * level // 2,
        mind=0 if is_lifeless and sheet.mind == 0 else mind,
        life_resistance=level + 2 if sheet.is_character else level + 1,
        mind_resistance=level + 2 if sheet.is_character else level + 1,
        traits=sheet.traits & (PLAIN_TO_SEE | SHOWN_BY_A_BLOW) | senses,
        weak_to=0,
        strong_to=0,
        immune_to=sheet.immune_to & POISON if is_lifeless else NOTHING,
        magic=sheet.magic if casts else (),
        spells=tuple([spell for spell in sheet.spells if casts and spell.school is not School.INNATE]),
    )


def _with_usual_arms(sheet: Sheet, level: i64) -> Sheet:
    """A character's weapons and armour are there for all to see."""
    # Ruling: anyone can tell a walking corpse or statue, unless it has the wits to pass for living.
    is_lifeless = sheet.traits & (UNDEAD | CONSTRUCT) != 0 and not is_clever(sheet)
    shown = PLAIN_TO_SEE | LIFELESS if is_lifeless else PLAIN_TO_SEE
    sheet = replace(sheet, level=level, traits=sheet.traits & shown, abilities=(), most_on_one=0)
    if sheet.is_character:
        return replace(
            sheet, fighter=level, thief=0, ranger=0, dexterity=USUAL_SCORE, reduction=level, evasion=0
        )
    blow = Attack("", level + 1, 2 * level + 4, traits=SMALL)
    return replace(sheet, evasion=level + 1, reduction=level + 3, lines=((blow,),))


def life_believed(fighter: Fighter, believed: Sheet) -> float:
    """One who still stands has some life left, whatever was guessed."""
    if believed is fighter.sheet:
        return float(max(1, fighter.life))
    whole, wounds = float(believed.life), float(fighter.max_life - fighter.life)
    return whole * whole * whole / (whole * whole + whole * wounds + wounds * wounds)


def mind_believed(fighter: Fighter, believed: Sheet) -> i64:
    if believed is fighter.sheet:
        return max(1, fighter.mind)
    return max(2, believed.mind - (fighter.max_mind - fighter.mind))
