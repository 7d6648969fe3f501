# gunbai: compiled
"""A tactic's rules of thumb. Of a foe whom its side has not identified, it assumes a match for itself.

Chances and points of damage are counted in 36ths.
"""

from typing import Final

from mypy_extensions import i64

from gunbai.core.log import UNHEARD
from gunbai.core.tactics import apparent_life
from gunbai.sword_world.rules.basics.averages import NOTHING, WHOLE, chance, table_mean
from gunbai.sword_world.rules.basics.checks import mind_resistance_modifier
from gunbai.sword_world.rules.basics.damage import added_damage, critical_value, strike_key, wards
from gunbai.sword_world.rules.combat.hitting import attack_modifier, evasion_modifier
from gunbai.sword_world.rules.magic.impact import Guess
from gunbai.sword_world.state.abilities import Effect, Resist, Spell
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    DEFENCELESS,
    NO_CRITICAL,
    WEAPONS,
)

SURE_HIT: Final = -20  # a defence that any roll beats


def unseen_traits(fighter: Fighter) -> tuple[Effect, ...]:
    """Those in force that the rules count and a stranger cannot."""
    abilities = fighter.sheet.abilities
    if not abilities:
        return ()
    return tuple(
        [effect for effect in fighter.folded.in_force if not fighter.bears(effect) and effect in abilities]
    )


def defence_seen(attacker: Fighter, target: Fighter, known: bool) -> i64:
    """What an attack's own accuracy is up against. A character wins ties, which is worth a point."""
    if target.conditions & DEFENCELESS:
        return SURE_HIT
    base = target.numbers.evasion if known else attacker.sheet.level + 1
    base += evasion_modifier(UNHEARD, target, attacker) - attack_modifier(UNHEARD, attacker, target)
    if not known:
        for trait in unseen_traits(target):
            base -= trait.evasion - trait.hit_against
    return base + 1 if target.is_character else base


def protection_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    """A character's armour is there for all to see."""
    if known:
        points = (target.sheet.reduction if target.is_character else target.numbers.armor) + wards(
            UNHEARD, target, WEAPONS
        )
    else:
        points = viewer.sheet.level if target.is_character else viewer.sheet.level + 3
    if not target.is_character:
        return points * WHOLE
    return points * WHOLE + table_mean(target.numbers.armor, NO_CRITICAL)


def resistance_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    base = target.sheet.mind_resistance if known else viewer.sheet.level + 1
    base += mind_resistance_modifier(UNHEARD, target, viewer)
    if not known:
        for trait in unseen_traits(target):
            base -= trait.mind_resistance
    return base + 1 if target.is_character else base


def life_seen(target: Fighter, known: bool) -> i64:
    """A foe who still stands has some life left, whatever was guessed."""
    return max(1, apparent_life(target, known)) * WHOLE


def traits_seen(target: Fighter, known: bool) -> i64:
    return target.folded.traits if known else NOTHING


def mean_force(attacker: Fighter, attack: Attack, target: Fighter, intent: Intent) -> i64:
    force = added_damage(UNHEARD, attacker, attack, target, intent) * WHOLE
    if not attacker.is_character:
        return force
    key = strike_key(UNHEARD, attacker, attack, target, intent)
    return force + table_mean(key, critical_value(UNHEARD, attack, target, intent.options))


def level_seen(viewer: Fighter, target: Fighter, known: bool) -> i64:
    return target.sheet.level if known else viewer.sheet.level


def guess_at(viewer: Fighter, target: Fighter, known: bool) -> Guess:
    return Guess(
        target,
        known,
        level_seen(viewer, target, known),
        protection_seen(viewer, target, known),
        life_seen(target, known),
    )


def chance_to_work(spell: Spell, power: i64, resistance: i64) -> i64:
    return WHOLE if spell.resist is Resist.NONE else chance(power - resistance)
