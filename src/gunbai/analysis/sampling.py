"""A growing sample of an encounter's fights, and the work of playing more of them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from threading import get_ident
from time import perf_counter

from gunbai.analysis.adventure_forecast import AdventureForecast
from gunbai.analysis.batches import BATCHES_KEPT, Batches, BatchesOf
from gunbai.analysis.crew import Work
from gunbai.analysis.forecast import Ending, Forecast
from gunbai.analysis.slices import slices
from gunbai.analysis.workers import while_wanted
from gunbai.core import codec
from gunbai.core.adventure import Adventure
from gunbai.core.game import Encounter

TASKS_A_PLAYER = 3  # into which the rest is cut at least, so that all finish together

Span = tuple["Sample", int, int]  # with the number of its first fight, and of the one after its last
Played = tuple[str, float]  # a saved tally, and the seconds that its fights took


class Sample:
    """Samples that are played by turns share one `batches_of`, and so its limit."""

    def __init__(self, encounter: Encounter, seed: int, batches_of: BatchesOf) -> None:
        self.encounter, self.seed = encounter, seed
        self._start = encounter.playable()
        self.batches = partial(batches_of, self._start)
        self.block = self.batches().block
        self.tally = self.batches().new_tally()
        self.seconds = 0.0  # of one core's work so far
        self.dealt = 0  # the fights that somebody has been given
        self._next_block = 0

    @property
    def fights(self) -> int:
        return self.tally.fights

    @cached_property
    def saved(self) -> str:
        return codec.dumps(self._start)

    def seconds_for(self, fights: int) -> float:
        return fights * self.seconds / max(1, self.fights)

    def deal(self, fights: int) -> Span:
        """A span starts a block, so the rest of one that was left unfinished is never played."""
        first = self._next_block * self.block
        self._next_block += self.blocks_for(fights)
        self.dealt += fights
        return self, first, first + fights

    def blocks_for(self, fights: int) -> int:
        return -(-fights // self.block)

    def forecast(self, seconds: float, ending: Ending) -> Forecast:
        if isinstance(self.encounter, Adventure):
            return AdventureForecast(self.encounter, self.seed, self.tally, seconds, ending)
        return Forecast(self.encounter, self.seed, self.tally, seconds, ending)


class Sampling(Work[Span, Played]):
    """Bringing each sample, in turn, up to its size. `in_sight` is a size that each is likely to reach."""

    def __init__(self, sizes: Mapping[Sample, int], in_sight: int = 0) -> None:
        self._sizes = sizes
        self._in_sight = in_sight
        self._waiting = deque(sample for sample in sizes if self._left(sample) > 0)

    def _left(self, sample: Sample) -> int:
        return self._sizes[sample] - sample.dealt

    def tasks_left(self) -> int:
        return sum(sample.blocks_for(self._left(sample)) for sample in self._waiting)

    def seconds_in_sight(self) -> float:
        return sum(one.seconds_for(max(self._left(one), self._in_sight - one.dealt)) for one in self._waiting)

    def next_task(self, seconds: float, players: int) -> Span:
        sample, block = self._waiting[0], self._waiting[0].block
        in_time = int(seconds / sample.seconds_for(block)) if sample.fights and sample.seconds else 1
        blocks = max(1, min(in_time, self.tasks_left() // (TASKS_A_PLAYER * players)))
        span = sample.deal(min(blocks * block, self._left(sample)))
        if not self._left(sample):
            self._waiting.popleft()
        return span

    def play_here(self, task: Span) -> Iterator[None]:
        sample, first, end = task
        began = perf_counter()
        yield from slices(sample.batches().of(sample.seed, first, end, sample.tally))
        sample.seconds += perf_counter() - began

    def for_worker(self, task: Span | None) -> Callable[[], Played]:
        sample, first, end = task or (next(iter(self._sizes)), 0, 0)
        return partial(play_saved, sample.saved, sample.seed, first, end)

    def take_in(self, task: Span, result: Played) -> None:
        (sample, _first, _end), (tally, seconds) = task, result
        sample.tally.add(codec.loads(tally))
        sample.seconds += seconds


def play_saved(start: str, seed: int, first: int, end: int) -> Played:
    batches = _loaded(start, get_ident())
    began = perf_counter()
    tally = batches.new_tally()
    while_wanted(slices(batches.of(seed, first, end, tally)))
    return codec.dumps(tally), perf_counter() - began


@lru_cache(BATCHES_KEPT)
def _loaded(start: str, _thread: int) -> Batches:
    return Batches(codec.loads(start))
