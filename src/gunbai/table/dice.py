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
    """They show `throws`, as far as these fit the rolls asked for, and keep every roll in `made`.

    After that they roll `automatic`, or raise `DiceWanted` for one of `typing`.
    """

    def __init__(self, automatic: Dice, typing: Group, throws: Sequence[Throw]) -> None:
        self.automatic: Final = automatic
        self.typing: Final = typing
        self.throws: Final = list(throws)
        self.made: Final[list[Throw]] = []
        self._last_pair: tuple[int, ...] = ()

    def _roll(self, who: int, purpose: str, count: int, sides: int) -> tuple[int, ...]:
        numbers: tuple[int, ...] = ()
        if self.throws and self.throws[0] == Throw(who, purpose, count, sides, self.throws[0].numbers):
            numbers = self.throws.pop(0).numbers
        elif who != NOBODY and has(self.typing, who) and purpose != TARGET_ROLL:  # a tactic's is no real roll
            raise DiceWanted(who, purpose, count, sides)
        if not numbers and count == 1:
            numbers = (int(self.automatic.die(sides, who, purpose)),)
        elif not numbers:
            self.automatic.two_dice(who, purpose)
            numbers = self.automatic.last_pair()
        self.made.append(Throw(who, purpose, count, sides, numbers))
        return numbers

    def two_dice(self, who: i64, purpose: str) -> i64:
        self._last_pair = self._roll(who, purpose, 2, 6)
        return sum(self._last_pair)

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        return self._roll(who, purpose, 1, sides)[0]

    def last_pair(self) -> tuple[int, ...]:
        return self._last_pair

    def copy(self) -> "MixedDice":
        return MixedDice(self.automatic.copy(), self.typing, self.throws)
