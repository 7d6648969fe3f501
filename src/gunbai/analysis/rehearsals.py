"""Sharing a search's fights between this process and workers. Who plays a fight never changes it."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, lru_cache
from threading import get_ident
from time import perf_counter
from typing import Any, NamedTuple

from gunbai.analysis.pacing import SLICE_SECONDS, slices
from gunbai.analysis.runner import BREATH_SECONDS, cores
from gunbai.analysis.simulation import work_of
from gunbai.analysis.workers import Workers, is_unwanted
from gunbai.core import codec
from gunbai.core.combatant import Side
from gunbai.core.itinerary import Itinerary, Journey
from gunbai.core.orders import Amendment
from gunbai.core.rehearsal import Rehearsal
from gunbai.core.tactics import When

TASKS_A_JOB = 6  # at least, so that all finish nearly together
TASK_SECONDS = 0.06


class Step(NamedTuple):
    """One order of a plan on trial, by its place in the list of all, and when it applies."""

    order: int
    when: When


Steps = tuple[Step, ...]  # an earlier one takes precedence
Piece = tuple[Steps | None, int, int]  # a plan, or None for the fight as written, and a span of fights
Played = tuple[list[list[int]], int, float]  # each piece's results, and the actions and seconds of all


class Stage:
    """All that one process needs to play any plan."""

    def __init__(
        self, written: Itinerary, start: Itinerary, orders: list[list[Amendment]], side: Side, seed: int
    ) -> None:
        self._as_written = Rehearsal(written, side, seed)
        self._planned = self._as_written if start is written else Rehearsal(start, side, seed)
        self._orders = orders

    def play(self, pieces: Sequence[Piece], pause: Callable[[], bool]) -> Played:
        """It is cut short if `pause` returns true."""
        began, results, actions = perf_counter(), [], 0
        for steps, first, end in pieces:
            rehearsal = self._as_written if steps is None else self._planned
            self._brief(rehearsal.journey, steps or ())
            rehearsal.begin(first, end)
            if any(pause() for _slice in slices(rehearsal)):
                break
            results.append(rehearsal.results)
            actions += rehearsal.actions
        return results, actions, perf_counter() - began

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
    written, start, orders = codec.loads(saved)
    return Stage(written, start, orders, side, seed)


def play_saved(saved: str, side: Side, seed: int, pieces: Sequence[Piece]) -> Played:
    return _stage(saved, side, seed, get_ident()).play(pieces, is_unwanted)


class Rehearsals(ExitStack):
    """This process is one of the `jobs`, unless it is given an executor.

    `pause` is called about every 50 ms, and may raise.
    """

    def __init__(
        self,
        itineraries: tuple[Itinerary, Itinerary],
        orders: list[list[Amendment]],
        side: Side,
        seed: int,
        jobs: int | None,
        executor: Executor | None,
    ) -> None:
        super().__init__()
        self.pause: Callable[[], None] = lambda: None
        self.fights = 0
        self.work = 0
        self._seconds = 0.0  # of one core's work so far
        self._setting = (*itineraries, orders)
        self._side, self._seed = side, seed
        self._headcount = itineraries[0].headcount()
        self._stage = Stage(*self._setting, side, seed)
        self._jobs = jobs or cores()
        self._executor = executor
        self._plays_here = executor is None
        self._warm_ups: list[Future[Played]] = []
        self._next = 0  # the first fight whose dice nobody has seen
        if executor is None and self._jobs > 1:
            self._executor = Workers(self._jobs - 1)
            self.callback(self._executor.close)
            self._warm_ups = [self._submit([]) for _worker in range(self._jobs - 1)]

    def play(self, plans: Sequence[Steps | None], fights: int) -> list[list[int]]:
        """Each plan's results in so many fights, on dice that are the same for all and new."""
        first, self._next = self._next, self._next + fights
        results = {plan: [0] * fights for plan in plans}
        for pieces, (played, actions, seconds) in self._played(deque(self._tasks(list(results), first))):
            for (plan, start, end), some in zip(pieces, played, strict=True):
                results[plan][start - first : end - first] = some
                self.fights += end - start
            self.work += actions
            self._seconds += seconds
        return [results[plan] for plan in plans]

    @property
    def work_done(self) -> int:
        return work_of(self.work, self._headcount)

    def _tasks(self, plans: list[Steps | None], first: int) -> Iterator[list[Piece]]:
        """Those with the same dice come together, since seeding dice is dear."""
        fights = self._next - first
        in_time = int(TASK_SECONDS * self.fights / self._seconds) if self._seconds else 1
        size = max(1, min(in_time, fights * len(plans) // (TASKS_A_JOB * self._jobs)))
        together = max(1, size // fights)
        for start in range(first, self._next, size):
            for place in range(0, len(plans), together):
                yield [
                    (plan, start, min(self._next, start + size)) for plan in plans[place : place + together]
                ]

    def _played(self, waiting: deque[list[Piece]]) -> Iterator[tuple[list[Piece], Played]]:
        tasks: dict[Future[Played], list[Piece]] = {}
        try:
            while waiting or tasks:
                while waiting and len(tasks) < self._room(len(waiting)):
                    tasks[self._submit(waiting[0])] = waiting[0]
                    waiting.popleft()
                has_own_work = self._plays_here and bool(waiting)
                done = wait(tasks, BREATH_SECONDS if has_own_work else SLICE_SECONDS, FIRST_COMPLETED).done
                for task in done:
                    pieces = tasks.pop(task)
                    was_killed = isinstance(task.exception(), BrokenExecutor)
                    yield pieces, self._play_here(pieces) if was_killed else task.result()
                if has_own_work and not done:
                    yield waiting[0], self._play_here(waiting[0])
                    waiting.popleft()
                self.pause()
        finally:
            for task in tasks:
                if isinstance(self._executor, Workers):
                    self._executor.abandon(task)
                else:
                    task.cancel()

    def _room(self, waiting: int) -> int:
        """No fights wait for a worker that is still starting, nor queue up while this process is idle."""
        if not self._plays_here:
            return 2 * self._jobs
        ready = sum(task.done() for task in self._warm_ups)
        return ready * (2 if waiting > self._jobs else 1)

    def _play_here(self, pieces: list[Piece]) -> Played:
        def pause() -> bool:
            self.pause()
            return False

        return self._stage.play(pieces, pause)

    def _submit(self, pieces: list[Piece]) -> Future[Played]:
        assert self._executor is not None
        return self._executor.submit(play_saved, self._saved, self._side, self._seed, pieces)

    @cached_property
    def _saved(self) -> str:
        """All in one, so that a rule and a sheet still share the spell that they name."""
        return codec.dumps(self._setting)
