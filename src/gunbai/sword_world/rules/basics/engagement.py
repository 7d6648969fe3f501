# gunbai: compiled
"""Who is in melee with whom (接敵), and how many have room to be."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, first, members, rest, size
from gunbai.sword_world.rules.basics.positions import REACH, within
from gunbai.sword_world.rules.basics.reach import can_meet
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Engaged
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import MOST_FOES_IN_REACH
from gunbai.sword_world.state.terms import (
    HELPLESS,
)

PLACES_KEPT: Final = 2


def has_place_in_front(battle: Battle, fighter: Fighter) -> bool:
    """Ruling: in a corridor only so many of a side can be in melee. The helpless give up their places."""
    return fighter.engaged != 0 or not is_front_full(battle, fighter)


def is_front_full(battle: Battle, fighter: Fighter) -> bool:
    """Whether the fighter's allies have taken every place in a corridor."""
    return battle.settings.frontage > 0 and places_left_by_allies(battle, fighter) <= 0


def places_left_by_allies(battle: Battle, fighter: Fighter) -> i64:
    """At the front of a corridor."""
    places = battle.settings.frontage
    for ally in battle.comrades(fighter):
        if ally.engaged and ally is not fighter and not ally.conditions & HELPLESS:
            places -= 1
    return places


def is_crowded(battle: Battle, fighter: Fighter) -> bool:
    """Ruling: at most four foes close with one combatant."""
    return size(fighter.engaged) >= battle.settings.crowd_limit


def can_engage(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    if is_crowded(battle, fighter) or is_crowded(battle, foe) or not can_meet(battle, fighter, foe):
        return False
    return has_place_in_front(battle, fighter) and has_place_in_front(battle, foe)


def engage(battle: Battle, fighter: Fighter, foe: Fighter) -> None:
    if not battle.threats_to(fighter):
        battle.just_engaged |= fighter.bit
    if not battle.threats_to(foe):
        battle.just_engaged |= foe.bit
    fighter.engaged |= foe.bit
    foe.engaged |= fighter.bit
    battle.break_routine(fighter)


def engage_within_reach(battle: Battle, fighter: Fighter, target: i64 = NOBODY, reach: i64 = REACH) -> None:
    """Foes within reach become engaged, `target` first and from `reach`. A helpless one only on purpose."""
    before = fighter.engaged
    if target != NOBODY and battle.foes_of(fighter) & battle.standing & battle.fighters[target].bit:
        _engage_if_near(battle, fighter, battle.fighters[target], reach)
    foes = battle.foes_of(fighter) & battle.able()
    for other in battle.opponents(fighter):
        near = other.life > 0 and within(fighter, other.x, other.y, REACH)
        if (
            near
            and not is_crowded(battle, other)  # the cheapest test, and in a brawl the one that most fail
            and foes & other.bit
            and not (_keeps_room(battle, fighter, other) or _keeps_room(battle, other, fighter))
        ):
            _engage_if_near(battle, fighter, other, REACH)
    if battle.log.listening and fighter.engaged != before:
        battle.log.emit(
            Engaged(fighter.index, tuple([int(foe) for foe in members(fighter.engaged & ~before)]))
        )


def _keeps_room(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    """Ruling: where foes outnumber the places, the last two go to those who are fighting nobody else.

    Otherwise four foes could fill every place around a whole party, and keep all the rest waiting.
    """
    limit = battle.settings.crowd_limit
    if not foe.engaged or size(fighter.engaged) < limit - PLACES_KEPT or limit > MOST_FOES_IN_REACH:
        return False
    return size(battle.foes_of(fighter) & battle.able()) > limit


def _engage_if_near(battle: Battle, fighter: Fighter, foe: Fighter, reach: i64) -> None:
    if (
        within(fighter, foe.x, foe.y, reach)
        and not fighter.is_engaged_with(foe)
        and can_engage(battle, fighter, foe)
    ):
        engage(battle, fighter, foe)


def disengage(battle: Battle, fighter: Fighter) -> None:
    battle.break_routine(fighter)
    foes, others = fighter.engaged, ~fighter.bit
    fighter.engaged = 0
    while foes:
        battle.fighters[first(foes)].engaged &= others
        foes = rest(foes)


def part_from_unreachable(battle: Battle, fighter: Fighter) -> None:
    for index in members(fighter.engaged):
        foe = battle.fighters[index]
        if not can_meet(battle, fighter, foe):
            battle.break_routine(fighter)
            fighter.engaged ^= foe.bit
            foe.engaged ^= fighter.bit
