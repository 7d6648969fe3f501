# gunbai: compiled
"""An effect as one fighter bears it, and the clock by which it runs out."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY
from gunbai.core.saved import Saved
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.terms import NO_ITEM

# A moment counts the agility steps of every round, so that an effect can end at the step where it began.
MOMENTS_IN_ROUND: Final = 1000
NEVER: Final[i64] = 1 << 40
ROUNDS_IN_MINUTE: Final = 6
ROUNDS_IN_HOUR: Final = 60 * ROUNDS_IN_MINUTE


@final
@mypyc_attr(acyclic=True)
class ActiveEffect(Saved):
    """An effect on a fighter. Never changed once made.

    `other` is who caused it or shares it. `value` is the total to beat, or the rounds counted so far.
    """

    def __init__(
        self, effect: Effect, ends: i64 = NEVER, other: i64 = NOBODY, value: i64 = 0, item: i64 = NO_ITEM
    ) -> None:
        self.effect: Final = effect
        self.ends: Final = ends
        self.other: Final = other
        self.value: Final = value
        self.item: Final = item
