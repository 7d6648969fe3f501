"""After a fight: first aid, the hourly death checks, sleep and rest."""

from gunbai.core.group import members
from gunbai.sword_world.rules.basics.effect_changes import apply_changes, expire_effects
from gunbai.sword_world.rules.basics.rating import BOXCARS
from gunbai.sword_world.rules.basics.wounds import change_mind, heal, kill, survives_death_check
from gunbai.sword_world.rules.magic.summoning import dismiss_the_unbound
from gunbai.sword_world.rules.magic.triggers import ripen_effects
from gunbai.sword_world.rules.magic.wall_raising import keep_walls
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, NEVER, ROUNDS_IN_HOUR
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Rested, StepEnded
from gunbai.sword_world.state.fighter import Fighter


def _living(battle: Battle, group: int) -> list[Fighter]:
    return [battle.fighters[who] for who in members(group) if not battle.fighters[who].dead]


def give_first_aid(battle: Battle, patient: Fighter) -> None:
    """応急手当 cannot fail, and brings life to 1."""
    heal(battle, patient, 1 - patient.life)


def pass_an_hour(battle: Battle) -> None:
    """A character at 0 life or less checks again, and wakes at 1 on double sixes. A monster regains 1."""
    for fighter in _living(battle, battle.party | battle.enemies):
        if fighter.life > 0:
            continue
        battle.log.emit(StepEnded())  # each has a line of its own
        if not fighter.is_character:
            heal(battle, fighter, 1)
        elif not survives_death_check(battle, fighter):
            kill(battle, fighter)
        elif sum(battle.dice.last_pair()) == BOXCARS:
            heal(battle, fighter, 1 - fighter.life)
    _outlast_effects(battle, hours=1)


def too_hurt_to_rest(battle: Battle) -> list[Fighter]:
    """Those who must make a death check each hour."""
    return [fighter for fighter in _living(battle, battle.party) if fighter.life <= 0]


def rest(battle: Battle, days: int) -> None:
    """Six hours' sleep refills the party's mind points, and each whole day gives back 1 life."""
    if days:
        battle.log.emit(Rested(days))
    for fighter in _living(battle, battle.party):
        battle.log.emit(StepEnded())
        if days and fighter.life < fighter.max_life:
            heal(battle, fighter, days)
        if fighter.mind < fighter.max_mind:
            change_mind(battle, fighter, fighter.max_mind - fighter.mind, "mind-gain")
    _outlast_effects(battle, hours=24 * days or 6)


def _outlast_effects(battle: Battle, hours: int) -> None:
    battle.log.emit(StepEnded())
    then = battle.now + hours * ROUNDS_IN_HOUR * MOMENTS_IN_ROUND
    battle.zones = tuple(zone for zone in battle.zones if zone.active.ends > then)
    present = battle.now
    # One moment after another, since what an effect turns into may run out as well.
    while battle.next_expiry <= then:
        battle.now = battle.next_expiry + 1
        ripen_effects(battle)
        expire_effects(battle)
        apply_changes(battle)
    battle.now = present
    keep_walls(battle)
    dismiss_the_unbound(battle)
    _bring_ends_nearer(battle, hours * ROUNDS_IN_HOUR)


def _bring_ends_nearer(battle: Battle, rounds: int) -> None:
    """The clock stays with the fight, in case that is carried on. Yet the hours add up."""
    for fighter in battle.fighters:
        fighter.cooling = tuple((number, ready_in - rounds) for number, ready_in in fighter.cooling)
        fighter.effects = tuple(
            one
            if one.ends == NEVER or one.effect.zone
            else one.but(one.ends - rounds * MOMENTS_IN_ROUND, one.value, one.item, one.spent)
            for one in fighter.effects
        )
        battle.next_expiry = min([battle.next_expiry, *(one.ends for one in fighter.effects)])
