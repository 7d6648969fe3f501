"""The exact chances of one action against one target, as a game works them out."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, cast

from gunbai.core.dice import ScriptedDice
from gunbai.core.game_types import SomeFight
from gunbai.core.spread import Spread, add_spread

CUT = 1e-12  # the highest totals of a run of criticals are left out, once they are together less likely


class Measure(Enum):
    """What an action's points are."""

    DAMAGE = "damage"
    HEALING = "healing"
    MIND_DAMAGE = "mind-damage"
    MIND_GAIN = "mind-gain"


class Upshot(NamedTuple):
    """What an action came to, apart from its points. `effects` are in words.

    `wear` is the game's note of what else the target has left for a later blow to meet, if it has changed.
    """

    hit: bool = False
    fell: bool = False
    effects: frozenset[str] = frozenset()
    wear: Hashable = None

    def then(self, later: "Upshot") -> "Upshot":
        wear = self.wear if later.wear is None else later.wear
        return Upshot(self.hit or later.hit, self.fell or later.fell, self.effects | later.effects, wear)


# For each upshot, the chance of it together with each number of points.
Results: TypeAlias = defaultdict[Upshot, Spread]


@dataclass(frozen=True)
class Odds:
    """`hit` is the chance that any blow hits, or that a spell takes full effect.

    `points` is the chance of each total, misses included. `fell` is the chance that a standing target drops
    out of the fight, and `effects` that it stays in and bears each effect. `remarks` are what the action
    costs or needs. `blocked` says why it will come to nothing, if it will. `own_life` is the mean
    change in the actor's own life, as by thorns or a drain. In that, each of several blows counts as if it
    came first. `caught` are all whom an area takes in.
    """

    target: int
    hit: float
    points: Mapping[int, float]
    measure: Measure
    fell: float
    effects: Mapping[str, float]
    remarks: Sequence[str] = ()
    blocked: str = ""
    own_life: float = 0.0
    caught: Sequence[int] = ()

    @classmethod
    def of(cls, target: int, results: Results, measure: Measure, remarks: Sequence[str] = ()) -> "Odds":
        together: Spread = []
        effects: dict[str, float] = defaultdict(float)
        hit = fell = 0.0
        for upshot, spread in results.items():
            add_spread(together, spread)
            chance = sum(spread)
            hit += chance * upshot.hit
            fell += chance * upshot.fell
            for effect in () if upshot.fell or not chance else sorted(upshot.effects):
                effects[effect] += chance
        points = {total: chance for total, chance in enumerate(together) if chance}
        return cls(target, hit, points, measure, fell, dict(effects), tuple(remarks))

    @cached_property
    def mean(self) -> float:
        """The expected points."""
        return sum(total * chance for total, chance in self.points.items())

    def at_least(self, points: int) -> float:
        return sum(chance for total, chance in self.points.items() if total >= points)

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "measure": self.measure.value, "mean": self.mean}


class Standoff(NamedTuple, Generic[SomeFight]):
    """A copy of a fight in which an attacker is to choose, and what was supposed to bring that about."""

    fight: SomeFight
    supposing: str = ""


def without_dice(fight: SomeFight) -> SomeFight:
    """A copy that can neither disturb the fight nor learn its next rolls."""
    return cast(SomeFight, fight.copy(ScriptedDice()))
