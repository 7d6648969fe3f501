"""One attack's exact odds: gunbai against the package icepool, in one run.

Both give the distribution of damage, misses included, with criticals followed down to a chance of 1e-12.
icepool is handed the attack's numbers, which gunbai derives from the sheets in the time measured.
"""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import icepool

import gunbai
from gunbai.sword_world.rules.basics.rating import rating

TURNS = 15
# ガイ of bench-melee against a bandit: 2D+5 against 回避点 11, then key 16, critical 10, +5, less 防御点 6.
ATTACK, EVASION, KEY, CRITICAL, EXTRA_DAMAGE, DEFENCE = 5, 11, 16, 10, 5, 6
MOST_CRITICALS = 15  # one in six each, so that a sixteenth is less likely than 1e-12


@dataclass(frozen=True)
class Times:
    """Seconds for one attack."""

    gunbai: float
    icepool: float

    @property
    def ratio(self) -> float:
        """How many times faster gunbai is."""
        return self.icepool / self.gunbai


def by_icepool() -> dict[int, float]:
    pair = 2 @ icepool.d6
    later = pair.map(_points, again_depth=MOST_CRITICALS - 1, again_end=0)
    damage = pair.map(lambda roll: 0 if roll == 2 else _through_defence(_points(roll, later)))
    blow = pair.map(lambda roll: damage if roll == 12 or (roll > 2 and roll + ATTACK >= EVASION) else 0)
    return {total: ways / blow.denominator() for total, ways in blow.items()}


def _points(roll: int, again: object = icepool.Again) -> icepool.Die:
    return rating(KEY, roll) + (again if roll >= CRITICAL else 0)


def _through_defence(points: icepool.Die | int) -> icepool.Die:
    return icepool.highest(points + EXTRA_DAMAGE - DEFENCE, 0)


def gunbai_job() -> Callable[[], Mapping[int, float]]:
    """gunbai keeps nothing from one answer to the next."""
    referee = gunbai.Referee(gunbai.load("bench-melee"), seed=1)
    while referee.decider is None or referee.decider.name != "ガイ":
        referee.step()
    choice = referee.game.choice(referee.fight, {"do": "attack", "target": "山賊1"})
    return lambda: gunbai.odds(referee, choice).points


def measure() -> Times:
    """The two take turns, and each is judged by its best. Raises if their answers differ."""
    by_gunbai = gunbai_job()
    ours, theirs = by_gunbai(), by_icepool()
    if any(abs(ours.get(total, 0) - theirs.get(total, 0)) > 1e-12 for total in {*ours, *theirs}):
        raise AssertionError("gunbai and icepool disagree")
    turns = [(_seconds(by_gunbai), _seconds(by_icepool)) for _ in range(TURNS)]
    return Times(gunbai=min(ours for ours, _ in turns), icepool=min(theirs for _, theirs in turns))


def _seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start
