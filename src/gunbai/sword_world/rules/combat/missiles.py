# gunbai: compiled
"""Missiles (飛び道具): shooting, throwing several at once, loading, and sniping."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import first, has, only
from gunbai.sword_world.rules.basics.checks import alertness, wins_contest
from gunbai.sword_world.rules.basics.derived_numbers import half, shoots_as_ranger, skilled
from gunbai.sword_world.rules.basics.effect_changes import inflict, lift_conditions
from gunbai.sword_world.rules.basics.gear import drop, lying
from gunbai.sword_world.rules.basics.positions import distance, within
from gunbai.sword_world.rules.basics.reports import report, report_reached
from gunbai.sword_world.rules.basics.targets import foe_refusal
from gunbai.sword_world.rules.combat.blow import strike
from gunbai.sword_world.rules.combat.options import option_refusal
from gunbai.sword_world.rules.combat.weapons import attacks_with, item_attack
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AIMING,
    BY_MISSILE,
    DEFENCELESS,
    HIDDEN,
    LOADING,
    MISSILE,
    SNIPES,
    THROWN,
    VOLLEYS,
    Skill,
)

LONGEST_AIM: Final = 4


def missile_attacks(battle: Battle, fighter: Fighter, intent: Intent) -> tuple[Attack, ...]:
    if not intent.usual_weapon:
        return attacks_with(battle, fighter, intent, MISSILE)
    numbers = fighter.numbers
    if numbers._usual_missiles is None:
        numbers._usual_missiles = attacks_with(battle, fighter, intent, MISSILE)
    return numbers._usual_missiles


def _readiness_refusal(battle: Battle, fighter: Fighter, attacks: tuple[Attack, ...]) -> Refusal | None:
    """A missile must already be in hand, and nobody engaged with its bearer."""
    if not attacks:
        return Refusal(Why.NO_MISSILE)
    if fighter.is_character and not fighter.holds(attacks[0].item):
        return Refusal(Why.NOT_IN_HAND, thing=attacks[0].name)
    threats = battle.threats_to(fighter)
    if threats and not battle.just_engaged & fighter.bit:
        return Refusal(Why.NO_MISSILES_IN_MELEE, first(threats))
    return None


def shot_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    attacks = missile_attacks(battle, fighter, intent)
    refusal = foe_refusal(battle, fighter, intent.target, BY_MISSILE) or _readiness_refusal(
        battle, fighter, attacks
    )
    if refusal is not None:
        return refusal
    missile = attacks[0]
    target = battle.fighters[intent.target]
    if intent.others:
        return Refusal(Why.TOO_MANY_TARGETS, needed=1)
    if missile.item >= 0 and has(battle.unloaded, missile.item):
        return Refusal(Why.UNLOADED, thing=missile.name)
    x, y = (fighter.x, fighter.y) if intent.to is None else (intent.to.x, intent.to.y)
    if not within(target, x, y, missile.range):
        return Refusal(Why.OUT_OF_RANGE, target.index, missile.name, missile.range, distance(fighter, target))
    if intent.count != 1:
        return _volley_refusal(battle, fighter, missile, intent)
    return option_refusal(battle, fighter, attacks, target, intent)


def missiles_at_hand(battle: Battle, fighter: Fighter, missile: Attack) -> list[Attack]:
    """Ruling: the dart or dagger in hand may be joined by any in the other hand or in a sheath."""
    found = [missile]
    for item in fighter.at_hand():
        if item != missile.item:
            found.extend(item_attack(battle, fighter, item, 1, "", MISSILE | VOLLEYS))
    return found


def shots(battle: Battle, fighter: Fighter, intent: Intent) -> list[Attack]:
    """Every missile that a declaration lets fly.

    Ruling: a volley is made up with the kind named or in hand, or with the lightest if that is too heavy.
    """
    attacks = missile_attacks(battle, fighter, intent)
    if intent.count == 1:
        return list(attacks)
    missile, *others = missiles_at_hand(battle, fighter, attacks[0])
    wanted = battle.items[intent.second_item].name if intent.second_item >= 0 else missile.name
    lightest = sorted(others, key=_weight_of)
    preferred = [one for one in lightest if one.name == wanted] + [
        one for one in lightest if one.name != wanted
    ]
    volley = [missile, *preferred[: intent.count - 1]]
    return volley if _weight(volley) <= _throwing_limit(fighter) else [missile, *lightest[: intent.count - 1]]


def _weight_of(missile: Attack) -> int:
    return missile.strength


def _weight(volley: list[Attack]) -> int:
    return sum([_weight_of(missile) for missile in volley])


def _throwing_limit(fighter: Fighter) -> i64:
    strength = fighter.sheet.strength
    return (
        half(strength) if fighter.numbers.skill is Skill.THIEF and not shoots_as_ranger(fighter) else strength
    )


def _volley_refusal(battle: Battle, fighter: Fighter, missile: Attack, intent: Intent) -> Refusal | None:
    """ダーツ・ダガーの複数投擲: together within the strength, or half of it for a thief."""
    if not missile.traits & VOLLEYS or missile.item < 0 or intent.count < 1:
        return Refusal(Why.CANNOT_VOLLEY)
    volley = shots(battle, fighter, intent)
    if len(volley) < intent.count:
        return Refusal(Why.TOO_FEW_MISSILES, needed=intent.count, actual=len(volley))
    if _weight(volley) > _throwing_limit(fighter):
        return Refusal(Why.VOLLEY_TOO_HEAVY, needed=_throwing_limit(fighter), actual=_weight(volley))
    return None


def shoot(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    """Ruling: a missile that finds no opening in a grapple is not let fly."""
    missiles = shots(battle, fighter, intent)
    target = battle.fighters[intent.target]
    aim = rounds_aimed(battle, fighter, target) if missiles[0].traits & SNIPES else 0
    spent: list[Attack] = []
    for missile in missiles:
        if len(missiles) > 1:
            report_reached(battle, target, missile.name)
        if strike(battle, fighter, missile, target, intent, aim) and missile.item >= 0:
            spent.append(missile)
    for missile in spent:
        if missile.traits & THROWN:
            if lying(battle, missile.item) is None:  # a net is already round its victim
                drop(battle, fighter, missile.item, target)
        elif battle.items[missile.item].reload > 0:
            battle.unloaded |= only(missile.item)


def reload_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    attacks = missile_attacks(battle, fighter, intent)
    refusal = _readiness_refusal(battle, fighter, attacks)
    if refusal is None and (attacks[0].item < 0 or not has(battle.unloaded, attacks[0].item)):
        return Refusal(Why.LOADED, thing=attacks[0].name)
    return refusal


def reload(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    """A crossbow takes a round to load, and a cranequin three."""
    item = missile_attacks(battle, fighter, intent)[0].item
    begun = fighter.effect_with(LOADING)
    rounds = 1 + (begun.value if begun is not None and begun.item == item else 0)
    if rounds < battle.items[item].reload:
        inflict(battle, fighter, ActiveEffect(battle.book["loading"], NEVER, value=rounds, item=item))
        return
    battle.unloaded &= ~only(item)
    lift_conditions(battle, fighter, LOADING)
    report(battle, fighter, "loaded")


def is_still(battle: Battle, target: Fighter) -> bool:
    """Ruling: a target is still unless it is in melee, or went over 3 m in this round or the last."""
    return not battle.threats_to(target) and not (battle.moved | battle.moved_last_round) & target.bit


def rounds_aimed(battle: Battle, sniper: Fighter, target: Fighter) -> i64:
    aim = sniper.effect_with(AIMING)
    return aim.value if aim is not None and aim.other == target.index and is_still(battle, target) else 0


def snipe_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Ruling: bows and crossbows snipe, and a target is unaware only of one who is hidden."""
    refusal = shot_refusal(battle, fighter, intent)
    if refusal is not None:
        return refusal
    target = battle.fighters[intent.target]
    if not missile_attacks(battle, fighter, intent)[0].traits & SNIPES:
        return Refusal(Why.CANNOT_SNIPE)
    if not fighter.conditions & HIDDEN:
        return Refusal(Why.TARGET_AWARE, target.index)
    if not is_still(battle, target):
        return Refusal(Why.TARGET_MOVING, target.index)
    if rounds_aimed(battle, fighter, target) >= LONGEST_AIM:
        return Refusal(Why.FULLY_AIMED, needed=LONGEST_AIM)
    return None


def snipe(battle: Battle, sniper: Fighter, intent: Intent) -> None:
    """狙撃: each round of aim takes one off the critical value, unless the target notices."""
    target = battle.fighters[intent.target]
    if target.conditions & DEFENCELESS or _stays_hidden(battle, sniper, target):
        rounds = rounds_aimed(battle, sniper, target) + 1
        inflict(battle, sniper, ActiveEffect(battle.book["aiming"], NEVER, target.index, rounds))
    else:
        lift_conditions(battle, sniper, HIDDEN | AIMING)


def _stays_hidden(battle: Battle, sniper: Fighter, target: Fighter) -> bool:
    """Ruling: ranger or thief + agility bonus, against monster level or ranger + intelligence bonus.

    A character notices on a tie, and a monster does not.
    """
    sheet = sniper.sheet
    stealth = skilled(max(sheet.ranger, sheet.thief), sniper.numbers.agility_bonus)
    base = stealth if sniper.is_character else sheet.level
    if target.is_character:
        return wins_contest(battle, sniper, base, target, alertness(target), "stay-hidden")
    return not wins_contest(battle, target, alertness(target), sniper, base, "notice")
