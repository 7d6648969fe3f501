# gunbai: compiled
"""Playing a fight out after each of several choices, on dice that the choices have in common."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.dice import Dice, SeededDice
from gunbai.core.fight import Choice, Fate, Fight, Outcome
from gunbai.core.group import NOBODY, members, size, without

BYTES_A_ROUND: Final = 12  # more than one combatant's dice mostly use
STREAMS_KEPT: Final = 40_000  # about 15 MB. Seeding a rollout's dice can cost more than playing it


@final
@mypyc_attr(acyclic=True)
class CommonDice(Dice):
    """Each combatant has dice of its own, which start each round at a fixed place.

    So a choice that rolls more or fewer dice than another leaves the later luck of both alike.
    """

    def __init__(self, seed: int, number: i64, headcount: i64) -> None:
        self.seed: Final = seed
        self.first_stream: Final = number * (headcount + 1)
        self.streams: list[SeededDice | None] = [None] * int(headcount + 1)  # NOBODY's comes first
        self.rounds_played: i64 = 0
        self._last_roller: i64 = NOBODY

    def rewind(self) -> None:
        self.rounds_played = 0
        for dice in self.streams:
            if dice is not None:
                dice.rewind()

    def _of(self, who: i64) -> SeededDice:
        dice = self.streams[who + 1]
        if dice is None:
            dice = SeededDice(self.seed, self.first_stream + who + 1)
            self.streams[who + 1] = dice
        if dice.refills == 0 and dice.position < self.rounds_played * BYTES_A_ROUND:
            dice.position = self.rounds_played * BYTES_A_ROUND
        return dice

    def two_dice(self, who: i64, purpose: str) -> i64:
        self._last_roller = who
        return self._of(who).two_dice(who, purpose)

    def last_pair(self) -> tuple[int, ...]:
        dice = self.streams[self._last_roller + 1]
        return () if dice is None else dice.last_pair()

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        return self._of(who).die(sides, who, purpose)


@final
@mypyc_attr(acyclic=True)
class NumberedDice:
    """The common dice of each numbered playing of a fight."""

    def __init__(self, seed: int, headcount: i64) -> None:
        self.seed: Final = seed
        self.headcount: Final = headcount
        self._kept: Final[dict[int, CommonDice]] = {}

    def of(self, number: int) -> CommonDice:
        dice = self._kept.get(number)
        if dice is not None:
            dice.rewind()
            return dice
        dice = CommonDice(self.seed, number, self.headcount)
        if len(self._kept) * self.headcount < STREAMS_KEPT:
            self._kept[number] = dice
        return dice

    def forget(self) -> None:
        self._kept.clear()


def has_won(side: Side, outcome: Outcome) -> bool:
    """Either side wins by driving the other off, and both by a peace."""
    if side is Side.PARTY:
        return outcome is Outcome.PARTY or outcome is Outcome.PEACE
    return outcome is not Outcome.PARTY and outcome is not Outcome.DRAW


@final
@mypyc_attr(acyclic=True)
class Trial:
    """How one choice has fared for the decider's side, in the rollouts numbered from 0."""

    def __init__(self, choice: Choice) -> None:
        self.choice: Final = choice
        self.played: i64 = 0
        self.wins: int = 0  # a bit for each rollout
        self.worths: list[int] = []  # out of `Rollouts.full_worth`
        self.peaces: i64 = 0
        self.escapes: i64 = 0
        self.falls: i64 = 0
        self.deaths: i64 = 0
        self.dead: list[int] = []  # how many of the side die
        self.margins: list[int] = []  # the life and mind left standing, less the life of the foes

    def lead_in_worth(self, other: "Trial") -> tuple[int, int]:
        """The sum of its leads and of their squares, over the rollouts that both have had."""
        total: i64 = 0
        squares: i64 = 0
        for number in range(min(self.played, other.played)):
            lead: i64 = self.worths[number] - other.worths[number]
            total += lead
            squares += lead * lead
        return int(total), int(squares)

    def lead_in_lives(self, other: "Trial") -> float:
        return _lead(other.dead, self.dead)

    def lead_in_resources(self, other: "Trial") -> float:
        return _lead(self.margins, other.margins)


def _lead(ours: list[int], theirs: list[int]) -> float:
    """In standard errors, over the rollouts that both have had."""
    total = 0.0
    squares = 0.0
    for number in range(min(len(ours), len(theirs))):
        lead = float(ours[number] - theirs[number])
        total += lead
        squares += lead * lead
    return total / sqrt(squares) if squares > 0.0 else 0.0


@final
@mypyc_attr(acyclic=True)
class Rollouts:
    def __init__(self, start: Fight, seed: int) -> None:
        self.start: Final = start
        self.seed: Final = seed
        self.side: Final = start.combatant(start.decider).side
        self.own: Final = without(start.side_of(start.combatant(start.decider)), start.summoned)
        self.full_worth: Final = 2 * size(self.own)
        self.fight: Final = start.copy(SeededDice(seed)).paced_like(start)
        self.played: i64 = 0
        self.actions: i64 = 0
        self._dice: Final = NumberedDice(seed, start.headcount())

    def extend(self, trial: Trial, end: i64, most_actions: i64) -> None:
        """Play the trial's rollouts up to `end`, but begin none after `most_actions` more actions."""
        limit = self.actions + most_actions
        while trial.played < end and self.actions < limit:
            self._play(trial.choice, trial.played)
            self._record(trial)

    def _play(self, choice: Choice, number: i64) -> None:
        fight = self.fight
        dice = self._dice.of(number)
        fight.restore(self.start)
        fight.dice = dice
        fight.take(choice)
        while fight.outcome is Outcome.UNDECIDED:
            dice.rounds_played = fight.round - self.start.round
            if fight.promised:
                fight.advance()
            else:
                fight.play_round()
        self.played += 1
        self.actions += fight.actions - self.start.actions + fight.headcount()

    def _record(self, trial: Trial) -> None:
        """A win has full worth. Otherwise a side that comes away whole has half, and less for each lost."""
        fight = self.fight
        if has_won(self.side, fight.outcome):
            trial.wins |= 1 << int(trial.played)
            trial.worths.append(self.full_worth)
            if fight.outcome is Outcome.PEACE:
                trial.peaces += 1
        else:
            got_away = len(
                [who for who in members(self.own & ~fight.standing) if fight.fate(who) is Fate.FLED]
            )
            trial.worths.append(got_away + (size(self.own & fight.contenders()) if fight.timed_out else 0))
            if got_away and fight.outcome is not Outcome.DRAW:
                trial.escapes += 1
        trial.played += 1
        fell = False
        died: i64 = 0
        margin: i64 = 0
        for index in range(fight.headcount()):
            one = fight.combatant(index)
            if fight.summoned and fight.summoned & one.bit:
                continue
            life: i64 = one.life if fight.standing & one.bit else 0
            if one.side is self.side:
                before = self.start.combatant(index)
                fell = fell or (one.fell and not before.fell)
                if one.dead and not before.dead:
                    died += 1
                if life > 0:
                    margin += life + one.mind
            else:
                margin -= life
        if fell:
            trial.falls += 1
        if died:
            trial.deaths += 1
        trial.dead.append(int(died))
        trial.margins.append(int(margin))
