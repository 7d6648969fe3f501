# gunbai: compiled
"""Adding up chances of points, in a time that grows only with the number of totals.

At critical value 3 a blow has ten thousand totals worth counting, too many to pair with those of another.
But past the first few, each chance follows from those just below it, by way of one more critical. So a long
spread is kept by a few terms and its `Gains`, and only those terms need be paired.
"""

from operator import add
from typing import Final, TypeAlias

from mypy_extensions import i64

Spread: TypeAlias = list[float]  # the chance of each number of points, from 0
Gains: TypeAlias = list[float]  # the chance that a further roll is a critical worth each number of points

NO_GAINS: Final[Gains] = [0.0]
ROUNDING: Final = 1e-14  # a difference this small, beside what it is a difference of, is the floats' own


def add_at(spread: Spread, points: i64, chance: float) -> None:
    if points >= len(spread):
        spread.extend([0.0] * (int(points) + 1 - len(spread)))
    spread[points] += chance


def add_spread(spread: Spread, more: Spread) -> None:
    shared = min(len(spread), len(more))
    spread[:shared] = map(add, spread, more)
    spread.extend(more[shared:])


def with_criticals(first: Spread, gains: Gains, cut: float) -> Spread:
    """`first`, and all that further criticals make of it, but for a top less likely than `cut`."""
    spread: Spread = []
    most: i64 = len(gains) - 1
    given: i64 = len(first)
    ending = 1.0 - sum(gains)
    top = 0.0  # of the totals from which one critical can pass the last
    points: i64 = 0
    while points < given or top >= cut * ending:
        chance = first[points] if points < given else 0.0
        top = 0.0
        for gain in range(1, (most if most < points else points) + 1):
            below = spread[points - gain]
            chance += gains[gain] * below
            top += below
        chance = chance / (1.0 - gains[0]) if chance > 0.0 else 0.0
        spread.append(chance)
        top = top + chance if most > 0 else 0.0
        points += 1
    return spread


def _without_criticals(spread: Spread, gains: Gains) -> Spread:
    """What `with_criticals` would make `spread` from."""
    first: Spread = []
    most: i64 = len(gains) - 1
    length: i64 = len(spread)
    for points in range(length + most):
        whole = spread[points] if points < length else 0.0
        chance = whole
        for gain in range(max(0, points + 1 - length), min(most, points) + 1):
            chance -= gains[gain] * spread[points - gain]
        first.append(chance if abs(chance) > ROUNDING * whole else 0.0)
    return first


def sum_of(earlier: Spread, later: Spread, gains: Gains, cut: float) -> Spread:
    """Of two independent numbers of points. The `gains` of `later` only make it quicker."""
    short, long = (earlier, later) if len(earlier) < len(later) else (later, earlier)
    first = _without_criticals(later, gains)
    if len(_terms(first)) < len(_terms(short)):
        total = with_criticals(_paired(first, earlier), gains, cut / 2)
    else:
        total = _paired(short, long)
    dropped = 0.0
    while len(gains) > 1 and total and dropped + total[-1] < cut / 2:
        dropped += total.pop()
    return total


def _terms(spread: Spread) -> list[int]:
    return [points for points, chance in enumerate(spread) if chance != 0.0]


def _paired(sparse: Spread, other: Spread) -> Spread:
    terms = _terms(sparse)
    count: i64 = len(terms)
    length: i64 = len(other)
    sums: Spread = []
    low: i64 = 0  # the terms from `low` up to `high` reach the total in hand
    high: i64 = 0
    for total in range(i64(len(sparse)) + length - 1):
        if high < count and i64(terms[high]) == total:
            high += 1
        if low < high and total - i64(terms[low]) == length:
            low += 1
        chance = 0.0
        for term in range(low, high):
            points: i64 = terms[term]
            chance += sparse[points] * other[total - points]
        sums.append(chance)
    return sums
