# gunbai: compiled
"""What the dice and the rating table give on average. Chances and points are counted in 36ths."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.rating import BOXCARS, FUMBLE, HIGHEST_KEY, rating
from gunbai.sword_world.state.terms import AVERAGE_ROLL, NO_CRITICAL

WHOLE: Final[i64] = 36
NOTHING: Final[i64] = 0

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


def table_mean(key: i64, critical: i64) -> i64:
    mean: i64 = TABLE_MEANS[max(0, min(key, HIGHEST_KEY))]
    if critical >= NO_CRITICAL:
        return mean * 6
    again: i64 = WAYS_TO_REACH[max(critical, AVERAGE_ROLL)]
    return mean * 6 + mean * again // 5


def above_nothing(mean: i64) -> i64:
    """A rolled amount is never negative, so even a poor mean leaves something."""
    return mean if mean >= 3 * WHOLE else max(0, (mean + 3 * WHOLE) * (mean + 3 * WHOLE) // (12 * WHOLE))
