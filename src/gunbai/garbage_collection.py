"""For the processes that gunbai owns: its program and its workers."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 100_000


def spare_the_collector() -> None:
    """Looking for garbage among the imports, and again at exit, would be a quarter of a short command."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
