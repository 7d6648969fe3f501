# gunbai: compiled
"""An effect as one fighter bears it, and the clock by which it runs out."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY
from gunbai.core.saved import Saved
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.terms import KEPT, NO_ITEM

# A moment counts the agility steps of every round, so that an effect can end at the step where it began.
MOMENTS_IN_ROUND: Final = 1000
NEVER: Final[i64] = 1 << 40
FROM_THE_SHEET: Final[i64] = -1  # as the round since which an effect is borne
ROUNDS_IN_MINUTE: Final = 6
ROUNDS_IN_HOUR: Final = 60 * ROUNDS_IN_MINUTE


@final
@mypyc_attr(acyclic=True)
class ActiveEffect(Saved):
    """An effect on a fighter. Never changed once made.

    `other` is who caused it or shares it, and `power` that one's 魔力. `value` is the total to beat, or the
    rounds counted so far. `since` is the round in which it began, and `spent` the force that it has absorbed.
    """

    def __init__(
        self,
        effect: Effect,
        ends: i64 = NEVER,
        other: i64 = NOBODY,
        value: i64 = 0,
        item: i64 = NO_ITEM,
        power: i64 = 0,
        since: i64 = 0,
        spent: i64 = 0,
    ) -> None:
        self.effect: Final = effect
        self.ends: Final = ends
        self.other: Final = other
        self.value: Final = value
        self.item: Final = item
        self.power: Final = power
        self.since: Final = since
        self.spent: Final = spent

    def is_of(self, effect: Effect) -> bool:
        """Comparing whole effects is dear, so that comes last."""
        return self.effect is effect or (self.effect.label == effect.label and self.effect == effect)

    def is_sustained_by(self, caster: i64) -> bool:
        return self.effect.needs_concentration and self.other == caster

    def sooner(self, moments: i64) -> "ActiveEffect":
        return self if self.ends == NEVER else self.but(ends=self.ends - moments)

    def but(self, ends: i64 = KEPT, value: i64 = KEPT, item: i64 = KEPT, spent: i64 = KEPT) -> "ActiveEffect":
        return ActiveEffect(
            self.effect,
            self.ends if ends == KEPT else ends,
            self.other,
            self.value if value == KEPT else value,
            self.item if item == KEPT else item,
            self.power,
            self.since,
            self.spent if spent == KEPT else spent,
        )
