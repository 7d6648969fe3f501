# gunbai: compiled
"""After a fight: first aid, the passing of time, the hourly death checks, sleep and rest."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, members
from gunbai.sword_world.rules.basics.effect_changes import apply_changes, expire_effects, remove_effect
from gunbai.sword_world.rules.basics.rating import BOXCARS
from gunbai.sword_world.rules.basics.reports import report_step_end, report_upkeep
from gunbai.sword_world.rules.basics.wounds import (
    change_mind,
    heal,
    kill,
    survives_death_check,
)
from gunbai.sword_world.rules.magic.summoning import dismiss_the_unbound
from gunbai.sword_world.rules.magic.triggers import ripen_effects, set_off
from gunbai.sword_world.rules.magic.wall_raising import keep_walls
from gunbai.sword_world.rules.sequence.carrying_on import goes_on
from gunbai.sword_world.rules.sequence.step_end import settle
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, ROUNDS_IN_HOUR, ROUNDS_IN_MINUTE
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Rested, StepEnded
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import AT_ROUND_END, PRONE

# In minutes.
FIRST_AID: Final[i64] = 30
HOUR: Final[i64] = 60
SLEEP: Final[i64] = 6 * HOUR
DAY: Final[i64] = 24 * HOUR


def living(battle: Battle, group: Group) -> list[Fighter]:
    return [fighter for fighter in battle.fighters if not fighter.dead and group & fighter.bit]


def take_effect(battle: Battle) -> None:
    """What has been done takes hold, with no question of who has won."""
    prolonged = battle.prolonged
    battle.prolonged = True
    settle(battle)
    battle.prolonged = prolonged


def get_up(battle: Battle) -> None:
    """Those who have come round do not lie where they fell."""
    for fighter in battle.fighters:
        if fighter.conditions & PRONE and battle.party & fighter.bit:
            for active in fighter.effects:
                if active.is_of(battle.book["prone"]):
                    remove_effect(battle, fighter, active)


def give_first_aid(battle: Battle, patient: Fighter) -> None:
    """応急手当 cannot fail, and brings life to 1."""
    report_upkeep(battle, patient, "first-aid")
    heal(battle, patient, 1 - patient.life)


def pass_an_hour(battle: Battle) -> None:
    pass_minutes(battle, HOUR)
    check_the_fallen(battle)


def wait(battle: Battle, minutes: i64) -> None:
    """Time passes, and each of the party who is down makes a death check as its hour comes round."""
    while True:
        dying = too_hurt_to_rest(battle)
        due = HOUR
        for fighter in dying:
            due = min(due, max(0, HOUR - fighter.minutes_down))
        if not dying or due > minutes:
            break
        pass_minutes(battle, due)
        check_the_fallen(battle)
        minutes -= due
    pass_minutes(battle, minutes)


def check_the_fallen(battle: Battle) -> None:
    """Each hour a character at 0 life or less checks again, and wakes at 1 on double sixes.

    After a held-back blow it wakes on any success. A monster regains 1.
    """
    for fighter in living(battle, battle.party | battle.enemies):
        if fighter.life > 0 or fighter.minutes_down < HOUR:
            continue
        fighter.minutes_down %= HOUR
        report_step_end(battle)
        if not fighter.is_character:
            heal(battle, fighter, 1)
        elif not survives_death_check(battle, fighter):
            kill(battle, fighter)
        elif fighter.spared or sum(battle.dice.last_pair()) == BOXCARS:
            heal(battle, fighter, 1 - fighter.life)


def too_hurt_to_rest(battle: Battle) -> list[Fighter]:
    """Those who must make a death check each hour."""
    return [fighter for fighter in living(battle, battle.party) if fighter.life <= 0]


def sleeps_within(battle: Battle, minutes: i64) -> bool:
    """Whether so much more rest completes a sleep. Ruling: rests with no fight between them add up."""
    return battle.minutes_rested % SLEEP + minutes >= SLEEP


def rest_on(battle: Battle, minutes: i64) -> None:
    """Six hours' sleep refills mind points, and each whole day gives 1 life, but not at 0 life or less."""
    sleeps, days = sleeps_within(battle, minutes), (battle.minutes_rested % DAY + minutes) // DAY
    battle.minutes_rested += minutes
    wait(battle, minutes)
    if not sleeps:
        return
    if days and battle.log.listening:
        battle.log.emit(StepEnded())
        battle.log.emit(Rested(days))
    for fighter in living(battle, battle.party):
        report_step_end(battle)
        if days and 0 < fighter.life < fighter.max_life:
            heal(battle, fighter, days)
        if fighter.life > 0 and fighter.mind < fighter.max_mind:
            change_mind(battle, fighter, fighter.max_mind - fighter.mind, "mind-gain")


def pass_minutes(battle: Battle, minutes: i64) -> None:
    """Effects run their course. The clock stays with the fight, in case that is carried on."""
    report_step_end(battle)
    for fighter in battle.fighters:
        fighter.minutes_down = fighter.minutes_down + minutes if fighter.life <= 0 else i64(0)
    rounds = minutes * ROUNDS_IN_MINUTE
    present, number = battle.now, battle.round
    then = present + rounds * MOMENTS_IN_ROUND
    if battle.zones:
        battle.zones = tuple([zone for zone in battle.zones if zone.active.ends > then])
    for passed in range(min(rounds, ROUNDS_IN_HOUR)):
        if not (battle.ticking & battle.party and _suffer_a_round(battle)):
            break
        _run_out(battle, present + (passed + 1) * MOMENTS_IN_ROUND)
    _run_out(battle, then)
    battle.now, battle.round = present, number
    if battle.walls:
        keep_walls(battle)
    if battle.summoned:
        dismiss_the_unbound(battle)
    _bring_ends_nearer(battle, rounds)


def _suffer_a_round(battle: Battle) -> bool:
    """A poison that works each round does not stop with the fight. False if none does."""
    battle.round += 1
    suffers = False
    for index in members(battle.ticking & battle.party):
        fighter = battle.fighters[index]
        if fighter.life > 0 and not fighter.dead and _is_wasting(battle, fighter):
            set_off(battle, fighter, AT_ROUND_END, fighter)
            suffers = True
    apply_changes(battle)
    return suffers


def _is_wasting(battle: Battle, fighter: Fighter) -> bool:
    for active in fighter.effects:
        for trigger in active.effect.triggers:
            if (
                trigger.when == AT_ROUND_END
                and not trigger.spell.helpful
                and goes_on(battle, fighter, active)
            ):
                return True
    return False


def _run_out(battle: Battle, then: i64) -> None:
    """One moment after another, since what an effect turns into may run out as well."""
    while battle.next_expiry <= then:
        battle.now = battle.next_expiry + 1
        ripen_effects(battle)
        expire_effects(battle)
        apply_changes(battle)
    battle.now = then


def _bring_ends_nearer(battle: Battle, rounds: i64) -> None:
    passed = rounds * MOMENTS_IN_ROUND
    if battle.zones:
        battle.zones = tuple([zone.sooner(passed) for zone in battle.zones])
    for fighter in battle.fighters:
        if fighter.cooling:
            fighter.cooling = tuple([(number, ready - int(rounds)) for number, ready in fighter.cooling])
        if fighter.effects:
            fighter.effects = tuple([active.sooner(passed) for active in fighter.effects])
            for active in fighter.effects:
                battle.next_expiry = min(battle.next_expiry, active.ends)
