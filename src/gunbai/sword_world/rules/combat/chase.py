# gunbai: compiled
"""Flight (逃亡) and pursuit. The game says only that a faster foe cannot simply be outrun.

Ruling: a runner gets away unless a faster foe gives chase and gains ground in every round. One who is
overtaken is brought to bay.
"""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, first, members, rest
from gunbai.sword_world.rules.basics.effect_changes import add_effect, lift_conditions, remove_effect
from gunbai.sword_world.rules.basics.movement import is_covered_from, leave, withdraw
from gunbai.sword_world.rules.basics.positions import distance, stride
from gunbai.sword_world.rules.basics.reach import can_meet
from gunbai.sword_world.rules.basics.reports import report, report_upkeep
from gunbai.sword_world.rules.magic.panic import corner
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import PANICKED, PURSUED, Action, Movement

LONGEST_CHASE: Final = 18  # rounds
UNCATCHABLE: Final[i64] = 1 << 30


def gain_on(runner: Fighter, foe: Fighter) -> i64:
    """The ground that a foe makes up in a round, with both at a run."""
    return stride(foe, Movement.FULL) - stride(runner, Movement.FULL)


def flight_refusal(battle: Battle, runner: Fighter) -> Refusal | None:
    catcher = _catcher(battle, runner) if runner.conditions & PURSUED else NOBODY
    return None if catcher == NOBODY else Refusal(Why.RUN_DOWN, catcher)


def _catcher(battle: Battle, runner: Fighter) -> i64:
    """A faster foe who is upon the runner, and whom no ally takes over."""
    for index in members(battle.threats_to(runner)):
        foe = battle.fighters[index]
        if gain_on(runner, foe) > 0 and not is_covered_from(battle, runner, foe):
            return index
    return NOBODY


def flee(battle: Battle, runner: Fighter, intent: Intent) -> None:
    withdraw(battle, runner, intent)
    if battle.threats_to(runner) or runner.conditions & PURSUED:  # a chase is judged as the round ends
        return
    if _lead(battle, runner) == UNCATCHABLE:
        _get_away(battle, runner)
    else:
        report(battle, runner, "pursued")
        _mark_lead(battle, runner, UNCATCHABLE)


def _lead(battle: Battle, runner: Fighter) -> i64:
    """Over the nearest foe who is free to give chase, and fast enough to catch up before long."""
    lead: i64 = UNCATCHABLE
    for index in members(battle.foes_of(runner) & battle.able() & ~battle.runners):
        foe = battle.fighters[index]
        gap = distance(runner, foe)
        gain = gain_on(runner, foe)
        is_free = not battle.threats_to(foe) & ~battle.runners and can_meet(battle, foe, runner)
        if is_free and gain > 0 and gap <= gain * LONGEST_CHASE:
            lead = min(lead, gap)
    return lead


def _mark_lead(battle: Battle, runner: Fighter, lead: i64) -> None:
    add_effect(battle, runner, ActiveEffect(battle.book["pursued"], NEVER, value=lead))


def _get_away(battle: Battle, runner: Fighter) -> None:
    chase = runner.effect_with(PURSUED)
    if chase is not None:
        remove_effect(battle, runner, chase)
    leave(battle, runner, Exit.FLED)


def judge_chases(battle: Battle) -> None:
    """As the round ends, each runner is at bay, has stopped, is still being gained on, or is away."""
    bearers = battle.ticking & battle.standing
    while bearers:
        runner = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        chase = runner.effect_with(PURSUED) if runner.conditions & PURSUED else None
        if chase is not None and _catcher(battle, runner) == NOBODY:
            _judge_chase(battle, runner, chase.value)
        elif chase is not None and runner.conditions & PANICKED:
            corner(battle, runner)


def _judge_chase(battle: Battle, runner: Fighter, earlier_lead: i64) -> None:
    ran = battle.runners & battle.moved & runner.bit and runner.declared.action is Action.FLEE
    running = ran and battle.able() & runner.bit and not battle.threats_to(runner)
    lead = _lead(battle, runner)
    if running and lead < earlier_lead:
        _mark_lead(battle, runner, lead)
        return
    report_upkeep(battle, runner, "chase")
    if running:
        _get_away(battle, runner)
    else:
        lift_conditions(battle, runner, PURSUED)
