# gunbai: compiled
"""Aiming at the head, an arm, a leg or the weapon (部位狙い)."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.log import Log
from gunbai.sword_world.rules.basics.checks import (
    might,
    plain_roll,
    resistance,
    success_roll,
    withstands,
)
from gunbai.sword_world.rules.basics.damage import NO_RESULT, force_of_blow, past_level
from gunbai.sword_world.rules.basics.effect_changes import after_rounds, inflict, knock_down
from gunbai.sword_world.rules.basics.gear import knock_loose, weapon_of
from gunbai.sword_world.rules.basics.reports import report, report_points
from gunbai.sword_world.state.active_effect import ROUNDS_IN_MINUTE, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import AIM_ARM, AIM_HEAD, MIND_IMMUNE, NO_ITEM

TARGET_NUMBER: Final = 10
OFF_ARM: Final = "off-hand"


def item_in_arm(target: Fighter, intent: Intent) -> i64:
    """What a hit on the chosen arm can make the target drop. A weapon in both hands is safe."""
    if target.main_hand == target.off_hand:
        return NO_ITEM
    return target.off_hand if intent.mode == OFF_ARM or target.main_hand == NO_ITEM else target.main_hand


def strike_part(battle: Battle, attacker: Fighter, target: Fighter, intent: Intent, damage: i64) -> None:
    """After a wound, the target resists with life against 10, less the damage."""
    item = item_in_arm(target, intent)
    if intent.options & AIM_HEAD and target.has(MIND_IMMUNE):
        report(battle, target, "cannot-be-stunned")
        return
    if intent.options & AIM_ARM and item == NO_ITEM:
        return
    base = resistance(battle.log, target, attacker, by_life=True)
    base += battle.log.note(target.index, "damage", -damage)
    if withstands(battle, target, base, TARGET_NUMBER, "withstand"):
        return
    if intent.options & AIM_HEAD:
        _knock_out(battle, target)
    elif intent.options & AIM_ARM:
        knock_loose(battle, target, item)
    else:
        knock_down(battle, target)


def _knock_out(battle: Battle, target: Fighter) -> None:
    """For 2D x 10 minutes. Ruling: there is no death check."""
    minutes = plain_roll(battle, target, "knock-out") * 10
    ends = after_rounds(battle, minutes * ROUNDS_IN_MINUTE)
    inflict(battle, target, ActiveEffect(battle.book["knocked-out"], ends, value=minutes))


def grip(log: Log, holder: Fighter, weapon: i64) -> i64:
    base = might(holder)
    return base + log.note(holder.index, "two-handed", 2) if holder.hands_on(weapon) == 2 else base


def strike_weapon(
    battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, intent: Intent, aim: i64
) -> None:
    """武器狙い. Ruling: no life is lost; what would be damage, less the level, is the penalty to hold on."""
    weapon = weapon_of(battle, target)
    if weapon == NO_ITEM:
        return
    force = force_of_blow(battle, attacker, attack, target, intent, aim)
    penalty = 0 if force == NO_RESULT else max(0, past_level(battle.log, target, force))
    report_points(battle, target, "jolt", penalty, target.life)
    if penalty == 0:
        return
    base = battle.log.note(target.index, "jolt", -penalty) + grip(battle.log, target, weapon)
    if not success_roll(battle, target, base, TARGET_NUMBER, "keep-weapon"):
        knock_loose(battle, target, weapon)
