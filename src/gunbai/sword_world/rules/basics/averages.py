# gunbai: compiled
"""What the dice and the rating table give on average. Chances and points are counted in 36ths."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.rating import BOXCARS, FUMBLE, HIGHEST_KEY, is_critical, rating
from gunbai.sword_world.state.terms import AVERAGE_ROLL, NO_CRITICAL

WHOLE: Final[i64] = 36
NOTHING: Final[i64] = 0
HIGHEST_TOTAL: Final[i64] = 80  # of a strike roll, that is told apart from those above it

WAYS_TO_ROLL: Final = bytes(max(0, 6 - abs(roll - 7)) for roll in range(NO_CRITICAL + 1))
WAYS_TO_REACH: Final = bytes(sum(WAYS_TO_ROLL[roll:]) for roll in range(NO_CRITICAL + 1))
# In sixths of a point, so that a byte holds them.
TABLE_MEANS: Final = bytes(
    sum([int(rating(key, roll)) * WAYS_TO_ROLL[roll] for roll in range(BOXCARS + 1)]) // 6
    for key in range(HIGHEST_KEY + 1)
)


def chance(margin: i64) -> i64:
    """That a roll prevails, where `margin` is the actor's base less the opponent's."""
    return WAYS_TO_REACH[max(FUMBLE + 1, min(AVERAGE_ROLL - margin, BOXCARS))]


def table_mean(key: i64) -> i64:
    """Of a roll that cannot critical."""
    mean: i64 = TABLE_MEANS[max(0, min(key, HIGHEST_KEY))]
    return mean * 6


@final
@mypyc_attr(acyclic=True)
class StrikeTotals:
    """How a strike roll falls, criticals included. Double ones at first count as no total at all."""

    def __init__(self, key: i64, critical: i64) -> None:
        totals = [0.0] * HIGHEST_TOTAL  # the chance of each
        runs = [1.0] + [0.0] * (HIGHEST_TOTAL - 1)  # and of rolling on from each
        for so_far in range(HIGHEST_TOTAL):
            for roll in range(FUMBLE if so_far else FUMBLE + 1, BOXCARS + 1):
                again = is_critical(roll, critical)
                total = min(so_far + max(i64(again), rating(key, roll)), HIGHEST_TOTAL - 1)
                falls = runs if again and total > so_far else totals
                falls[total] += runs[so_far] * float(WAYS_TO_ROLL[roll]) / float(WHOLE)
        self._reaches: Final = [0.0] * (HIGHEST_TOTAL + 1)
        self._excess: Final = [0.0] * (HIGHEST_TOTAL + 1)
        for total in range(HIGHEST_TOTAL - 1, -1, -1):
            self._reaches[total] = self._reaches[total + 1] + totals[total]
            self._excess[total] = self._excess[total + 1] + self._reaches[total + 1]

    def reaches(self, total: i64) -> float:
        return self._reaches[max(0, min(total, HIGHEST_TOTAL))]

    def excess_over(self, total: i64) -> float:
        """On average, where falling short counts as 0."""
        if total < 0:
            return self._excess[0] - float(total) * self._reaches[0]
        return self._excess[min(total, HIGHEST_TOTAL)]


_STRIKE_TOTALS: Final[dict[int, StrikeTotals]] = {}


def strike_totals(key: i64, critical: i64) -> StrikeTotals:
    key, critical = max(0, min(key, HIGHEST_KEY)), max(0, min(critical, NO_CRITICAL))
    place = int(key * (NO_CRITICAL + 1) + critical)
    totals = _STRIKE_TOTALS.get(place)
    if totals is None:
        totals = _STRIKE_TOTALS[place] = StrikeTotals(key, critical)
    return totals


def mean_wound(key: i64, critical: i64, added: i64) -> i64:
    """Of a strike roll with so many 36ths `added`. Even a poor one leaves something, by its criticals."""
    return i64(strike_totals(key, critical).excess_over((WHOLE // 2 - added) // WHOLE) * float(WHOLE) + 0.5)
