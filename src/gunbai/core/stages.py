# gunbai: compiled
"""Running a rule over every fall of the dice, a stage at a time.

An attack has far too many whole sequences of dice to try. But the rest of it depends on a stage only through
that stage's result, so one sequence can stand for all that share its result, and carry their chance.
"""

from collections.abc import Callable, Iterable
from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.dice import Dice, ScriptedDice
from gunbai.core.events import Event
from gunbai.core.fight import Fight
from gunbai.core.open_roll import OpenRoll, chance_of
from gunbai.core.spread import Spread, add_at

Result = TypeVar("Result")

AVERAGE_PAIR: Final = 7
UNEVEN: Final = -1
MOST_RUNS: Final = 300_000  # of one rule, which take a few seconds


class TooManyWays(Exception):
    """Each further roll multiplies the work by eleven, and users' abilities can add many."""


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

    def __init__(self, ignored: tuple[str, ...]) -> None:
        self.ignored: Final = ignored
        self.rolls: list[int] = []
        self.highest: list[int] = []  # of each roll after the given ones
        self.given: i64 = 0
        self.position: i64 = 0
        self.chance = 1.0
        self.first_purpose = ""  # of the first roll after the given ones

    def begin(self, rolls: tuple[int, ...]) -> None:
        self.rolls = list(rolls)
        self.highest = []
        self.given = len(rolls)
        self.position = 0
        self.chance = 1.0
        self.first_purpose = ""

    def turn(self) -> bool:
        """Go on to the next sequence, if there is one."""
        while self.highest and self.rolls[-1] == self.highest[-1]:
            self.rolls.pop()
            self.highest.pop()
        if not self.highest:
            return False
        self.rolls[-1] += 1
        self.position = 0
        self.chance = 1.0
        return True

    def _roll(self, count: i64, sides: i64, purpose: str) -> i64:
        if self.position == len(self.rolls):
            if not self.highest:
                self.first_purpose = purpose
            self.rolls.append(count)
            self.highest.append(count * sides)
        roll: i64 = self.rolls[self.position]
        if self.position >= self.given:
            self.chance *= chance_of(roll, count, sides)
        self.position += 1
        return roll

    def two_dice(self, who: i64, purpose: str) -> i64:
        return AVERAGE_PAIR if purpose in self.ignored else self._roll(2, 6, purpose)

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        return self._roll(1, sides, purpose)

    def last_pair(self) -> tuple[int, ...]:
        return (self.rolls[self.position - 1],) if self.position else (AVERAGE_PAIR,)


@final
class Rehearsal:
    """Runs rules on `fight`, putting it back as it is now before each run. It must be nobody's live fight.

    2D rolled for an `ignored` purpose is not counted through, so no result may depend on it.
    """

    def __init__(self, fight: Fight, ignored: tuple[str, ...] = ()) -> None:
        self.fight: Final = fight
        self.start: Final = fight.copy(ScriptedDice())
        self.dice: Final = EveryRoll(ignored)
        self.runs: i64 = 0

    def ways(self, rule: Callable[[], Result], after: Iterable[Way] = (NO_ROLLS,)) -> dict[Result, Way]:
        """Each result of `rule`, whose first rolls are those of `after`. It must not roll without end."""
        dice = self.dice
        self.fight.dice = dice
        results: dict[Result, Way] = {}
        for way in after:
            dice.begin(way.rolls)
            while True:
                self.runs += 1
                if self.runs > MOST_RUNS:
                    raise TooManyWays
                result = rule()
                self.fight.restore(self.start)
                known = results.get(result)
                if known is None:
                    results[result] = Way(way.chance * dice.chance, tuple(dice.rolls[: dice.position]))
                else:
                    known.chance += way.chance * dice.chance
                if not dice.turn():
                    break
        return results

    def spreads(
        self, rule: Callable[[], tuple[int, Result]], way: Way, roll: OpenRoll
    ) -> dict[Result, Spread]:
        """The points that `rule` gives with each result, when its first rolls are `way` and then `roll`.

        A rule changes course only as a total passes a threshold. So where two totals give the same results,
        with the same points or with points as far apart as they are, the totals between need no rehearsal.
        """
        totals, chances = roll.totals, roll.chances
        rehearsed: dict[int, dict[tuple[int, Result], float]] = {}
        spreads: dict[Result, Spread] = {}
        spans = [(0, len(totals) - 1)]
        while spans:
            low, high = spans.pop()
            for end in (low, high):
                if end not in rehearsed:
                    ways = self.ways(rule, [Way(1.0, way.rolls + roll.rolls(totals[end]))])
                    rehearsed[end] = {result: one.chance for result, one in ways.items()}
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
        return spreads

    def play(self, rule: Callable[[], object], rolls: tuple[int, ...]) -> None:
        """Run `rule` once on `rolls`, and on the lowest rolls after them, and leave its changes in place."""
        self.fight.dice = self.dice
        self.dice.begin(rolls)
        rule()

    def next_purpose(self, rule: Callable[[], object], rolls: tuple[int, ...]) -> str:
        """What `rule` rolls for after `rolls`, or "" if it rolls no more."""
        self.play(rule, rolls)
        self.fight.restore(self.start)
        return self.dice.first_purpose

    def events(self, rule: Callable[[], object], rolls: tuple[int, ...]) -> list[Event]:
        self.fight.log.listening = True
        self.play(rule, rolls)
        self.fight.log.listening = False
        self.fight.restore(self.start)
        return self.fight.log.take_events()


def _slope(low: dict[tuple[int, Result], float], high: dict[tuple[int, Result], float], apart: int) -> int:
    """The points that each point of the total adds between two totals: 0, 1, or UNEVEN."""
    if low == high:
        return 0
    raised = {(points + apart, result): chance for (points, result), chance in low.items()}
    return 1 if raised == high else UNEVEN
