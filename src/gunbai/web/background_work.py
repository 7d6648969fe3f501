"""Long sums that must not hold up a page."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from nicegui import background_tasks, ui

Result = TypeVar("Result")

AFTER_THE_STEP = 0.1  # seconds that slow sums wait, so that the step itself has been shown


async def in_background(work: Callable[[Callable[[], bool]], Result]) -> Result:
    """Run `work(stop)` in a thread. `stop()` turns true if the awaiting task is cancelled."""
    abandoned = threading.Event()
    try:
        return await asyncio.to_thread(work, abandoned.is_set)
    finally:
        abandoned.set()


class Errand:
    """Slow work for a page, of which only the latest is wanted."""

    def __init__(self) -> None:
        self._client = ui.context.client
        self._cancel: Callable[[], object] = lambda: None
        self._client.on_delete(self.cancel)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.cancel()
        self._cancel = background_tasks.create(work, context=self._client).cancel

    def cancel(self) -> None:
        self._cancel()
