# gunbai: compiled
"""Who is out of whose reach, as a flier is of a swordsman's.

Ruling: one who keeps out of a foe's melee cannot strike that foe hand to hand, so the two never engage.
"""

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import Group, members, only
from gunbai.sword_world.rules.basics.walls import wall_parting, wall_refusal
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import BY_MELEE


def barrier(attacker: Fighter, target: Fighter, means: i64) -> Effect | None:
    """What keeps the target from an attacker who uses any of these `means`, such as BY_MELEE."""
    if target.folded.out_of_reach_of & means and target is not attacker:
        for effect in target.folded.in_force:
            if effect.out_of_reach_of & means and not attacker.conditions & effect.reached_by:
                return effect
    return None


def reach_refusal(attacker: Fighter, target: Fighter, means: i64) -> Refusal | None:
    effect = barrier(attacker, target, means)
    if effect is not None:
        return Refusal(Why.OUT_OF_REACH, target.index, effect.label)
    own = barrier(target, attacker, means & BY_MELEE)
    return None if own is None else Refusal(Why.KEEPS_AWAY, target.index, own.label)


def can_meet(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    if battle.walls and wall_parting(battle, fighter, foe, BY_MELEE) is not None:
        return False
    return not battle.aloof or reach_refusal(fighter, foe, BY_MELEE) is None


def hindrance(battle: Battle, attacker: Fighter, target: Fighter, means: i64) -> Refusal | None:
    """The target's being out of reach, or behind a wall."""
    return reach_refusal(attacker, target, means) or wall_refusal(battle, attacker, target, means)


def in_reach(battle: Battle, fighter: Fighter, foes: Group, means: i64) -> Group:
    if battle.aloof or battle.walls:
        for index in members(foes):
            if hindrance(battle, fighter, battle.fighters[index], means) is not None:
                foes ^= only(index)
    return foes
