# gunbai: compiled
"""Whom the smart tactic considers attacking, and whom those without cunning attack."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, rest
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Status, Wits
from gunbai.wizards_garden.tactics.knowledge import life_to_take


def quarry(battle: Battle, foes: Group) -> Group:
    """Those of `foes` who can act, and failing them who will again."""
    if not battle.disabled:
        return foes
    return foes & battle.able() or foes & battle.contenders() or foes


def choose_prey(battle: Battle, me: Fighter, targets: Group) -> i64:
    """Of the `targets` in the nearest band, the mindless take the first and animals the most wounded."""
    if not targets:
        return NOBODY
    rank = battle.front_rank(quarry(battle, targets))
    best = battle.fighters[first(rank)]
    if me.sheet.wits is Wits.MINDLESS or rest(rank) == 0:
        return best.index
    least: i64 = 0
    for foe in battle.opponents(me):
        if foe.band != best.band or foe.status is not Status.STANDING:
            continue
        life = life_to_take(battle, me, foe)
        if me.fooled_by and blinding_veil(me, foe) is not None:
            life *= 2  # about half as many blows land
        # Membership is tested last, since that is dear in a crowd.
        if (least == 0 or life < least) and rank & foe.bit != 0:
            best, least = foe, life
    return best.index


def spoken_for(battle: Battle, me: Fighter, power: Power) -> Group:
    """Those on whom an ally has already declared a spell that does what `power` would."""
    taken: Group = 0
    for ally in battle.comrades(me):
        declared = ally.declared
        if declared is not None and _overlaps(declared.power, power):
            taken |= declared.targets
    return taken


def _overlaps(one: Power, other: Power) -> bool:
    if one.effect is not other.effect:
        return False
    if one.effect is Effect.WARD:
        return any(nature in other.stops for nature in one.stops)
    if one.effect is Effect.CURSE:
        return one.lowers is other.lowers
    return one.effect is not Effect.BLESSING or one.aids == other.aids
