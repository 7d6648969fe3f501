"""Which of the decider's choices serves its side best: a win first, and then an escape."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any

from gunbai.analysis.advice_race import Race, Ranked
from gunbai.analysis.plan import Plan
from gunbai.analysis.subject import snapshot
from gunbai.core.batch import COMPILED
from gunbai.core.dice import fresh_seed
from gunbai.core.game import Encounter
from gunbai.core.referee import Referee
from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("analysis")

SECONDS = 0.8 if COMPILED else 4.0
OVERTIME = 3.0  # seconds
MOST_WORK = 1_200_000
FEWEST_TO_JUDGE = 30  # rollouts


@dataclass(frozen=True)
class Advice:
    """`choices` has the best first, and lacks the `dominated` and the `untried`, for which there was no time.

    `encounter` is the fight at the moment of the decision.
    """

    encounter: Encounter
    choices: list[Ranked]
    seed: int
    seconds: float
    untried: int
    dominated: int

    @property
    def best(self) -> Ranked:
        return self.choices[0]

    @property
    def clear(self) -> bool:
        """Whether the best can be told from all the rest."""
        return not self.untried and not any(other.close for other in self.choices[1:])

    @property
    def too_few(self) -> bool:
        """Whether the rollouts were too few to say anything."""
        return self.best.rollouts < FEWEST_TO_JUDGE and not self.clear

    @property
    def has_peace(self) -> bool:
        return any(one.peace.count for one in self.choices)

    @property
    def rollouts(self) -> int:
        return sum(one.rollouts for one in self.choices)

    def as_json(self) -> dict[str, Any]:
        fight = self.encounter.opening
        decider = fight.combatant(fight.decider)
        return {
            "decider": decider.name,
            "side": decider.side.value,
            "round": fight.round,
            "clear": self.clear,
            "untried": self.untried,
            "dominated": self.dominated,
            "choices": [one.as_json() for one in self.choices],
            "rollouts": self.rollouts,
            "seed": self.seed,
            "seconds": self.seconds,
        }


def advise(
    referee: Referee,
    *,
    rollouts: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
    plan: Plan | None = None,
    everything: bool = False,
) -> Advice:
    """Rank the legal choices of whoever must decide, without touching the live fight or its dice.

    Each choice is followed by fights played out by the tactics, until the best is clear or the budget is
    spent: about `rollouts` in all, or `seconds`. With neither, it is a short time, and longer while a lead
    of two points may have been missed; or with a `seed` a fixed amount of work. The tactic's own choice
    always gets a rollout. With `rollouts` alone, every choice does.

    A `plan` for the fight's encounter takes the place of its side's tactics. Choices that another is plainly
    as good as are left out, unless `everything` is wanted.

    If `stop()` returns true the advice is from the rollouts so far, or `Stopped` is raised if some choice has
    had none. Raises `BadInput` if nobody must decide, or a side is beaten already.
    """
    if referee.decider is None:
        raise BadInput(_("Nobody has to decide now."))
    if not referee.fight.both_sides_contend():
        raise BadInput(_("One side has nobody left to fight, so no choice changes who wins."))
    if (rollouts is not None and rollouts < 1) or (seconds is not None and not seconds > 0):
        raise ValueError("rollouts and seconds must be above 0")
    began = perf_counter()
    encounter = snapshot(referee)
    if plan is not None:
        encounter = replace(encounter, opening=plan.applied_to(encounter.opening))
    encounter.opening.paced_like(referee.fight)
    race = Race(encounter, fresh_seed() if seed is None else seed, stop or (lambda: False), everything)
    if rollouts is None and seconds is None and seed is None:
        seconds, race.overtime = SECONDS, OVERTIME
    if seconds is not None:
        race.deadline = began + seconds
    elif rollouts is None:
        race.most_work = MOST_WORK
    race.most_rollouts = rollouts
    race.run()
    return Advice(
        encounter, race.ranking(), race.rollouts.seed, perf_counter() - began, race.untried, race.dominated
    )
