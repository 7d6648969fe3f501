"""What the moves that are already declared will do to a charge, which comes after them all."""

from gunbai.core.fight import Refusal
from gunbai.core.group import members
from gunbai.sword_world.rules.basics.movement import (
    allowance,
    come_to_blows,
    go_to,
    is_covered,
    is_withdrawal,
    make_move,
    withdraw,
)
from gunbai.sword_world.rules.combat.charge import run_up
from gunbai.sword_world.rules.sequence.legality import action_refusal
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import Action


def charge_blocked(battle: Battle, charger: Fighter) -> Refusal | None:
    """Why its charge will fail, unless somebody is stopped first. It moves everyone, so give it a copy."""
    for tier in battle.by_agility[battle.next_tier :]:
        for who in members(tier.members & battle.waiting):
            _move_as_declared(battle, battle.fighters[who])
        battle.just_engaged = 0
    return action_refusal(battle, charger, charger.declared) or run_up(battle, charger)


def _move_as_declared(battle: Battle, fighter: Fighter) -> None:
    intent = fighter.declared
    action = intent.action
    if intent.delay or action in (Action.CHARGE, Action.GRAPPLE, Action.CANCEL):
        return
    if action_refusal(battle, fighter, intent) is not None:
        return
    if action is Action.ATTACK or action is Action.RAM:
        # One who meant to attack a charger waits for it instead, and counterattacks.
        target = battle.fighters[intent.target]
        if not (battle.chargers & target.bit and target.declared.target == fighter.index):
            come_to_blows(battle, fighter, target, intent)
    elif action is Action.MOVE:
        make_move(battle, fighter, intent)
    elif is_withdrawal(action):
        if is_covered(battle, fighter):
            withdraw(battle, fighter, intent)
    elif intent.to is not None:
        go_to(battle, fighter, intent.to, allowance(fighter, intent))
