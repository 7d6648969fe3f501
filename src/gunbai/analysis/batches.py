"""The batches in which a fight, or an adventure, is played many times."""

from collections.abc import Callable
from functools import lru_cache

from gunbai.core.adventure_batch import AdventureBatch, adventure_tally, runs_in_block
from gunbai.core.batch import Batch, Tally, block_size
from gunbai.core.dice import ScriptedDice
from gunbai.core.fight import Fight
from gunbai.core.itinerary import Itinerary, Journey
from gunbai.core.openings import Openings

BATCHES_KEPT = 6  # by one process: their tactics may each have worked out 25 MB


class Batches:
    """For one thread, since its batches share their fights, and with them all that the tactics work out."""

    def __init__(self, start: Fight | Itinerary) -> None:
        self.block = int(block_size(start) if isinstance(start, Fight) else runs_in_block(start))
        self._stage = (
            (Openings(start), start.copy(ScriptedDice())) if isinstance(start, Fight) else Journey(start)
        )

    def new_tally(self) -> Tally:
        if isinstance(self._stage, Journey):
            return adventure_tally(self._stage.itinerary)
        return Tally(self._stage[1].headcount())

    def of(self, seed: int, first: int, end: int, tally: Tally) -> Batch | AdventureBatch:
        """The numbers from `first`, which starts a block, up to `end`."""
        if isinstance(self._stage, Journey):
            return AdventureBatch(self._stage, seed, first, end, tally)
        openings, fight = self._stage
        return Batch(openings, fight, seed, first, end, tally)


BatchesOf = Callable[[Fight | Itinerary], Batches]


def latest_batches() -> BatchesOf:
    return lru_cache(BATCHES_KEPT)(Batches)
