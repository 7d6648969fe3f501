"""Playing a side's plans against each other, on common dice."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from math import inf
from threading import get_ident
from time import perf_counter
from typing import Any, NamedTuple

from gunbai.analysis.crew import Crew, Work
from gunbai.analysis.simulation import work_of
from gunbai.analysis.slices import slices
from gunbai.analysis.workers import while_wanted
from gunbai.core import codec
from gunbai.core.combatant import Side
from gunbai.core.itinerary import Itinerary, Journey
from gunbai.core.orders import Amendment
from gunbai.core.rehearsal import PlanRehearsal
from gunbai.core.tactics import When

TASKS_A_PLAYER = 6  # at least, so that all finish nearly together
TASK_SECONDS = 0.06
# The versions of the encounter: as the side believes it to be, as it is, and with the tactics that it had.
BELIEVED, TRUE, WRITTEN = range(3)


class Step(NamedTuple):
    """One order of a plan on trial, by its place in the list of all, and when it applies."""

    order: int
    when: When


Steps = tuple[Step, ...]  # an earlier one takes precedence


class Take(NamedTuple):
    """A plan, in one version of the encounter."""

    version: int
    steps: Steps


class Played(NamedTuple):
    results: list[int]
    actions: int
    seconds: float


Task = tuple[tuple[Take, ...], int, int]  # with the number of its first fight, and of the one after its last


class Stage:
    """All that one process needs to play any plan."""

    def __init__(
        self, versions: Sequence[Itinerary], orders: list[list[Amendment]], side: Side, seed: int
    ) -> None:
        rehearsals = {version: PlanRehearsal(version, side, seed) for version in dict.fromkeys(versions)}
        self._rehearsals = [rehearsals[version] for version in versions]
        self._orders = orders

    def play(self, task: Task, played: list[Played]) -> Iterator[None]:
        """Add each take to `played`, pausing about every 50 ms."""
        takes, first, end = task
        for version, steps in takes:
            began, rehearsal = perf_counter(), self._rehearsals[version]
            self._brief(rehearsal.journey, steps)
            rehearsal.begin(first, end)
            yield from slices(rehearsal)
            played.append(Played(rehearsal.results, rehearsal.actions, perf_counter() - began))

    def _brief(self, journey: Journey, steps: Steps) -> None:
        changes = [(change, when) for order, when in steps for change in self._orders[order]]
        for place, (leg, fight) in enumerate(zip(journey.itinerary.legs, journey.fights, strict=True)):
            if fight is None:
                continue
            rules: list[tuple[Any, ...]] = [()] * fight.headcount()
            kept_back, thrift = list(leg.kept_back or [0] * len(journey.itinerary.seats)), int(leg.thrift)
            for change, when in reversed([one for one in changes if one[0].place == place]):
                if change.thrift is not None:
                    thrift = change.thrift
                elif change.kept_back:
                    kept_back[change.who] |= change.kept_back
                else:
                    rules[change.who] = (
                        *(replace(rule, when=(when,)) for rule in change.rules),
                        *rules[change.who],
                    )
            fight.try_orders(rules if any(rules) else [])
            journey.pace(place, thrift, tuple(kept_back))


@lru_cache(maxsize=2)
def _stage(saved: str, side: Side, seed: int, _thread: int) -> Stage:
    versions, orders = codec.loads(saved)
    return Stage(versions, orders, side, seed)


def play_saved(saved: str, side: Side, seed: int, task: Task) -> list[Played]:
    played: list[Played] = []
    while_wanted(_stage(saved, side, seed, get_ident()).play(task, played))
    return played


class Rehearsals(Work[Task, list[Played]]):
    """`pause` is called about every 50 ms, and may raise."""

    def __init__(
        self, versions: list[Itinerary], orders: list[list[Amendment]], side: Side, seed: int, crew: Crew
    ) -> None:
        self.pause: Callable[[], None] = lambda: None
        self.fights = 0
        self._actions = 0
        self._seconds = 0.0  # of one core's work so far
        self._setting = (versions, orders)
        self._side, self._seed, self._crew = side, seed, crew
        self._headcount = versions[TRUE].headcount()
        self._stage = Stage(versions, orders, side, seed)
        self._numbers = range(0)  # of the fights in hand, whose dice no earlier ones had
        self._waiting: deque[Task] = deque()
        self._results: dict[Take, list[int]] = {}

    def play(self, takes: Sequence[Take], fights: int) -> list[list[int]]:
        """Each one's results in so many fights, on dice that are the same for all and new."""
        self._numbers = range(self._numbers.stop, self._numbers.stop + fights)
        self._results = {take: [0] * fights for take in takes}
        self._waiting = deque(self._tasks(tuple(self._results)))
        with closing(self._crew.play(self)) as pauses:
            for _pause in pauses:
                self.pause()
        return [self._results[take] for take in takes]

    def as_believed(self, plans: Sequence[Steps], fights: int) -> list[list[int]]:
        return self.play([Take(BELIEVED, steps) for steps in plans], fights)

    @property
    def work_done(self) -> int:
        return work_of(self._actions, self._headcount)

    def _tasks(self, takes: tuple[Take, ...]) -> Iterator[Task]:
        """Those with the same dice come together, since seeding dice is dear."""
        fights = len(self._numbers)
        in_time = int(TASK_SECONDS * self.fights / self._seconds) if self._seconds else 1
        size = max(1, min(in_time, fights * len(takes) // (TASKS_A_PLAYER * self._crew.size)))
        together = max(1, size // fights)
        for first in self._numbers[::size]:
            for place in range(0, len(takes), together):
                yield takes[place : place + together], first, min(self._numbers.stop, first + size)

    def tasks_left(self) -> int:
        return len(self._waiting)

    def seconds_in_sight(self) -> float:
        return inf

    def next_task(self, seconds: float, players: int) -> Task:
        return self._waiting.popleft()

    def play_here(self, task: Task) -> Iterator[None]:
        played: list[Played] = []
        yield from self._stage.play(task, played)
        self.take_in(task, played)

    def for_worker(self, task: Task | None) -> Callable[[], list[Played]]:
        return partial(play_saved, self._saved, self._side, self._seed, task or ((), 0, 0))

    def take_in(self, task: Task, result: list[Played]) -> None:
        takes, first, end = task
        for take, played in zip(takes, result, strict=True):
            self._results[take][first - self._numbers.start : end - self._numbers.start] = played.results
            self.fights += end - first
            self._actions += played.actions
            self._seconds += played.seconds

    @cached_property
    def _saved(self) -> str:
        """All in one, so that a rule and a sheet still share the spell that they name."""
        return codec.dumps(self._setting)
