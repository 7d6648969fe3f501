"""The batches in which a fight, or an adventure, is played many times."""

from gunbai.core.adventure_batch import AdventureBatch, adventure_tally, runs_in_block
from gunbai.core.batch import Batch, Tally, block_size
from gunbai.core.fight import Fight
from gunbai.core.itinerary import Itinerary, Journey


class Batches:
    """For one thread, since an adventure's batches share their fights, and with them the tactics' caches."""

    def __init__(self, start: Fight | Itinerary) -> None:
        self._start = start if isinstance(start, Fight) else Journey(start)
        self.block = int(block_size(start) if isinstance(start, Fight) else runs_in_block(start))

    def new_tally(self) -> Tally:
        start = self._start
        return Tally(start.headcount()) if isinstance(start, Fight) else adventure_tally(start.itinerary)

    def of(self, seed: int, first: int, end: int, tally: Tally) -> Batch | AdventureBatch:
        """The numbers from `first`, which starts a block, up to `end`."""
        if isinstance(self._start, Fight):
            return Batch(self._start, seed, first, end, tally)
        return AdventureBatch(self._start, seed, first, end, tally)
