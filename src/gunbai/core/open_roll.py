# gunbai: compiled
"""The totals of a roll in which each critical earns another roll, whose points are added."""

from collections.abc import Callable
from typing import Final, TypeAlias, final

from mypy_extensions import i64

from gunbai.core.dice import Dice, DiceWanted, ScriptedDice
from gunbai.core.spread import NO_GAINS, Gains, Spread, add_at, with_criticals

Rolls: TypeAlias = tuple[int, ...]


def chance_of(roll: i64, count: i64, sides: i64) -> float:
    """Of one die, or of the sum of two."""
    if count == 1:
        return 1.0 / float(sides)
    return float(min(roll - 1, 2 * sides + 1 - roll)) / float(sides * sides)


@final
class OpenRoll:
    """The rising `totals` of `rule` and their `chances`, but for a top less likely than `cut`.

    The first roll may have rules of its own. Of several `times`, the best counts.
    """

    def __init__(self, rule: Callable[[Dice], int], cut: float, times: int = 1) -> None:
        self.times: Final = times
        self.gains: Gains = NO_GAINS
        self._shortest: dict[int, Rolls] = {}  # for the totals that two rolls can give
        self._one_critical: dict[int, Rolls] = {}
        self._criticals: dict[int, int] = {}  # a further roll for each gain
        self._after_criticals: Spread = []
        chances: dict[int, float] = {}
        endings, criticals = _next_roll(rule, ())
        for rolls, chance in endings.items():
            total = rule(ScriptedDice(rolls))
            chances[total] = chances.get(total, 0.0) + chance
            self._shortest[total] = rolls
        if criticals:
            self._follow(rule, criticals, cut / times)
        for total, chance in enumerate(self._after_criticals):
            if chance > 0.0:
                chances[total] = chances.get(total, 0.0) + chance
        self.totals: Final = sorted(chances)
        self.chances: Final = _best_of([chances[total] for total in self.totals], times)

    def _follow(self, rule: Callable[[Dice], int], criticals: dict[Rolls, float], cut: float) -> None:
        opening = next(iter(criticals))
        endings, further = _next_roll(rule, opening)
        ending = next(iter(endings))
        base = rule(ScriptedDice(opening + ending))
        first: Spread = []
        lasts = {last: rule(ScriptedDice(opening + last)) - base for last in endings}
        for critical, chance in criticals.items():
            begun = rule(ScriptedDice(critical + ending))
            for last, more in lasts.items():
                add_at(first, begun + more, chance * endings[last])
                self._one_critical[begun + more] = critical + last
        self.gains = [0.0]
        for critical, chance in further.items():
            gain = rule(ScriptedDice(opening + critical + ending)) - base
            add_at(self.gains, gain, chance)
            self._criticals[gain] = critical[0]
        self._after_criticals = with_criticals(first, self.gains, cut)

    def rolls(self, total: int) -> Rolls:
        """One sequence that gives `total`."""
        if total in self._shortest:
            return self._shortest[total] * self.times
        gains = sorted(self._criticals, reverse=True)
        between: list[int] = []
        while total not in self._one_critical:
            for gain in gains:
                if 0 < gain <= total and self._after_criticals[total - gain] > 0.0:
                    between.append(self._criticals[gain])
                    total -= gain
                    break
        opening, last = self._one_critical[total]
        return (opening, *between, last) * self.times


def _next_roll(rule: Callable[[Dice], int], rolls: Rolls) -> tuple[dict[Rolls, float], dict[Rolls, float]]:
    """The chances of the faces of the roll after `rolls`: those that end the rule, and the criticals."""
    count, sides = 0, 0
    try:
        rule(ScriptedDice(rolls))
        return {(): 1.0}, {}
    except DiceWanted as wanted:
        count, sides = wanted.count, wanted.sides
    endings: dict[Rolls, float] = {}
    criticals: dict[Rolls, float] = {}
    for roll in range(count, count * sides + 1):
        try:
            rule(ScriptedDice((*rolls, roll)))
            endings[(roll,)] = chance_of(roll, count, sides)
        except DiceWanted:
            criticals[(roll,)] = chance_of(roll, count, sides)
    return endings, criticals


def _best_of(chances: list[float], times: int) -> list[float]:
    if times == 1:
        return chances
    best: list[float] = []
    below = 0.0
    for chance in chances:
        best.append((below + chance) ** times - below**times)
        below += chance
    return best
