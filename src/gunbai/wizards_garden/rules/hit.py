# gunbai: compiled
"""The first stage of an attack, the hit check (命中判定). It rolls dice and changes nothing else."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.log import Log
from gunbai.wizards_garden.rules.checks import CERTAIN, chance_of_total, skill_check
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.rules.resistance import QUIET, curse_penalty
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import Defended, Fizzled, Totalled, noted_total
from gunbai.wizards_garden.state.fighter import Fighter, stronger
from gunbai.wizards_garden.state.sheets import Power, Setup, Skill, is_harmful
from gunbai.wizards_garden.state.terms import (
    ALL_SPELLS,
    ALL_WEAPONS,
    AVERAGE_ABILITY,
    Delivery,
    Effect,
    Guard,
    Source,
    Stat,
)

# Ruling: between two monsters the attacker rolls at ability 14, on its accuracy less 2.
BETWEEN_MONSTERS: Final = Skill("accuracy", 0, AVERAGE_ABILITY)


def is_rolled(power: Power) -> bool:
    """Ruling: a helpful spell skips every roll. So does a deed, whose result the GM states."""
    return is_harmful(power) and power.source is not Source.DEED


def attack_total(battle: Battle, attacker: Fighter, power: Power, target: Fighter) -> i64:
    """The attacker's total, in half points. Only a monster's depends on the target."""
    log = battle.log
    total = _check(battle, attacker, attack_skill(attacker, power, target))
    total += attack_modifiers(battle, log, attacker, power, target)
    if log.listening:
        log.emit(Totalled(noted_total(log, attacker.index, "attack", total)))
    return total


def _check(battle: Battle, who: Fighter, skill: Skill | None) -> i64:
    if skill is None:
        return 0
    return skill_check(battle.dice, battle.log, who.index, skill)


def attack_skill(attacker: Fighter, power: Power, target: Fighter) -> Skill | None:
    """What the attacker rolls, or None where its total is fixed. Ruling: weapons use the martial skill."""
    if power.source is Source.ITEM:
        return None
    wizardry = attacker.sheet.wizardry
    if wizardry is None:
        return BETWEEN_MONSTERS if target.sheet.wizardry is None else None
    return wizardry.skill_in(power.technique) if power.source is Source.SPELL else wizardry.martial


def attack_modifiers(battle: Battle, log: Log, attacker: Fighter, power: Power, target: Fighter) -> i64:
    """All of its total that is not rolled."""
    who = attacker.index
    if power.source is Source.ITEM:
        total = log.note(who, "fixed-total", 2 * power.total)
    elif attacker.sheet.wizardry is not None:
        total = log.note(who, "class", -2 * power.spell_class)
    else:
        total = log.note(who, "accuracy", 2 * power.total)
        if target.sheet.wizardry is None:
            total += log.note(who, "between-monsters", -4)
    if len(attacker.in_force) != 0:
        total += blessing_bonus(battle.setup, log, attacker, power) + _borne_attack(log, attacker, power)
    return total


def _borne_attack(log: Log, attacker: Fighter, power: Power) -> i64:
    """Ruling: the `attack` of different records adds up, and leaves an item's fixed total alone."""
    total: i64 = 0
    if power.source is not Source.ITEM:
        for borne in attacker.in_force:
            total += 2 * borne.attack
            if log.listening:
                log.note(attacker.index, "ability:" + borne.name, 2 * borne.attack)
    return total


def fizzles(log: Log, power: Power, total: i64) -> bool:
    """Ruling: a spell fails when its total is below 0."""
    if total >= 0 or power.source is not Source.SPELL:
        return False
    if log.listening:
        log.emit(Fizzled())
    return True


def beats_defence(battle: Battle, attacker: Fighter, power: Power, total: i64, target: Fighter) -> bool:
    log, skill = battle.log, defence_skill(attacker, power, total, target)
    defence = _check(battle, target, skill) + defence_modifiers(log, attacker, power, target, skill)
    hit = defence < defence_needed(power, total, target)
    if log.listening:
        key = defence_stat(power).value if skill is None else skill.key
        log.emit(Defended(noted_total(log, target.index, key, defence), hit))
    return hit


def defence_modifiers(log: Log, attacker: Fighter, power: Power, target: Fighter, skill: Skill | None) -> i64:
    """All of the defence that is not rolled."""
    total: i64 = 0
    if skill is None:
        total = _printed_defence(log, target, power)
    if len(target.in_force) != 0:
        total += _borne_defence(log, attacker, power, target, skill)
    return total


def _borne_defence(log: Log, attacker: Fighter, power: Power, target: Fighter, skill: Skill | None) -> i64:
    wizardry = target.sheet.wizardry
    if wizardry is None:
        penalty = curse_penalty(log, target, target.strongest_curse(defence_stat(power)))
        return cover(log, attacker, target) - penalty
    total = cover(log, attacker, target)
    if skill is wizardry.shield:
        total -= curse_penalty(log, target, shield_curse(target))
    return total


def defence_needed(power: Power, total: i64, target: Fighter) -> i64:
    """Ruling: an attack hits on a tie, but a wizard wins one against a monster's attack."""
    is_monsters = power.source is Source.ATTACK_LINE or power.source is Source.SPECIAL
    if is_monsters and target.sheet.wizardry is not None:
        return total
    return total + 1


def chance_to_defend(
    attacker: Fighter, power: Power, total: i64, target: Fighter, skill: Skill | None
) -> i64:
    """In millionths, against a total that is known."""
    short = defence_needed(power, total, target) - defence_modifiers(QUIET, attacker, power, target, skill)
    if skill is not None:
        return chance_of_total(skill, short)
    return CERTAIN if short <= 0 else 0


def cover(log: Log, attacker: Fighter, target: Fighter) -> i64:
    """What any defence gains. `hit_against` comes off here, since one total may meet several targets."""
    if log.listening:
        for power in target.in_force:
            log.note(target.index, "ability:" + power.name, -2 * power.hit_against)
    return blind_bonus(log, attacker, target) - 2 * target.hit_against


def blind_bonus(log: Log, attacker: Fighter, target: Fighter) -> i64:
    """Ruling: against one who strikes blind, the defence gains half the concealment's impact."""
    veil = blinding_veil(attacker, target)
    if veil is None:
        return 0
    if log.listening:
        log.note(target.index, "concealment:" + veil.name, veil.impact)
    return veil.impact


def defence_stat(power: Power) -> Stat:
    """Ruling: an aimed attack (狙撃) faces evasion and a sure-hit one (必中) anti-magic, never both."""
    return Stat.EVASION if power.delivery is Delivery.AIMED else Stat.ANTI_MAGIC


def _printed_defence(log: Log, monster: Fighter, power: Power) -> i64:
    if defence_stat(power) is Stat.EVASION:
        return log.note(monster.index, "evasion", 2 * monster.sheet.evasion)
    return log.note(monster.index, "anti-magic", 2 * monster.sheet.anti_magic)


def defence_skill(attacker: Fighter, power: Power, total: i64, target: Fighter) -> Skill | None:
    """What the defender rolls: a monster nothing, and a wizard the mana shield (魔力の楯).

    Ruling: against attack lines the martial skill (体術) may stand in, by default when its odds are better.
    One who is held cannot dodge, and has only the shield.
    """
    wizardry = target.sheet.wizardry
    if wizardry is None:
        return None
    if power.source is not Source.ATTACK_LINE or target.guard is Guard.SHIELD or target.is_disabled():
        return wizardry.shield
    if target.guard is Guard.MARTIAL:
        return wizardry.martial
    for_shield = for_martial = defence_needed(power, total, target)
    if target.is_cursed or target.is_concealed or target.hit_against != 0:
        for_shield -= _borne_defence(QUIET, attacker, power, target, wizardry.shield)
        for_martial -= _borne_defence(QUIET, attacker, power, target, wizardry.martial)
    if chance_of_total(wizardry.martial, for_martial) > chance_of_total(wizardry.shield, for_shield):
        return wizardry.martial
    return wizardry.shield


def shield_curse(wizard: Fighter) -> Power | None:
    """Ruling: the shield stands for both evasion and anti-magic, so a curse on either lowers it."""
    if not wizard.is_cursed:
        return None
    on_defences = stronger(wizard.strongest_curse(Stat.EVASION), wizard.strongest_curse(Stat.ANTI_MAGIC))
    return stronger(wizard.strongest_curse(Stat.SHIELD), on_defences)


def blessing_bonus(setup: Setup, log: Log, attacker: Fighter, power: Power) -> i64:
    """The one highest blessing (祝福) that fits. Ruling: it adds half its impact, or all by a setting."""
    best: Power | None = None
    for borne in attacker.in_force:
        if borne.effect is Effect.BLESSING and aids(borne, power):
            best = stronger(best, borne)
    if best is None:
        return 0
    bonus = blessing_halves(setup, best)
    if log.listening:
        log.note(attacker.index, "blessing:" + best.name, bonus)
    return bonus


def blessing_halves(setup: Setup, blessing: Power) -> i64:
    return 2 * blessing.impact if setup.full_blessing else blessing.impact


def aids(blessing: Power, power: Power) -> bool:
    if blessing.aids == ALL_SPELLS:
        return power.source is Source.SPELL
    if blessing.aids == ALL_WEAPONS:
        return power.source is Source.WEAPON or power.source is Source.ATTACK_LINE
    return blessing.aids == power.key
