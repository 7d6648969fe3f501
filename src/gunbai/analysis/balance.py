"""Searching the values of one number for the hardest fight that meets a goal."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from itertools import pairwise
from time import perf_counter
from typing import Protocol

from gunbai.analysis.crew import Crew
from gunbai.analysis.curve import USUAL_GOAL, Curve, Goal
from gunbai.analysis.forecast import Forecast
from gunbai.analysis.simulation import Stopped, simulate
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
    def name(self) -> str: ...

    @property
    def value(self) -> int: ...

    @property
    def is_count(self) -> bool: ...

    def at(self, value: int) -> Encounter:
        """Raises `BadInput` for a value that the file could not have."""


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
    crew = Crew(jobs, executor)
    sweep = Sweep(variable, goal, fights, seed, crew, progress, stop)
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
    finally:
        crew.close()
    return sweep.curve()


class Sweep:
    def __init__(
        self,
        variable: Variable,
        goal: Goal,
        fights: int | None,
        seed: int | None,
        crew: Crew,
        progress: Callable[[int, int], None] | None,
        stop: Callable[[], bool] | None,
    ) -> None:
        self.variable = variable
        self.goal = goal
        self.fights = fights
        self.timed = fights is None and seed is None
        self.seed = fresh_seed() if seed is None else seed
        self.crew = crew
        self.progress = progress or (lambda done, planned: None)
        self.stop = stop or (lambda: False)
        self.began = perf_counter()
        self.forecasts: dict[int, Forecast] = {}

    def curve(self) -> Curve:
        forecasts = dict(sorted(self.forecasts.items()))
        seconds = perf_counter() - self.began
        one = self.variable
        return Curve(one.label, one.value, self.goal, forecasts, self.seed, seconds, one.name, one.is_count)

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
        jobs, executor = self.crew.for_next_forecast(encounter, self.timed)
        forecast = simulate(
            encounter,
            fights,
            seed=self.seed,
            jobs=jobs,
            executor=executor,
            progress=watch,
            stop=lambda: late or self.stop(),
        )
        if self.stop():
            raise Stopped
        return forecast
