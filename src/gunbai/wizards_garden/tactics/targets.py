# gunbai: compiled
"""Whom the smart tactic attacks. Like any other, it goes for the nearest band."""

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest, without
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.rules.reach import screen_band
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import Effect, Status, Wits
from gunbai.wizards_garden.tactics.estimates import POINT
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen, life_left, life_to_take


def quarry(battle: Battle, foes: Group) -> Group:
    """Those of `foes` who are worth attacking: who can act, and failing them who will again."""
    if not battle.disabled:
        return foes
    return foes & battle.able() or foes & battle.contenders() or foes


def choose_prey(known: SideKnowledge, battle: Battle, me: Fighter, targets: Group) -> Fighter | None:
    """Of the legal `targets` in the nearest band, the mindless take the first and animals the most wounded.

    The cunning take whoever is quickest to fell for the harm it does, unless their allies' declared
    spells are likely to fell it already. They then look no farther than their own band or the screen.
    """
    foes = quarry(battle, targets)
    if not foes:
        return None
    if me.sheet.wits is Wits.MINDLESS or rest(foes) == 0:
        return battle.fighters[battle.nearest(foes)]
    prey = _easiest(known, battle, me, foes, None)
    if battle.casting and battle.casting & battle.side_of(me) and _is_about_to_drop(known, battle, me, prey):
        other = _easiest(known, battle, me, foes, prey)
        if other.band == prey.band or other.band <= max(me.band, screen_band(battle, me)):
            return other
    return prey


def _easiest(
    known: SideKnowledge, battle: Battle, me: Fighter, foes: Group, spared: Fighter | None
) -> Fighter:
    """Of the `foes` in the nearest band."""
    rank = battle.front_rank(foes if spared is None else without(foes, spared.bit))
    best = battle.fighters[first(rank)]
    if rest(rank) == 0:
        return best
    best_life: i64 = 1
    best_menace: i64 = 0
    menace: i64 = 1
    weighed = me
    is_cunning = me.sheet.wits is Wits.CUNNING
    for foe in battle.opponents(me):
        if foe.band != best.band or foe.status is not Status.STANDING:
            continue
        seen = as_seen(battle, me, foe)
        life = life_left(foe, seen)
        if me.fooled_by and blinding_veil(me, foe) is not None:
            life *= 2  # about half as many blows land
        if is_cunning and seen is not weighed:  # unknown foes share a stand-in
            menace, weighed = 1 + known.menace(seen), seen
        # Membership is tested last, since that is dear in a crowd.
        if life * best_menace < best_life * menace and rank & foe.bit != 0:
            best, best_life, best_menace = foe, life, menace
    return best


def _is_about_to_drop(known: SideKnowledge, battle: Battle, me: Fighter, foe: Fighter) -> bool:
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
            appraisal = known.appraise(battle, ally, declared.power, foe)
            expected += appraisal.chance * min(appraisal.points, needed)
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
