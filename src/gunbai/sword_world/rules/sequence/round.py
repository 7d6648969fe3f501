# gunbai: compiled
"""The round, step by step: declarations, each agility in turn, order 0, and its end."""

from mypy_extensions import i64

from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, first, members, rest, without
from gunbai.sword_world.rules.basics.effect_changes import expire_effects
from gunbai.sword_world.rules.basics.reports import report_step_end, report_thwarted
from gunbai.sword_world.rules.combat.charge import run_up, strikes_second
from gunbai.sword_world.rules.combat.chase import judge_chases
from gunbai.sword_world.rules.combat.riding import control_mounts
from gunbai.sword_world.rules.combat.squeezing import squeeze
from gunbai.sword_world.rules.magic.casting import cast
from gunbai.sword_world.rules.magic.dispelling import resist_again
from gunbai.sword_world.rules.magic.triggers import begin_round_for_all, end_round_for_all, ripen_effects
from gunbai.sword_world.rules.sequence.action_events import report_action, report_run_up
from gunbai.sword_world.rules.sequence.declaration import open_declarations
from gunbai.sword_world.rules.sequence.legality import action_refusal
from gunbai.sword_world.rules.sequence.opening import open_fight, receive_arrivals
from gunbai.sword_world.rules.sequence.ranking import sort_by_agility
from gunbai.sword_world.rules.sequence.step_end import settle
from gunbai.sword_world.rules.sequence.turn import take_turn
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action


def take_steps(battle: Battle, just_one: bool) -> None:
    """Take one turn, or all until someone must decide, the fight is over or the next round has begun."""
    while battle.acting != 0 or _call_next_actors(battle):
        take_turn(battle, battle.fighters[first(battle.acting)])
        is_over = battle.acting == 0 and settle(battle)
        if is_over or just_one or battle.decider != NOBODY:
            return
    if battle.phase is Phase.OPENING:
        open_fight(battle)
        _open_round(battle)
    elif battle.outcome is Outcome.UNDECIDED:
        _end_round(battle)
        _open_round(battle)


def _open_round(battle: Battle) -> None:
    begin_round(battle)
    if battle.tethered != 0 and battle.outcome is Outcome.UNDECIDED:
        control_mounts(battle)


def begin_round(battle: Battle) -> None:
    if battle.outcome is not Outcome.UNDECIDED or not battle.begin_round():
        return
    if battle.due != 0:
        receive_arrivals(battle)
        if battle.outcome is not Outcome.UNDECIDED:
            return
    if battle.ticking != 0:
        _summon_freely(battle)
        begin_round_for_all(battle)
        settle(battle)
        if battle.outcome is not Outcome.UNDECIDED:
            return
    if battle.order_changed:
        sort_by_agility(battle)
    battle.next_tier = 0
    open_declarations(battle)


def _summon_freely(battle: Battle) -> None:
    """Ruling: a summons that takes no action is made as a round begins, whenever it can be."""
    for index in members(without(battle.ticking & battle.able(), battle.hidden)):
        caller = battle.fighters[index]
        for number in range(i64(len(caller.sheet.spells))):
            summons = caller.sheet.spells[number].summons
            if summons is not None and summons.takes_no_action:
                intent = Intent(Action.CAST, spell=number)
                if action_refusal(battle, caller, intent) is None:
                    report_action(battle, caller, intent)
                    cast(battle, caller, intent)


def _call_next_actors(battle: Battle) -> bool:
    """Find the next step in which anyone acts: by descending agility, equals together, then order 0."""
    while battle.waiting != 0:
        if battle.next_tier < len(battle.by_agility):
            tier = battle.by_agility[battle.next_tier]
            battle.next_tier += 1
            acting = tier.members & battle.waiting
            if acting != 0:
                battle.acting = acting
                _advance_clock(battle, tier.score)
        elif battle.phase is Phase.LEAVING:
            break
        else:
            _call_order_zero(battle)
        if battle.acting != 0:
            return True
    return False


def _call_order_zero(battle: Battle) -> None:
    """Ruling: order 0 is simultaneous, but answers follow a charge, and flights follow every attack."""
    if battle.phase is Phase.ACTING:
        battle.phase = Phase.ORDER_ZERO
        _advance_clock(battle, 0)
        _run_charges(battle)
        for index in members(battle.late & battle.waiting):
            if strikes_second(battle, battle.fighters[index]):
                battle.answering |= battle.fighters[index].bit
        battle.acting = battle.late & ~battle.answering & battle.waiting
    elif battle.phase is Phase.ORDER_ZERO:
        battle.phase = Phase.ANSWERING
        battle.acting = battle.answering & battle.waiting
    else:
        battle.phase = Phase.LEAVING
        battle.acting = battle.leaving & battle.waiting


def _run_charges(battle: Battle) -> None:
    for index in members(battle.chargers & battle.waiting):
        charger = battle.fighters[index]
        report_run_up(battle, charger)
        refusal = action_refusal(battle, charger, charger.declared) or run_up(battle, charger)
        if refusal is not None:
            report_thwarted(battle, charger, refusal)
            battle.waiting &= ~charger.bit


def _advance_clock(battle: Battle, agility: i64) -> None:
    _pass_time(battle, battle.end_of_round() - 1 - agility)


def _pass_time(battle: Battle, moment: i64) -> None:
    battle.now = moment
    if battle.next_expiry < moment:
        report_step_end(battle)
        ripen_effects(battle)
        expire_effects(battle)
        settle(battle)
        if battle.outcome is not Outcome.UNDECIDED:
            battle.waiting = 0
        battle.acting &= battle.waiting


def _end_round(battle: Battle) -> None:
    _pass_time(battle, battle.end_of_round())
    if battle.tethered != 0 and battle.outcome is Outcome.UNDECIDED:
        squeeze(battle)
    if battle.ticking != 0:
        if battle.outcome is Outcome.UNDECIDED:
            resist_again(battle)
            judge_chases(battle)
        end_round_for_all(battle)
    if battle.outcome is Outcome.UNDECIDED and not settle(battle):
        _pass_time(battle, battle.end_of_round() + 1)
    while battle.in_stance != 0:
        battle.fighters[first(battle.in_stance)].stance = 0
        battle.in_stance = rest(battle.in_stance)
    battle.waiting = battle.late = battle.answering = battle.leaving = 0
    battle.chargers = battle.runners = battle.withdrawn = battle.just_caught = battle.just_lulled = 0
    battle.moved_last_round = battle.moved
    battle.moved = 0
