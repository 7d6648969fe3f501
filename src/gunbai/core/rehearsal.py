# gunbai: compiled
"""Playing a fight or an adventure under one set of standing orders after another, on common dice."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from gunbai.core.itinerary import Itinerary, Journey
from gunbai.core.rollouts import CommonDice, NumberedDice, has_won

# A fight's result is these flags, and above them its margin.
WON: Final = 1  # by the side whose orders are tried
PARTY_WON: Final = 2
PARTY_DEATH: Final = 4
MARGIN_SHIFT: Final = 3
FULL_MARGIN: Final = 200  # the side is unhurt, and no foe stands. 0 is the reverse


@final
@mypyc_attr(acyclic=True)
class PlanRehearsal:
    """It keeps one journey for all, since a tactic takes hundreds of fights to work out what it needs."""

    def __init__(self, itinerary: Itinerary, side: Side, seed: int) -> None:
        self.side: Final = side
        self.journey: Final = Journey(itinerary)
        self.results: list[int] = []
        self.actions: i64 = 0
        self._legs: Final[i64] = len(itinerary.legs)
        self._numbered: Final = NumberedDice(seed, itinerary.headcount())
        self._is_under_way = False
        self._dice: CommonDice | None = None  # of the fight in hand
        self._number: i64 = 0
        self._end: i64 = 0

    def begin(self, first: i64, end: i64) -> None:
        """Make ready to `play` the runs numbered from `first` up to `end`."""
        if first >= self._end:
            self._numbered.forget()
        self.results = []
        self.actions = 0
        self._is_under_way = False
        self._dice = None
        self._number = first
        self._end = end

    def play(self, rounds: i64) -> bool:
        """Go on for at most `rounds`. True once all are played."""
        journey = self.journey
        while self._number < self._end:
            dice = self._dice
            if dice is None:
                self._go_on()
                continue
            fight = journey.fight
            while fight.outcome is Outcome.UNDECIDED:
                if rounds <= 0:
                    return False
                dice.rounds_played = fight.round
                fight.play_round()
                rounds -= 1
            journey.finish()
            self.actions += fight.actions + fight.headcount()
            self._dice = None
        return True

    def _go_on(self) -> None:
        """Each leg has its own dice, and so has the way to it, so luck stays alike after any fight."""
        journey = self.journey
        if not self._is_under_way:
            journey.set_out(journey.dice)
            self._is_under_way = True
        is_lone = self._legs == 1 and journey.itinerary.legs[0].times == journey.itinerary.legs[0].out_of
        first = self._number if is_lone else self._number * (2 * self._legs + 1)
        if not is_lone:
            journey.use(self._numbered.of(first + self._legs + journey.place + 1))
        if journey.go_on():
            dice = self._numbered.of(first + journey.place)
            journey.use(dice)
            if journey.enter():
                self._dice = dice
        else:
            self.results.append(int(self._result()))
            self.actions += 0 if journey.place >= 0 else 1  # or a search of what never happens is free
            self._number += 1
            self._is_under_way = False

    def _result(self) -> i64:
        journey = self.journey
        fight = journey.fight
        flags: i64 = 0
        if has_won(self.side, journey.outcome):
            flags |= WON
        if journey.outcome is Outcome.PARTY:
            flags |= PARTY_WON
        for member in range(i64(len(journey.itinerary.seats))):
            if fight.combatant(journey.seat(fight, member)).dead:
                flags |= PARTY_DEATH
        other = Side.ENEMIES if self.side is Side.PARTY else Side.PARTY
        margin = FULL_MARGIN // 2 + self._percent_left(self.side) - self._percent_left(other)
        # A party that got further has done better, whatever became of it there.
        passed = self._legs - 1 if has_won(Side.PARTY, journey.outcome) else journey.place
        ahead = passed if self.side is Side.PARTY else self._legs - 1 - passed
        return flags | (ahead * FULL_MARGIN + margin) // self._legs << MARGIN_SHIFT

    def _percent_left(self, side: Side) -> i64:
        fight = self.journey.fight
        left: i64 = 0
        whole: i64 = 1
        for index in range(fight.headcount()):
            one = fight.combatant(index)
            if one.side is side and not fight.summoned & one.bit:
                whole += one.max_life
                if one.life > 0 and fight.standing & one.bit:
                    left += one.life
        return 100 * left // whole
