# gunbai: compiled
"""What a caster's mind points are worth, and so how far to expand a spell (拡大)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.group import has
from gunbai.core.tactics import When, holds
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.estimates import odds_on, part_of, within_bounds
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.repertoire import MOST_TARGETS, Castable
from gunbai.sword_world.tactics.spell_worth import spendable

EASY: Final = 1.25  # how many times as long as the foe a side would last
MOST_EASE: Final = 4.0
DEARER_FOR_EACH_FIGHT: Final = 6.0  # of an adventure that is still to come


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Purse:
    """The mind points that a caster can spend, and what each is worth."""

    def __init__(self, thinking: Deliberation) -> None:
        fighter, weights, forces = thinking.fighter, thinking.weights, thinking.forces
        self.points: Final = spendable(fighter)
        self._kept_back: Final = fighter.kept_back
        self.spare: i64 = self.points  # what is not kept back for healing
        # A point is cheap while there are plenty for the rounds to come.
        self._price = weights.price / (forces.ours.heads * (float(self.points) + forces.outlook))
        usual_price = self._price
        self._later_use = 0.0  # what else a point could buy
        self._later_rounds: Final = weights.later_rounds * max(0.0, forces.outlook * thinking.me.span - 1.0)
        self._weights: Final = weights
        self._rounds: Final = forces.outlook * (1.0 if fighter.side is Side.PARTY else weights.foes_pace)
        repertoire = thinking.me.look.repertoire
        if repertoire.cost_of_healing > 0:
            part = repertoire.healing / (forces.ours.life + repertoire.healing)
            mends = part * forces.own_side * weights.later_healing
            mends *= min(1.0, weights.hoarding / float(max(1, thinking.battle.round)))
            self.note_use(mends - thinking.worth, repertoire.cost_of_healing)
        if fighter.is_character:
            reserve: i64 = i64(weights.heals_kept_back * float(repertoire.cost_of_healing))
            self.spare -= min(reserve, fighter.max_mind // 2) if forces.ours.heads > 1.0 else NOTHING
            if fighter.fights_ahead > 0.0:
                self._price *= 1.0 + DEARER_FOR_EACH_FIGHT * fighter.fights_ahead * _lead(forces)
            if forces.theirs.kinds:  # an adventurer does not squander magic on an easy fight
                self._price *= within_bounds(
                    forces.ours.holds_out() / (EASY * forces.theirs.rounds), 1.0, MOST_EASE
                )
        # Nobody saves for later while an ally is in danger.
        would_save = repertoire.cost_of_healing > 0 and self._price > usual_price
        is_urgent = would_save and holds(When.ALLY_BELOW_HALF, thinking.battle, fighter)
        self._price_of_mending: Final = usual_price if is_urgent else self._price

    def note_use(self, gain: float, cost: i64) -> None:
        """A casting that gains so much over a blow makes points dearer, if there is time to repeat it."""
        could_spend = float(cost) * self._later_rounds
        use = self._weights.thrift * gain * part_of(could_spend, float(self.points) + 0.1) / float(cost)
        self._later_use = max(self._later_use, use)

    def affords(self, castable: Castable, times: i64) -> bool:
        if self._kept_back and has(self._kept_back, castable.number):
            return False
        return castable.cost == 0 or castable.cost * times <= self._limit(castable)

    def most_times(self, castable: Castable) -> i64:
        """How far to multiply a spell, if there is to be something left for later rounds."""
        if castable.cost == 0:
            return MOST_TARGETS
        pace = self._weights.healing_pace if castable.mends else self._weights.pace
        times = i64(float(self._limit(castable)) / (float(castable.cost) * max(1.0, self._rounds * pace)))
        return max(1, min(times, MOST_TARGETS))

    def price_of(self, castable: Castable, times: i64) -> float:
        price = self._price_of_mending if castable.mends else self._price + self._later_use
        return price * float(castable.cost * times)

    def net(self, worth: float, castable: Castable, times: i64) -> float:
        return worth - self.price_of(castable, times)

    def _limit(self, castable: Castable) -> i64:
        return self.points if castable.mends else self.spare


def _lead(forces: Forces) -> float:
    """How far a side would outlast the foe. With no lead, it keeps no magic for fights it may not see."""
    ease = forces.ours.holds_out() / forces.theirs.rounds if forces.theirs.kinds else MOST_EASE
    return within_bounds(ease, 1.0, MOST_EASE) - 1.0


def with_boost(prospect: Prospect, worth: float, boost: i64) -> float:
    return worth * odds_on(prospect.margin + boost) / odds_on(prospect.margin) if boost else worth


def best_boost(prospect: Prospect, castable: Castable, worth: float, purse: Purse, times: i64) -> i64:
    """What to add to the casting total, of a spell that is already multiplied so many `times`."""
    boost: i64 = 0
    if prospect.works < 1.0:
        while (
            boost + 1 < len(castable.boosts)
            and times * (boost + 2) <= purse.most_times(castable)
            and purse.net(with_boost(prospect, worth, boost + 1), castable, times * (boost + 2))
            > purse.net(with_boost(prospect, worth, boost), castable, times * (boost + 1))
        ):
            boost += 1
    return boost
