"""Sharing out fights between this process and workers. Who plays a fight never changes it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import Any, Generic, TypeAlias, TypeVar

from gunbai.analysis.batches import latest_batches
from gunbai.analysis.slices import SLICE_SECONDS
from gunbai.analysis.workers import MOST_JOBS, Workers, cores
from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("analysis")

WORTH_WORKERS = 0.35  # seconds of work left, from which starting workers gains more than it costs
TASK_SECONDS = 0.25
BREATH_SECONDS = 0.001  # between this process's own tasks, which hold up the threads that serve the workers
MOST_TRIES = 3  # at one task, if its worker is killed

Task = TypeVar("Task", bound=Hashable)
Result = TypeVar("Result")
Helpers: TypeAlias = "Executor | Crew | None"


class Work(ABC, Generic[Task, Result]):
    """Fights to be played, which it cuts into tasks as they are asked for."""

    @abstractmethod
    def tasks_left(self) -> int:
        """The most into which the rest could be cut."""

    @abstractmethod
    def seconds_in_sight(self) -> float:
        """For one core, of this and what is likely to follow it."""

    @abstractmethod
    def next_task(self, seconds: float, players: int) -> Task:
        """One of about `seconds` at most, and small enough for so many players to finish together."""

    @abstractmethod
    def play_here(self, task: Task) -> Iterator[None]:
        """Play it and take in its result, pausing about every 50 ms."""

    @abstractmethod
    def for_worker(self, task: Task | None) -> Callable[[], Result]:
        """What another process calls to play it. With no task, that only gets it ready."""

    @abstractmethod
    def take_in(self, task: Task, result: Result) -> None: ...


class Crew(ExitStack):
    """This process and the workers that it starts, `jobs` in all, or else so many of an executor's.

    With `jobs` None it has every core, but starts no worker until enough work is in sight.
    """

    def __init__(self, jobs: int | None, executor: Executor | None = None) -> None:
        super().__init__()
        if jobs is not None and (jobs < 1 or (executor is None and jobs > MOST_JOBS)):
            raise ValueError(f"jobs must be from 1 to {MOST_JOBS}, not {jobs}")
        self.size = cores() if jobs is None or (jobs == 1 and executor is not None) else jobs
        self.batches_of = latest_batches()  # those that this process plays
        self._only_if_worth_it = jobs is None
        self._executor = executor
        self._plays_here = executor is None
        self._warm_ups: list[Future[Any]] = []

    def start(self, warm_up: Callable[[], object], most: int = MOST_JOBS) -> None:
        """Start its own workers now, up to so many in all. Each gets no fights until it has run `warm_up`."""
        while self._plays_here and len(self._warm_ups) < min(most, self.size - 1):
            if self._executor is None:
                self._executor = Workers(self.size - 1)
                self.callback(self._executor.close)
            self._warm_ups.append(self._executor.submit(warm_up))

    def play(self, work: Work[Task, Result]) -> Generator[None, None, None]:
        """Play it all, pausing about every 50 ms. Closing this abandons the rest."""
        tasks: dict[Future[Result], Task] = {}
        tries: Counter[Task] = Counter()

        def submit(task: Task) -> None:
            assert self._executor is not None
            tasks[self._executor.submit(work.for_worker(task))] = task

        try:
            while tasks or work.tasks_left():
                if self._wants_workers(work):
                    self.start(work.for_worker(None))
                while len(tasks) < self._room(work.tasks_left()):
                    submit(work.next_task(TASK_SECONDS, self.size))
                has_own_work = self._plays_here and work.tasks_left() > 0
                done = wait(tasks, BREATH_SECONDS if has_own_work else SLICE_SECONDS, FIRST_COMPLETED).done
                for future in done:
                    task = tasks.pop(future)
                    if not isinstance(future.exception(), BrokenExecutor):
                        work.take_in(task, future.result())
                        continue
                    tries[task] += 1  # played again, it gives just what the killed worker would have
                    if tries[task] == MOST_TRIES:
                        raise _workers_keep_dying() from future.exception()
                    submit(task)
                if has_own_work and not done:
                    yield from work.play_here(work.next_task(SLICE_SECONDS, self.size))
                yield
        finally:
            for future in tasks:
                self._abandon(future)

    def _wants_workers(self, work: Work[Task, Result]) -> bool:
        could_start = self._plays_here and len(self._warm_ups) < self.size - 1
        return could_start and (not self._only_if_worth_it or work.seconds_in_sight() > WORTH_WORKERS)

    def _room(self, tasks_left: int) -> int:
        """No task waits for a worker that is still starting, or in a queue while this process is idle."""
        if not self._plays_here:
            return 2 * self.size if tasks_left else 0
        ready = sum(warm_up.done() for warm_up in self._warm_ups)
        return ready * (2 if tasks_left >= self.size else 1) if tasks_left > 1 else 0

    def _abandon(self, future: Future[Any]) -> None:
        """One fight of a crowd could keep a shared worker from the next forecast for minutes."""
        if isinstance(self._executor, Workers):
            self._executor.abandon(future)
        else:
            future.cancel()


def crew_of(jobs: int | None, executor: Helpers) -> AbstractContextManager[Crew]:
    """A crew that is given as the executor keeps its workers for the next question."""
    return nullcontext(executor) if isinstance(executor, Crew) else Crew(jobs, executor)


def _workers_keep_dying() -> BadInput:
    return BadInput(_("The forecast’s worker processes keep being stopped, perhaps for lack of memory."))
