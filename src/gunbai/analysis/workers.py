"""Worker processes, and the task that they or any other executor run. Only JSON travels."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar

from gunbai.analysis.pacing import slices
from gunbai.core import codec
from gunbai.core.batch import Batch, Tally
from gunbai.core.fight import Fight
from gunbai.lifetime import spare_the_collector

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

Result = TypeVar("Result")

_closing: "Event | None" = None  # in a worker: set once its results are no longer wanted


def play_saved(start: str, seed: int, first: int, end: int) -> tuple[str, float]:
    """The saved tally of some of a saved fight's numbered fights, and the seconds that they took."""
    fight = _loaded(start)
    began = perf_counter()
    tally = Tally(fight.headcount())
    for _pause in slices(Batch(fight, seed, first, end, tally)):
        if _closing is not None and _closing.is_set():
            break
    return codec.dumps(tally), perf_counter() - began


@lru_cache(maxsize=2)
def _loaded(start: str) -> Fight:
    fight: Fight = codec.loads(start)
    return fight


class Workers(ProcessPoolExecutor):
    """Spawned as on Windows. They leave Ctrl-C to their parent, and never outlive it."""

    def __init__(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._closing = context.Event()
        super().__init__(count, context, initializer=_start_worker, initargs=(self._closing,))

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(fn, *args, **kwargs)
        # A worker that starts here inherits the mask, so Ctrl-C cannot catch it while it imports.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def close(self) -> None:
        """Abandon the tasks in hand."""
        self._closing.set()
        self.shutdown(cancel_futures=True)


def _start_worker(closing: "Event") -> None:
    global _closing
    _closing = closing
    spare_the_collector()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
