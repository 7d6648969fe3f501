"""Long sums that must not hold up a page."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


async def in_background(work: Callable[[Callable[[], bool]], Result]) -> Result:
    """Run `work(stop)` in a thread. `stop()` turns true if the awaiting task is cancelled."""
    abandoned = threading.Event()
    try:
        return await asyncio.to_thread(work, abandoned.is_set)
    finally:
        abandoned.set()
