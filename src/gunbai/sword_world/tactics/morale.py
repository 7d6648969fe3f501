# gunbai: compiled
"""Morale in Sword World: who has a mind to lose heart, and how one leaves a fight."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.group import NOBODY, Group, first, members, rest, without
from gunbai.core.morale import MoraleJudge
from gunbai.sword_world.rules.basics.reach import reach_refusal
from gunbai.sword_world.state.battle import NO_QUESTION, Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import ESCAPE, FLEE, STAND, Intent
from gunbai.sword_world.state.terms import BY_MELEE, COMPELLED, CONFUSED, Action, Intellect
from gunbai.sword_world.tactics.basic import first_legal
from gunbai.sword_world.tactics.beliefs import ITS_ARMS
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.lineup import LEAST_HARM
from gunbai.sword_world.tactics.looks import Look
from gunbai.sword_world.tactics.menu import as_threat
from gunbai.sword_world.tactics.spell_worth import spendable
from gunbai.sword_world.tactics.tactic import Tactic

ROUNDS_OF_TRYING: Final = 4


@final
@mypyc_attr(acyclic=True)
class SwordWorldMorale(MoraleJudge):
    def __init__(self, fighters: list[Fighter], party: Tactic, enemies: Tactic) -> None:
        super().__init__()
        self._party: Final = party
        self._enemies: Final = enemies
        for one in fighters:
            self.enrol(one, one.sheet.breaking_point, one.sheet.style, is_mindless(one.sheet.intellect))

    def is_powerless(self, fight: Fight, side: Side) -> bool:
        """Only a side that has been getting nowhere stops to wonder."""
        assert isinstance(fight, Battle)
        is_party = side is Side.PARTY
        if (fight.morale.party if is_party else fight.morale.enemies).idle_rounds < ROUNDS_OF_TRYING:
            return False
        if _has_shut_one_away(fight, side):
            return False
        forces = (self._party if is_party else self._enemies).forces(fight, side)
        standing = fight.group_of(side) & fight.standing
        forces.take_stock(fight, fight.fighters[first(standing)])
        forces.forget_round()
        for place in range(forces.theirs.kinds):
            foe = forces.theirs.look(place)
            if not foe.insight & ITS_ARMS or _harm_to(foe, standing, forces, fight) > LEAST_HARM + foe.mends:
                return False
        return forces.theirs.kinds > 0

    def is_approaching(self, fight: Fight) -> bool:
        assert isinstance(fight, Battle)
        return fight.moved_last_round != 0 and not any(one.engaged for one in fight.fighters)

    def fighting(self, fight: Fight, side: Group) -> i64:
        """Those in melee: the others may be only waiting for a place."""
        count: i64 = 0
        able = side & fight.able()
        while able:
            if fight.in_melee(first(able)):
                count += 1
            able = rest(able)
        return count


def _has_shut_one_away(battle: Battle, side: Side) -> bool:
    """As in a Tunnel. Nobody runs from a foe whom its own spell keeps out of reach."""
    for index in members(without(battle.aloof & battle.standing, battle.group_of(side))):
        for active in battle.fighters[index].effects:
            is_ours = active.other != NOBODY and battle.fighters[active.other].side is side
            if is_ours and active.effect.out_of_reach_of:
                return True
    return False


def _harm_to(foe: Look, side: Group, forces: Forces, battle: Battle) -> float:
    """In a round, by weapons and by such spells as there are still the points for."""
    harm = 0.0
    for index in members(side):
        one = forces.judgement.as_last_seen(index)
        matchup = forces.judgement.between(battle, one.look, foe)
        most = matchup.arms
        if reach_refusal(one.look.body, foe.body, BY_MELEE) is None:  # a 強打 may get through
            most = max(most, matchup.ways(battle, one.look, foe, 0).strongest.harm)
        for prospect in matchup.menu.others:
            if prospect.castable is not None and prospect.castable.cost <= spendable(one.fighter):
                most = max(most, as_threat(prospect, foe.body))
        harm += most
    return harm


def is_mindless(intellect: Intellect) -> bool:
    return intellect is Intellect.NONE or intellect is Intellect.ALMOST_NONE or intellect is Intellect.OBEYS


def way_out_of_fight(battle: Battle, fighter: Fighter) -> Intent | None:
    """For one whose morale has failed. None if it is at bay or not its own master, and so fights on."""
    if battle.question != NO_QUESTION or fighter.conditions & (CONFUSED | COMPELLED):
        return None
    if battle.morale.yielding & fighter.bit:
        return first_legal(battle, fighter, [Intent(Action.SURRENDER)])
    return first_legal(battle, fighter, [FLEE, STAND, ESCAPE])


def is_leaving(intent: Intent) -> bool:
    return intent.action is Action.FLEE or intent.action is Action.SURRENDER
