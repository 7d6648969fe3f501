"""The exact chances of one action against one target, as a game works them out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from gunbai.core.dice import ScriptedDice
from gunbai.core.fight import Fight

SomeFight = TypeVar("SomeFight", bound=Fight)

CUT = 1e-12  # a run of criticals that is less likely than this is not followed


class Measure(Enum):
    """What an action's points are."""

    DAMAGE = "damage"
    HEALING = "healing"
    MIND_DAMAGE = "mind-damage"
    MIND_GAIN = "mind-gain"


class Upshot(NamedTuple):
    """What an action came to, apart from its points. `effects` are in words."""

    hit: bool = False
    fell: bool = False
    effects: frozenset[str] = frozenset()

    def then(self, later: "Upshot") -> "Upshot":
        return Upshot(self.hit or later.hit, self.fell or later.fell, self.effects | later.effects)


# For each upshot, the chance of it together with each number of points.
Results: TypeAlias = defaultdict[Upshot, dict[int, float]]


@dataclass(frozen=True)
class Odds:
    """`hit` is the chance that any blow hits, or that a spell takes full effect.

    `points` is the chance of each total, misses included. `fell` is the chance that a standing target drops
    out of the fight, and `effects` that it stays in and bears each effect. `remarks` are what the action
    costs or needs.
    """

    target: int
    hit: float
    points: Mapping[int, float]
    measure: Measure
    fell: float
    effects: Mapping[str, float]
    remarks: Sequence[str] = ()

    @classmethod
    def of(cls, target: int, results: Results, measure: Measure, remarks: Sequence[str] = ()) -> "Odds":
        points: dict[int, float] = defaultdict(float)
        effects: dict[str, float] = defaultdict(float)
        hit = fell = 0.0
        for upshot, totals in results.items():
            for total, share in totals.items():
                points[total] += share
            chance = sum(totals.values())
            hit += chance * upshot.hit
            fell += chance * upshot.fell
            for effect in () if upshot.fell else sorted(upshot.effects):
                effects[effect] += chance
        return cls(target, hit, dict(sorted(points.items())), measure, fell, dict(effects), tuple(remarks))

    @property
    def mean(self) -> float:
        """The expected points."""
        return sum(total * chance for total, chance in self.points.items())

    def at_least(self, points: int) -> float:
        return sum(chance for total, chance in self.points.items() if total >= points)

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "measure": self.measure.value, "mean": self.mean}


class Standoff(NamedTuple):
    """A copy of a fight in which an attacker is to choose, and what was supposed to bring that about."""

    fight: Fight
    supposing: str = ""


def without_dice(fight: SomeFight) -> SomeFight:
    """A copy that can neither disturb the fight nor learn its next rolls."""
    return cast(SomeFight, fight.copy(ScriptedDice()))
