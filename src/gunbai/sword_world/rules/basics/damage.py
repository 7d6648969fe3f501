# gunbai: compiled
"""From a hit to a number of points, in stages: key and critical value, strike roll, armour, damage."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.log import UNHEARD, Log
from gunbai.sword_world.rules.basics.averages import WHOLE, table_mean
from gunbai.sword_world.rules.basics.checks import CRITICAL_NOTES, DAMAGE_NOTES, KEY_NOTES, plain_roll
from gunbai.sword_world.rules.basics.derived_numbers import KEY_PER_POINT
from gunbai.sword_world.rules.basics.rating import FUMBLE, is_critical, rating
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.wounds import is_absorbed
from gunbai.sword_world.state.abilities import Effect, Slot
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import ArmorRolled, StrikeRolled
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    ABSORBING,
    AIM_WEAPON,
    AVERAGE_ROLL,
    BLADE,
    BLADE_PROOF,
    CHARGES,
    CHARGING,
    CRITICAL_PROOF,
    DEFENCELESS,
    EXPOSED,
    GLANCES_OFF_METAL,
    METAL_ARMOR,
    NO_CRITICAL,
    NORMAL_WEAPON_PROOF,
    POWER,
    POWER_CRITICAL,
    POWER_DAMAGE,
    SMASHES,
    SOLID,
    SUPERNATURAL,
    UNDEAD,
    WEAPON_PROOF,
    WEAPONS,
    Action,
)

NO_RESULT: Final[i64] = -1000  # double ones on a first strike roll: no damage, whatever would be added
CHARGE_KEY: Final = 10


def strike_roll(
    battle: Battle, striker: Fighter, key: i64, critical: i64, first_critical: i64, purpose: str
) -> i64:
    """Roll on the rating table (打撃ロール), again and again while the dice reach `critical`.

    The first roll has a critical value of its own, which only sniping lowers.
    """
    roll = _strike_once(battle, striker, key, first_critical, True, purpose)
    if roll == FUMBLE:
        return NO_RESULT
    total = rating(key, roll)
    again = is_critical(roll, first_critical)
    while again:
        roll = _strike_once(battle, striker, key, critical, False, purpose)
        total += rating(key, roll)
        again = is_critical(roll, critical)
    return total


def _strike_once(battle: Battle, striker: Fighter, key: i64, critical: i64, first: bool, purpose: str) -> i64:
    roll = battle.two_dice(striker.index, purpose)
    if battle.log.listening:
        key_notes = battle.log.take_notes(KEY_NOTES)
        critical_notes = battle.log.take_notes(CRITICAL_NOTES)
        dice = battle.dice.last_pair()
        battle.log.emit(
            StrikeRolled(
                striker.index,
                key,
                key_notes,
                critical,
                critical_notes,
                dice,
                rating(key, roll),
                first,
                purpose,
            )
        )
    return roll


def is_charge(attacker: Fighter, attack: Attack, intent: Intent) -> bool:
    return (
        attacker.stance & CHARGING != 0
        and attack.traits & CHARGES != 0
        and (intent.action is Action.CHARGE or intent.action is Action.COUNTER)
    )


def enchantment(attacker: Fighter, attack: Attack, target: Fighter) -> Effect | None:
    """The spell on the attacker's weapon, if it works on this target."""
    for active in attacker.effects:
        effect = active.effect
        if effect.slot is Slot.WEAPON and active.item == attack.item:
            return None if effect.only_undead and not target.has(UNDEAD) else effect
    return None


def elements_of(attacker: Fighter, attack: Attack, target: Fighter) -> i64:
    """Those that an enchantment gives a blow."""
    if not attacker.folded.enchants:
        return 0
    effect = enchantment(attacker, attack, target)
    if effect is None:
        return 0
    return effect.elements


def affinity(target: Fighter, element: i64) -> i64:
    """What a weakness or a strength adds to the key."""
    folded = target.folded
    return 10 if folded.weak_to & element else -10 if folded.strong_to & element else 0


def _enchanted_key(effect: Effect, target: Fighter) -> i64:
    if target.folded.immune_to & effect.elements:
        return 0
    return max(0, effect.key + affinity(target, effect.elements))


def shrugs_off(attacker: Fighter, attack: Attack, target: Fighter) -> bool:
    """Whether the target is proof against all weapons, or against normal ones and this is one."""
    if not target.has(WEAPON_PROOF | NORMAL_WEAPON_PROOF):
        return False
    if target.has(WEAPON_PROOF):  # but for an enchantment that it is weak to
        return not elements_of(attacker, attack, target) & target.folded.weak_to
    if not _is_proof_against(target, attack) or _overmatches(attacker, target):
        return False
    effect = enchantment(attacker, attack, target)
    return effect is None or target.folded.immune_to & effect.elements != 0


def _overmatches(attacker: Fighter, target: Fighter) -> bool:
    """Between monsters, that proof fails against one who has it too, or is of a higher level."""
    if attacker.is_character or target.is_character:
        return False
    return attacker.has(NORMAL_WEAPON_PROOF) or attacker.sheet.level > target.sheet.level


def _is_proof_against(target: Fighter, attack: Attack) -> bool:
    return target.has(WEAPON_PROOF) or (target.has(NORMAL_WEAPON_PROOF) and not attack.traits & SUPERNATURAL)


def strike_key(log: Log, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent) -> i64:
    """打撃力. Where only the enchantment can hurt the target, its key stands alone."""
    key = attack.key
    if attacker.folded.enchants:
        effect = enchantment(attacker, attack, target)
        if effect is not None:
            if _is_proof_against(target, attack):
                return log.note(KEY_NOTES, effect.label, _enchanted_key(effect, target))
            key += log.note(KEY_NOTES, effect.label, _enchanted_key(effect, target))
    if is_charge(attacker, attack, intent):
        key += log.note(KEY_NOTES, "charge", CHARGE_KEY)
    return key


def critical_value(log: Log, attack: Attack, target: Fighter, options: i64) -> i64:
    """クリティカル値."""
    critical = attack.critical
    if critical >= NO_CRITICAL or options & AIM_WEAPON or target.has(CRITICAL_PROOF):
        return NO_CRITICAL
    if attack.traits & BLADE and target.has(BLADE_PROOF):
        return NO_CRITICAL
    if target.has(SOLID) and not attack.traits & SMASHES:
        return NO_CRITICAL
    if attack.traits & GLANCES_OFF_METAL and target.has(METAL_ARMOR):
        critical += log.note(CRITICAL_NOTES, "metal-armor", 1)
    if options & POWER_CRITICAL:
        critical += log.note(CRITICAL_NOTES, "power-critical", -1)
    if target.conditions:
        if target.conditions & DEFENCELESS and not target.is_character and not options & POWER:
            critical += log.note(CRITICAL_NOTES, "defenceless", -1)
        if target.conditions & EXPOSED:
            critical += log.note(CRITICAL_NOTES, "exposed", -1)
    return critical


def added_damage(log: Log, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent) -> i64:
    """All of a blow that is not rolled: a character's 追加ダメージ, or a monster's 打撃点."""
    if attacker.is_character:
        total = log.note(DAMAGE_NOTES, "extra-damage", attack.damage)
    else:
        total = log.note(DAMAGE_NOTES, "flat-damage", attack.damage)
    if intent.options & POWER_DAMAGE:
        total += log.note(DAMAGE_NOTES, "power-damage", 2)
    if attacker.folded.damage:
        for boon in attacker.folded.in_force:
            total += log.note(DAMAGE_NOTES, boon.label, boon.damage)
    if not attacker.is_character:
        if attacker.folded.enchants:
            total += _enchanted_damage(log, attacker, attack, target)
        if is_charge(attacker, attack, intent):
            total += log.note(DAMAGE_NOTES, "charge", CHARGE_KEY // KEY_PER_POINT)
    return total


def _enchanted_damage(log: Log, monster: Fighter, attack: Attack, target: Fighter) -> i64:
    effect = enchantment(monster, attack, target)
    if effect is None:
        return 0
    return log.note(DAMAGE_NOTES, effect.label, _enchanted_key(effect, target) // KEY_PER_POINT)


def force_of_blow(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent, aim: i64 = 0
) -> i64:
    """A blow before any protection, or NO_RESULT. `aim` is the rounds spent sniping."""
    log = battle.log
    rolled: i64 = 0
    if attacker.is_character:
        key = strike_key(log, attacker, attack, target, intent)
        critical = critical_value(log, attack, target, intent.options)
        first_critical = critical
        if aim > 0 and critical < NO_CRITICAL:
            first_critical += log.note(CRITICAL_NOTES, "snipe", -aim)
        rolled = strike_roll(battle, attacker, key, critical, first_critical, "strike")
        if rolled == NO_RESULT:
            return NO_RESULT
        log.note(DAMAGE_NOTES, "strike", rolled)
    return rolled + added_damage(log, attacker, attack, target, intent)


def wards(log: Log, target: Fighter, element: i64) -> i64:
    """What spells and traits of the target take off damage to life."""
    total: i64 = 0
    for effect in target.folded.in_force:
        if effect.ward and (effect.elements == 0 or effect.elements & element):
            total -= log.note(DAMAGE_NOTES, effect.label, -effect.ward)
    return total


def through_armor(battle: Battle, target: Fighter, force: i64, flat: bool, elements: i64 = 0) -> i64:
    """The damage that is left of `force`, which is `flat` if it is a monster's 打撃点.

    A character makes an armour roll (防御ロール). Between monsters 2D is rolled, and at least a point gets
    through. Ruling: on double ones nothing at all is subtracted, not even a ward.
    """
    if target.conditions & ABSORBING and is_absorbed(battle, target, force):
        return 0
    roll: i64 = AVERAGE_ROLL
    if target.is_character:
        roll = battle.two_dice(target.index, "armor")
        if battle.log.listening:
            armor = target.numbers.armor
            battle.log.emit(ArmorRolled(target.index, armor, battle.dice.last_pair(), rating(armor, roll)))
            if _finds_weak_point(target, roll, flat):
                report(battle, target, "exposed")
    elif flat:
        roll = plain_roll(battle, target, "armor")
    return left_by_armor(battle.log, target, force, flat, elements, roll)


def left_by_armor(log: Log, target: Fighter, force: i64, flat: bool, elements: i64, roll: i64) -> i64:
    if roll == FUMBLE or _finds_weak_point(target, roll, flat):
        return max(0, force)
    if target.is_character:
        force += log.note(DAMAGE_NOTES, "armor", -rating(target.numbers.armor, roll))
        force += log.note(DAMAGE_NOTES, "damage-reduction", -target.sheet.reduction)
    else:
        force += log.note(DAMAGE_NOTES, "defense", -target.numbers.armor)
    if target.folded.wards:
        force -= wards(log, target, WEAPONS | elements)
    return max(1, force) if flat and not target.is_character else max(0, force)


def _finds_weak_point(target: Fighter, roll: i64, flat: bool) -> bool:
    return target.conditions & EXPOSED != 0 and roll == FUMBLE + 1 and flat and target.is_character


def mean_protection(target: Fighter) -> i64:
    """What a tactic may expect `through_armor` to take off, in 36ths."""
    points = wards(UNHEARD, target, WEAPONS)
    if not target.is_character:
        return (points + target.numbers.armor) * WHOLE
    return (points + target.sheet.reduction) * WHOLE + table_mean(target.numbers.armor)


def past_level(log: Log, target: Fighter, force: i64) -> i64:
    """Magic, strangling and a blow to the weapon meet no armour, only the adventurer or monster level."""
    return force + log.note(DAMAGE_NOTES, "level", -target.sheet.level)
