# gunbai: compiled
"""Whom the smart tactic attacks. Like any other, it goes for the nearest band."""

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.tactics.estimates import POINT, as_seen, expected_damage, life_to_take
from gunbai.wizards_garden.terms import LONG, Effect, Wits


def active_foes(battle: Battle, me: Fighter) -> Group:
    """Those asleep or bound can wait: their side is beaten once the rest are down."""
    return battle.foes_of(me) & battle.able()


def front_rank(battle: Battle, among: Group) -> Group:
    """The members of `among` in its nearest band."""
    rank: Group = 0
    nearest_band: i64 = LONG
    while among:
        fighter = battle.fighters[first(among)]
        if fighter.band < nearest_band:
            rank, nearest_band = fighter.bit, fighter.band
        elif fighter.band == nearest_band:
            rank |= fighter.bit
        among = rest(among)
    return rank


def choose_prey(battle: Battle, me: Fighter) -> Fighter:
    """The mindless take the first, and animals the most wounded.

    The cunning take whoever is quickest to fell for the harm it does, unless their allies' declared
    spells are likely to fell it already.
    """
    foes = active_foes(battle, me)
    if me.sheet.wits is Wits.MINDLESS or rest(foes) == 0:
        return battle.fighters[battle.nearest(foes)]
    prey = _easiest(battle, me, front_rank(battle, foes))
    if battle.casting & battle.side_of(me) and _is_about_to_drop(battle, me, prey):
        return _easiest(battle, me, front_rank(battle, foes & ~prey.bit))
    return prey


def _easiest(battle: Battle, me: Fighter, among: Group) -> Fighter:
    best = battle.fighters[first(among)]
    if rest(among) == 0:
        return best
    best_life: i64 = 1
    best_menace: i64 = 0
    while among:
        foe = battle.fighters[first(among)]
        life = life_to_take(battle, me, foe)
        menace: i64 = 1
        if me.sheet.wits is Wits.CUNNING:
            menace += as_seen(battle, me, foe).tactic.menace
        if life * best_menace < best_life * menace:
            best, best_life, best_menace = foe, life, menace
        among = rest(among)
    return best


def _is_about_to_drop(battle: Battle, me: Fighter, foe: Fighter) -> bool:
    """Only a foe whose durability is known can be counted on to drop."""
    if not battle.knows(me, foe):
        return False
    needed = life_to_take(battle, me, foe)
    expected: i64 = 0
    casters = battle.casting & battle.side_of(me)
    while casters:
        ally = battle.fighters[first(casters)]
        declared = ally.declared
        if declared is not None and declared.targets & foe.bit and declared.power.effect is Effect.DAMAGE:
            expected += expected_damage(battle, ally, declared.power, foe, needed)
        casters = rest(casters)
    return 3 * expected >= 2 * needed * POINT


def spoken_for(battle: Battle, me: Fighter, effect: Effect) -> Group:
    """Those on whom an ally has already declared a spell of this effect."""
    taken: Group = 0
    casters = battle.casting & battle.side_of(me)
    while casters:
        declared = battle.fighters[first(casters)].declared
        if declared is not None and declared.power.effect is effect:
            taken |= declared.targets
        casters = rest(casters)
    return taken
