"""How a fight's danger follows one number, and the value of it that meets a goal."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from time import perf_counter
from typing import Any, Protocol

from gunbai.analysis.chance import Chance
from gunbai.analysis.forecast import Forecast
from gunbai.analysis.simulation import Stopped, simulate
from gunbai.core.combatant import Side
from gunbai.core.dice import fresh_seed
from gunbai.core.game import Encounter
from gunbai.errors import BadInput

FIGHTS = 2000
SECONDS = 0.5  # for each value, where neither the fights nor the seed are given
CLOSER_LOOK = 10  # times the fights, where a value is too near the goal to judge
STEPS = 4  # to each side of the present value
MOST_WIDENINGS = 6
MOST_VALUES = 200


class Variable(Protocol):
    """A number of an encounter, as `gunbai.vary` finds it."""

    @property
    def label(self) -> str: ...

    @property
    def value(self) -> int: ...

    @property
    def is_count(self) -> bool: ...

    def at(self, value: int) -> Encounter:
        """Raises `BadInput` for a value that the file could not have."""


@dataclass(frozen=True)
class Goal:
    """The party's least chance to `win`, and what its chances of any `death` or `fall` must be under.

    Each is from 0 to 1, or None for no limit.
    """

    win: float | None = None
    death: float | None = None
    fall: float | None = None

    def __post_init__(self) -> None:
        limits = [limit for limit in vars(self).values() if limit is not None]
        if not limits or not all(0 <= limit <= 1 for limit in limits):
            raise ValueError("a goal needs at least one limit, and each must be from 0 to 1")

    def is_met(self, forecast: Forecast) -> bool:
        won = self.win is None or forecast.win.estimate >= self.win
        return won and all(one.estimate < most or not one.count for one, most in self._risks(forecast))

    def is_in_doubt(self, forecast: Forecast) -> bool:
        """Whether the intervals leave room for the other answer."""
        limits = [(chance.low, chance.high, most) for chance, most in self._risks(forecast)]
        if self.win is not None:
            limits.append((1 - forecast.win.high, 1 - forecast.win.low, 1 - self.win))
        surely_missed = any(low > most for low, _high, most in limits)
        return not surely_missed and any(high > most for _low, high, most in limits)

    def _risks(self, forecast: Forecast) -> list[tuple[Chance, float]]:
        risks = ((forecast.any_death, self.death), (forecast.any_fall, self.fall))
        return [(chance, most) for chance, most in risks if most is not None]


USUAL_GOAL = Goal(win=0.95, death=0.05)


@dataclass(frozen=True)
class Curve:
    """`forecasts` are by value, rising. `present` is the value in the file."""

    label: str
    present: int
    goal: Goal
    forecasts: dict[int, Forecast]
    seed: int
    seconds: float

    @property
    def meeting(self) -> list[int]:
        return [value for value, forecast in self.forecasts.items() if self.goal.is_met(forecast)]

    @property
    def rises_in_danger(self) -> bool:
        """Whether higher values are the harder ones."""
        return _danger(self.forecasts[max(self.forecasts)]) >= _danger(self.forecasts[min(self.forecasts)])

    @property
    def answer(self) -> int | None:
        """The value that makes the hardest fight that meets the goal, or None if none tried does."""
        return (max if self.rises_in_danger else min)(self.meeting, default=None)

    def as_json(self) -> dict[str, Any]:
        points = [
            {
                "value": value,
                "fights": forecast.fights,
                "win": forecast.win.as_json(),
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
        side: fmean(one.life_left / one.max_life for one in forecast.combatants if one.side is side)
        for side in Side
    }
    return health[Side.ENEMIES] * forecast.loss.estimate - health[Side.PARTY] - forecast.win.estimate


def balance(
    variable: Variable,
    values: Iterable[int] | None = None,
    *,
    goal: Goal = USUAL_GOAL,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Callable[[int, int], None] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Curve:
    """Forecast the encounter at each of `values`, on the same dice.

    With no `values`, try some around the present one, go further out if the goal lies beyond them, and close
    in on where it is lost. With no `fights`, values near the goal get more of them. `progress` is given the
    values done and planned. If `stop()` returns true the curve is of the values done, or `Stopped` is raised.
    """
    sweep = Sweep(variable, goal, fights, seed, jobs, executor, progress, stop)
    try:
        if values is None:
            sweep.search()
        else:
            given = sorted(set(values))
            if not 1 <= len(given) <= MOST_VALUES:
                raise ValueError(f"give from 1 to {MOST_VALUES} values, not {len(given)}")
            sweep.forecast({value: variable.at(value) for value in given})
    except Stopped:
        if not sweep.forecasts:
            raise
    return sweep.curve()


class Sweep:
    def __init__(
        self,
        variable: Variable,
        goal: Goal,
        fights: int | None,
        seed: int | None,
        jobs: int | None,
        executor: Executor | None,
        progress: Callable[[int, int], None] | None,
        stop: Callable[[], bool] | None,
    ) -> None:
        self.variable = variable
        self.goal = goal
        self.fights = fights
        self.timed = fights is None and seed is None
        self.seed = fresh_seed() if seed is None else seed
        self.jobs = jobs
        self.executor = executor
        self.progress = progress or (lambda done, planned: None)
        self.stop = stop or (lambda: False)
        self.began = perf_counter()
        self.forecasts: dict[int, Forecast] = {}

    def curve(self) -> Curve:
        forecasts = dict(sorted(self.forecasts.items()))
        seconds = perf_counter() - self.began
        return Curve(self.variable.label, self.variable.value, self.goal, forecasts, self.seed, seconds)

    def search(self) -> None:
        present = self.variable.value
        step = max(1, round(abs(present) / (STEPS if self.variable.is_count else 2 * STEPS)))
        self._try(range(present - STEPS * step, present + STEPS * step + 1, step))
        for _widening in range(MOST_WIDENINGS):
            step *= 2
            if not self._widen(step):
                break
        while (between := self._gap_at_goal()) is not None and self._try([between]):
            pass

    def _widen(self, step: int) -> bool:
        """Try a harder value while the hardest meets the goal, or an easier one while none does."""
        curve = self.curve()
        ends = (min(curve.forecasts), max(curve.forecasts))
        if curve.answer not in (None, ends[curve.rises_in_danger]):
            return False
        upwards = curve.rises_in_danger == (curve.answer is not None)
        while step > 0 and not self._try([ends[1] + step if upwards else ends[0] - step]):
            step //= 2
        return step > 0

    def _gap_at_goal(self) -> int | None:
        """The middle of the untried values between the answer and the next harder value."""
        curve = self.curve()
        for low, high in pairwise(curve.forecasts):
            if high - low > 1 and curve.answer == (low if curve.rises_in_danger else high):
                return (low + high) // 2
        return None

    def _try(self, values: Iterable[int]) -> bool:
        """Forecast those that the file could have, and say whether there were any."""
        encounters = {}
        for value in values:
            with suppress(BadInput):
                encounters[value] = self.variable.at(value)
        self.forecast(encounters)
        return bool(encounters)

    def forecast(self, encounters: dict[int, Encounter]) -> None:
        planned = len(self.forecasts) + len(encounters)
        for value, encounter in encounters.items():
            forecast = self._play(encounter, self.fights or FIGHTS, SECONDS, planned)
            if self.fights is None and self.goal.is_in_doubt(forecast):
                forecast = self._play(encounter, CLOSER_LOOK * FIGHTS, 3 * SECONDS, planned)
            self.forecasts[value] = forecast

    def _play(self, encounter: Encounter, fights: int, seconds: float, planned: int) -> Forecast:
        deadline = perf_counter() + seconds
        late = False

        def watch(played: int, _planned: int) -> None:
            nonlocal late
            late = self.timed and played > 0 and perf_counter() > deadline
            self.progress(len(self.forecasts), planned)

        self.progress(len(self.forecasts), planned)
        jobs = 1 if self.timed and not self.executor else self.jobs  # new workers would not start in time
        forecast = simulate(
            encounter,
            fights,
            seed=self.seed,
            jobs=jobs,
            executor=self.executor,
            progress=watch,
            stop=lambda: late or self.stop(),
        )
        if self.stop():
            raise Stopped
        return forecast
