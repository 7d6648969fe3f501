# gunbai: compiled
"""What a side expects of one attack, and of each foe once the spells that it has declared are cast."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest, size
from gunbai.wizards_garden.rules.lessons import has_shown_defence, has_shown_resistance
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect
from gunbai.wizards_garden.tactics.appraisal import Appraisal
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen, life_to_take
from gunbai.wizards_garden.tactics.survey import Survey, worth_of_wound
from gunbai.wizards_garden.tactics.weights import LAST_RESORT

MOST_FORESEEN: Final = 12  # targets of an ally's spell


def as_felt(battle: Battle, me: Fighter, power: Power, foe: Fighter) -> Fighter:
    """As `as_seen`, for what follows a hit: that is known once the like has hit it."""
    seen = as_seen(battle, me, foe)
    return foe if seen is not foe and has_shown_resistance(foe, power) else seen


def chance_to_hit(
    known: SideKnowledge,
    battle: Battle,
    me: Fighter,
    power: Power,
    foe: Fighter,
    felt: Fighter,
    appraisal: Appraisal,
) -> float:
    """`appraisal` is that against the foe `as_felt`."""
    seen = as_seen(battle, me, foe)
    if seen is not foe and has_shown_defence(foe, power):
        seen = foe
    chance = appraisal.chance if seen is felt else known.appraise(battle, me, power, seen).chance
    if me.fooled_by and seen is not foe and blinding_veil(me, foe) is not None:
        return chance / 2
    return chance


@final
@mypyc_attr(acyclic=True)
class Prospect:
    def __init__(self) -> None:
        self.decision: i64 = 0  # for which this was worked out
        self.survives = 1.0
        self.left = 0.0  # the damage then needed to fell it
        self.matters = 1.0  # less if it should fall anyway, or is held
        self.a_point = 0.0  # the worth of a point of damage, if it matters in full


@final
@mypyc_attr(acyclic=True)
class Prospects:
    """Each is worked out when a decision first needs it."""

    def __init__(self, known: SideKnowledge) -> None:
        self.known: Final = known
        self.aimed_at: Group = 0
        self._all: Final[list[Prospect]] = []  # by index
        self._decision: i64 = 0

    def begin_decision(self, battle: Battle, survey: Survey, me: Fighter) -> None:
        self._decision += 1
        self.aimed_at = 0
        while len(self._all) < len(battle.fighters):
            self._all.append(Prospect())
        if battle.casting & battle.side_of(me):
            for ally in battle.comrades(me):
                declared = ally.declared
                if declared is not None and declared.power.effect is Effect.DAMAGE:
                    self._foresee(battle, survey, ally, declared.power, declared.targets)

    def of(self, battle: Battle, survey: Survey, me: Fighter, foe: Fighter) -> Prospect:
        prospect = self._all[foe.index]
        if prospect.decision != self._decision:
            weights = self.known.weights
            prospect.decision, prospect.survives, prospect.matters = self._decision, 1.0, 1.0
            prospect.left = float(life_to_take(battle, me, foe))
            if not battle.knows(me, foe):
                prospect.left += weights.doubt
            if foe.is_disabled():
                prospect.matters = LAST_RESORT if foe.is_held_for_good() else weights.held_foe
            prospect.a_point = worth_of_wound(weights, survey.ratings[foe.index], prospect.left)
        return prospect

    def _foresee(self, battle: Battle, survey: Survey, ally: Fighter, spell: Power, targets: Group) -> None:
        if spell.several and size(targets) > MOST_FORESEEN:
            return
        self.aimed_at |= targets
        while targets:
            foe = battle.fighters[first(targets)]
            targets = rest(targets)
            prospect, felt = self.of(battle, survey, ally, foe), as_felt(battle, ally, spell, foe)
            appraisal = self.known.appraise(battle, ally, spell, felt)
            chance = chance_to_hit(self.known, battle, ally, spell, foe, felt, appraisal)
            points = float(appraisal.points)
            if points >= prospect.left:
                misses = max(1 - chance, LAST_RESORT)
                prospect.survives *= misses
                prospect.matters *= misses
            else:
                prospect.left -= chance * points
                prospect.a_point = worth_of_wound(
                    self.known.weights, survey.ratings[foe.index], prospect.left
                )
