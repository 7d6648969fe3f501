# gunbai: compiled
"""Running a rule over every fall of the dice, a stage at a time.

An attack has far too many whole sequences of dice to try. But the rest of it depends on a stage only through
that stage's result, so one sequence can stand for all that share its result, and carry their chance.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, TypeAlias, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.dice import Dice, ScriptedDice
from gunbai.core.events import Event
from gunbai.core.fight import Fight
from gunbai.core.open_roll import OpenRoll, chance_of
from gunbai.core.spread import Spread, add_at

Result = TypeVar("Result")
Reading: TypeAlias = tuple[int, Any]  # points, and whatever else came of a rule

AVERAGE_PAIR: Final = 7
UNEVEN: Final = -1
HIGHEST_PAIR: Final = 12
MOST_ROLLS: Final = 600_000  # in all the runs of one rule, which take a few seconds


class TooManyWays(Exception):
    """Each further roll multiplies the work by eleven, and users' abilities can add many."""


class Paused(Exception):
    """The rule has come to a roll that criticals may prolong without end."""


@final
@mypyc_attr(acyclic=True)
class Way:
    """The chance of a result, and one sequence of rolls that gives it."""

    def __init__(self, chance: float, rolls: tuple[int, ...]) -> None:
        self.chance = chance
        self.rolls: Final = rolls


NO_ROLLS: Final = Way(1.0, ())


@final
@mypyc_attr(acyclic=True)
class EveryRoll(Dice):
    """Dice that show some given rolls, and after those count through every sequence, as an odometer does."""

    def __init__(self, ignored: tuple[str, ...], open_ended: tuple[str, ...]) -> None:
        self.ignored: Final = ignored
        self.open_ended: Final = open_ended
        self.pauses = False  # at the first open-ended roll that is not given
        self.opened: i64 = 0  # the open-ended rolls of this run
        self.rolls: list[int] = []
        self.highest: list[int] = []  # of each roll after the given ones
        self.given: i64 = 0
        self.position: i64 = 0
        self.chance = 1.0

    def begin(self, rolls: tuple[int, ...]) -> None:
        self.rolls = list(rolls)
        self.highest = []
        self.given = len(rolls)
        self.position = 0
        self.chance = 1.0
        self.opened = 0

    def turn(self) -> bool:
        """Go on to the next sequence, if there is one."""
        while self.highest and self.rolls[-1] == self.highest[-1]:
            self.rolls.pop()
            self.highest.pop()
        if not self.highest:
            return False
        self.rolls[-1] += 1
        self.opened = 0
        self.position = 0
        self.chance = 1.0
        return True

    def _roll(self, count: i64, sides: i64, purpose: str) -> i64:
        if self.position == len(self.rolls):
            self.rolls.append(count)
            self.highest.append(count * sides)
        roll: i64 = self.rolls[self.position]
        if self.position >= self.given:
            self.chance *= chance_of(roll, count, sides)
        self.position += 1
        return roll

    def two_dice(self, who: i64, purpose: str) -> i64:
        if purpose in self.open_ended:
            if self.pauses and self.position == len(self.rolls):
                raise Paused
            self.opened += 1
        return AVERAGE_PAIR if purpose in self.ignored else self._roll(2, 6, purpose)

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        return self._roll(1, sides, purpose)

    def last_pair(self) -> tuple[int, ...]:
        return (self.rolls[self.position - 1],) if self.position else (AVERAGE_PAIR,)


@final
class Rehearsal:
    """Runs rules on `fight`, putting it back as it is now before each run. It must be nobody's live fight.

    2D rolled for an `ignored` purpose is not counted through, so no result may depend on it. One for an
    `open_ended` purpose is for a `Tracing` to count.
    """

    def __init__(self, fight: Fight, ignored: tuple[str, ...] = (), open_ended: tuple[str, ...] = ()) -> None:
        self.fight: Final = fight
        self.start: Final = fight.copy(ScriptedDice())
        self.dice: Final = EveryRoll(ignored, open_ended)
        self.rolled: i64 = 0

    def ways(self, rule: Callable[[], Result], after: Iterable[Way] = (NO_ROLLS,)) -> dict[Result, Way]:
        """Each result of `rule`, whose first rolls are those of `after`. It must not roll without end."""
        dice = self.dice
        self.fight.dice = dice
        results: dict[Result, Way] = {}
        for way in after:
            dice.begin(way.rolls)
            while True:
                result = rule()
                self.fight.restore(self.start)
                self.rolled += dice.position
                if self.rolled > MOST_ROLLS:
                    raise TooManyWays
                known = results.get(result)
                if known is None:
                    results[result] = Way(way.chance * dice.chance, tuple(dice.rolls[: dice.position]))
                else:
                    known.chance += way.chance * dice.chance
                if not dice.turn():
                    break
        return results

    def play(self, rule: Callable[[], object], rolls: tuple[int, ...]) -> None:
        """Run `rule` once on `rolls`, and on the lowest rolls after them, and leave its changes in place."""
        self.fight.dice = self.dice
        self.dice.begin(rolls)
        rule()


@final
class Tracing:
    """Follows one rule through all its open-ended rolls, such as a blow's and then its poison's.

    `read` tells what the rule has done so far. `roll_in` gives the roll that a run's events show after so
    many open-ended throws, as the same object for the same roll; it is also told how many it lies within.
    """

    def __init__(
        self,
        rehearsal: Rehearsal,
        rule: Callable[[], object],
        read: Callable[[], Reading],
        roll_in: Callable[[list[Event], int, int], OpenRoll],
    ) -> None:
        self.rehearsal: Final = rehearsal
        self.rule: Final = rule
        self.read: Final = read
        self.roll_in: Final = roll_in

    def spreads(self, way: Way, depth: int = 0) -> dict[Any, Spread]:
        """The points that go with each result, when the rule's first rolls are `way`."""
        spreads: dict[Any, Spread] = {}
        onward: dict[tuple[OpenRoll, object], Way] = {}
        for (reading, pause), one in self.rehearsal.ways(self._until_open, [way]).items():
            if pause is None:
                add_at(spreads.setdefault(reading[1], []), reading[0], one.chance)
                continue
            # Ways that have done the same so far, and do the same with the same roll, go on as one.
            events, sequel = self._with_a_critical(one.rolls)
            key = (self.roll_in(events, pause[0], depth), (reading, len(one.rolls), sequel))
            onward.setdefault(key, Way(0.0, one.rolls)).chance += one.chance
        for (roll, _likeness), one in onward.items():
            self._add_totals(spreads, one, roll, depth)
        return spreads

    def _until_open(self) -> tuple[Reading, tuple[int, tuple[int, ...]] | None]:
        dice = self.rehearsal.dice
        pause: tuple[int, tuple[int, ...]] | None = None
        dice.pauses = True
        try:
            self.rule()
        except Paused:
            pause = (dice.opened, tuple(dice.rolls))
        dice.pauses = False
        return self.read(), pause

    def _with_a_critical(self, rolls: tuple[int, ...]) -> tuple[list[Event], Reading]:
        fight = self.rehearsal.fight
        fight.log.listening = True
        self.rehearsal.play(self.rule, (*rolls, HIGHEST_PAIR))
        fight.log.listening = False
        reading = self.read()
        fight.restore(self.rehearsal.start)
        return fight.log.take_events(), reading

    def _add_totals(self, spreads: dict[Any, Spread], way: Way, roll: OpenRoll, depth: int) -> None:
        """A rule changes course only as a total passes a threshold. So where two totals give the same
        results, with the same points or with points as far apart as they are, those between need no run.
        """
        totals, chances = roll.totals, roll.chances
        rehearsed: dict[int, dict[Reading, float]] = {}
        spans = [(0, len(totals) - 1)]
        while spans:
            low, high = spans.pop()
            for end in (low, high):
                if end not in rehearsed:
                    begun = Way(1.0, way.rolls + roll.rolls(totals[end]))
                    rehearsed[end] = _by_points(self.spreads(begun, depth + 1))
            slope = _slope(rehearsed[low], rehearsed[high], totals[high] - totals[low])
            if slope == UNEVEN:
                middle = (low + high) // 2
                spans += [(middle + 1, high), (low, middle)]
                continue
            for (points, result), chance in rehearsed[low].items():
                spread = spreads.setdefault(result, [])
                for at in range(low, high + 1):
                    more = slope * (totals[at] - totals[low])
                    add_at(spread, points + more, way.chance * chance * chances[at])


def _by_points(spreads: dict[Any, Spread]) -> dict[Reading, float]:
    chances: dict[Reading, float] = {}
    for result, spread in spreads.items():
        for points, chance in enumerate(spread):
            if chance != 0.0:
                chances[points, result] = chance
    return chances


def _slope(low: dict[Reading, float], high: dict[Reading, float], apart: int) -> int:
    """The points that each point of the total adds between two totals: 0, 1, or UNEVEN."""
    if low == high:
        return 0
    raised = {(points + apart, result): chance for (points, result), chance in low.items()}
    return 1 if raised == high else UNEVEN
