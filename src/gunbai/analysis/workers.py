"""Worker processes, and the task that they or any other executor run. Only JSON travels."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from ctypes import Array, c_longlong
from functools import lru_cache, partial
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from gunbai.analysis.pacing import slices
from gunbai.core import codec
from gunbai.core.batch import Batch, Tally
from gunbai.core.fight import Fight
from gunbai.lifetime import spare_the_collector

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

Result = TypeVar("Result")

ABANDONED_SLOTS = 1024  # far more than the tasks that can be in hand at once

# In a worker:
_closing: "Event | None" = None  # set once none of its results are wanted
_abandoned: "Array[c_longlong] | None" = None  # the numbers of tasks that are not, each in its slot
_task = 0  # the number of the one in hand


def play_saved(start: str, seed: int, first: int, end: int) -> tuple[str, float]:
    """The saved tally of some of a saved fight's numbered fights, and the seconds that they took."""
    fight = _loaded(start)
    began = perf_counter()
    tally = Tally(fight.headcount())
    for _pause in slices(Batch(fight, seed, first, end, tally)):
        if _is_unwanted():
            break
    return codec.dumps(tally), perf_counter() - began


def _is_unwanted() -> bool:
    if _closing is None or _abandoned is None:
        return False
    return _closing.is_set() or _abandoned[_task % ABANDONED_SLOTS] == _task


def _run_numbered(number: int, work: Callable[[], Result]) -> Result:
    global _task
    _task = number
    return work()


@lru_cache(maxsize=2)
def _loaded(start: str) -> Fight:
    fight: Fight = codec.loads(start)
    return fight


class Workers(ProcessPoolExecutor):
    """Spawned as on Windows. They leave Ctrl-C to their parent, and never outlive it."""

    def __init__(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._closing = context.Event()
        self._abandoned = context.RawArray(c_longlong, ABANDONED_SLOTS)
        self._counter = itertools.count(1)
        self._numbers: WeakKeyDictionary[Future[Any], int] = WeakKeyDictionary()
        super().__init__(count, context, initializer=_start_worker, initargs=(self._closing, self._abandoned))

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        number = next(self._counter)
        task = self._submit(partial(_run_numbered, number, partial(fn, *args, **kwargs)))
        self._numbers[task] = number
        return task

    def abandon(self, task: Future[Any]) -> None:
        """Cut short a task that is too far along to cancel. Its result is then of no use."""
        number = self._numbers[task]
        self._abandoned[number % ABANDONED_SLOTS] = number

    def _submit(self, work: Callable[[], Result]) -> Future[Result]:
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(work)
        # A worker that starts here inherits the mask, so Ctrl-C cannot catch it while it imports.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(work)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def close(self) -> None:
        """Abandon the tasks in hand."""
        self._closing.set()
        self.shutdown(cancel_futures=True)


def _start_worker(closing: "Event", abandoned: "Array[c_longlong]") -> None:
    global _closing, _abandoned
    _closing, _abandoned = closing, abandoned
    spare_the_collector()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
