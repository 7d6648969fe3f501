"""Searching the values of one number for the hardest fight that meets a goal."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from math import inf
from time import perf_counter
from typing import Protocol

from gunbai.analysis.crew import Crew, Helpers, crew_of
from gunbai.analysis.curve import USUAL_GOAL, Curve, Goal
from gunbai.analysis.forecast import Ending
from gunbai.analysis.sampling import Sample, Sampling
from gunbai.analysis.simulation import WORK_A_SECOND, Stopped, check_fights, work_of
from gunbai.core.batch import COMPILED
from gunbai.core.dice import fresh_seed
from gunbai.core.game import Encounter
from gunbai.errors import BadInput

FIGHTS = 2000  # for a value, as far as the time goes,
MOST_FIGHTS = 20_000  # and for one that is too near the goal to judge
SECONDS = 2.0
OVERTIME = 2.7  # seconds more, while a value that decides the answer has too few fights
INTERPRETED_OVERTIME = 8.0
TOO_FEW = 1000
SECONDS_A_GIVEN_VALUE = 0.5
GLANCE = 0.03  # seconds, for a first look at a value
GLANCE_GROWTH = 32
FEWEST_TO_GO_BY = 40  # fights, in choosing the next value to try
# A value that decides the answer gets so many times the fights of another.
OF_DOUBTFUL, OF_SETTLED = 4, 16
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
    executor: Helpers = None,
    progress: Callable[[int, int], None] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Curve:
    """Forecast the encounter at each of `values`, with the same seed.

    With no `values`, try some around the present one, go further out if the goal lies beyond them, and close
    in on where it is lost. With no `fights`, most go to the values that decide the answer. `progress` is
    given the values done and planned. If `stop()` returns true the curve is of the values that have had a
    fight, or `Stopped` is raised.
    """
    check_fights(fights)
    given = None if values is None else sorted(set(values))
    if given is not None and not 1 <= len(given) <= MOST_VALUES:
        raise ValueError(f"give from 1 to {MOST_VALUES} values, not {len(given)}")
    with crew_of(jobs, executor) as crew:
        sweep = Sweep(variable, goal, fights, seed, crew, progress, stop)
        with suppress(Stopped):
            if given is None:
                sweep.search()
            else:
                sweep.survey(given)
        curve = sweep.curve()
    if not curve.forecasts:
        raise Stopped
    return curve


class Sweep:
    """Under a seed its seconds are counted in work, so that the curve never depends on time or the crew."""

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
        self._variable = variable
        self._goal = goal
        self._fights = fights
        self._is_timed = seed is None
        self._seed = fresh_seed() if seed is None else seed
        self._crew = crew
        self._progress = progress or (lambda done, planned: None)
        self._stop = stop or (lambda: False)
        self._began = perf_counter()
        self._seconds = SECONDS if fights is None else inf
        self._overtime = INTERPRETED_OVERTIME if self._is_timed and not COMPILED else OVERTIME
        self._widenings = 0
        self._samples: dict[int, Sample] = {}

    def curve(self) -> Curve:
        forecasts = {
            value: sample.forecast(sample.seconds, Ending.COMPLETE)
            for value, sample in sorted(self._samples.items())
            if sample.fights
        }
        one, seconds = self._variable, perf_counter() - self._began
        return Curve(one.label, one.value, self._goal, forecasts, self._seed, seconds, one.name, one.is_count)

    def survey(self, values: list[int]) -> None:
        self._seconds += SECONDS_A_GIVEN_VALUE * len(values)
        self._glance_at({value: self._variable.at(value) for value in values})
        while self._look_closer():
            pass

    def search(self) -> None:
        """A closer look may move the answer, and so call for other values."""
        present = self._variable.value
        step = max(1, round(abs(present) / (STEPS if self._variable.is_count else 2 * STEPS)))
        self._try(range(present - STEPS * step, present + STEPS * step + 1, step))
        while (self._may_move_on() and (self._widen(step) or self._halve_the_gap())) or self._look_closer():
            pass

    def _may_move_on(self) -> bool:
        """In a crowd a glance is a few fights, all of which may be won at any value.

        So it must neither lead to the next value, nor be all that the answer has when the time is up.
        """
        curve = self.curve()
        deciding = (curve.forecasts[value] for value in curve.deciding)
        if self._fights is not None or not _is_rough(curve):
            return True
        is_luck = any(one.fights < FEWEST_TO_GO_BY and self._goal.is_in_doubt(one) for one in deciding)
        return not is_luck and self._spent() < self._seconds + self._overtime / 2

    def _widen(self, first_step: int) -> bool:
        """Try a harder value while the hardest meets the goal, or an easier one while none does."""
        curve = self.curve()
        ends = (min(curve.forecasts), max(curve.forecasts))
        if self._widenings == MOST_WIDENINGS or curve.answer not in (None, ends[curve.rises_in_danger]):
            return False
        self._widenings += 1
        step, upwards = first_step << self._widenings, curve.rises_in_danger == (curve.answer is not None)
        while step > 0 and not self._try([ends[1] + step if upwards else ends[0] - step]):
            step //= 2
        return step > 0

    def _halve_the_gap(self) -> bool:
        deciding = self.curve().deciding
        return max(deciding) - min(deciding) > 1 and self._try([sum(deciding) // 2])

    def _try(self, values: Iterable[int]) -> bool:
        """Glance at those that the file could have, and say whether there were any."""
        encounters = {}
        for value in values:
            with suppress(BadInput):
                encounters[value] = self._variable.at(value)
        self._glance_at(encounters)
        return bool(encounters)

    def _glance_at(self, encounters: dict[int, Encounter]) -> None:
        new = {
            value: Sample(encounter, self._seed, self._crew.batches_of)
            for value, encounter in encounters.items()
        }
        self._samples |= new
        sizes = dict.fromkeys(new.values(), self._fights or 1)
        while sizes:
            self._play(sizes)
            growth = {one: min(GLANCE_GROWTH, GLANCE / self._cost(one)) for one in sizes if not self._fights}
            sizes = {
                one: min(FIGHTS, int(one.fights * times))
                for one, times in growth.items()
                if times >= 2 and one.fights < FIGHTS
            }

    def _look_closer(self) -> bool:
        """Double the fights of those that are furthest behind their share, if there is time."""
        if self._fights is not None:
            return False
        curve = self.curve()
        wanting = {}  # each sample's most fights, and how many a deciding value gets for one of its own
        for value, forecast in curve.forecasts.items():
            is_open = self._goal.is_in_doubt(forecast) and value in curve.contending
            most = MOST_FIGHTS if is_open else FIGHTS
            if forecast.fights < most:
                ratio = 1 if value in curve.deciding else OF_DOUBTFUL if is_open else OF_SETTLED
                wanting[self._samples[value]] = most, ratio
        level = 2 * min((one.fights * ratio for one, (_most, ratio) in wanting.items()), default=0)
        more = {one: max(0, min(most, level // ratio) - one.fights) for one, (most, ratio) in wanting.items()}
        seconds_left = self._seconds + self._overtime * _is_rough(curve) - self._spent()
        cost = sum(self._cost(one) * fights / one.fights for one, fights in more.items())
        share = min(1.0, seconds_left / cost) if cost else 0
        sizes = {one: one.fights + int(share * fights) for one, fights in more.items() if share * fights >= 1}
        self._play(sizes)
        return bool(sizes)

    def _cost(self, sample: Sample) -> float:
        """The seconds that its fights so far have taken the crew."""
        if self._is_timed:
            return sample.seconds / self._crew.size
        return work_of(sample.tally.actions + sample.fights, sample.tally.headcount) / WORK_A_SECOND

    def _spent(self) -> float:
        if self._is_timed:
            return perf_counter() - self._began
        return sum(map(self._cost, self._samples.values()))

    def _play(self, sizes: dict[Sample, int]) -> None:
        planned, enough = len(self._samples), self._fights or FIGHTS
        with closing(self._crew.play(Sampling(sizes, enough))) as pauses:
            for _pause in pauses:
                done = sum(sample.fights >= enough for sample in self._samples.values())
                by_the_clock = min(planned, int(planned * self._spent() / self._seconds))
                self._progress(max(done, by_the_clock), planned)
                if self._stop():
                    raise Stopped


def _is_rough(curve: Curve) -> bool:
    return any(curve.forecasts[value].fights < TOO_FEW for value in curve.deciding)
