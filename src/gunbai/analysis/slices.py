"""Playing fights in slices of time, between which they can be stopped."""

from collections.abc import Iterator
from time import perf_counter

from gunbai.core.adventure_batch import AdventureBatch
from gunbai.core.batch import Batch
from gunbai.core.rehearsal import PlanRehearsal

SLICE_SECONDS = 0.05
FIRST_SLICE_ROUNDS = 1


def slices(batch: Batch | AdventureBatch | PlanRehearsal) -> Iterator[None]:
    """Play the batch to its end, pausing about every 50 ms."""
    rounds = FIRST_SLICE_ROUNDS
    while True:
        began = perf_counter()
        if batch.play(rounds):
            return
        seconds = perf_counter() - began
        rounds = rounds * 4 if seconds * 4 < SLICE_SECONDS else max(1, int(rounds * SLICE_SECONDS / seconds))
        yield
