"""The odds of several blows at one target, from those of each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gunbai.core.odds import Results, Upshot
from gunbai.core.spread import Gains, Spread, add_spread, sum_of

LONG_SERIES = 32


@dataclass(frozen=True)
class Blow:
    """`against` gives the results for a target with less life left and some wear, where those matter."""

    results: Results
    gains: Gains
    against: Callable[[int, Hashable], Results] | None = None

    def __hash__(self) -> int:
        return hash(tuple(self.gains))


def cut_for_each(cut: float, blows: int) -> float:
    """Each blow leaves out a little, and so does each sum. Series of most lengths share one cut."""
    return cut / 2 / (max(blows, LONG_SERIES) if blows > 1 else 1)


def in_series(blows: Sequence[Blow], life: int, cut: float) -> Results:
    """Blows that would not fell alone may do so together. `cut` is that for each."""
    results: Results = defaultdict(list)
    for upshot, spread in _summed(tuple(blows), life, cut).items():
        add_spread(results[upshot], spread[:life] if life > 0 else spread)
        if len(spread) > life > 0:
            add_spread(results[upshot._replace(fell=True)], [0.0] * life + spread[life:])
    return results


@lru_cache(maxsize=2)  # volleys are asked about in order of size, each one missile more than the last
def _summed(blows: tuple[Blow, ...], life: int, cut: float) -> Results:
    if not blows:
        return defaultdict(list, {Upshot(): [1.0]})
    earlier, blow = _summed(blows[:-1], life, cut), blows[-1]
    results: Results = defaultdict(list)
    for upshot, spread in earlier.items():
        for lost, left, later in _cases(blow, spread, life, upshot.wear):
            for both, more in _following(upshot, later, left).items():
                add_spread(results[both], sum_of(lost, more, blow.gains, cut / len(earlier)))
    return results


def _cases(blow: Blow, lost: Spread, life: int, wear: Hashable) -> Iterator[tuple[Spread, int, Results]]:
    if blow.against is None:
        yield lost, life, blow.results
        return
    for points, chance in enumerate(lost):
        if chance:
            left = max(0, life - points)
            yield [0.0] * points + [chance], left, blow.against(left, wear)


def _following(earlier: Upshot, later: Results, life: int) -> Results:
    """A blow's points by the upshot of the two. Leaving falls by wounds to the end keeps them few."""
    results: Results = defaultdict(list)
    for upshot, spread in later.items():
        by_wounds = upshot.fell and not any(spread[:life])
        add_spread(results[earlier.then(upshot._replace(fell=False) if by_wounds else upshot)], spread)
    return results
