"""Worker processes, and the task that they or any other executor run. Only JSON travels."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from ctypes import Array, c_bool, c_longlong
from functools import lru_cache, partial
from time import perf_counter
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from gunbai.analysis.batches import Batches
from gunbai.analysis.pacing import slices
from gunbai.core import codec
from gunbai.garbage_collection import spare_the_collector

Result = TypeVar("Result")

ABANDONED_SLOTS = 1024  # far more than the tasks that can be in hand at once

# In a worker:
_closing: c_bool | None = None  # set once none of its results are wanted
_abandoned: "Array[c_longlong] | None" = None  # the numbers of tasks that are not, each in its slot
_task = 0  # the number of the one in hand


def play_saved(start: str, seed: int, first: int, end: int) -> tuple[str, float]:
    """The saved tally of some of a saved fight's numbered fights, and the seconds that they took."""
    batches = _loaded(start, threading.get_ident())
    began = perf_counter()
    tally = batches.new_tally()
    if not is_unwanted():
        for _pause in slices(batches.of(seed, first, end, tally)):
            if is_unwanted():
                break
    return codec.dumps(tally), perf_counter() - began


def is_unwanted() -> bool:
    if _closing is None or _abandoned is None:
        return False
    return _closing.value or _abandoned[_task % ABANDONED_SLOTS] == _task


def _run_numbered(number: int, work: Callable[[], Result]) -> Result:
    global _task
    _task = number
    return work()


@lru_cache(maxsize=8)
def _loaded(start: str, _thread: int) -> Batches:
    return Batches(codec.loads(start))


class Workers(Executor):
    """Spawned as on Windows. They leave Ctrl-C to their parent, and never outlive it.

    If one is killed, the tasks in hand fail with `BrokenExecutor`, and the next task starts new workers.
    """

    def __init__(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        # Neither has a lock, which a killed worker might hold for ever.
        self._closing = context.RawValue(c_bool)
        self._abandoned = context.RawArray(c_longlong, ABANDONED_SLOTS)
        self._counter = itertools.count(1)
        self._numbers: WeakKeyDictionary[Future[Any], int] = WeakKeyDictionary()
        self._new_pool = partial(
            ProcessPoolExecutor, count, context, _start_worker, (self._closing, self._abandoned)
        )
        self._pool = self._new_pool()
        self._pool_lock = threading.Lock()

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        number = next(self._counter)
        work = partial(_run_numbered, number, partial(fn, *args, **kwargs))
        with self._pool_lock, _ctrl_c_held_back():
            try:
                task = self._pool.submit(work)
            except BrokenExecutor:
                self._pool = self._new_pool()
                task = self._pool.submit(work)
        self._numbers[task] = number
        return task

    def abandon(self, task: Future[Any]) -> None:
        """Skip a task or cut it short. Its result is then of no use.

        Do not cancel one: Python 3.11's pool then never reports a killed worker to the tasks behind it.
        """
        number = self._numbers[task]
        self._abandoned[number % ABANDONED_SLOTS] = number

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)

    def close(self) -> None:
        """Abandon the tasks in hand."""
        self._closing.value = True
        self.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts in the block inherits the mask, so Ctrl-C cannot catch it while it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker(closing: c_bool, abandoned: "Array[c_longlong]") -> None:
    global _closing, _abandoned
    _closing, _abandoned = closing, abandoned
    spare_the_collector()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
