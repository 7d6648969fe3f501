# gunbai: compiled
"""The charge (突撃), the counterattack that it allows, and two charges that meet."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, Group, first, has, members
from gunbai.sword_world.rules.basics.movement import engaged_refusal, way_refusal
from gunbai.sword_world.rules.basics.paths import close_with
from gunbai.sword_world.rules.basics.positions import distance, squared_distance, stride, within
from gunbai.sword_world.rules.basics.targets import foe_refusal
from gunbai.sword_world.rules.combat.melee import melee_attacks, weapon_refusal
from gunbai.sword_world.rules.combat.weapons import attacks_with
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    CHARGES,
    CHARGING,
    DEFENDING,
    GRAPPLING,
    HELPLESS,
    IMMOBILE,
    PRONE,
    RUNNING,
    SEIZED,
    Action,
    Movement,
)

RUN_UP_PER_STRENGTH: Final = 30  # centimetres: twice the weapon's length of 15 cm a point of 必要筋力


def charge_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Ruling: the run-up is measured at declaration, so a target cannot spoil it by stepping in."""
    refusal = foe_refusal(battle, fighter, intent.target) or weapon_refusal(battle, fighter, intent)
    if refusal is not None:
        return refusal
    target = battle.fighters[intent.target]
    weapon = melee_attacks(battle, fighter, intent)[0]
    declaring = battle.phase is Phase.DECLARING
    if intent.to is not None:
        return Refusal(Why.CHARGE_RUNS_STRAIGHT)
    if weapon.item >= 0 and not fighter.holds(weapon.item):
        return Refusal(Why.NOT_IN_HAND, thing=weapon.name)
    if fighter.conditions & (PRONE | IMMOBILE):
        return Refusal(Why.PRONE if fighter.conditions & PRONE else Why.CANNOT_MOVE)
    if not declaring and fighter.is_engaged_with(target):
        return None
    if battle.threats_to(fighter):
        return engaged_refusal(battle, fighter)
    shortest = weapon.strength * RUN_UP_PER_STRENGTH
    longest = stride(fighter, Movement.FULL)
    if declaring and squared_distance(fighter, target.x, target.y) < shortest * shortest:
        return Refusal(Why.CHARGE_TOO_SHORT, target.index, needed=shortest, actual=distance(fighter, target))
    if not within(fighter, target.x, target.y, longest):
        return Refusal(Why.CHARGE_TOO_LONG, target.index, needed=longest, actual=distance(fighter, target))
    return way_refusal(battle, fighter, target) if declaring else None


def run_up(battle: Battle, fighter: Fighter) -> Refusal | None:
    target = battle.fighters[fighter.declared.target]
    if not fighter.is_engaged_with(target):
        close_with(battle, fighter, target, stride(fighter, Movement.FULL))
    if fighter.is_engaged_with(target):
        return None
    stopped_by = first(battle.threats_to(fighter))
    return (
        Refusal(Why.FELL_SHORT, target.index) if stopped_by == NOBODY else Refusal(Why.IN_THE_WAY, stopped_by)
    )


def chargers_at(battle: Battle, fighter: Fighter) -> Group:
    coming: Group = 0
    for index in members(battle.chargers & battle.waiting & battle.foes_in_sight(fighter)):
        if battle.fighters[index].declared.target == fighter.index:
            coming |= battle.fighters[index].bit
    return coming


def counter_refusal(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    refusal = foe_refusal(battle, fighter, intent.target)
    if refusal is not None:
        return refusal
    if not has(chargers_at(battle, fighter), intent.target):
        return Refusal(Why.NOT_CHARGED, intent.target)
    if fighter.conditions & (HELPLESS | GRAPPLING | SEIZED):
        return Refusal(Why.CANNOT_ACT)
    return weapon_refusal(battle, fighter, intent)


def await_charge(battle: Battle, fighter: Fighter, counter: Intent) -> None:
    """Ruling: the counterattack replaces the declared action, whose bonuses end and whose penalties stay.

    With a spear set, it is a charge too.
    """
    fighter.declared = counter
    if fighter.stance & CHARGING:
        fighter.stance |= RUNNING
    fighter.stance &= ~(DEFENDING | CHARGING)
    fighter.expected = 0
    battle.runners &= ~fighter.bit
    battle.chargers &= ~fighter.bit
    spear = attacks_with(battle, fighter, counter, CHARGES)
    if spear and counter.options == 0 and (spear[0].item < 0 or fighter.holds(spear[0].item)):
        fighter.stance |= CHARGING
        battle.in_stance |= fighter.bit


def strikes_second(battle: Battle, fighter: Fighter) -> bool:
    """A counterattack follows the charge. Of two spears that meet, the heavier strikes first."""
    intent = fighter.declared
    if intent.action is not Action.CHARGE and intent.action is not Action.COUNTER:
        return False
    if not fighter.stance & CHARGING:
        return True
    other = battle.fighters[intent.target]
    if (
        not other.stance & CHARGING
        or other.declared.target != fighter.index
        or not battle.waiting & other.bit
    ):
        return False
    return _spear_strength(battle, fighter) < _spear_strength(battle, other)


def _spear_strength(battle: Battle, fighter: Fighter) -> i64:
    spear = melee_attacks(battle, fighter, fighter.declared)
    return spear[0].strength if spear else 0
