# gunbai: compiled
"""What a spell needs of its caster, and what it costs."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.rules.basics.derived_numbers import half
from gunbai.sword_world.rules.basics.gear import free_hands, traits_in_hand
from gunbai.sword_world.rules.magic.aiming import aim_refusal
from gunbai.sword_world.rules.magic.operation import CURES, LASTS, ROLLS_POINTS
from gunbai.sword_world.rules.magic.operations import asks_for_points, does
from gunbai.sword_world.rules.magic.readiness import readiness_refusal
from gunbai.sword_world.rules.magic.spell_numbers import (
    is_area,
    magic_for,
)
from gunbai.sword_world.rules.magic.summoning import summons_refusal
from gunbai.sword_world.state.abilities import (
    SELF,
    TWICE_PAID,
    UNSTATED,
    Resist,
    Spell,
)
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, UNEXPANDED, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    ARMOR_BARS_SORCERY,
    ARMOR_BARS_SPIRITS,
    BARE_EARTH,
    CORPSES,
    FEMALE,
    FLAME,
    FOCUS,
    GRAPPLING,
    GREENERY,
    ICE,
    MALE,
    OUTDOORS,
    SHIELD,
    SILENCED,
    SPIRIT,
    STRANGLED,
    WEARS_FOCUS,
    School,
)

FOR_WANT_OF: Final = {
    FLAME: Why.NEEDS_FLAME,
    BARE_EARTH: Why.NEEDS_EARTH,
    OUTDOORS: Why.NEEDS_OUTDOORS,
    GREENERY: Why.NEEDS_PLANTS,
    ICE: Why.NEEDS_ICE,
}


def cost_of(caster: Fighter, spell: Spell, intent: Intent) -> i64:
    """The base cost over the skill level, rounded up, times every expansion (拡大). Spirits cast free."""
    if caster.has(SPIRIT):
        return 0
    level = magic_for(caster, spell).level
    targets: i64 = 1 + len(intent.others)
    # Staked points are the spell's cost, so expansion multiplies them. Ruling: the extra is no stake.
    is_staked = spell.lead.points == TWICE_PAID
    cost = ((spell.cost + level - 1) // level + (intent.count if is_staked else NOTHING)) * targets
    expansion = intent.expansion
    if expansion is not UNEXPANDED:
        cost *= expansion.range * expansion.duration * expansion.area * expansion.certainty
        cost *= expansion.boost + 1
    return cost + intent.count * targets if asks_for_points(spell) and not is_staked else cost


def paid_from_stones(caster: Fighter, intent: Intent, cost: i64) -> i64:
    """Ruling: unless told otherwise, mana stones (魔晶石) pay only what would make the caster faint."""
    if intent.stone != DEFAULT:
        return min(intent.stone, cost)
    return max(0, min(caster.stones, cost - max(caster.mind - 1, 0)))


def has_focus(battle: Battle, caster: Fighter) -> bool:
    if not caster.is_character or caster.has(WEARS_FOCUS):
        return True
    return traits_in_hand(battle, caster) & FOCUS != 0


def cast_refusal(battle: Battle, caster: Fighter, intent: Intent) -> Refusal | None:
    if not 0 <= intent.spell < len(caster.sheet.spells):
        return Refusal(Why.NO_SUCH_SPELL)
    spell = caster.sheet.spells[intent.spell]
    return (
        caster_refusal(battle, caster, spell)
        or readiness_refusal(battle, caster, intent.spell)
        or (None if spell.summons is None else summons_refusal(battle, caster, spell))
        or expansion_refusal(caster, spell, intent)
        or cost_refusal(caster, spell, intent)
        or aim_refusal(battle, caster, spell, intent)
    )


def caster_refusal(battle: Battle, caster: Fighter, spell: Spell) -> Refusal | None:
    """Whether the caster's voice, hands, armour and surroundings allow the spell."""
    school = spell.school
    if caster.conditions & GRAPPLING:
        if school is not School.HOLY and school is not School.COMMON:
            return Refusal(Why.NO_MAGIC_IN_GRAPPLE)
        if caster.conditions & STRANGLED:
            return Refusal(Why.HELD_DOWN, caster.partner())
    if caster.conditions & SILENCED and school is not School.INNATE and school is not School.DRAGON:
        return Refusal(Why.SILENCED)
    if caster.folded.forbids:
        for effect in caster.folded.in_force:
            if any(barred is school for barred in effect.bars):
                return Refusal(Why.FORBIDDEN, thing=effect.label)
    if caster.folded.stills & spell.spirit:
        return Refusal(Why.SPIRIT_STILLED, thing=spell.name)
    if school is School.ANCIENT or school is School.SPIRIT:
        if caster.has(ARMOR_BARS_SORCERY if school is School.ANCIENT else ARMOR_BARS_SPIRITS):
            return Refusal(Why.ARMOR_BARS_MAGIC, thing=caster.sheet.armor_name)
        if school is School.ANCIENT and traits_in_hand(battle, caster) & SHIELD:
            return Refusal(Why.SHIELD_BARS_MAGIC)
        # Ruling: one hand can leave a two-handed weapon for a moment.
        if school is School.SPIRIT and free_hands(caster) == 0 and caster.main_hand != caster.off_hand:
            return Refusal(Why.NEEDS_FREE_HAND)
    lacking = spell.needs & ~(battle.settings.surroundings | CORPSES)  # the fight may yet provide a corpse
    if lacking:
        return Refusal(FOR_WANT_OF[lacking & -lacking], thing=spell.name)
    if caster.has(spell.barred_to):
        return Refusal(
            Why.WRONG_SEX if spell.barred_to & (MALE | FEMALE) else Why.WRONG_NATURE, thing=spell.name
        )
    return None


def expansion_refusal(caster: Fighter, spell: Spell, intent: Intent) -> Refusal | None:
    expansion = intent.expansion
    if expansion is UNEXPANDED and not intent.others:
        return None
    effect = spell.effect
    rolls_points = does(spell, ROLLS_POINTS) and spell.lead.points == UNSTATED
    lasts = spell.rounds > 0 and does(spell, LASTS)
    contested = (
        spell.resist is not Resist.NONE or does(spell, CURES) or (effect is not None and effect.target_score)
    )
    if spell.summons is not None:
        contested = contested or spell.summons.reluctant or spell.summons.bond.target_score
    contested = contested or spell.wall is not None
    may = spell.expands and not caster.has(SPIRIT)
    barred = ""
    if intent.others and not (may and not is_area(spell) and spell.range != SELF):
        barred = "targets"
    elif expansion.range != 1 and not (may and spell.range > 0):
        barred = "range"
    elif expansion.duration != 1 and not (may and lasts):
        barred = "duration"
    elif expansion.area != 1 and not (may and is_area(spell)):
        barred = "area"
    elif expansion.certainty != 1 and not (may and rolls_points):
        barred = "certainty"
    elif expansion.boost != 0 and not (may and contested and spell.school is not School.COMMON):
        barred = "boost"
    for measure in spell.never_expands:
        barred = barred or (measure if is_expanded_in(intent, measure) else "")
    if barred:
        return Refusal(Why.CANNOT_EXPAND, thing=barred)
    most = half(magic_for(caster, spell).level)
    return (
        Refusal(Why.BOOST_TOO_HIGH, needed=most, actual=expansion.boost) if expansion.boost > most else None
    )


def is_expanded_in(intent: Intent, measure: str) -> bool:
    if measure == "targets":
        return len(intent.others) > 0
    return bool(getattr(intent.expansion, measure) != getattr(UNEXPANDED, measure))


def cost_refusal(caster: Fighter, spell: Spell, intent: Intent) -> Refusal | None:
    """Casting may take mind to 0, but not below."""
    cost = cost_of(caster, spell, intent)
    stones = paid_from_stones(caster, intent, cost)
    if stones > caster.stones:
        return Refusal(Why.TOO_LITTLE_STONE, needed=stones, actual=caster.stones)
    if cost - stones > caster.mind:
        why = Why.TOO_LITTLE_MIND_AND_STONE if stones else Why.TOO_LITTLE_MIND
        return Refusal(why, thing=spell.name, needed=cost, actual=caster.mind + stones)
    return None
