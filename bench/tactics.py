"""How well `smart` plays, on close encounters that its tuning never saw.

    uv run --no-editable python -m bench.tactics [--released PYTHON] [--count N] [--only PART ...]

The parts are `plans`, `pairs`, `advice` and `released`. The last needs a Python that has version 0.1.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import geometric_mean, mean, median, stdev
from typing import Any

import gunbai
from bench.close_encounters import (
    GAMES,
    JUDGING_SEEDS,
    close,
    close_encounters,
    win_rate,
    with_a_stronger_foe,
    with_another_foe,
)
from bench.staging import Data
from gunbai.analysis.workers import Workers, cores
from gunbai.core.combatant import Side
from gunbai.files.yaml_writer import as_yaml

PARTS = ("plans", "pairs", "advice", "released")
TELLING = 0.05  # by which more foes may seem to help the party
SECOND_LOOK = 8  # times the fights, for a pair that comes near that
WORST_SHOWN = 5
ASKS = 5
CLEAR_LEAD = 0.02
MOST_STEPS = 40  # played before the position in which advice is asked
JUDGING_ROLLOUTS = 40_000

# For either version: each line's party against basic foes, and the cost of an action with both sides smart.
PROBE = """
import json, sys, time
import gunbai
fights = int(sys.argv[1])
for line in sys.stdin:
    against_basic, all_smart = map(gunbai.from_data, json.loads(line))
    wins = gunbai.simulate(against_basic, fights, seed=1).win.estimate
    began = time.process_time()
    actions = gunbai.simulate(all_smart, fights, seed=1).tally.actions
    print(json.dumps([wins, (time.process_time() - began) / actions, gunbai.COMPILED]), flush=True)
"""


class Bench:
    def __init__(self, game: str, options: argparse.Namespace, workers: Executor | None) -> None:
        self.game = game
        self.options = options
        self.sharing: dict[str, Any] = {"jobs": options.jobs, "executor": workers}
        self.seeds = JUDGING_SEEDS[options.skip :]
        self.fights = self.timeouts = 0
        self.endless: set[str] = set()

    def encounters(self) -> Iterator[Data]:
        return close_encounters(self.game, self.seeds)

    def say(self, figure: str, target: str = "", met: bool = True) -> None:
        judged = f" ({'met' if met else 'MISSED'}: {target})" if target else ""
        print(f"{self.game}: {figure}{judged}", flush=True)

    def keep(self, data: Any, note: str) -> None:
        if folder := self.options.keep:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{data['title']} {note}.yaml".replace(" ", "-")).write_text(
                as_yaml(dict(data)), "utf-8"
            )

    def plans(self) -> None:
        for side in Side:
            loaded = map(gunbai.from_data, self.encounters())
            wanted = (one for one in loaded if side is Side.PARTY or has_human_wits(one))
            found = [self._plan(one, side) for one in islice(wanted, self.options.count)]
            gains = sorted(map(gain_of, found))
            middle, ninth = median(gains), gains[(9 * len(gains) - 1) // 10]
            whose = "the party's plan" if side is Side.PARTY else "the plan of foes of human wits"
            self.say(f"{whose} gains a median of {middle:.1f} in {len(gains)}", "at most 3", middle <= 3)
            self.say(f"{whose} gains at most {ninth:.1f} in nine of ten", "at most 10", ninth <= 10)
            cut_short, fights = sum(one.untried > 0 for one in found), median(one.fights for one in found)
            if 10 * cut_short > len(found):
                self.say("THESE GAINS ARE TOO LOW, since the searches lacked time: raise --seconds")
            self.say(f"a search played a median of {fights:,.0f} fights; {cut_short} left orders untried")
            for plan in sorted(found, key=gain_of, reverse=True)[:WORST_SHOWN]:
                if plan.orders:
                    print(f"  {gain_of(plan):+.1f} {plan.encounter.title}: {told(plan)}", flush=True)
                    self.keep(plan.planned.data, f"{side.value} plan")

    def _plan(self, encounter: gunbai.Encounter, side: Side) -> gunbai.Plan:
        seed = 1 if self.options.seeded else None
        plan = gunbai.plan(encounter, side, seconds=self.options.seconds, seed=seed, **self.sharing)
        if self.options.verbose:
            print(f"  {encounter.title}, {side.value}: {gain_of(plan):+.1f} {told(plan)}", flush=True)
        return plan

    def pairs(self) -> None:
        changes: dict[str, Callable[[Data, int], Data]] = {
            "another foe": with_another_foe,
            "a stronger foe": with_a_stronger_foe,
        }
        fights, pairs, remaining = self.options.fights, 0, 0
        for number, data in enumerate(islice(self.encounters(), self.options.count)):
            usual = self._wins(data, fights, 1)
            for name, change in changes.items():
                pairs += 1
                harder = change(data, number)
                if self._wins(harder, fights, 1) - usual > TELLING / 2:
                    before, after = (self._wins(one, SECOND_LOOK * fights, 2) for one in (data, harder))
                    if after - before > TELLING:
                        remaining += 1
                        print(f"  {data['title']}, with {name}: {before:.1%} to {after:.1%}", flush=True)
                        self.keep(data, "as staged")
                        self.keep(harder, f"with {name}")
        figure = f"more or stronger foes help the party by over 5 points in {remaining} of {pairs} pairs"
        self.say(figure, "under 1%", 100 * remaining < pairs)
        figure = f"{self.timeouts} of {self.fights:,} fights reach round 200"
        self.say(figure, "under 1 in 10,000", 10_000 * self.timeouts < self.fights)
        for title in sorted(self.endless):
            print(f"  {title}")

    def _wins(self, data: Data, fights: int, seed: int) -> float:
        forecast = gunbai.simulate(gunbai.from_data(data), fights, seed=seed, **self.sharing)
        self.fights += forecast.fights
        self.timeouts += forecast.timeouts
        if forecast.timeouts:
            self.endless.add(data["title"])
            self.keep(data, "endless")
        return forecast.win.estimate

    def advice(self) -> None:
        """Where a long race finds one choice well ahead of all others, the usual asks should all name it."""
        positions = clear = agreed = 0
        for number, data in enumerate(islice(self.encounters(), self.options.count)):
            if (referee := mid_fight(data, number)) is None:
                continue
            positions += 1
            best, *others = gunbai.advise(referee, rollouts=JUDGING_ROLLOUTS, seed=1).choices
            lead = best.worth - max((other.worth for other in others), default=best.worth)
            if lead >= CLEAR_LEAD:
                answers = [gunbai.advise(referee).best.label for _ask in range(ASKS)]
                clear += 1
                agreed += set(answers) == {best.label}
                if set(answers) != {best.label}:
                    print(f"  {data['title']}: {best.label} leads by {lead:.1%}, but {answers}", flush=True)
        figure = f"{ASKS} asks agree in {agreed} of the {clear} positions, of {positions}, with a clear best"
        self.say(figure, "in all", agreed == clear)

    def released(self) -> None:
        if self.options.released is None:
            self.say("not compared with version 0.1: give --released PYTHON")
            return

        def rate(data: Data, seed: int) -> float:
            return win_rate(playing(data, "basic"), seed)

        staged = (close(self.game, seed, released=True, rate=rate) for seed in self.seeds)
        gains, ratios = [], []
        new, old = (Probe(python, self.options.fights) for python in (sys.executable, self.options.released))
        with closing(new), closing(old):
            for data in islice(filter(None, staged), self.options.count):
                # They take turns, so that a busy moment on the machine slows both.
                (wins, cost, compiled), (old_wins, old_cost, was_compiled) = new.ask(data), old.ask(data)
                gains.append(100 * (wins - old_wins))
                ratios.append(cost / old_cost)
        error = stdev(gains) / len(gains) ** 0.5 if gains[1:] else float("nan")
        gain = f"{mean(gains):+.1f} ± {1.96 * error:.1f}"
        self.say(
            f"against basic foes smart wins {gain} points more often than 0.1; "
            f"of {len(gains)}, {sum(gain > 5 for gain in gains)} are over 5 better "
            f"and {sum(gain < -5 for gain in gains)} over 5 worse"
        )
        ratio = geometric_mean(ratios)
        unlike = "" if compiled == was_compiled else ", BUT ONLY ONE OF THE TWO IS COMPILED"
        figure = (
            f"an action costs {ratio:.2f} times what it did in 0.1, and {max(ratios):.2f} at worst{unlike}"
        )
        self.say(figure, "at most 2", ratio <= 2)


class Probe:
    def __init__(self, python: str, fights: int) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [python, "-I", "-c", PROBE, str(fights)], stdin=pipe, stdout=pipe, text=True
        )

    def ask(self, data: Data) -> list[Any]:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        print(
            json.dumps([playing(data, "basic"), playing(data, "smart")]), file=self._process.stdin, flush=True
        )
        answer: list[Any] = json.loads(self._process.stdout.readline() or sys.exit(f"{data['title']} failed"))
        return answer

    def close(self) -> None:
        self._process.communicate()


def mid_fight(data: Data, seed: int) -> gunbai.Referee | None:
    """At some decision of the first few rounds, if both sides last so long."""
    referee = gunbai.Referee(gunbai.from_data(data), seed=seed)
    steps = Random(seed).randrange(MOST_STEPS)
    while not referee.over and (steps > 0 or referee.decider is None):
        referee.step()
        steps -= 1
    return referee if not referee.over and referee.fight.both_sides_contend() else None


def playing(data: Data, foes_tactic: str) -> Data:
    return data | {"enemies": [entry | {"tactic": foes_tactic} for entry in data["enemies"]]}


def has_human_wits(encounter: gunbai.Encounter) -> bool:
    """Whether any foe has."""
    foes: list[Any] = [one for one in encounter.opening.principals() if one.side is Side.ENEMIES]
    if encounter.game.key == "sword-world":
        return any(foe.sheet.intellect.value in ("human", "high", "very-high") for foe in foes)
    return any(foe.sheet.wits.name == "CUNNING" for foe in foes)


def gain_of(plan: gunbai.Plan) -> float:
    """In points, for the side that plans."""
    change = plan.after.estimate - plan.before.estimate
    return 100 * (change if plan.side is Side.PARTY else 0 - change)


def told(plan: gunbai.Plan) -> str:
    return " ".join(f"{order.text} ({100 * order.worth:+.0f})" for order in plan.orders)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=GAMES, help="the default is both")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART")
    parser.add_argument("--count", type=int, default=200, help="encounters of each game, for each figure")
    parser.add_argument("--skip", type=int, default=0, help="seeds to pass over, for other encounters")
    parser.add_argument("--seconds", type=float, default=5, help="for each plan")
    parser.add_argument(
        "--seeded", action="store_true", help="count a plan's seconds in work, as with a seed"
    )
    parser.add_argument("--fights", type=int, default=2000, help="for each chance to win")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--released", metavar="PYTHON", help="a Python that has version 0.1, compiled")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write the encounters that are listed")
    parser.add_argument("--verbose", action="store_true", help="print every plan")
    options = parser.parse_args()
    with Workers(options.jobs) as workers:
        for game in [options.game] if options.game else GAMES:
            bench = Bench(game, options, workers if options.jobs > 1 else None)
            for part in options.only:
                getattr(bench, part)()


if __name__ == "__main__":
    main()
