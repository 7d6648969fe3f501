# gunbai: compiled
"""What each kind of spell does to a target that it has reached."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import first, rest, without
from gunbai.sword_world import effect as effects
from gunbai.sword_world.battle import Battle
from gunbai.sword_world.blow import turns_missile
from gunbai.sword_world.called_shots import weapon_of
from gunbai.sword_world.casting import magic_for, passes_over
from gunbai.sword_world.checks import DAMAGE_NOTES, KEY_NOTES, mind_resistance, success_roll
from gunbai.sword_world.choice import Intent
from gunbai.sword_world.conditions import after_rounds, cannot_bear, inflict, lift
from gunbai.sword_world.damage import NO_RESULT, affinity, past_level, strike_roll, through_armor, wards
from gunbai.sword_world.dispelling import can_displace, cleanse, kept_total
from gunbai.sword_world.effect import MOMENTS_IN_ROUND, ActiveEffect, Effect, Slot
from gunbai.sword_world.events import Upkeep
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.panic import FLEEING, panic
from gunbai.sword_world.rating import NO_CRITICAL
from gunbai.sword_world.spell import END_OF_NEXT_ROUND, Kind, Spell
from gunbai.sword_world.terms import (
    HURT_BY_HEALING,
    MIND_IMMUNE,
    NO_ITEM,
    UNDEAD,
    School,
)
from gunbai.sword_world.wounds import change_mind, drain_mind, heal, kill, wound

SPELL_CRITICAL: Final = 10
RESISTED_KEY: Final = -10


def is_immune(spell: Spell, target: Fighter) -> bool:
    if target.sheet.immune_to & spell.element or (spell.only_living and target.has(UNDEAD)):
        return True
    kind = spell.kind
    if kind is Kind.MIND_DAMAGE or kind is Kind.GIVE_MIND:
        return target.max_mind == 0
    if spell.only_undead:
        return passes_over(spell, target)
    if kind is Kind.EFFECT:
        return _effect_is_lost_on(spell, target)
    return kind is Kind.PANIC and target.has(MIND_IMMUNE)


def _effect_is_lost_on(spell: Spell, target: Fighter) -> bool:
    """What is meant for the undead works on them, mindless or not."""
    effect = spell.effect
    if effect is None:
        return False
    on_mind = effect.slot is Slot.MIND and not spell.only_undead
    return (on_mind and target.has(MIND_IMMUNE)) or cannot_bear(target, effect)


def take_effect(
    battle: Battle,
    caster: Fighter,
    spell: Spell,
    intent: Intent,
    target: Fighter,
    total: i64,
    perfect: bool,
    resisted: bool,
) -> None:
    """`total` is that of the casting roll, which is `perfect` on double sixes."""
    match spell.kind:
        case Kind.DAMAGE | Kind.ARROW:
            stopped = spell.kind is Kind.ARROW and turns_missile(battle, target, spell.key)
            if not stopped and (target.has(UNDEAD) or not spell.only_undead):
                wound(battle, caster, target, spell_damage(battle, caster, spell, intent, target, resisted))
        case Kind.MIND_DAMAGE:
            drain_mind(battle, target, spell_damage(battle, caster, spell, intent, target, resisted))
            if target.mind == 0 and not target.dead and spell.school is School.INNATE and caster.has(UNDEAD):
                kill(battle, target)  # drained by the undead
        case Kind.HEAL | Kind.FULL_HEAL:
            _heal(battle, caster, spell, intent, target)
        case Kind.PANIC:
            if can_displace(battle, target, ActiveEffect(FLEEING), total, perfect):
                panic(battle, caster, target, ends_at(battle, spell, intent), spell.only_undead)
        case Kind.GIVE_MIND:
            change_mind(battle, target, intent.count, "mind-gain")
        case Kind.DISPEL | Kind.CALM | Kind.CURE_POISON:
            cleanse(battle, spell.kind, target, total, perfect)
        case Kind.EFFECT:
            pass
    if spell.effect is not None and not (resisted or target.dead or _effect_is_lost_on(spell, target)):
        _enchant(battle, caster, spell, spell.effect, intent, target, total, perfect)


def spell_force(
    battle: Battle, caster: Fighter, spell: Spell, intent: Intent, key: i64, critical: i64
) -> i64:
    """The table's points plus 魔力, or NO_RESULT. An expansion rolls several times and keeps the best."""
    best: i64 = NO_RESULT
    purpose = "healing" if spell.kind is Kind.HEAL else "strike"
    for _roll in range(intent.expansion.certainty):
        best = max(best, strike_roll(battle, caster, key, critical, critical, purpose))
    if best == NO_RESULT:
        return NO_RESULT
    return battle.log.note(DAMAGE_NOTES, purpose, best) + _power(battle, caster, spell)


def _power(battle: Battle, caster: Fighter, spell: Spell) -> i64:
    return battle.log.note(DAMAGE_NOTES, "magic-power", magic_for(caster, spell).power)


def spell_damage(
    battle: Battle, caster: Fighter, spell: Spell, intent: Intent, target: Fighter, resisted: bool
) -> i64:
    """A resisted spell has its key lowered by 10 and cannot critical. A key below 0 leaves 魔力 alone."""
    key = spell.key + battle.log.note(KEY_NOTES, "affinity", affinity(target, spell.element))
    if resisted:
        key += battle.log.note(KEY_NOTES, "resisted", RESISTED_KEY)
    if key < 0:
        battle.log.take_notes(KEY_NOTES)
        force = _power(battle, caster, spell)
    else:
        critical = NO_CRITICAL if resisted or spell.kind is Kind.HEAL else SPELL_CRITICAL
        force = spell_force(battle, caster, spell, intent, key, critical)
    if force == NO_RESULT:
        return 0
    if spell.kind is Kind.ARROW:
        return through_armor(battle, target, force, False)
    force = past_level(battle, target, force)
    return max(0, force if spell.kind is Kind.MIND_DAMAGE else force - wards(battle, target, spell.element))


def _heal(battle: Battle, caster: Fighter, spell: Spell, intent: Intent, target: Fighter) -> None:
    """Healing never criticals, and hurts the undead. Ruling: double ones on the table heal nothing."""
    full = spell.kind is Kind.FULL_HEAL
    if target.has(HURT_BY_HEALING):
        damage = max(0, target.life) if full else spell_damage(battle, caster, spell, intent, target, False)
        wound(battle, caster, target, damage)
    elif full:
        heal(battle, target, target.max_life - target.life)
    else:
        heal(battle, target, max(0, spell_force(battle, caster, spell, intent, spell.key, NO_CRITICAL)))


def ends_at(battle: Battle, spell: Spell, intent: Intent) -> i64:
    if spell.rounds == END_OF_NEXT_ROUND:
        return battle.end_of_round() + MOMENTS_IN_ROUND
    return after_rounds(battle, spell.rounds * intent.expansion.duration)


def _enchant(
    battle: Battle,
    caster: Fighter,
    spell: Spell,
    effect: Effect,
    intent: Intent,
    target: Fighter,
    total: i64,
    perfect: bool,
) -> None:
    weapon = weapon_of(battle, target) if effect.slot is Slot.WEAPON and target.is_character else NO_ITEM
    ends = ends_at(battle, spell, intent)
    active = ActiveEffect(effect, ends, caster.index, kept_total(effect, total, perfect), weapon)
    if not can_displace(battle, target, active, total, perfect):
        return
    inflict(battle, target, active)
    if effect.resisted_each_round:
        battle.just_caught |= target.bit
    if effect.needs_concentration:
        inflict(battle, caster, ActiveEffect(effects.CONCENTRATING))


def resist_again(battle: Battle) -> None:
    """Ruling: as each later round ends, one under a sleep cloud rolls against its total, a monster too."""
    bearers = without(battle.affected & battle.standing, battle.just_caught)
    while bearers:
        fighter = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        for active in fighter.effects:
            if active.effect.resisted_each_round:
                if battle.log.listening:
                    battle.log.emit(Upkeep("resist-again", fighter.index))
                base = mind_resistance(battle, fighter, battle.fighters[active.other])
                # A tie goes against a monster, as it did when the spell was cast.
                target = active.value if fighter.is_character else active.value + 1
                if success_roll(battle, fighter, base, target, "resistance"):
                    lift(battle, fighter, active)
