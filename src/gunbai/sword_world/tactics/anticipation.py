# gunbai: compiled
"""Where `smart` expects its foes to go in this round."""

from gunbai.core.group import NOBODY
from gunbai.sword_world.rules.basics.positions import LUNGE, distance, nearest, within
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import HUMANOID, IMMOBILE, METRE, PURSUED, SURPRISED
from gunbai.sword_world.tactics.beliefs import is_clever
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.judgement import goes_for_target


def is_coming(thinking: Deliberation, foe: Fighter) -> bool:
    """By what it has declared, or else by what it did last round."""
    battle = thinking.battle
    look = thinking.seen(foe.index).look
    if foe.engaged or not look.is_active or foe.conditions & (IMMOBILE | SURPRISED | PURSUED):
        return False
    if battle.waiting & foe.bit:
        return goes_for_target(foe.declared.action)
    return not (look.keeps_back or look.missiles) and (
        battle.round == 1 or battle.moved_last_round & foe.bit != 0
    )


def is_awaited(thinking: Deliberation) -> bool:
    """Whether the nearest foe is coming."""
    battle, foes = thinking.battle, thinking.foes
    return foes != 0 and is_coming(thinking, battle.fighters[nearest(battle, thinking.fighter, foes)])


def will_come_to_meet(thinking: Deliberation, foe: Fighter) -> bool:
    """A clever foe may be waiting for the other to come first."""
    if thinking.battle.waiting & foe.bit:
        return is_coming(thinking, foe) and not foe.declared.delay
    seems_clever = is_clever(foe.sheet) if thinking.battle.knows(thinking.fighter, foe) else foe.has(HUMANOID)
    return is_coming(thinking, foe) and not seems_clever


def will_be_held(thinking: Deliberation, target: Fighter) -> bool:
    """Whether a quicker foe should engage it before its turn, and so keep it from stepping to the target."""
    battle, fighter = thinking.battle, thinking.fighter
    for foe in battle.opponents(fighter):
        is_quicker = foe is not target and foe.numbers.order > fighter.numbers.order
        if (
            is_quicker
            and thinking.foes & foe.bit
            and within(foe, fighter.x, fighter.y, foe.numbers.walk + LUNGE)
        ):
            if battle.waiting & foe.bit:
                goal = NOBODY if foe.declared.delay else foe.declared.target
            else:
                goal = nearest(battle, foe, battle.foes_in_sight(foe))
            is_beside = goal != NOBODY and distance(fighter, battle.fighters[goal]) <= METRE
            if is_beside and is_coming(thinking, foe):
                return True
    return False
