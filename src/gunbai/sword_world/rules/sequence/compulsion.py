# gunbai: compiled
"""The turn of one who has no say in it: the charmed, the frenzied and the swallowed."""

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, Group, members, without
from gunbai.sword_world.rules.basics.movement import go_to
from gunbai.sword_world.rules.basics.positions import REACH, STOP_AT, distance, short_of, stride, within
from gunbai.sword_world.rules.basics.reach import can_meet
from gunbai.sword_world.rules.basics.reports import report_reached, report_thwarted
from gunbai.sword_world.rules.combat.blow import strike
from gunbai.sword_world.rules.combat.weapons import attacks_with, item_attack
from gunbai.sword_world.rules.magic.triggers import set_off
from gunbai.sword_world.rules.sequence.action_events import report_action
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Acted
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import BLADE, CHARMED, ON_ACTING, SMALL, SWALLOWED, Movement


def act_under_compulsion(battle: Battle, fighter: Fighter) -> None:
    """It strikes friend or foe with no options, after a normal move if nobody holds it."""
    victim = _victim(battle, fighter)
    attacks = (
        _small_blade(battle, fighter) if fighter.conditions & SWALLOWED else fighter.numbers.usual_attacks
    )
    if victim is None or not attacks:
        report_action(battle, fighter, WAIT)
        return
    if battle.log.listening:
        battle.log.emit(Acted(fighter.index, "attack", (victim.index,), tuple([one.name for one in attacks])))
    if not _is_upon(fighter, victim):
        go_to(
            battle, fighter, short_of(fighter, victim.x, victim.y, STOP_AT), stride(fighter, Movement.NORMAL)
        )
    if not _is_upon(fighter, victim):
        report_thwarted(battle, fighter, Refusal(Why.FELL_SHORT, victim.index))
        return
    for attack in attacks:
        if len(attacks) > 1:
            report_reached(battle, victim, attack.name)
        strike(battle, fighter, attack, victim, victim.as_target, 0)
    set_off(battle, fighter, ON_ACTING, fighter)


def _is_upon(fighter: Fighter, victim: Fighter) -> bool:
    is_inside = fighter.conditions & SWALLOWED != 0
    return is_inside or fighter.is_engaged_with(victim) or within(fighter, victim.x, victim.y, REACH)


def _victim(battle: Battle, fighter: Fighter) -> Fighter | None:
    """The swallowed stab outwards, and the frenzied go for the nearest.

    Ruling: the charmed protect their charmer, by striking a friend who is in melee with it.
    """
    bond = fighter.effect_with(SWALLOWED) or fighter.effect_with(CHARMED)
    if bond is None:
        return _nearest(battle, fighter, battle.standing)
    if bond.other == NOBODY:
        return None
    master = battle.fighters[bond.other]
    if bond.effect.conditions & SWALLOWED:
        return master
    return _nearest(battle, fighter, master.engaged & battle.able())


def _nearest(battle: Battle, fighter: Fighter, among: Group) -> Fighter | None:
    best: Fighter | None = None
    for index in members(without(among, fighter.bit | battle.hidden)):
        other = battle.fighters[index]
        if can_meet(battle, fighter, other) and (
            best is None or distance(fighter, other) < distance(fighter, best)
        ):
            best = other
    return best


def _small_blade(battle: Battle, fighter: Fighter) -> tuple[Attack, ...]:
    """Ruling: one in a sheath is drawn at once, and a monster has its teeth or claws."""
    if not fighter.is_character:
        return attacks_with(battle, fighter, WAIT, SMALL)
    for item in fighter.at_hand():
        attacks = item_attack(battle, fighter, item, 1, "", SMALL | BLADE)
        if attacks:
            return attacks
    return ()
