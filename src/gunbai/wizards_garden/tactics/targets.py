# gunbai: compiled
"""Whom the smart tactic attacks. Like any other, it goes for the nearest band."""

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest, without
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.perception import blinding_veil, seen_among
from gunbai.wizards_garden.reach import reaches, screen_band
from gunbai.wizards_garden.tactics.estimates import POINT, as_seen, expected_damage, life_left, life_to_take
from gunbai.wizards_garden.terms import Effect, Wits


def quarry(battle: Battle, me: Fighter) -> Group:
    """The foes worth attacking: those who can act, and failing them those who will again."""
    foes = seen_among(battle, me, battle.standing_foes(me))
    if not battle.disabled:
        return foes
    return foes & battle.able() or foes & battle.contenders() or foes


def choose_prey(battle: Battle, me: Fighter) -> Fighter | None:
    """The mindless take the first, and animals the most wounded.

    The cunning take whoever is quickest to fell for the harm it does, unless their allies' declared
    spells are likely to fell it already. The prey is in the nearest band, so it has no screen.
    """
    foes = quarry(battle, me)
    if not foes:
        return None
    if me.sheet.wits is Wits.MINDLESS or rest(foes) == 0:
        return battle.fighters[battle.nearest(foes)]
    prey = _easiest(battle, me, foes, None)
    if battle.casting & battle.side_of(me) and _is_about_to_drop(battle, me, prey):
        other = _easiest(battle, me, foes, prey)
        if other.band == prey.band or reaches(me, me.band, other, screen_band(battle, me)):
            return other
    return prey


def _easiest(battle: Battle, me: Fighter, foes: Group, spared: Fighter | None) -> Fighter:
    """Of the `foes` in the nearest band."""
    rank = battle.front_rank(foes if spared is None else without(foes, spared.bit))
    best = battle.fighters[first(rank)]
    if rest(rank) == 0:
        return best
    best_life: i64 = 1
    best_menace: i64 = 0
    all_able_count = best.is_able() and not me.fooled_by  # which spares a crowd the test of membership
    for foe in battle.opponents(me):
        if foe.band != best.band or foe is spared:
            continue
        if foe.is_able() if all_able_count else rank & foe.bit != 0:
            seen = as_seen(battle, me, foe)
            life = life_left(foe, seen)
            if blinding_veil(me, foe) is not None:
                life *= 2  # about half as many blows land
            menace: i64 = 1
            if me.sheet.wits is Wits.CUNNING:
                menace += seen.tactic.menace
            if life * best_menace < best_life * menace:
                best, best_life, best_menace = foe, life, menace
    return best


def _is_about_to_drop(battle: Battle, me: Fighter, foe: Fighter) -> bool:
    """Only a foe whose durability is known can be counted on to drop."""
    if not battle.knows(me, foe):
        return False
    needed = life_to_take(battle, me, foe)
    expected: i64 = 0
    for ally in battle.comrades(me):
        declared = ally.declared
        if declared is None or declared.power.effect is not Effect.DAMAGE:
            continue
        if declared.targets & foe.bit:
            expected += expected_damage(battle, ally, declared.power, foe, needed)
            if 3 * expected >= 2 * needed * POINT:
                return True
    return False


def spoken_for(battle: Battle, me: Fighter, effect: Effect) -> Group:
    """Those on whom an ally has already declared a spell of this effect."""
    taken: Group = 0
    for ally in battle.comrades(me):
        declared = ally.declared
        if declared is not None and declared.power.effect is effect:
            taken |= declared.targets
    return taken
