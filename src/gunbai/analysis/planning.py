"""Finding a side's best plan within a budget, and measuring it."""

from collections.abc import Callable
from dataclasses import replace
from time import perf_counter

from gunbai.analysis.adventure_order_book import AdventureOrderBook
from gunbai.analysis.chance import Chance
from gunbai.analysis.crew import Helpers, crew_of
from gunbai.analysis.order_book import OrderBook
from gunbai.analysis.plan import Plan, StandingOrder
from gunbai.analysis.plan_search import LEAST_WORTH, Gain, Search, without
from gunbai.analysis.rehearsals import TRUE, WRITTEN, Rehearsals, Steps, Take
from gunbai.analysis.simulation import Stopped
from gunbai.core.adventure import Adventure
from gunbai.core.batch import COMPILED
from gunbai.core.combatant import Side
from gunbai.core.dice import fresh_seed
from gunbai.core.game import Encounter
from gunbai.core.itinerary import Itinerary
from gunbai.core.rehearsal import PARTY_DEATH, PARTY_WON

SECONDS = 5.0
MOST_TIMES_AS_LONG = 3  # for an adventure, which has that long for each of its fights
INTERPRETED_SECONDS = 30.0
WORK_A_SECOND = 800_000  # what stands in for the clock under a seed
SEARCHED, PRUNED = 0.78, 0.88  # the shares of the budget by which each is done
PROBE_GROWTH = 4
LARGEST_PROBE = 64  # fights, which show what one costs
WARMING = 1.1  # times the pace of the probe before, from which it has not settled
MOST_FIGHTS = 10_000  # for one figure


def plan(
    encounter: Encounter,
    side: Side | str = Side.PARTY,
    *,
    seconds: float | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Helpers = None,
    progress: Callable[[int, int], None] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Plan:
    """Search for the standing orders under which `side`, "party" or "enemies", wins most often.

    Over an adventure it also searches for how the party should spend its magic. It searches without the
    numbers that the side cannot know, and measures what it finds in the true fight.

    It takes about `seconds`. With a `seed`, each second stands for a fixed amount of work, so the result
    never depends on time, `jobs` or `executor`, which are as for `simulate`.

    `progress(percent, 100)` and `stop()` are called about every 50 ms. If `stop` returns true, `Stopped` is
    raised.
    """
    if seconds is not None and not 0 < seconds < float("inf"):
        raise ValueError(f"seconds must be above 0, not {seconds}")
    if not encounter.data:
        raise ValueError("a plan is made for an encounter as it was loaded, not for a fight in progress")
    began, timed = perf_counter(), seed is None
    usual = SECONDS * min(len(encounter.fights), MOST_TIMES_AS_LONG)
    seconds = seconds or (INTERPRETED_SECONDS if timed and not COMPILED else usual)
    seed = fresh_seed() if seed is None else seed
    book = (
        AdventureOrderBook(encounter, Side(side))
        if isinstance(encounter, Adventure)
        else OrderBook(encounter, Side(side))
    )
    rules = [book.amendments(number) for number in range(len(book.candidates))]
    with crew_of(jobs, executor) as crew:
        rehearsals = Rehearsals(_versions(book), rules, book.side, seed, crew)
        budget = Budget(rehearsals, seconds, began if timed else None)

        def pause() -> None:
            if progress is not None:
                progress(min(100, int(100 * budget.spent())), 100)
            if stop is not None and stop():
                raise Stopped

        rehearsals.pause = pause
        budget.probe()
        search = Search(book.candidates, rehearsals, lambda: budget.fights_until(SEARCHED))
        found = _pruned(search.run(), rehearsals, budget)
        steps, orders, before, after = _measured(book, found, rehearsals, budget)
    return Plan(
        encounter,
        book.with_steps(steps) if orders else encounter,
        book.side,
        orders,
        book.tactics_by_index(steps) if orders else {},
        before=_chance(before, PARTY_WON),
        after=_chance(after, PARTY_WON),
        death_before=_chance(before, PARTY_DEATH),
        death_after=_chance(after, PARTY_DEATH),
        has_wits=book.has_wits,
        is_disproved=bool(found) and not steps,
        tried=len(search.tried),
        untried=len(search.waiting),
        fights=rehearsals.fights,
        seed=seed,
        seconds=perf_counter() - began,
    )


def _versions(book: OrderBook | AdventureOrderBook) -> list[Itinerary]:
    believed = book.start.with_fights([_as_believed(one, book.side) for one in book.start.fights])
    true = book.start.itinerary()
    return [believed.itinerary(), true, book.encounter.itinerary() if book.is_restyled else true]


def _as_believed(encounter: Encounter, side: Side) -> Encounter:
    fight = encounter.opening
    viewer = next(one for one in fight.principals() if one.side is side)
    strangers = sum(foe.bit for foe in fight.opponents(viewer) if not fight.knows(viewer, foe))
    return replace(encounter, opening=encounter.game.with_secrets_guessed(fight, strangers))


class Budget:
    """In seconds from when it `began`, or else in work."""

    def __init__(self, rehearsals: Rehearsals, seconds: float, began: float | None) -> None:
        self._rehearsals = rehearsals
        self._seconds = seconds
        self._began = began
        self._unplayed = (0.0, 0)  # the share spent, and the fights played, before the pace was steady

    def spent(self) -> float:
        if self._began is None:
            return self._rehearsals.work_done / WORK_A_SECOND / self._seconds
        return (perf_counter() - self._began) / self._seconds

    def probe(self) -> None:
        """By the clock, each process's first fights take many times as long, since its tactics know nothing.

        So a probe that seems too dear to grow is played again, until its pace has settled.
        """
        fights, last_pace = 1, 0.0
        while fights <= LARGEST_PROBE:
            self._unplayed = (self.spent(), self._rehearsals.fights)
            self._rehearsals.as_believed([()], fights)
            if self.spent() > SEARCHED:
                break
            is_warming = self._began is not None and self._pace() > WARMING * last_pace
            if fights == 1 or PROBE_GROWTH * fights <= self.fights_until(1) / 20:
                fights, last_pace = PROBE_GROWTH * fights, 0.0
            elif is_warming and fights <= self.fights_until(SEARCHED):
                last_pace = self._pace()
            else:
                break

    def _pace(self) -> float:
        """The fights that the whole of it would pay for."""
        spent_then, fights_then = self._unplayed
        return (self._rehearsals.fights - fights_then) / max(1e-9, self.spent() - spent_then)

    def fights_until(self, share: float) -> int:
        """How many more can be played, at the pace so far, before that share of it is spent."""
        return max(0, int((share - self.spent()) * self._pace()))

    def fights_each(self, plans: int, share: float) -> int:
        return max(1, min(MOST_FIGHTS, self.fights_until(share) // plans))


def _pruned(steps: Steps, rehearsals: Rehearsals, budget: Budget) -> Steps:
    """Without those that later ones have made idle. One goes at a time, since two may do the same job."""
    while len(steps) > 1:
        fights = budget.fights_each(len(steps) + 1, PRUNED) * 2 // 3
        if fights < 1 / LEAST_WORTH:
            break
        whole, *others = rehearsals.as_believed([steps, *(without(steps, step) for step in steps)], fights)
        worth, place = min((Gain.between(other, whole).estimate, n) for n, other in enumerate(others))
        if worth >= LEAST_WORTH:
            break
        steps = without(steps, steps[place])
    return steps


def _measured(
    book: OrderBook | AdventureOrderBook, steps: Steps, rehearsals: Rehearsals, budget: Budget
) -> tuple[Steps, list[StandingOrder], list[int], list[int]]:
    """The steps that stand, as orders too, and the results without and with them, in the true fight.

    They stand or fall together, since to pick among them here would be to use what the side cannot know.
    """
    plans = list(dict.fromkeys([(), steps, *(without(steps, step) for step in steps)]))
    takes = [Take(TRUE, plan) for plan in plans] + [Take(WRITTEN, ())] * book.is_restyled
    results = rehearsals.play(takes, budget.fights_each(len(takes), 1))
    played = dict(zip(plans, results, strict=False))
    before = results[-1] if book.is_restyled else played[()]
    if Gain.between(played[()], played[steps]).estimate < LEAST_WORTH:
        steps = ()
    if Gain.between(before, played[steps]).estimate <= 0:
        return (), [], before, before
    worths = [Gain.between(played[without(steps, step)], played[steps]).estimate for step in steps]
    orders = [StandingOrder(*book.wording(step), worth) for step, worth in zip(steps, worths, strict=True)]
    if book.is_restyled:
        orders.append(StandingOrder(*book.restyling(), Gain.between(before, played[()]).estimate))
    return steps, orders, before, played[steps]


def _chance(results: list[int], flag: int) -> Chance:
    return Chance(sum(result & flag != 0 for result in results), len(results))
