"""Worker processes, whose tasks can be cut short. No engine object travels to one, only its JSON."""

import atexit
import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from ctypes import Array, c_bool, c_longlong
from functools import partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from gunbai.garbage_collection import spare_the_collector

Result = TypeVar("Result")

MOST_JOBS = 61  # Windows can wait for no more
ABANDONED_SLOTS = 1024  # far more than the tasks that can be in hand at once

# In a worker:
_closing: c_bool | None = None  # set once none of its results are wanted
_abandoned: "Array[c_longlong] | None" = None  # the numbers of tasks that are not, each in its slot
_task = 0  # the number of the one in hand


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def while_wanted(pauses: Iterator[None]) -> None:
    """Go on to the end, unless this is a worker whose task has been abandoned."""
    while not _is_unwanted() and next(pauses, True) is None:
        pass


def _is_unwanted() -> bool:
    if _closing is None or _abandoned is None:
        return False
    return _closing.value or _abandoned[_task % ABANDONED_SLOTS] == _task


def _run_numbered(number: int, work: Callable[[], Result]) -> Result:
    global _task
    _task = number
    return work()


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
    atexit.register(os._exit, 0)  # its parent is waiting, and it has nothing to put away
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
