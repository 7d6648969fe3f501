"""Sharing a forecast's fights between this process and workers. Who plays a fight never changes it."""

import os
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import ExitStack
from time import perf_counter

from gunbai.analysis.pacing import SLICE_SECONDS, slices
from gunbai.core import codec
from gunbai.core.batch import Batch, Tally, block_size
from gunbai.core.fight import Fight

MOST_JOBS = 61  # Windows can wait for no more
WORTH_WORKERS = 0.8  # seconds of work left, from which starting workers gains more than it costs
TASK_SECONDS = 0.25


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class Runner(ExitStack):
    """With `jobs` None, workers start on every core once enough work is in sight."""

    def __init__(self, start: Fight, seed: int, jobs: int | None, executor: Executor | None) -> None:
        super().__init__()
        self.start = start
        self.seed = seed
        self.block = int(block_size(start))
        self.tally = Tally(start.headcount())
        self._jobs = jobs or cores()
        self._only_if_worth_it = jobs is None
        self._executor = executor
        self._next = 0  # the first fight that nobody has been given
        self._seconds = 0.0  # of one core's work so far

    def play_until(self, end: int) -> Generator[None, None, None]:
        """Play on to fight number `end`, pausing about every 50 ms. Only the last call may end mid-block."""
        while self._next < end and not self._shares_out(end):
            began = perf_counter()
            yield from slices(Batch(self.start, self.seed, *self._next_task(end), self.tally))
            self._seconds += perf_counter() - began
        if self._next < end:
            yield from self._share_out(end)

    def _shares_out(self, end: int) -> bool:
        if self._executor is not None:
            return True
        seconds_left = (end - self._next) * self._seconds / max(1, int(self.tally.fights))
        return self._jobs > 1 and (seconds_left > WORTH_WORKERS or not self._only_if_worth_it)

    def _next_task(self, end: int) -> tuple[int, int]:
        """Whole blocks, for a quarter of a second; fewer near the end, so that workers finish together."""
        in_time = int(self.tally.fights) * TASK_SECONDS / self._seconds if self._seconds else 0
        fights = int(min(in_time, (end - self._next) / self._jobs))
        first = self._next
        self._next = min(end, first + max(1, fights // self.block) * self.block)
        return first, self._next

    def _share_out(self, end: int) -> Generator[None, None, None]:
        from gunbai.analysis.workers import Workers, play_saved  # multiprocessing is slow to import

        if self._executor is None:
            self._executor = Workers(self._jobs)
            self.callback(self._executor.close)
        start = codec.dumps(self.start)
        tasks: set[Future[tuple[str, float]]] = set()
        try:
            while tasks or self._next < end:
                while self._next < end and len(tasks) < 2 * self._jobs:
                    tasks.add(self._executor.submit(play_saved, start, self.seed, *self._next_task(end)))
                done, tasks = wait(tasks, SLICE_SECONDS, FIRST_COMPLETED)
                for tally, seconds in map(Future.result, done):
                    self.tally.add(codec.loads(tally))
                    self._seconds += seconds
                yield
        finally:
            for task in tasks:
                task.cancel()
