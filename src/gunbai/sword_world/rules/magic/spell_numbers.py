# gunbai: compiled
"""The numbers of one casting: its 魔力, how far it reaches and how long it lasts."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.effect_changes import after_rounds
from gunbai.sword_world.rules.basics.positions import REACH, root
from gunbai.sword_world.state.abilities import END_OF_NEXT_ROUND, SELF, TOUCH, Spell
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Magic
from gunbai.sword_world.state.terms import BARE_EARTH, BY_EARTH_MAGIC, BY_MAGIC, BY_MELEE, School

RUNE_MAGIC: Final = Magic(School.COMMON, 1, 0)  # a common rune: 魔力 0, and its cost is never divided


def magic_for(caster: Fighter, spell: Spell) -> Magic:
    school = spell.school
    if school is School.INNATE:
        return Magic(school, 1, spell.power)
    best = RUNE_MAGIC
    for magic in caster.sheet.magic:
        if teaches(magic.school, school) and (best is RUNE_MAGIC or magic.level > best.level):
            best = magic
    return Magic(best.school, best.level, spell.power) if spell.power else best


def power_of(caster: Fighter, spell: Spell) -> i64:
    """魔力."""
    return spell.power if spell.school is School.INNATE else magic_for(caster, spell).power


def is_magic_proper(spell: Spell) -> bool:
    """Not a song, nor a breath or the like."""
    return spell.school is not School.INNATE and spell.school is not School.SONG


def teaches(skill: School, school: School) -> bool:
    """A dark priest has the holy list too."""
    return skill is school or (skill is School.DARK and school is School.HOLY)


def is_area(spell: Spell) -> bool:
    return spell.radius | spell.line | spell.cone != 0 or spell.wall is not None


def is_pointed(spell: Spell) -> bool:
    """Whether it spreads from the caster towards its target, as a line or a half circle."""
    return spell.line | spell.cone != 0


def needs_no_aim(spell: Spell) -> bool:
    return spell.range == SELF and not is_pointed(spell)


def extent_of(spell: Spell, intent: Intent) -> i64:
    """A length, or a circle's radius. Expansion multiplies the area, and so the radius by its root.

    The game's table gives that root to a tenth.
    """
    times = intent.expansion.area
    if spell.wall is not None:
        return spell.wall.length * times
    if spell.line > 0 or times == 1:
        return (spell.line + spell.radius + spell.cone) * times
    tenths = (root(400 * times) + 1) // 2
    return (spell.radius + spell.cone) * tenths // 10


def range_of(spell: Spell, intent: Intent) -> i64:
    if is_pointed(spell):
        return extent_of(spell, intent)
    return REACH if spell.range == TOUCH else spell.range * intent.expansion.range


def ends_at(battle: Battle, spell: Spell, intent: Intent) -> i64:
    if spell.rounds <= END_OF_NEXT_ROUND:
        return battle.end_of_round() - spell.rounds * MOMENTS_IN_ROUND
    return after_rounds(battle, spell.rounds * intent.expansion.duration)


def means_of_spell(spell: Spell) -> i64:
    """How it comes at a target, for those who may be out of its reach."""
    means: i64 = BY_MAGIC
    if spell.needs & BARE_EARTH:
        means |= BY_EARTH_MAGIC
    return means | BY_MELEE if spell.range == TOUCH else means
