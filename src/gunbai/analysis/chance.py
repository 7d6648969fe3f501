"""A chance estimated from counts, with its 95% interval."""

from bisect import bisect_left
from dataclasses import dataclass
from math import ceil, sqrt

from gunbai.locale import translator

_ = translator("analysis")

Z = 1.959964
# The Poisson means under which 1, 2 or 3 hits or more come 5% of the time.
RARE_HIT_BOUNDS = {0: 0.0, 1: 0.0513, 2: 0.3554, 3: 0.8177}


@dataclass(frozen=True)
class Chance:
    """The interval is Wilson's, widened beside 0 and 1, where it would cover too seldom."""

    count: int
    trials: int

    @property
    def estimate(self) -> float:
        return self.count / self.trials

    @property
    def low(self) -> float:
        return _lower_bound(self.count, self.trials)

    @property
    def high(self) -> float:
        return 1 - _lower_bound(self.trials - self.count, self.trials)

    @property
    def margin(self) -> float:
        """How far the interval reaches from the estimate, on its longer side."""
        return max(self.estimate - self.low, self.high - self.estimate)

    def trials_for(self, margin: float) -> int:
        """How many trials in all would bring the interval within `margin`, if the estimate held.

        A lopsided interval evens out as it narrows, so they are fewer than the square of its reach suggests.
        """
        sizes = range(self.trials, ceil(self.trials * (self.margin / margin) ** 2))
        return self.trials + bisect_left(
            sizes, True, key=lambda size: Chance(round(size * self.estimate), size).margin <= margin
        )

    def as_json(self) -> dict[str, float]:
        return {"estimate": self.estimate, "low": self.low, "high": self.high}


def paired_error(squares: float, pairs: int) -> float:
    """Of a mean difference on common dice. McNemar's, with one more pair that differs, so it is never 0."""
    return sqrt(squares + 1) / pairs


def percent(share: float) -> str:
    """To a tenth of a point, but never 0% or 100% for what is only nearly so."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def percent_in_words(share: float) -> str:
    """For a sentence, where a table's > and < would jar."""
    figure = percent(share)
    words = {"<": _("under {figure}"), ">": _("over {figure}")}.get(figure[0])
    return words.format(figure=figure[1:]) if words else figure


def _lower_bound(count: int, trials: int) -> float:
    spread = Z * sqrt(count * (trials - count) / trials + Z * Z / 4)
    wilson = (count + Z * Z / 2 - spread) / (trials + Z * Z)
    return max(0.0, min(wilson, RARE_HIT_BOUNDS.get(count, count) / trials))
