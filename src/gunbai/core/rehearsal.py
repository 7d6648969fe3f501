# gunbai: compiled
"""Playing one fight under one set of standing orders after another, on dice that the sets have in common."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Fight, Outcome
from gunbai.core.rollouts import CommonDice, NumberedDice, has_won

# A fight's result is these flags, and above them its margin.
WON: Final = 1  # by the side whose orders are tried
PARTY_WON: Final = 2
PARTY_DEATH: Final = 4
MARGIN_SHIFT: Final = 3
FULL_MARGIN: Final = 200  # the side is unhurt, and no foe stands. 0 is the reverse


@final
@mypyc_attr(acyclic=True)
class Rehearsal:
    """It keeps one fight for all, since a tactic takes hundreds of fights to work out what it needs."""

    def __init__(self, start: Fight, side: Side, seed: int) -> None:
        self.start: Final = start
        self.side: Final = side
        self.fight: Final = start.copy(SeededDice(seed))
        self.results: list[int] = []
        self.actions: i64 = 0
        self._numbered: Final = NumberedDice(seed, start.headcount())
        self._dice: CommonDice | None = None  # of the fight in hand
        self._number: i64 = 0
        self._end: i64 = 0

    def begin(self, orders: list[tuple[Any, ...]], first: i64, end: i64) -> None:
        """Make ready to `play` the fights numbered from `first` up to `end`."""
        if first >= self._end:
            self._numbered.forget()
        self.fight.try_orders(orders)
        self.results = []
        self.actions = 0
        self._dice = None
        self._number = first
        self._end = end

    def play(self, rounds: i64) -> bool:
        """Go on for at most `rounds`. True once all are played."""
        fight = self.fight
        while self._number < self._end:
            dice = self._dice
            if dice is None:
                dice = self._dice = self._numbered.of(self._number)
                fight.restore(self.start)
                fight.dice = dice
            while fight.outcome is Outcome.UNDECIDED:
                if rounds <= 0:
                    return False
                dice.rounds_played = fight.round
                fight.play_round()
                rounds -= 1
            self.results.append(int(self._result()))
            self.actions += fight.actions + fight.headcount()
            self._number += 1
            self._dice = None
        return True

    def _result(self) -> i64:
        fight = self.fight
        flags: i64 = 0
        if has_won(self.side, fight.outcome):
            flags |= WON
        if fight.outcome is Outcome.PARTY:
            flags |= PARTY_WON
        for index in range(fight.headcount()):
            one = fight.combatant(index)
            if one.dead and one.side is Side.PARTY and not fight.summoned & one.bit:
                flags |= PARTY_DEATH
        other = Side.ENEMIES if self.side is Side.PARTY else Side.PARTY
        margin = FULL_MARGIN // 2 + self._percent_left(self.side) - self._percent_left(other)
        return flags | margin << MARGIN_SHIFT

    def _percent_left(self, side: Side) -> i64:
        fight = self.fight
        left: i64 = 0
        whole: i64 = 1
        for index in range(fight.headcount()):
            one = fight.combatant(index)
            if one.side is side and not fight.summoned & one.bit:
                whole += one.max_life
                if one.life > 0 and fight.standing & one.bit:
                    left += one.life
        return 100 * left // whole
