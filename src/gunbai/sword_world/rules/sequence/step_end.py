# gunbai: compiled
"""The end of an agility step, when what was done in it takes hold."""

from gunbai.core.group import first, has, rest
from gunbai.sword_world.rules.basics.effect_changes import add_effect, apply_changes, end_unsupported_effects
from gunbai.sword_world.rules.basics.engagement import (
    disengage,
    engage_within_reach,
    is_front_full,
    part_from_unreachable,
)
from gunbai.sword_world.rules.basics.gear import drop
from gunbai.sword_world.rules.basics.linked_bodies import stop_dependents
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.wounds import is_in_the_fight
from gunbai.sword_world.rules.combat.melee import with_weapon_fixed
from gunbai.sword_world.rules.magic.summoning import dismiss_the_unbound
from gunbai.sword_world.rules.magic.wall_raising import keep_walls
from gunbai.sword_world.rules.magic.zones import keep_zones
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import StepEnded
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.terms import PETRIFIED


def settle(battle: Battle) -> bool:
    """True if the fight ends. Ruling: it ends only here, so everyone of equal agility gets their blow in."""
    if battle.just_engaged != 0:
        battle.just_engaged = 0
    may_lapse = battle.affected != 0 and battle.tethered | battle.sustained != 0
    if battle.shaken != 0 or battle.changes or may_lapse or battle.zones:
        return _take_hold(battle)
    return False


def _take_hold(battle: Battle) -> bool:
    if battle.log.listening:
        battle.log.emit(StepEnded())
    if battle.changes:
        apply_changes(battle)
    if battle.zones:
        keep_zones(battle)
    if battle.walls:
        keep_walls(battle)
    while True:
        shaken = battle.shaken
        battle.shaken = 0
        while shaken:
            _take_stock(battle, battle.fighters[first(shaken)])
            shaken = rest(shaken)
        if battle.tethered | battle.sustained:
            end_unsupported_effects(battle)
        if battle.summoned:
            dismiss_the_unbound(battle)
        if not battle.shaken:
            break
    battle.slipping = 0
    battle.just_engaged = 0
    return battle.end_if_beaten()


def _take_stock(battle: Battle, fighter: Fighter) -> None:
    if battle.slipping:
        _lose_grip(battle, fighter)
    was_standing = battle.standing & fighter.bit != 0
    if not is_in_the_fight(fighter):
        if was_standing:
            _drop_out(battle, fighter)
        return
    if not was_standing:
        # Ruling: one who comes round is prone, with the same things in hand.
        battle.standing |= fighter.bit
        report(battle, fighter, "revived")
        add_effect(battle, fighter, ActiveEffect(battle.book["prone"]))
    if battle.aloof or battle.walls:
        part_from_unreachable(battle, fighter)
    if not battle.able() & fighter.bit:
        return
    if not fighter.engaged:
        engage_within_reach(battle, fighter)
    elif is_front_full(battle, fighter):  # its place was taken while it lay helpless
        disengage(battle, fighter)


def _lose_grip(battle: Battle, fighter: Fighter) -> None:
    for item in fighter.in_hand():
        if has(battle.slipping, item):
            fighter.declared = with_weapon_fixed(battle, fighter, fighter.declared)
            drop(battle, fighter, item, fighter)


def _drop_out(battle: Battle, fighter: Fighter) -> None:
    battle.standing &= ~fighter.bit
    battle.waiting &= ~fighter.bit
    disengage(battle, fighter)
    if battle.ticking:
        stop_dependents(battle, fighter)
        apply_changes(battle)
    if fighter.exit is Exit.NONE and fighter.life > 0:
        fighter.fell = True
        if not fighter.dead and not fighter.conditions & PETRIFIED:
            report(battle, fighter, "fainted")
