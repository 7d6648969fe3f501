# gunbai: compiled
"""Whom the smart tactic considers attacking, and whom those without cunning attack."""

from mypy_extensions import i64

from gunbai.core.group import Group, first, rest
from gunbai.wizards_garden.rules.lessons import has_shown_defence, has_shown_resistance
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Status, Wits
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.looks import Look


def quarry(battle: Battle, foes: Group) -> Group:
    """Those of `foes` who can act, and failing them who will again."""
    if not battle.disabled:
        return foes
    return foes & battle.able() or foes & battle.contenders() or foes


def choose_prey(known: SideKnowledge, battle: Battle, me: Fighter, attack: Power, targets: Group) -> i64:
    """Of the `targets` in the nearest band, the mindless take the first, and animals the easiest to fell."""
    rank = battle.front_rank(quarry(battle, targets))
    best = battle.fighters[first(rank)]
    if me.sheet.wits is Wits.MINDLESS or rest(rank) == 0:
        return best.index
    look = known.look(me)
    most = 0.0
    for foe in battle.opponents(me):
        # Membership is tested last, since that is dear in a crowd.
        if foe.band == best.band and foe.status is Status.STANDING and rank & foe.bit != 0:
            share = _share_of_life(known, battle, me, look, attack, foe)
            if share > most:
                best, most = foe, share
    return best.index


def _share_of_life(
    known: SideKnowledge, battle: Battle, me: Fighter, look: Look, attack: Power, foe: Fighter
) -> float:
    """That the attack should take, by what such attacks have shown."""
    felt = met = known.look(foe)
    if not battle.knows(me, foe):
        felt = felt if has_shown_resistance(foe, attack) else known.guess(foe)
        met = met if has_shown_defence(foe, attack) else known.guess(foe)
    appraisal = known.appraise(battle, look, attack, felt)
    chance = appraisal.chance if met is felt else known.appraise(battle, look, attack, met).chance
    if me.fooled_by != 0 and blinding_veil(me, foe) is not None:
        chance /= 2
    return chance * max(float(appraisal.points), 1.0) / known.life_to_take(battle, me, foe)


def spoken_for(battle: Battle, me: Fighter, power: Power) -> Group:
    """Those on whom an ally has already declared a spell that does what `power` would."""
    taken: Group = 0
    for ally in battle.comrades(me):
        declared = ally.declared
        if declared is not None and _overlaps(declared.power, power):
            taken |= declared.targets
    return taken


def life_once_healed(battle: Battle, patient: Fighter) -> i64:
    """By the spells that its allies have declared."""
    life = patient.life
    if battle.casting != 0:
        for ally in battle.comrades(patient):
            declared = ally.declared
            if (
                declared is not None
                and declared.power.effect is Effect.HEALING
                and declared.targets & patient.bit
            ):
                life += declared.power.impact
    return min(life, patient.max_life)


def _overlaps(one: Power, other: Power) -> bool:
    if one.effect is not other.effect or one.effect is Effect.HEALING:
        return False
    if one.effect is Effect.WARD:
        return any(nature in other.stops for nature in one.stops)
    if one.effect is Effect.CURSE:
        return one.lowers is other.lowers
    return one.effect is not Effect.BLESSING or one.aids == other.aids
