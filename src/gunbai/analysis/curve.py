"""How a fight's danger follows one number, and the value of it that meets a goal."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from gunbai.analysis.chance import Chance
from gunbai.analysis.forecast import Forecast
from gunbai.core.combatant import Side

EVEN_CHANCE = 0.5


@dataclass(frozen=True)
class Goal:
    """The party's least chance to `win` or make peace, and what those of any `death` or `fall` must be under.

    Each is from 0 to 1, or None for no limit. But a party can be wiped out with nobody dead, so with no `win`
    it must still have an even chance, and a fight that it never wins meets no goal.
    """

    win: float | None = None
    death: float | None = None
    fall: float | None = None

    def __post_init__(self) -> None:
        limits = [limit for limit in vars(self).values() if limit is not None]
        if not limits or not all(0 <= limit <= 1 for limit in limits):
            raise ValueError("a goal needs at least one limit, and each must be from 0 to 1")

    @property
    def least_win(self) -> float:
        return EVEN_CHANCE if self.win is None else self.win

    def is_met(self, forecast: Forecast) -> bool:
        won = forecast.win_or_peace.count > 0 and forecast.win_or_peace.estimate >= self.least_win
        return won and all(one.estimate < most or not one.count for one, most in self._risks(forecast))

    def is_in_doubt(self, forecast: Forecast) -> bool:
        """Whether the intervals leave room for the other answer."""
        limits = [(chance.low, chance.high, most) for chance, most in self._risks(forecast)]
        limits.append((1 - forecast.win_or_peace.high, 1 - forecast.win_or_peace.low, 1 - self.least_win))
        surely_missed = any(low > most for low, _high, most in limits)
        return not surely_missed and any(high > most for _low, high, most in limits)

    def _risks(self, forecast: Forecast) -> list[tuple[Chance, float]]:
        risks = ((forecast.any_death, self.death), (forecast.any_fall, self.fall))
        return [(chance, most) for chance, most in risks if most is not None]


USUAL_GOAL = Goal(win=0.95, death=0.05)


@dataclass(frozen=True)
class Curve:
    """`forecasts` are by value, rising. `present` is the value in the file.

    `label` is the number's path, and `name` the number in words, or who is counted.
    """

    label: str
    present: int
    goal: Goal
    forecasts: dict[int, Forecast]
    seed: int
    seconds: float
    name: str
    is_count: bool

    @property
    def meeting(self) -> list[int]:
        return [value for value, forecast in self.forecasts.items() if self.goal.is_met(forecast)]

    @property
    def has_peace(self) -> bool:
        return any(forecast.peace.count for forecast in self.forecasts.values())

    @property
    def has_escapes(self) -> bool:
        return any(forecast.escape.count for forecast in self.forecasts.values())

    @cached_property
    def rises_in_danger(self) -> bool:
        """Whether higher values are the harder ones, by a line fitted to all the fights."""
        fights = {value: forecast.fights for value, forecast in self.forecasts.items()}
        middle, lowest = fmean(fights, list(fights.values())), _danger(self.forecasts[min(fights)])
        rises = (one.fights * (n - middle) * (_danger(one) - lowest) for n, one in self.forecasts.items())
        return sum(rises) >= 0

    @cached_property
    def contending(self) -> list[int]:
        """From the easiest, and on from one that meets the goal only as far as one that surely misses it.

        "As high as 57" must not hide that 38 is too many.
        """
        values, is_met = [], False
        for value in sorted(self.forecasts, reverse=not self.rises_in_danger):
            values.append(value)
            if self.goal.is_met(self.forecasts[value]):
                is_met = True
            elif is_met and not self.goal.is_in_doubt(self.forecasts[value]):
                break
        return values

    @cached_property
    def answer(self) -> int | None:
        """The value that makes the hardest fight that meets the goal, or None if none tried does."""
        return next((one for one in reversed(self.contending) if self.goal.is_met(self.forecasts[one])), None)

    @cached_property
    def deciding(self) -> list[int]:
        """The answer and the next harder value, or with no answer the easiest."""
        if self.answer is None:
            return self.contending[:1]
        return self.contending[self.contending.index(self.answer) :][:2]

    def as_json(self) -> dict[str, Any]:
        points = [
            {
                "value": value,
                "fights": forecast.fights,
                "win": forecast.win.as_json(),
                "peace": forecast.peace.as_json(),
                "escaped": forecast.escape.as_json(),
                "any_fall": forecast.any_fall.as_json(),
                "any_death": forecast.any_death.as_json(),
                "rounds": forecast.mean_rounds,
                "meets": self.goal.is_met(forecast),
                "in_doubt": self.goal.is_in_doubt(forecast),
            }
            for value, forecast in self.forecasts.items()
        ]
        facts = {name: getattr(self, name) for name in ("label", "present", "answer", "seed", "seconds")}
        return {**facts, "goal": vars(self.goal), "points": points}


def _danger(forecast: Forecast) -> float:
    """Wounds tell two fights apart where both are always won, and the foes' where both are lost."""
    health = {
        side: fmean([one.life_left / one.max_life for one in forecast.combatants if one.side is side] or [0])
        for side in Side
    }
    beaten = forecast.loss.estimate + forecast.escape.estimate
    return health[Side.ENEMIES] * beaten - health[Side.PARTY] - forecast.win_or_peace.estimate
