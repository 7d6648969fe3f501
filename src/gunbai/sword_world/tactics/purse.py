# gunbai: compiled
"""What a caster's mind points are worth, and so how far to expand a spell (拡大)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import has
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.rules.magic.operation import CURES, HEALS
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.estimates import odds_on, within_bounds
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.repertoire import MOST_TARGETS, Castable
from gunbai.sword_world.tactics.spell_worth import spendable

EASY: Final = 2.0  # how many times as long as the foe a side would last
MOST_EASE: Final = 4.0
DEARER_FOR_EACH_FIGHT: Final = 4.0  # of an adventure that is still to come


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
        self.price = weights.price / (forces.ours.heads * (float(self.points) + forces.outlook))
        self._scarcity: Final = weights.thrift * (forces.outlook - 1.0) / float(self.points + 1)
        self.castings: Final = max(1.0, forces.outlook * weights.pace)
        if fighter.is_character:
            reserve: i64 = i64(weights.heals_kept_back * float(thinking.me.look.repertoire.cost_of_healing))
            self.spare -= min(reserve, fighter.max_mind // 2) if forces.ours.heads > 1.0 else NOTHING
            if fighter.fights_ahead > 0.0:
                self.price *= 1.0 + DEARER_FOR_EACH_FIGHT * fighter.fights_ahead * _lead(forces)
            if forces.theirs.kinds:  # an adventurer does not squander magic on an easy fight
                self.price *= within_bounds(
                    forces.ours.rounds / (EASY * forces.theirs.rounds), 1.0, MOST_EASE
                )

    def affords(self, castable: Castable, times: i64) -> bool:
        if self._kept_back and has(self._kept_back, castable.number):
            return False
        limit = self.points if castable.does & (HEALS | CURES) else self.spare
        return castable.cost == 0 or castable.cost * times <= limit

    def most_times(self, castable: Castable) -> i64:
        """How far to multiply a spell, if there is to be something left for later rounds."""
        if castable.cost == 0:
            return MOST_TARGETS
        limit = self.points if castable.does & (HEALS | CURES) else self.spare
        return max(1, min(i64(float(limit) / (float(castable.cost) * self.castings)), MOST_TARGETS))

    def price_of(self, castable: Castable, times: i64) -> float:
        return self.price * float(castable.cost * times)

    def net(self, worth: float, castable: Castable, times: i64) -> float:
        """Less its price. Where points will run out, a dear spell also displaces several cheap ones."""
        cost = float(castable.cost * times)
        if castable.does & (HEALS | CURES):
            return worth - self.price * cost
        return worth / (1.0 + self._scarcity * cost) - self.price * cost


def _lead(forces: Forces) -> float:
    """How far a side would outlast the foe. With no lead, it keeps no magic for fights it may not see."""
    ease = forces.ours.rounds / forces.theirs.rounds if forces.theirs.kinds else MOST_EASE
    return within_bounds(ease, 1.0, MOST_EASE) - 1.0


def with_boost(prospect: Prospect, worth: float, boost: i64) -> float:
    return worth * odds_on(prospect.margin + boost) / odds_on(prospect.margin) if boost else worth


def best_boost(prospect: Prospect, castable: Castable, worth: float, purse: Purse, times: i64) -> i64:
    """What to add to the casting total, of a spell that is already multiplied so many `times`."""
    boost: i64 = 0
    if prospect.works < 1.0:
        while (
            boost < castable.most_boost
            and times * (boost + 2) <= purse.most_times(castable)
            and purse.net(with_boost(prospect, worth, boost + 1), castable, times * (boost + 2))
            > purse.net(with_boost(prospect, worth, boost), castable, times * (boost + 1))
        ):
            boost += 1
    return boost
