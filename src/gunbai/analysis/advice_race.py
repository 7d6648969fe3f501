"""Ranking choices by rollouts, which are spent where the ranking is still in doubt."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import hypot
from time import perf_counter
from typing import Any

from gunbai.analysis.chance import Chance, Z, paired_error
from gunbai.analysis.simulation import Stopped, work_of
from gunbai.core.batch import COMPILED
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Choice
from gunbai.core.game import Encounter
from gunbai.core.rollouts import Rollouts, Trial

ACTIONS_BETWEEN_LOOKS = 20_000 if COMPILED else 1000
OVERTIME_SLICE = 0.2  # seconds
FIRST_ROLLOUTS = 16
FEWEST_FOR_THE_BEST = 4000
SURE = 2.8  # standard errors: more than 95% needs, since the race looks at its results again and again
LIKELY = 2.0  # standard errors
NEGLIGIBLE = 0.002
TELLING = 0.02  # a lead that advice should not miss


@dataclass(frozen=True)
class Estimate:
    """A chance with its 95% interval."""

    estimate: float
    low: float
    high: float


@dataclass(frozen=True)
class Ranked:
    """One choice, for the decider's side. `falls` and `dies` are of anyone on it who has not already.

    `win` includes `peace`. `worth`, by which choices are ranked, adds up to half a win for each escape.

    `close` is true of the best, and of any that the rollouts have not shown to be worse. `usual` is true of
    what the decider's tactic would choose.
    """

    choice: Choice
    label: str
    win: Estimate
    peace: Chance
    escapes: Chance
    worth: float
    falls: Chance
    dies: Chance
    rollouts: int
    close: bool
    usual: bool

    def as_json(self) -> dict[str, Any]:
        chances = {name: value.as_json() for name, value in vars(self).items() if isinstance(value, Chance)}
        facts = {name: value for name, value in vars(self).items() if name != "choice"}
        return facts | chances | {"win": vars(self.win)}


@dataclass(frozen=True)
class Gap:
    """How far a choice is behind the leader, over the rollouts that both have had."""

    worth: float  # in wins, of which an escape is up to a half
    error: float

    @classmethod
    def between(cls, leader: Trial, other: Trial, full_worth: int) -> "Gap":
        lead, squares = leader.lead_in_worth(other)
        shared = min(int(leader.played), int(other.played))
        error = paired_error(squares / full_worth**2, shared)
        return cls(lead / full_worth / shared, error)

    @property
    def overtaken(self) -> bool:
        return self.worth < 0

    @property
    def is_clear(self) -> bool:
        """A large lead needs less proof, since it costs more to overlook."""
        return self.worth > (LIKELY if self.worth > TELLING / 2 else SURE) * self.error

    @property
    def is_open(self) -> bool:
        """Whether more rollouts could show a difference that matters."""
        return self.overtaken or (self.hope > 0 and SURE * self.error > NEGLIGIBLE)

    @property
    def hope(self) -> float:
        """The most by which the choice could yet prove better."""
        return SURE * self.error - self.worth


def _wins_the_tie(one: Trial, other: Trial) -> bool:
    """By clearly fewer deaths, or else with no more deaths by clearly more life and mind left."""
    lives = one.lead_in_lives(other)
    return lives > SURE or (lives >= 0 and one.lead_in_resources(other) > SURE)


def _thrift(trial: Trial) -> tuple[float, float]:
    return sum(trial.dead) / trial.played, -sum(trial.margins) / trial.played


class Race:
    """Rollouts go to whichever choice has the best hope of beating the leader, which always keeps up."""

    def __init__(self, encounter: Encounter, seed: int, stop: Callable[[], bool], everything: bool) -> None:
        fight, describe = encounter.opening, encounter.game.describe
        usual = fight.copy(SeededDice(seed, -1)).paced_like(fight).tactic_choice()
        legal = fight.legal_choices()
        label = describe(fight, usual)
        labelled = [
            (described, choice)
            for choice in legal
            if (described := describe(fight, choice)) == label
            or everything
            or not encounter.game.is_dominated(fight, choice)
        ]
        self.dominated = len(legal) - len(labelled)
        if all(label != other for other, _choice in labelled):
            labelled.append((label, usual))
        self.labels = {Trial(choice): label for label, choice in labelled}
        self.usual = self.leader = next(trial for trial in self.labels if self.labels[trial] == label)
        self.gaps: dict[Trial, Gap] = {}
        self.untried = 0
        self.rollouts = Rollouts(fight, seed)
        self.stop = stop
        self.deadline: float | None = None
        self.overtime = 0.0  # seconds more, for as long as a telling lead may have been missed
        self.most_work: int | None = None
        self.most_rollouts: int | None = None

    def run(self) -> None:
        self._try_each()
        for end, trial in product(range(2, FIRST_ROLLOUTS + 1), self.labels):
            if self._is_out_of_time():
                break
            self._extend(trial, end)
        self._lead_with(self.leader)
        self._race()
        while self.overtime > 0 and self.deadline is not None and self._is_in_doubt() and not self.stop():
            self.deadline += OVERTIME_SLICE
            self.overtime -= OVERTIME_SLICE
            self._race()
        self._lead_with(self._answer())

    def _race(self) -> None:
        while not self._is_spent():
            if rivals := [trial for trial, gap in self.gaps.items() if gap.is_open]:
                self._challenge(max(rivals, key=self._urgency))
            elif self.leader.played < FEWEST_FOR_THE_BEST:
                self._extend(self.leader, FEWEST_FOR_THE_BEST)
            else:
                break
        # The budget may have run out while a rival was ahead, on nearly as many rollouts.
        level = [
            one for one, gap in self.gaps.items() if 2 * one.played > self.leader.played and gap.overtaken
        ]
        if level:
            self._lead_with(min(level, key=lambda one: self.gaps[one].worth))

    def _answer(self) -> Trial:
        """The leader, or whichever wins a tie with it. But the tactic's own choice must be clearly beaten."""
        best = self.leader
        ties = [one for one, gap in self.gaps.items() if gap.worth <= NEGLIGIBLE]
        for trial in sorted(ties, key=_thrift):
            if _wins_the_tie(trial, best):
                best = trial
        lead = Gap.between(best, self.usual, self.rollouts.full_worth)
        is_beaten = lead.is_clear or (lead.worth >= -NEGLIGIBLE and _wins_the_tie(best, self.usual))
        return best if is_beaten else self.usual

    def _is_in_doubt(self) -> bool:
        answer = self._answer()
        gaps = (
            Gap.between(answer, one, self.rollouts.full_worth) for one in self.labels if one is not answer
        )
        return any(LIKELY * gap.error - gap.worth > TELLING for gap in gaps)

    def _try_each(self) -> None:
        """The tactic's own choice comes first, since a crowd has more choices than there is time for."""
        for trial in sorted(self.labels, key=lambda one: one is not self.usual):
            if self.stop():
                raise Stopped
            if trial is not self.usual and self._is_out_of_time():
                del self.labels[trial]
                self.untried += 1
            else:
                self.rollouts.extend(trial, 1, 1)

    def _urgency(self, trial: Trial) -> tuple[bool, float]:
        return self.gaps[trial].overtaken, self.gaps[trial].hope

    def _challenge(self, rival: Trial) -> None:
        if self.gaps[rival].overtaken and rival.played >= self.leader.played:
            self._lead_with(rival)
            return
        end = int(rival.played) * 3 // 2 + 1
        if rival.played < self.leader.played:
            end = min(end, self.leader.played)
        self._extend(self.leader, end)
        self._extend(rival, end)
        self.gaps[rival] = self._gap(rival)

    def _lead_with(self, leader: Trial) -> None:
        self.leader = leader
        self.gaps = {other: self._gap(other) for other in self.labels if other is not leader}

    def _gap(self, rival: Trial) -> Gap:
        return Gap.between(self.leader, rival, self.rollouts.full_worth)

    def _extend(self, trial: Trial, end: int) -> None:
        """Only the clock and `stop` cut it short, so that a seed fixes where the race ends."""
        while trial.played < end and not self._must_end():
            self.rollouts.extend(trial, end, ACTIONS_BETWEEN_LOOKS)

    def _must_end(self) -> bool:
        return self.stop() or (self.deadline is not None and perf_counter() > self.deadline)

    def _is_out_of_time(self) -> bool:
        work = work_of(self.rollouts.actions, self.rollouts.start.headcount())
        return self._must_end() or (self.most_work is not None and work >= self.most_work)

    def _is_spent(self) -> bool:
        enough = self.most_rollouts is not None and self.rollouts.played >= self.most_rollouts
        return enough or self._is_out_of_time()

    def ranking(self) -> list[Ranked]:
        others = [self._ranked(trial) for trial in sorted(self.gaps, key=_thrift)]
        return [
            self._ranked(self.leader),
            *sorted(others, key=lambda one: (not one.close, -round(one.worth / NEGLIGIBLE))),
        ]

    def _ranked(self, trial: Trial) -> Ranked:
        played, win = int(trial.played), self._win(trial)
        short_of_wins = sum(trial.worths) / self.rollouts.full_worth - trial.wins.bit_count()
        return Ranked(
            trial.choice,
            self.labels[trial],
            win,
            Chance(trial.peaces, played),
            Chance(trial.escapes, played),
            win.estimate + short_of_wins / played,
            Chance(trial.falls, played),
            Chance(trial.deaths, played),
            played,
            close=trial is self.leader or self.gaps[trial].hope > 0,
            usual=trial is self.usual,
        )

    def _win(self, trial: Trial) -> Estimate:
        """A choice that had few rollouts is mostly known better by its gap, in which their luck cancels."""
        own, best = (Chance(one.wins.bit_count(), one.played) for one in (trial, self.leader))
        if trial is not self.leader:
            shared = min(int(self.leader.played), int(trial.played))
            mask = (1 << shared) - 1
            ahead = (self.leader.wins & ~trial.wins & mask).bit_count()
            behind = (trial.wins & ~self.leader.wins & mask).bit_count()
            middle = best.estimate - (ahead - behind) / shared
            margin = hypot(best.margin, Z * paired_error(ahead + behind, shared))
            if margin < own.margin:
                return Estimate(*(min(1.0, max(0.0, middle + off)) for off in (0, -margin, margin)))
        return Estimate(own.estimate, own.low, own.high)
