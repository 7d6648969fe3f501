"""The search for a plan: orders race for a place in it, and each winner must prove itself on new dice.

All its fights are as the side believes them to be.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, log

from gunbai.analysis.chance import paired_error
from gunbai.analysis.order_book import OCCASIONS, Candidate
from gunbai.analysis.rehearsals import Rehearsals, Step, Steps
from gunbai.core.rehearsal import FULL_MARGIN, MARGIN_SHIFT, WON

MOST_STEPS = 6
SHARES = (0.45, 0.4, 0.5, 1.0)  # of the fights that are left, for each pass
RACING = 0.75  # of a pass; the rest is for proving its winners
FIRST_HEAT = 0.6  # of a race, at most
CULL = 3  # one in so many goes on to the next heat
FINALISTS = 4
FEWEST_FIGHTS = 5  # for an order in a heat
MOST_FIGHTS = 3000
MOST_IN_FIRST_HEAT = 200
LEAST_WORTH = 0.01
PROOF = 2.0  # standard errors


@dataclass(frozen=True)
class Gain:
    """In the side's chance to win, from fights on the same dice."""

    estimate: float
    error: float

    @classmethod
    def between(cls, old: Sequence[int], new: Sequence[int]) -> "Gain":
        leads = [(one & WON) - (other & WON) for one, other in zip(new, old, strict=True)]
        return cls(sum(leads) / len(leads), paired_error(len(leads) - leads.count(0), len(leads)))

    @property
    def matters(self) -> bool:
        return self.estimate >= max(LEAST_WORTH, PROOF * self.error)


def without(plan: Steps, step: Step) -> Steps:
    return tuple(one for one in plan if one != step)


class Search:
    """`affordable()` is the number of fights that it may still play."""

    def __init__(
        self, candidates: list[Candidate], rehearsals: Rehearsals, affordable: Callable[[], int]
    ) -> None:
        self.candidates = candidates
        self.rehearsals = rehearsals
        self.affordable = affordable
        self.plan: Steps = ()
        self.tried: set[Step] = set()
        self.waiting = _first_field(candidates)  # those for which there has been no room
        self._families: dict[object, list[int]] = defaultdict(list)
        for number in range(len(candidates)):
            self._families[self._family(number)].append(number)

    def run(self) -> Steps:
        field: list[Step] = []
        for share in SHARES:
            fights = int(self.affordable() * share)
            room = int(fights * RACING * FIRST_HEAT / FEWEST_FIGHTS)
            field = field[: max(room // 2, room - len(self.waiting))]
            newcomers, self.waiting = self.waiting[: room - len(field)], self.waiting[room - len(field) :]
            if not (entrants := list(dict.fromkeys(field + newcomers))):
                break
            ranked = self._race(entrants, int(fights * RACING))
            self._prove(ranked, int(fights * (1 - RACING)))
            field = self._next_field(ranked)
        return self.plan

    def _race(self, field: list[Step], fights: int) -> list[Step]:
        """Successive halving, by thirds. Those that change nothing, or only do as another does, drop out."""
        heats = max(1, ceil(log(max(1, len(field) / FINALISTS), CULL)))
        scores = dict.fromkeys(field, 0)
        behind: list[Step] = []
        for heat in range(heats):
            each = max(FEWEST_FIGHTS, min(fights, self.affordable()) // (heats - heat) // (len(field) + 1))
            each = min(each, MOST_FIGHTS, MOST_IN_FIRST_HEAT * CULL**heat)
            fights -= each * (len(field) + 1)
            usual, *results = self.rehearsals.as_believed([self.plan, *map(self._with, field)], each)
            self.tried.update(field)
            distinct = {tuple(usual): field[0]}
            for step, result in sorted(
                zip(field, results, strict=True), key=lambda pair: self._bulk(pair[0])
            ):
                scores[step] += _score(result)
                distinct.setdefault(tuple(result), step)
            field = sorted(list(distinct.values())[1:], key=lambda step: -scores[step])
            going_on = max(FINALISTS, len(results) // CULL)
            field, behind = field[:going_on], field[going_on:] + behind
            if len(field) <= 1:
                break
        return field + behind

    def _bulk(self, step: Step) -> int:
        return len(self.candidates[step.order].units)

    def _prove(self, ranked: list[Step], fights: int) -> None:
        """The best joins the plan if it matters, and then perhaps the best for others of the side."""
        finalists: list[Step] = []
        taken: set[int] = set()
        for step in ranked[: 3 * FINALISTS]:
            if (
                taken.isdisjoint(units := self.candidates[step.order].units)
                and len(finalists) < FINALISTS - 1
            ):
                finalists.append(step)
                taken.update(units)
        for step in finalists:
            each = min(MOST_FIGHTS, min(fights // len(finalists), self.affordable()) // 2)
            longer = self._with(step)
            if each < FEWEST_FIGHTS or len(longer) > MOST_STEPS:
                continue
            if Gain.between(*self.rehearsals.as_believed([self.plan, longer], each)).matters:
                self.plan = longer

    def _next_field(self, ranked: list[Step]) -> list[Step]:
        """The most promising again, with the variants of the very best and of those in the plan."""
        leaders = {self._family(step.order): step for step in reversed([*self.plan, *ranked[:FINALISTS]])}
        variants = [one for step in reversed(leaders.values()) for one in self._variants(step)]
        field = [*ranked[: 2 * FINALISTS], *variants, *ranked[: max(8 * FINALISTS, len(ranked) // CULL)]]
        return [step for step in dict.fromkeys(field) if step not in self.plan]

    def _variants(self, step: Step) -> list[Step]:
        others = [Step(number, step.when) for number in self._families[self._family(step.order)]]
        occasions = OCCASIONS if self.candidates[step.order].order.rules else ()
        return [
            one for one in others + [Step(step.order, when) for when in occasions] if one not in self.tried
        ]

    def _family(self, order: int) -> object:
        return self.candidates[order].units, self.candidates[order].order.family

    def _with(self, step: Step) -> Steps:
        """A step takes precedence, and the place of any other of its family."""
        return (step, *(one for one in self.plan if self._family(one.order) != self._family(step.order)))


def _first_field(candidates: list[Candidate]) -> list[Step]:
    """Each order under its first occasion, before any under its second."""
    places = [
        (place, number, when)
        for number, candidate in enumerate(candidates)
        if not candidate.order.variant
        for place, when in enumerate(candidate.order.occasions)
    ]
    return [Step(number, when) for _place, number, when in sorted(places)]


def _score(results: list[int]) -> int:
    """The margin tells orders apart sooner than wins alone, above all in a lopsided fight."""
    return sum((result & WON) * FULL_MARGIN // 2 + (result >> MARGIN_SHIFT) for result in results)
