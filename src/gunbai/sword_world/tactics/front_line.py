# gunbai: compiled
"""Who takes the few places beside a foe, and at the front of a corridor."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest, size
from gunbai.sword_world.rules.basics.engagement import is_crowded, is_front_full, places_left_by_allies
from gunbai.sword_world.rules.basics.movement import is_covered, is_withdrawal
from gunbai.sword_world.rules.basics.paths import way_out
from gunbai.sword_world.rules.basics.positions import LUNGE, along_way, within
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import METRE, Action
from gunbai.sword_world.tactics.basic import is_legal
from gunbai.sword_world.tactics.judgement import Judgement, Seen, is_closing

CLEARLY_FITTER: Final = 2.5  # a change of places costs a round of blows
STEP_BACK: Final[i64] = 5 * METRE
PRESSING: Final[i64] = 5 * METRE  # so near a foe, one who is in no melee is waiting for a place
IN_THE_QUEUE: Final[i64] = 20 * METRE
LAST_PLACES: Final = 2
SOME_HARM: Final = 0.3  # points a round


def must_give_way(judgement: Judgement, battle: Battle, me: Seen) -> bool:
    """Whether the places go to allies who are there already, are on their way, or are fitter."""
    places = battle.settings.frontage
    for ally in _able_allies(judgement, battle, me):
        one = ally.fighter
        has_declared = battle.waiting & one.bit != 0
        if one.engaged != 0 or (is_closing(one) if has_declared else _fitness(ally) > _fitness(me)):
            places -= 1
    return places <= 0


def with_room_if_any(battle: Battle, foes: Group) -> Group:
    roomy = left = foes
    while left:
        foe = battle.fighters[first(left)]
        left = rest(left)
        if is_crowded(battle, foe):
            roomy ^= foe.bit
    return roomy or foes


def is_queueing(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    """Whether it is as near as it can get, until a place comes free."""
    is_shut_out = is_crowded(battle, foe) or is_front_full(battle, fighter)
    return is_shut_out and not fighter.is_engaged_with(foe) and within(fighter, foe.x, foe.y, PRESSING)


def has_relief(judgement: Judgement, battle: Battle, me: Seen) -> bool:
    """Whether a much fitter ally is waiting for its place."""
    return any(
        not ally.fighter.engaged
        and _fitness(ally) > CLEARLY_FITTER * _fitness(me)
        and is_front_full(battle, ally.fighter)
        for ally in _able_allies(judgement, battle, me)
    )


def _able_allies(judgement: Judgement, battle: Battle, me: Seen) -> list[Seen]:
    able = battle.able() & battle.side_of(me.fighter)
    comrades = battle.comrades(me.fighter)
    return [judgement.as_last_seen(one.index) for one in comrades if one is not me.fighter and able & one.bit]


def _fitness(seen: Seen) -> float:
    """The harm that it would do hand to hand before it fell."""
    look = seen.look
    return 0.0 if look.keeps_back or look.has_bow else look.arms * seen.life / look.suffers


def is_due_to_another(judgement: Judgement, battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    """Whether allies who hit much harder are waiting for all the room that there is beside the foe."""
    if battle.settings.frontage > 0:  # the whole side is after the same few places
        room, near = places_left_by_allies(battle, fighter) - i64(fighter.engaged != 0), IN_THE_QUEUE
    else:
        room, near = _room_beside(battle, foe), PRESSING
        if room > LAST_PLACES:
            return False
    return _harder_hitters(judgement, battle, fighter, foe, near) >= max(room, 1)


def one_to_follow(judgement: Judgement, battle: Battle, fighter: Fighter, foe: Fighter) -> Fighter | None:
    """An ally who hits much harder, and cannot reach the foe as soon. The weak do not run on ahead."""
    for ally in battle.comrades(fighter):
        if ally.engaged != 0:
            return None
    for ally in battle.comrades(fighter):
        is_slower = 0 < ally.numbers.walk < fighter.numbers.walk
        is_behind = is_slower and not within(ally, foe.x, foe.y, ally.numbers.walk + LUNGE)
        is_coming = battle.round == 1 or battle.moved_last_round & ally.bit != 0
        if is_behind and is_coming and _hits_harder(judgement, battle, ally, fighter, foe):
            return ally
    return None


def making_room(judgement: Judgement, battle: Battle, fighter: Fighter) -> Intent | None:
    """A step back out of its melee, for an ally who hits much harder and cannot get in."""
    foe = battle.fighters[first(fighter.engaged)]
    has_tried = is_withdrawal(fighter.declared.action)  # last round, and found no way out
    if _room_beside(battle, foe) > 0 or has_tried or not is_covered(battle, fighter):
        return None
    waiting = _harder_hitters(judgement, battle, fighter, foe, PRESSING)
    leaving = foe.engaged & battle.waiting
    while waiting > 0 and leaving:
        waiting -= i64(is_withdrawal(battle.fighters[first(leaving)].declared.action))
        leaving = rest(leaving)
    if waiting == 0:
        return None
    step = step_back(battle, fighter)
    return step if is_legal(battle, fighter, step) else None


def step_back(battle: Battle, fighter: Fighter) -> Intent:
    away = way_out(battle, fighter)
    return Intent(Action.WITHDRAW, to=along_way(fighter, away.x - fighter.x, away.y - fighter.y, STEP_BACK))


def _room_beside(battle: Battle, foe: Fighter) -> i64:
    limit = battle.settings.crowd_limit
    if battle.settings.frontage > 0:
        limit = min(limit, battle.settings.frontage)
    return limit - size(foe.engaged)


def _harder_hitters(judgement: Judgement, battle: Battle, fighter: Fighter, foe: Fighter, near: i64) -> i64:
    """How many are so near the foe, and in no melee."""
    count: i64 = 0
    for ally in battle.comrades(fighter):
        if ally.engaged == 0 and within(ally, foe.x, foe.y, near):
            count += i64(_hits_harder(judgement, battle, ally, fighter, foe))
    return count


def _hits_harder(judgement: Judgement, battle: Battle, ally: Fighter, fighter: Fighter, foe: Fighter) -> bool:
    """Much harder, and it has no better way to fight than hand to hand."""
    if ally.sheet is fighter.sheet or not battle.able() & ally.bit:
        return False
    prey, look = judgement.see(battle, foe).look, judgement.see(battle, ally).look
    if look.keeps_back or look.missiles or look.repertoire.has_free_power or ally.numbers.walk == 0:
        return False
    own = judgement.between(battle, judgement.see(battle, fighter).look, prey).arms
    return judgement.between(battle, look, prey).arms > CLEARLY_FITTER * own + SOME_HARM
