# gunbai: compiled
"""Fights from one start open in only a few ways, so each way's declarations are made once and kept."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.dice import SeededDice
from gunbai.core.fight import UNLIKE_ANY, Fight
from gunbai.core.group import NOBODY

MOST_KEPT: Final[i64] = 32


@final
@mypyc_attr(acyclic=True)
class Openings:
    def __init__(self, start: Fight) -> None:
        self.start: Final = start
        self._declared: Final[dict[int, Fight]] = {}

    def begin(self, fight: Fight, dice: SeededDice) -> None:
        """Put a copy back to the start, and play it as far as is the same for all that open as it does."""
        fight.restore(self.start)
        way = UNLIKE_ANY if fight.promised else fight.open()
        if way == UNLIKE_ANY:
            return
        declared = self._declared.get(way)
        if declared is not None:
            fight.restore(declared)
        elif len(self._declared) < MOST_KEPT:
            refills, position = dice.refills, dice.position
            while fight.decider != NOBODY:
                fight.advance()
            if dice.refills == refills and dice.position == position:  # no rule picked its target by a die
                self._declared[way] = fight.copy(dice)
