"""Sharing a forecast's fights between this process and workers. Who plays a fight never changes it."""

import os
from collections import Counter
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from functools import cached_property
from time import perf_counter

from gunbai.analysis.batches import Batches
from gunbai.analysis.pacing import SLICE_SECONDS, slices
from gunbai.core import codec
from gunbai.core.fight import Fight
from gunbai.core.itinerary import Itinerary
from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("analysis")

MOST_JOBS = 61  # Windows can wait for no more
WORTH_WORKERS = 0.35  # seconds of work left, from which starting workers gains more than it costs
TASK_SECONDS = 0.25
BREATH_SECONDS = 0.001  # between this process's own fights, which hold up the threads that serve the workers
MOST_TRIES = 3  # at one task, if its worker is killed

Played = tuple[str, float]  # a saved tally, and the seconds that its fights took
Span = tuple[int, int]  # the number of a task's first fight, and of the one after its last


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class Runner(ExitStack):
    """This process is one of the `jobs`, unless it is given an executor.

    With `jobs` None, workers start on the other cores once enough work is in sight.
    """

    def __init__(
        self, start: Fight | Itinerary, seed: int, jobs: int | None, executor: Executor | None
    ) -> None:
        super().__init__()
        self.start = start
        self.seed = seed
        self._batches = Batches(start)
        self.block = self._batches.block
        self.tally = self._batches.new_tally()
        self._jobs = jobs or cores()
        self._only_if_worth_it = jobs is None
        self._executor = executor
        self._plays_here = executor is None
        self._warm_ups: list[Future[Played]] = []  # an empty task for each worker that was started here
        self._tries: Counter[Span] = Counter()
        self._next = 0  # the first fight that nobody has been given
        self._seconds = 0.0  # of one core's work so far

    def play_until(self, end: int, in_sight: int = 0) -> Generator[None, None, None]:
        """Play on to fight number `end`, pausing about every 50 ms. Only the last call may end mid-block.

        `in_sight` is the number that later calls are likely to reach.
        """
        tasks: dict[Future[Played], Span] = {}
        try:
            while tasks or self._next < end:
                if self._executor is None and self._wants_workers(max(end, in_sight)):
                    self._start_workers()
                while self._next < end and len(tasks) < 2 * self._workers_ready():
                    span = self._next_task(end, TASK_SECONDS)
                    tasks[self._submit(*span)] = span
                has_own_work = self._plays_here and self._next < end
                patience = BREATH_SECONDS if has_own_work else SLICE_SECONDS
                done = wait(tasks, patience, FIRST_COMPLETED).done
                for task in done:
                    self._collect(task, tasks)
                if has_own_work and not done:
                    yield from self._play_here(*self._next_task(end, SLICE_SECONDS))
                yield
        finally:
            for task in tasks:
                self._abandon(task)

    def _collect(self, task: Future[Played], tasks: dict[Future[Played], Span]) -> None:
        """A killed worker's fights are played again, so the forecast is the same as it would have been."""
        span = tasks.pop(task)
        try:
            tally, seconds = task.result()
        except BrokenExecutor as error:
            self._tries[span] += 1
            if self._tries[span] == MOST_TRIES:
                message = _("The forecast’s worker processes keep being stopped, perhaps for lack of memory.")
                raise BadInput(message) from error
            tasks[self._submit(*span)] = span
        else:
            self.tally.add(codec.loads(tally))
            self._seconds += seconds

    def _abandon(self, task: Future[Played]) -> None:
        """One fight of a crowd could keep a shared worker from the next forecast for minutes."""
        from gunbai.analysis.workers import Workers

        if isinstance(self._executor, Workers):
            self._executor.abandon(task)
        else:
            task.cancel()

    def _play_here(self, first: int, end: int) -> Generator[None, None, None]:
        began = perf_counter()
        yield from slices(self._batches.of(self.seed, first, end, self.tally))
        self._seconds += perf_counter() - began

    def _wants_workers(self, end: int) -> bool:
        seconds_left = (end - self._next) * self._seconds / max(1, int(self.tally.fights))
        return self._jobs > 1 and (seconds_left > WORTH_WORKERS or not self._only_if_worth_it)

    def _start_workers(self) -> None:
        from gunbai.analysis.workers import Workers  # multiprocessing is slow to import

        self._executor = Workers(self._jobs - 1)
        self.callback(self._executor.close)
        self._warm_ups = [self._submit(0, 0) for _worker in range(self._jobs - 1)]

    def _workers_ready(self) -> int:
        """No fights wait for a worker that is still starting."""
        return sum(task.done() for task in self._warm_ups) if self._plays_here else self._jobs

    def _next_task(self, end: int, seconds: float) -> Span:
        """Whole blocks, for about `seconds`; fewer near the end, so that everyone finishes together."""
        in_time = int(self.tally.fights) * seconds / self._seconds if self._seconds else 0
        fights = int(min(in_time, (end - self._next) / (3 * self._jobs)))
        first = self._next
        self._next = min(end, first + max(1, fights // self.block) * self.block)
        return first, self._next

    def _submit(self, first: int, end: int) -> Future[Played]:
        from gunbai.analysis.workers import play_saved

        assert self._executor is not None
        return self._executor.submit(play_saved, self._saved_start, self.seed, first, end)

    @cached_property
    def _saved_start(self) -> str:
        return codec.dumps(self.start)
