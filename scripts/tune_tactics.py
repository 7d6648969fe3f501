"""Tunes the weights of a game's `smart` by self-play, with CMA-ES.

    uv run --no-editable python -m scripts.tune_tactics GAME [--minutes M] [--jobs N] [--write]

In each generation some hundreds of candidates play the same close encounters, each once as the party and once
as the foes, against another drawn by lot. So every fight tells something of every weight, on both sides. The
result then plays the present weights on encounters that the tuning never saw.
"""

import argparse
import os
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache, partial
from importlib import import_module
from json import dumps, loads
from math import exp, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import monotonic
from typing import Any, TypeVar

import gunbai
from bench.close_encounters import JUDGING_SEEDS, TUNING_SEEDS, close
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Fight, Outcome

T = TypeVar("T")
Values = dict[str, float]
Mapper = Callable[..., Iterator[Any]]

SOURCE = Path(__file__).parent.parent / "src"
# Each game's package, and the class there that plays a side.
TACTICS = {
    "sword-world": ("gunbai.sword_world.tactics", "tactic", "Tactic"),
    "wizards-garden": ("gunbai.wizards_garden.tactics", "side", "SideTactic"),
}
PARTYS_SCORE = {Outcome.PARTY: 1.0, Outcome.ENEMIES: 0.0, Outcome.ESCAPED: 0.0}  # anything else is a half

# Shares of the time.
STAGING = 0.2
JUDGING = 0.15

FIRST_STEP = 0.5  # the search is over the logarithms of the weights, which keeps them above 0
ANCHOR = 0.0004  # the cost of a squared logarithm, so that a weight which hardly matters does not drift
POPULATION = 400
ENCOUNTERS_A_GENERATION = 48
JUDGING_FIGHTS = 100


def present_weights(game: str) -> Values:
    return asdict(import_module(f"{TACTICS[game][0]}.weights").Weights())


def tactic_with(game: str, values: Values) -> Any:
    package, module, name = TACTICS[game]
    weights = import_module(f"{package}.weights").Weights(**values)
    return getattr(import_module(f"{package}.{module}"), name)(weights)


@cache
def opening_of(encounter: str) -> Fight:
    return gunbai.from_data(loads(encounter)).opening


def partys_score(fight: Any, opening: Fight, party: Any, enemies: Any, seed: int, fights: int) -> float:
    fight.give_tactics(party, enemies)
    total = 0.0
    for number in range(fights):
        fight.restore(opening)
        fight.dice = SeededDice(seed, number)
        fight.play_out()
        total += PARTYS_SCORE.get(fight.outcome, 0.5)
    return total / fights


def tournament(game: str, candidates: Sequence[Values], encounter: str, seed: int) -> list[float]:
    """Each candidate's score as the party, less that of the party which it played against."""
    opening = opening_of(encounter)
    score = partial(partys_score, opening.copy(), opening)  # one fight, whose tactics stay warm
    tactics = [tactic_with(game, values) for values in candidates]
    edges = [0.0] * len(tactics)
    for party, enemies in enumerate(Random(seed).sample(range(len(tactics)), len(tactics))):
        result = score(tactics[party], tactics[enemies], seed + party, 1)
        edges[party] += result / 2
        edges[enemies] -= result / 2
    return edges


def edge(game: str, candidate: Values, opponent: Values, encounter: str, seed: int) -> float:
    """How much more often the candidate wins than `opponent` does, over both sides of one encounter."""
    opening, one, other = opening_of(encounter), tactic_with(game, candidate), tactic_with(game, opponent)
    score = partial(partys_score, opening.copy(), opening)
    return (score(one, other, seed, JUDGING_FIGHTS) - score(other, one, seed, JUDGING_FIGHTS)) / 2


def staged(game: str, seed: int) -> str | None:
    data = close(game, seed)
    return None if data is None else dumps(data)


@dataclass(frozen=True)
class Tuner:
    game: str
    map: Mapper
    jobs: int
    random: Random

    def encounters(self, seeds: range) -> Iterator[list[str]]:
        """A few at a time, so that the caller can stop."""
        step = 8 * self.jobs
        for start in range(0, len(seeds), step):
            found = self.map(partial(staged, self.game), seeds[start : start + step])
            yield [encounter for encounter in found if encounter is not None]

    def play(self, match: Callable[[str, int], T], encounters: Sequence[str]) -> list[T]:
        return list(self.map(match, encounters, [self.random.getrandbits(32) for _encounter in encounters]))

    def tune(self, start: Values, pool: Sequence[str], until: float) -> Values:
        def values_at(point: Sequence[float]) -> Values:
            return {name: start[name] * exp(step) for name, step in zip(start, point, strict=True)}

        with warnings.catch_warnings(action="ignore"):  # that it cannot plot
            import cma

        options = {"popsize": POPULATION, "seed": self.random.randrange(1, 2**31), "verbose": -9}
        options["CMA_diagonal"] = True  # the scores are too noisy to learn how weights vary together
        search = cma.CMAEvolutionStrategy([0.0] * len(start), FIRST_STEP, options)
        means = [list(search.mean)]
        while monotonic() < until:
            points = search.ask()
            encounters = self.random.sample(pool, min(len(pool), ENCOUNTERS_A_GENERATION))
            results = self.play(partial(tournament, self.game, list(map(values_at, points))), encounters)
            scores = [fmean(of_candidate) for of_candidate in zip(*results, strict=True)]
            search.tell(
                points, [ANCHOR * sum(one**2) - score for one, score in zip(points, scores, strict=True)]
            )
            means.append(list(search.mean))
            print(f"generation {len(means) - 1}: step {search.sigma:.2f}", flush=True)
        # The mean wanders with the dice, so its last quarter is averaged.
        settled = [fmean(steps) for steps in zip(*means[-1 - len(means) // 4 :], strict=True)]
        return {name: float(f"{value:.2g}") for name, value in values_at(settled).items()}

    def judge(self, tuned: Values, start: Values, until: float) -> list[float]:
        found: list[float] = []
        for encounters in self.encounters(JUDGING_SEEDS):
            found += self.play(partial(edge, self.game, tuned, start), encounters)
            if monotonic() > until and len(found) > 1:
                break
        return found


def with_defaults(source: str, values: Values) -> str:
    """The text of a `weights.py` with these as its defaults."""
    for name, value in values.items():
        source, count = re.subn(rf"(?m)^(    {name}: float = \(?\s*)[\d._e-]+", rf"\g<1>{value}", source)
        if count != 1:
            raise ValueError(f"weights.py has no line `{name}: float = NUMBER`")
    return source


def run(tuner: Tuner, seconds: float, most_encounters: int, writes: bool) -> None:
    began, start = monotonic(), present_weights(tuner.game)
    pool: list[str] = []
    for encounters in tuner.encounters(TUNING_SEEDS[tuner.random.randrange(len(TUNING_SEEDS) // 2) :]):
        pool += encounters
        if len(pool) >= most_encounters or (pool and monotonic() > began + seconds * STAGING):
            break
    print(f"{len(pool)} close encounters", flush=True)
    tuned = tuner.tune(start, pool, began + seconds * (1 - JUDGING))
    for name, value in tuned.items():
        print(f"{name}: {start[name]} -> {value}", flush=True)
    found = tuner.judge(tuned, start, began + seconds)
    gain, margin = 100 * fmean(found), 196 * stdev(found) / sqrt(len(found))
    print(f"On {len(found)} fresh encounters they gain {gain:+.1f} ± {margin:.1f} points of wins (95%).")
    if writes and gain > 0:
        path = SOURCE.joinpath(*TACTICS[tuner.game][0].split("."), "weights.py")
        path.write_text(with_defaults(path.read_text(encoding="utf-8"), tuned), encoding="utf-8")
        print(f"Written to {path}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TACTICS)
    parser.add_argument("--minutes", type=float, default=30, help="for all of it; 30 by default")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="every core by default")
    parser.add_argument("--encounters", type=int, default=4000, help="the most to tune on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="put the result in weights.py, if it gains")
    options = parser.parse_args()
    if min(options.minutes, options.jobs, options.encounters) <= 0:
        parser.error("--minutes, --jobs and --encounters must be above 0")
    with ProcessPoolExecutor(options.jobs) as workers:
        tuner = Tuner(
            options.game, workers.map if options.jobs > 1 else map, options.jobs, Random(options.seed)
        )
        run(tuner, options.minutes * 60, options.encounters, options.write)


if __name__ == "__main__":
    main()
