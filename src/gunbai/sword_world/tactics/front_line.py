# gunbai: compiled
"""Who takes the few places at the front of a corridor."""

from typing import Final

from gunbai.sword_world.rules.basics.positions import is_front_full
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.tactics.judgement import Judgement, Seen, is_closing

CLEARLY_FITTER: Final = 2.5  # a change of places costs a round of blows


def must_give_way(judgement: Judgement, battle: Battle, me: Seen) -> bool:
    """Whether the places go to allies who are there already, are on their way, or are fitter."""
    places = battle.settings.frontage
    for ally in _able_allies(judgement, battle, me):
        one = ally.fighter
        has_declared = battle.waiting & one.bit != 0
        if one.engaged != 0 or (is_closing(one) if has_declared else _fitness(ally) > _fitness(me)):
            places -= 1
    return places <= 0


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
