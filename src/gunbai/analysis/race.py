"""Ranking choices by rollouts, which are spent where the ranking is still in doubt."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import hypot, sqrt
from time import perf_counter
from typing import Any

from gunbai.analysis.chance import Chance, Z
from gunbai.analysis.simulation import Stopped, work_of
from gunbai.core.batch import COMPILED
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Choice
from gunbai.core.game import Encounter
from gunbai.core.rollouts import Rollouts, Trial

ACTIONS_BETWEEN_LOOKS = 20_000 if COMPILED else 1000
FIRST_ROLLOUTS = 16
FEWEST_FOR_THE_BEST = 4000
SURE = 2.8  # standard errors: more than 95% needs, since the race looks at its results again and again
NEGLIGIBLE = 0.002


@dataclass(frozen=True)
class Estimate:
    """A chance with its 95% interval."""

    estimate: float
    low: float
    high: float


@dataclass(frozen=True)
class Ranked:
    """One choice. `falls` and `dies` are of anyone on the decider's side who has not already.

    `close` is true of the best, and of any that the rollouts have not shown to be worse. `usual` is true of
    what the decider's tactic would choose.
    """

    choice: Choice
    label: str
    win: Estimate
    falls: Chance
    dies: Chance
    rollouts: int
    close: bool
    usual: bool

    def as_json(self) -> dict[str, Any]:
        chances = {"win": vars(self.win), "falls": self.falls.as_json(), "dies": self.dies.as_json()}
        return {name: value for name, value in vars(self).items() if name != "choice"} | chances


@dataclass(frozen=True)
class Gap:
    """How far a choice is behind the leader, over the rollouts that both have had."""

    wins: float
    error: float
    life: float  # the leader's lead in standard errors, where the wins are level

    @classmethod
    def between(cls, leader: Trial, other: Trial) -> "Gap":
        shared = min(int(leader.played), int(other.played))
        mask = (1 << shared) - 1
        ahead = (leader.wins & ~other.wins & mask).bit_count()
        behind = (other.wins & ~leader.wins & mask).bit_count()
        # McNemar's error, with one more pair that differs, so that it is never 0.
        error = sqrt(ahead + behind + 1) / shared
        return cls((ahead - behind) / shared, error, leader.lead_in_life(other) if ahead == behind else 0.0)

    @property
    def overtaken(self) -> bool:
        return self.wins < 0 or self.life < -SURE

    @property
    def is_open(self) -> bool:
        """Whether more rollouts could show a difference that matters."""
        return self.overtaken or (self.hope > 0 and SURE * self.error > NEGLIGIBLE)

    @property
    def hope(self) -> float:
        """The most by which the choice could yet prove better."""
        return SURE * self.error - self.wins


class Race:
    """Rollouts go to whichever choice has the best hope of beating the leader, which always keeps up."""

    def __init__(self, encounter: Encounter, seed: int, stop: Callable[[], bool]) -> None:
        fight, describe = encounter.opening, encounter.game.describe
        usual = fight.copy(SeededDice(seed, -1)).tactic_choice()
        legal = fight.legal_choices()
        labelled = [(describe(fight, choice), choice) for choice in legal]
        label = describe(fight, usual)
        if all(label != other for other, _choice in labelled):
            labelled.append((label, usual))
        self.labels = {Trial(choice): label for label, choice in labelled}
        self.usual = self.leader = next(trial for trial in self.labels if self.labels[trial] == label)
        self.gaps: dict[Trial, Gap] = {}
        self.untried = 0
        self.rollouts = Rollouts(fight, seed)
        self.stop = stop
        self.deadline: float | None = None
        self.most_work: int | None = None
        self.most_rollouts: int | None = None

    def run(self) -> None:
        self._try_each()
        for end, trial in product(range(2, FIRST_ROLLOUTS + 1), self.labels):
            if self._is_out_of_time():
                break
            self._extend(trial, end)
        self._lead_with(self.leader)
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
            self._lead_with(min(level, key=lambda one: (self.gaps[one].wins, self.gaps[one].life)))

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
        self.gaps[rival] = Gap.between(self.leader, rival)

    def _lead_with(self, leader: Trial) -> None:
        self.leader = leader
        self.gaps = {other: Gap.between(leader, other) for other in self.labels if other is not leader}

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
        others = [self._ranked(trial) for trial in sorted(self.gaps, key=lambda one: self.gaps[one].life)]
        return [
            self._ranked(self.leader),
            *sorted(others, key=lambda one: (not one.close, -one.win.estimate)),
        ]

    def _ranked(self, trial: Trial) -> Ranked:
        played = int(trial.played)
        return Ranked(
            trial.choice,
            self.labels[trial],
            self._win(trial),
            Chance(trial.falls, played),
            Chance(trial.deaths, played),
            played,
            close=trial is self.leader or self.gaps[trial].hope > 0,
            usual=trial is self.usual,
        )

    def _win(self, trial: Trial) -> Estimate:
        """A choice that had few rollouts is mostly known better by its gap, in which their luck cancels."""
        own, best = (Chance(one.wins.bit_count(), one.played) for one in (trial, self.leader))
        if gap := self.gaps.get(trial):
            middle, margin = best.estimate - gap.wins, hypot(best.margin, Z * gap.error)
            if margin < own.margin:
                return Estimate(*(min(1.0, max(0.0, middle + off)) for off in (0, -margin, margin)))
        return Estimate(own.estimate, own.low, own.high)
