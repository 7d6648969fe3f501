# gunbai: compiled
"""What any attack needs: the freedom to make it, and a fit target."""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import Group, has, only
from gunbai.sword_world.rules.basics.reach import hindrance
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import BY_MELEE, CONFUSED, HIDDEN, Action


def exists(battle: Battle, index: i64) -> bool:
    return index >= 0 and (has(battle.enemies, index) or has(battle.party, index))


def is_listed(battle: Battle, index: i64) -> bool:
    """Whether the index is anybody's, even of one whom the GM has taken off."""
    return 0 <= index < len(battle.fighters)


def foe_refusal(battle: Battle, fighter: Fighter, target: i64, means: i64 = BY_MELEE) -> Refusal | None:
    """An attack needs a foe who is standing, in sight and not out of reach."""
    if not is_listed(battle, target):
        return Refusal(Why.NO_TARGET)
    return target_refusal(battle, fighter, battle.fighters[target], means)


def target_refusal(battle: Battle, fighter: Fighter, foe: Fighter, means: i64) -> Refusal | None:
    target = foe.index
    if foe.side is fighter.side:
        return Refusal(Why.NOT_A_FOE, target)
    if not battle.standing & foe.bit:
        return Refusal(Why.TARGET_GONE, target)
    if foe.conditions & HIDDEN:
        return Refusal(Why.TARGET_UNSEEN, target)
    if fighter.conditions & CONFUSED and not has(fighter.provoked, target):
        return Refusal(Why.CONFUSED, target)
    return hindrance(battle, fighter, foe, means) if battle.aloof or battle.walls else None


def repeat_refusal(intent: Intent) -> Refusal | None:
    if not intent.others:
        return None
    named: Group = 0
    for target in intent.targets():
        if target < 0:
            return Refusal(Why.NO_TARGET)
        if has(named, target):
            return Refusal(Why.REPEATED_TARGET, target)
        named |= only(target)
    return None


def restraint(fighter: Fighter, action: Action) -> Refusal | None:
    """Whether a condition or a trait forbids the action."""
    if not fighter.folded.forbids:
        return None
    for effect in fighter.folded.in_force:
        if any(forbidden is action for forbidden in effect.forbids):
            return Refusal(effect.refusal, fighter.partner(), effect.label)
    return None
