"""For the processes that gunbai owns: its program and its workers."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 300_000  # more than a forecast makes, imports and all
WHILE_SERVING = 100_000  # since a step may have to wait for one


def spare_the_collector() -> None:
    """Looking for garbage among the imports, and again at exit, would be a quarter of a short command."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def leave_to_the_collector(thing: object) -> None:
    """A command ends before one runs, and freeing what its tactics have worked out would only delay that."""
    cycle = [thing]
    cycle.append(cycle)


def keep_collections_short() -> None:
    """For a server that has started. A full collection would walk all that it has imported."""
    gc.freeze()
    gc.set_threshold(WHILE_SERVING)
