"""Workers that are kept for a run of short forecasts, none of which would repay starting its own."""

from concurrent.futures import Executor, Future
from contextlib import ExitStack
from time import perf_counter

from gunbai.analysis.runner import MOST_JOBS, Played, cores
from gunbai.core import codec
from gunbai.core.game import Encounter

QUICK_FORECAST = 0.1  # seconds, under which the whole run is over about as soon as workers have started


class Crew(ExitStack):
    """`jobs` and `executor` are as for `simulate`."""

    def __init__(self, jobs: int | None, executor: Executor | None) -> None:
        super().__init__()
        self._jobs = jobs
        self._executor = executor
        self._warm_ups: list[Future[Played]] = []
        self._last_asked: float | None = None

    def for_next_forecast(self, encounter: Encounter, timed: bool) -> tuple[int | None, Executor | None]:
        """Its `jobs` and `executor`. A `timed` one cannot wait for workers to start, so it is played here."""
        if self._executor is None:
            jobs = cores() if self._jobs is None else self._jobs
            if not 1 < jobs <= MOST_JOBS:
                return jobs, None
            was_slow = self._last_asked is not None and perf_counter() - self._last_asked > QUICK_FORECAST
            self._last_asked = perf_counter()
            if self._jobs is None and not was_slow:
                return (1 if timed else None), None
            self._start(jobs, encounter)
        is_early = timed and not all(task.done() for task in self._warm_ups)
        return (1, None) if is_early else (self._jobs, self._executor)

    def _start(self, jobs: int, encounter: Encounter) -> None:
        from gunbai.analysis.workers import Workers, play_saved  # multiprocessing is slow to import

        workers = self._executor = Workers(jobs)
        self.callback(workers.close)
        saved = codec.dumps(encounter.playable())
        self._warm_ups = [workers.submit(play_saved, saved, 0, 0, 0) for _worker in range(jobs)]
