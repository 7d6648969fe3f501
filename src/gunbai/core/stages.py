# gunbai: compiled
"""Running a rule over every fall of the dice, a stage at a time.

An attack has far too many whole sequences of dice to try. But the rest of it depends on a stage only through
that stage's result, so one sequence can stand for all that share its result, and carry their chance.
"""

from collections.abc import Callable, Iterable
from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.dice import Dice, DiceWanted, ScriptedDice
from gunbai.core.events import Event
from gunbai.core.fight import Fight

Result = TypeVar("Result")

AVERAGE_PAIR: Final = 7


@final
@mypyc_attr(acyclic=True)
class Way:
    """The chance of a result, and one sequence of rolls that gives it."""

    def __init__(self, chance: float, rolls: tuple[int, ...]) -> None:
        self.chance = chance
        self.rolls: Final = rolls

    def then(self, later: "Way") -> "Way":
        return Way(self.chance * later.chance, self.rolls + later.rolls)


NO_ROLLS: Final = Way(1.0, ())


def chance_of(roll: i64, count: i64, sides: i64) -> float:
    """Of one die, or of the sum of two."""
    if count == 1:
        return 1.0 / float(sides)
    return float(min(roll - 1, 2 * sides + 1 - roll)) / float(sides * sides)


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


def open_ended(rule: Callable[[Dice], int], cut: float) -> dict[int, Way]:
    """The totals of a roll in which each critical earns another roll, whose points are added.

    The first roll may have rules of its own. Runs of criticals are followed down to a chance of `cut`.
    """
    totals, criticals = _next_roll(rule, ())
    if not criticals:
        return totals
    opening = criticals[0].rolls
    endings, further = _next_roll(rule, opening)
    base = next(iter(endings))
    ending = endings[base].rolls
    runs: dict[int, Way] = {}
    for critical in criticals:
        _add(runs, rule(ScriptedDice(critical.rolls + ending)) - base, NO_ROLLS, critical)
    gains: dict[int, Way] = {}
    for critical in further:
        _add(gains, rule(ScriptedDice(opening + critical.rolls + ending)) - base, NO_ROLLS, critical)
    while sum([run.chance for run in runs.values()]) >= cut:
        longer: dict[int, Way] = {}
        for points, run in runs.items():
            for more, last in endings.items():
                _add(totals, points + more, run, last)
            for more, critical in gains.items():
                _add(longer, points + more, run, critical)
        runs = longer
    return totals


def _next_roll(rule: Callable[[Dice], int], rolls: tuple[int, ...]) -> tuple[dict[int, Way], list[Way]]:
    """The faces of the roll after `rolls`: by their total those that end the rule, and the criticals."""
    count, sides = 0, 0
    try:
        return {rule(ScriptedDice(rolls)): Way(1.0, ())}, []
    except DiceWanted as wanted:
        count, sides = wanted.count, wanted.sides
    totals: dict[int, Way] = {}
    criticals: list[Way] = []
    for roll in range(count, count * sides + 1):
        face = Way(chance_of(roll, count, sides), (roll,))
        try:
            _add(totals, rule(ScriptedDice((*rolls, roll))), NO_ROLLS, face)
        except DiceWanted:
            criticals.append(face)
    return totals, criticals


def _add(ways: dict[int, Way], result: int, earlier: Way, later: Way) -> None:
    known = ways.get(result)
    if known is None:
        ways[result] = earlier.then(later)
    else:
        known.chance += earlier.chance * later.chance


def best_of(ways: dict[int, Way], times: int) -> list[Way]:
    """The ways of the highest of several rolls alike."""
    best: list[Way] = []
    below = 0.0
    for result in sorted(ways):
        way = ways[result]
        chance = way.chance if times == 1 else (below + way.chance) ** times - below**times
        best.append(Way(chance, way.rolls * times))
        below += way.chance
    return best


def add_sums(sums: dict[int, float], earlier: int, chance: float, later: dict[int, float]) -> None:
    """Add to `sums` the case in which `earlier`, of that chance, is followed by one of `later`."""
    for points, share in later.items():
        sums[earlier + points] = sums.get(earlier + points, 0.0) + chance * share
