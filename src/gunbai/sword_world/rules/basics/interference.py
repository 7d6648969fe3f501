# gunbai: compiled
"""What comes between a blow or a spell and its target: a grapple, or a ward against missiles."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, rest
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Strayed
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import CONFUSED, GRAPPLING, MISSILE_PROOF, SEIZED

FINDS_ITS_TARGET: Final = 3  # on 1D, at most, a blow into a grapple
STRONGEST_WARDED_MISSILE: Final = 30  # the highest key that Missile Protection stops


def provoke(attacker: Fighter, target: Fighter) -> None:
    """The confused treat whoever attacks them as an enemy."""
    if target.conditions & CONFUSED:
        target.provoked |= attacker.bit


def is_undone_by_attack(effect: Effect) -> bool:
    return effect.ends_on_blow or effect.conditions & CONFUSED != 0


def is_lulled(fighter: Fighter) -> bool:
    return any(is_undone_by_attack(active.effect) for active in fighter.effects)


def turns_missile(battle: Battle, target: Fighter, key: i64) -> bool:
    if target.conditions & MISSILE_PROOF and key <= STRONGEST_WARDED_MISSILE:
        report(battle, target, "missile-turned")
        return True
    return False


def find_opening(battle: Battle, attacker: Fighter, target: Fighter) -> i64:
    """Whom a blow, a missile or a flying spell reaches.

    Into others' grapple it takes 1D: 1-3 the target, 4-5 NOBODY, 6 the other.
    So it does at a monster that holds a victim.
    """
    other = locked_with(battle, target)
    if other in (NOBODY, attacker.index):
        return target.index
    die = battle.dice.die(6, attacker.index, "opening")
    victim = target.index if die <= FINDS_ITS_TARGET else other if die == 6 else NOBODY
    if battle.log.listening:
        battle.log.emit(Strayed(die, victim))
    return victim


def locked_with(battle: Battle, target: Fighter) -> i64:
    """The other in its grapple, or the victim whom it holds, or NOBODY."""
    return target.partner() if target.conditions & GRAPPLING else held_by(battle, target)


def is_in_a_grapple(battle: Battle, fighter: Fighter) -> bool:
    """Counting one begun in this very step, since nobody can be in two."""
    for change in battle.changes:
        if change.who == fighter.index and change.begins and change.active.effect.conditions & GRAPPLING:
            return True
    return fighter.conditions & GRAPPLING != 0


def is_seizing(battle: Battle, monster: Fighter, prey: Fighter) -> bool:
    """Whether it has taken hold of the prey in this very step."""
    return any(
        change.who == prey.index
        and change.begins
        and change.active.effect.conditions & SEIZED != 0
        and change.active.other == monster.index
        for change in battle.changes
    )


def held_by(battle: Battle, monster: Fighter) -> i64:
    """The first whom it holds, or NOBODY."""
    near = battle.tethered and battle.tethered & monster.engaged
    while near:
        hold = battle.fighters[first(near)].effect_with(SEIZED)
        if hold is not None and hold.other == monster.index:
            return first(near)
        near = rest(near)
    return NOBODY
