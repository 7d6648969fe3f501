# gunbai: compiled
"""One fighter's turn: the questions that it may raise, putting it off, and carrying out the action."""

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, first, has, members, rest
from gunbai.sword_world.rules.basics.effect_changes import lift_conditions, release
from gunbai.sword_world.rules.basics.interference import is_lulled
from gunbai.sword_world.rules.basics.linked_bodies import carry_partners
from gunbai.sword_world.rules.basics.movement import (
    allowance,
    go_to,
    is_covered,
    is_withdrawal,
    leave,
    make_move,
    notice_movement,
    stand_up,
    withdraw,
)
from gunbai.sword_world.rules.basics.reports import report, report_thwarted
from gunbai.sword_world.rules.basics.targets import restraint
from gunbai.sword_world.rules.basics.wounds import has_strength_left
from gunbai.sword_world.rules.combat.breaking_free import escape
from gunbai.sword_world.rules.combat.charge import await_charge, chargers_at
from gunbai.sword_world.rules.combat.chase import flee
from gunbai.sword_world.rules.combat.gear_actions import handle, pick_up
from gunbai.sword_world.rules.combat.grapple import grapple, let_go_of_throat, pin, strangle
from gunbai.sword_world.rules.combat.melee import (
    attack,
    is_unhindered,
    live_target,
    melee_refusal,
    strike_directly,
)
from gunbai.sword_world.rules.combat.missiles import reload, shoot, snipe
from gunbai.sword_world.rules.magic.casting import cast
from gunbai.sword_world.rules.magic.triggers import set_off
from gunbai.sword_world.rules.sequence.action_events import report_action
from gunbai.sword_world.rules.sequence.compulsion import act_under_compulsion
from gunbai.sword_world.rules.sequence.declaration import take_stance
from gunbai.sword_world.rules.sequence.legality import action_refusal, choice_refusal, switched_to
from gunbai.sword_world.state.battle import ASK_CONFIRM, ASK_COUNTER, ASK_SWITCH, NO_QUESTION, Battle, Phase
from gunbai.sword_world.state.events import StepEnded
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import CANCEL, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    AIMING,
    COMPELLED,
    CONCENTRATING,
    HIDDEN,
    NO_ITEM,
    ON_ACTING,
    SINGING,
    Action,
)


def take_turn(battle: Battle, fighter: Fighter) -> None:
    """The first of those acting acts, or is put off to the end of the round, or is asked a question."""
    intent = fighter.declared
    if intent.plain and _is_calm(battle):
        target = battle.fighters[intent.target]
        if is_unhindered(battle, fighter, target) and fighter.is_engaged_with(target):
            _take_plain_turn(battle, fighter, intent, target)
            return
    if _may_be_held_up(battle, fighter, intent) and _is_held_up(battle, fighter):
        return
    _end_turn(battle, fighter)
    _act(battle, fighter, fighter.declared)


def _take_plain_turn(battle: Battle, fighter: Fighter, intent: Intent, target: Fighter) -> None:
    """The commonest turn of all, in which there is nothing to ask, refuse, ready or close with."""
    _end_turn(battle, fighter)
    report_action(battle, fighter, intent)
    strike_directly(battle, fighter, intent, target)
    if not fighter.is_ordinary:  # any longer
        _follow_up(battle, fighter, intent, None)


def _is_calm(battle: Battle) -> bool:
    return battle.chargers == 0 and battle.runners == 0 and battle.just_lulled == 0


def _may_be_held_up(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """While all is calm, only being cut off from a standing target holds up a direct attack."""
    if not (intent.direct and _is_calm(battle)):
        return True
    target = battle.fighters[intent.target]
    return fighter.engaged != 0 and not fighter.is_engaged_with(target) and battle.standing & target.bit != 0


def _is_held_up(battle: Battle, fighter: Fighter) -> bool:
    if battle.phase is Phase.ACTING and (_asks_about_charge(battle, fighter) or _is_put_off(battle, fighter)):
        return True
    return _asks(battle, fighter)


def _end_turn(battle: Battle, fighter: Fighter) -> None:
    battle.acting ^= fighter.bit
    battle.waiting ^= fighter.bit
    battle.question = NO_QUESTION
    battle.actions += 1


def _resume_turn(battle: Battle, fighter: Fighter) -> None:
    """For one who has been stopped on the way, and may yet turn on whoever stopped it."""
    report(battle, fighter, "stopped")
    battle.acting |= fighter.bit
    battle.waiting |= fighter.bit
    battle.actions -= 1
    battle.amendments += 1


def _ask(battle: Battle, fighter: Fighter, question: int) -> bool:
    battle.question = question
    battle.decider = fighter.index
    return True


def _asks_about_charge(battle: Battle, fighter: Fighter) -> bool:
    """One who is charged may counterattack. A faster target cannot get its blow in first."""
    if not battle.chargers or battle.question >= ASK_COUNTER:
        return False
    coming = chargers_at(battle, fighter)
    intent = fighter.declared
    if intent.target != NOBODY and has(coming, intent.target):
        if intent.action is Action.CHARGE:
            return False
        if intent.action is Action.ATTACK:
            await_charge(battle, fighter, intent.but(Action.COUNTER, others=()))
            return False
    battle.question = ASK_COUNTER
    for charger in members(coming):
        if choice_refusal(battle, fighter, Intent(Action.COUNTER, charger)) is None:
            return _ask(battle, fighter, ASK_COUNTER)
    return False


def _is_put_off(battle: Battle, fighter: Fighter) -> bool:
    """A delay, a grapple and a charge wait for order 0, and an uncovered withdrawal until after that."""
    intent = fighter.declared
    action = intent.action
    ram_at_charger = action is Action.RAM and has(chargers_at(battle, fighter), intent.target)
    if is_withdrawal(action) and (intent.delay or not is_covered(battle, fighter)):
        battle.leaving |= fighter.bit
    elif ram_at_charger:
        battle.answering |= fighter.bit
    elif intent.delay or action is Action.GRAPPLE or action is Action.CHARGE or action is Action.COUNTER:
        battle.late |= fighter.bit
    else:
        return False
    battle.acting &= ~fighter.bit
    battle.question = NO_QUESTION
    return True


def _asks(battle: Battle, fighter: Fighter) -> bool:
    """Whether to switch to another engaged foe, and whether to cancel."""
    intent = fighter.declared
    if battle.question < ASK_SWITCH and _may_switch(battle, fighter, intent):
        return _ask(battle, fighter, ASK_SWITCH)
    thinks_again = intent.reconsider or (battle.just_lulled != 0 and aims_at_the_newly_lulled(battle, intent))
    return thinks_again and battle.question < ASK_CONFIRM and _ask(battle, fighter, ASK_CONFIRM)


def _may_switch(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """If the target withdraws, or the attacker is cut off."""
    if battle.runners != 0 and _is_melee(intent) and has(fighter.engaged & battle.runners, intent.target):
        return rest(fighter.engaged) != 0
    return _is_cut_off(battle, fighter, intent)


def _is_cut_off(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """Ruling: one whom another foe engages before it reaches its target may strike that foe instead."""
    if not _is_melee(intent) or battle.threats_to(fighter) == 0 or has(fighter.engaged, intent.target):
        return False
    return has(battle.standing | battle.runners, intent.target) and has_strength_left(fighter)


def _is_melee(intent: Intent) -> bool:
    return intent.action is Action.ATTACK or intent.action is Action.RAM or intent.action is Action.GRAPPLE


def aims_at_the_newly_lulled(battle: Battle, intent: Intent) -> bool:
    """Ruling: whoever would rouse one who has been lulled since the declarations is asked first."""
    lulled = intent.named() & battle.just_lulled
    if lulled == 0 or intent.action is Action.MOVE:
        return False
    return any(is_lulled(battle.fighters[index]) for index in members(lulled))


def answer(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    battle.decider = NOBODY
    if intent.action is Action.COUNTER:
        await_charge(battle, fighter, intent)
        take_stance(battle, fighter, intent)
    elif intent.action is Action.SWITCH:
        if battle.log.listening and intent.target != fighter.declared.target:
            battle.log.emit(StepEnded())  # or it would read as the doing of whoever acted last
            report(battle, fighter, "switched")
        fighter.declared = switched_to(battle, fighter, intent.target)
    elif intent.action is Action.CANCEL and may_cancel(battle, fighter):
        cancel(battle, fighter)


def cancel(battle: Battle, fighter: Fighter) -> None:
    """A declared action may be given up but not changed. Ruling: its stance holds all the same.

    The empty turn keeps its place in the order, so that its step ends as any other does.
    """
    report_action(battle, fighter, fighter.declared)
    report(battle, fighter, "cancelled")
    battle.runners &= ~fighter.bit
    battle.chargers &= ~fighter.bit
    fighter.declared = CANCEL
    battle.break_routine(fighter)
    if battle.decider == fighter.index:
        battle.decider = NOBODY


def may_cancel(battle: Battle, fighter: Fighter) -> bool:
    return battle.waiting & fighter.bit != 0 and fighter.declared.action is not Action.CANCEL


def _act(battle: Battle, fighter: Fighter, intent: Intent) -> None:
    if intent.direct or intent.action is Action.ATTACK:
        report_action(battle, fighter, intent)
        refusal = _attack(battle, fighter, intent)
    else:
        refusal = _do_otherwise(battle, fighter, intent)
    if refusal is not None or not fighter.is_ordinary:
        _follow_up(battle, fighter, intent, refusal)


def _follow_up(battle: Battle, fighter: Fighter, intent: Intent, refusal: Refusal | None) -> None:
    if not fighter.is_ordinary:
        notice_movement(battle, fighter)
        carry_partners(battle, fighter)
    if refusal is not None and refusal.reason is Why.FELL_SHORT and _is_cut_off(battle, fighter, intent):
        _resume_turn(battle, fighter)
    elif refusal is not None:
        report_thwarted(battle, fighter, refusal)
    elif not fighter.is_ordinary and intent.action is not Action.WAIT and intent.action is not Action.CANCEL:
        set_off(battle, fighter, ON_ACTING, fighter)


def _attack(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    checked = live_target(battle, fighter, intent)
    target = battle.fighters[checked.target]
    refusal = melee_refusal(battle, fighter, checked, target)
    if fighter.conditions:
        _commit_to(battle, fighter, intent.action, refusal is None)
    return attack(battle, fighter, intent, target) if refusal is None else refusal


def _do_otherwise(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    if intent.action is Action.CANCEL:
        _commit_to(battle, fighter, intent.action, False)
        return None
    if (
        fighter.conditions & COMPELLED
        and intent.action is Action.WAIT
        and restraint(fighter, Action.WAIT) is None
    ):
        act_under_compulsion(battle, fighter)
        return None
    report_action(battle, fighter, intent)
    refusal = action_refusal(battle, fighter, intent)
    _commit_to(battle, fighter, intent.action, refusal is None)
    return refusal or _perform(battle, fighter, intent)


def _commit_to(battle: Battle, fighter: Fighter, action: Action, goes_ahead: bool) -> None:
    if action is not Action.STRANGLE:
        let_go_of_throat(battle, fighter)
    if goes_ahead and fighter.conditions & (HIDDEN | AIMING | CONCENTRATING):
        _break_composure(battle, fighter, action)


def _break_composure(battle: Battle, fighter: Fighter, action: Action) -> None:
    """An attack or a spell gives a hiding place away and ends concentration. Only waiting keeps an aim.

    A singer can do nothing besides but take a few steps.
    """
    if action is not Action.WAIT and action is not Action.MOVE:
        lift_conditions(battle, fighter, SINGING)
    match action:
        case Action.WAIT | Action.SNIPE:
            pass
        case (
            Action.ATTACK
            | Action.SHOOT
            | Action.CHARGE
            | Action.RAM
            | Action.COUNTER
            | Action.CAST
            | Action.GRAPPLE
            | Action.STRANGLE
            | Action.PIN
        ):
            lift_conditions(battle, fighter, HIDDEN | AIMING | CONCENTRATING)
            release(battle, fighter)
        case _:
            lift_conditions(battle, fighter, AIMING)


def _perform(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    """Carry out a legal action. A refusal says why it came to nothing on the way."""
    match intent.action:
        case Action.RAM | Action.CHARGE | Action.COUNTER:
            return attack(
                battle, fighter, intent, battle.fighters[live_target(battle, fighter, intent).target]
            )
        case Action.CAST:
            return cast(battle, fighter, intent)
        case Action.GRAPPLE:
            return grapple(battle, fighter, intent)
        case Action.PICK_UP:
            return pick_up(battle, fighter, intent)
        case Action.MOVE:
            make_move(battle, fighter, intent)
        case Action.WITHDRAW:
            withdraw(battle, fighter, intent)
        case Action.FLEE:
            flee(battle, fighter, intent)
        case _:
            if intent.to is not None:
                go_to(battle, fighter, intent.to, allowance(fighter, intent))
            return _perform_on_the_spot(battle, fighter, intent)
    return None


def _perform_on_the_spot(battle: Battle, fighter: Fighter, intent: Intent) -> Refusal | None:
    match intent.action:
        case Action.SHOOT:
            if intent.to is not None and battle.threats_to(fighter):
                return Refusal(Why.NO_MISSILES_IN_MELEE, first(battle.threats_to(fighter)))
            shoot(battle, fighter, intent)
        case Action.SNIPE:
            snipe(battle, fighter, intent)
        case Action.RELOAD:
            reload(battle, fighter, intent)
        case Action.STRANGLE:
            strangle(battle, fighter, intent)
        case Action.PIN:
            pin(battle, fighter)
        case Action.ESCAPE:
            escape(battle, fighter)
        case Action.SURRENDER:
            leave(battle, fighter, Exit.SURRENDERED)
        case Action.STAND:
            stand_up(battle, fighter)
            if intent.item != NO_ITEM:
                handle(battle, fighter, intent)
        case Action.WAIT | Action.DEFEND | Action.RESIST:
            pass
        case _:
            handle(battle, fighter, intent)
    return None
