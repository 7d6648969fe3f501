# gunbai: compiled
"""Dice for a table at which some roll real ones. Compiled only because a compiled class is its base."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.dice import Dice, DiceWanted
from gunbai.core.group import NOBODY, Group, has
from gunbai.core.tactics import TARGET_ROLL
from gunbai.table.moment import Throw


@final
@mypyc_attr(acyclic=True)
class MixedDice(Dice):
    """Those of `typing` show `throws`, as far as these fit the rolls asked for. Others use `automatic`."""

    def __init__(self, automatic: Dice, typing: Group, throws: Sequence[Throw]) -> None:
        self.automatic: Final = automatic
        self.typing: Final = typing
        self.throws: Final = throws
        self.used: int = 0
        self._last_pair: tuple[int, ...] = ()

    def _typed(self, who: int, purpose: str, count: int, sides: int) -> tuple[int, ...]:
        """The numbers typed for this roll, or none if it is to be rolled here."""
        if self.used < len(self.throws):
            throw = self.throws[self.used]
            if throw == Throw(who, purpose, count, sides, throw.numbers):
                self.used += 1
                return throw.numbers
        # A tactic's random pick is no roll of the game's.
        if who != NOBODY and has(self.typing, who) and purpose != TARGET_ROLL:
            raise DiceWanted(who, purpose, count, sides)
        return ()

    def two_dice(self, who: i64, purpose: str) -> i64:
        self._last_pair = self._typed(who, purpose, 2, 6)
        if not self._last_pair:
            self.automatic.two_dice(who, purpose)
            self._last_pair = self.automatic.last_pair()
        return sum(self._last_pair)

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        numbers = self._typed(who, purpose, 1, sides)
        return numbers[0] if numbers else self.automatic.die(sides, who, purpose)

    def last_pair(self) -> tuple[int, ...]:
        return self._last_pair

    def copy(self) -> "MixedDice":
        return MixedDice(self.automatic.copy(), self.typing, self.throws[self.used :])
