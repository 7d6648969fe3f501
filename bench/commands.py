"""gunbai's commands, each run as a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import Any

import gunbai
from bench.encounters import CROWDS, GAMES, crowd_data
from bench.figure import Figure
from gunbai.analysis.workers import cores

GUNBAI = (sys.executable, "-m", "gunbai")
# An installed program has its bytecode cached.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
MILLION = 1_000_000 if gunbai.COMPILED else 10_000  # fights; interpreted, a million would take minutes
REPEATS = 5
ADVISED = ("bench-melee", "goblin-camp", "rogue-wizard")
ON_ANY_FILE = ("check", "fight", "odds", "advise", "export", "sim", "balance")
# A process inherits the peak of the one that starts it, so a small one stands in between.
PEAK_OF_COMMAND = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def _output(*command: str | Path) -> bytes:
    done = subprocess.run(command, check=False, capture_output=True, env=ENVIRONMENT)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def _sim(fights: int, jobs: int) -> Any:
    options = ("-n", str(fights), "--seed", "1", "--jobs", str(jobs), "--json")
    return json.loads(_output(*GUNBAI, "sim", "bench-melee", *options))


def _speed(result: Any) -> float:
    return float(result["fights"] / result["seconds"])


def limit() -> Iterator[Figure]:
    """bench-melee on one core, beside the same fight coded by hand in C."""
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if compiler is None:
        yield Figure("skipped", "no C compiler, as cc or in $CC")
        return
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "limit")
        _output(compiler, "-O2", Path(__file__).with_name("limit.c"), "-o", program)
        # In turns, so that a busy moment on the machine slows both.
        runs = [(json.loads(_output(program, "1000000")), _sim(MILLION // 5, 1)) for _ in range(REPEATS)]
    by_hand, ours = (max(side, key=_speed) for side in zip(*runs, strict=True))
    for name, run, wins in (
        ("limit.c", by_hand, by_hand["party"]),
        ("gunbai", ours, ours["outcomes"]["party"]),
    ):
        yield Figure(name, f"{_speed(run):,.0f} fights a second, the party wins {wins / run['fights']:.1%}")
    ratio = _speed(by_hand) / _speed(ours)
    yield Figure("gunbai / limit.c", f"1/{ratio:.1f}", "at least 1/7", ratio <= 7)


def workers() -> Iterator[Figure]:
    """bench-melee on one core and on two, from its first fight. The worker starts while the file is read."""
    if cores() < 2:
        yield Figure("skipped", "only one core")
        return
    pairs = [[_speed(_sim(MILLION, jobs)) for jobs in (1, 2)] for _ in range(REPEATS)]
    # Each side's best would favour one worker, which needs only one core to be undisturbed.
    one, two = sorted(pairs, key=lambda pair: pair[1] / pair[0])[REPEATS // 2]
    value = f"{two / one:.2f} times: {two:,.0f} / {one:,.0f} fights a second"
    yield Figure("two / one", value, "at least 1.8", two >= 1.8 * one)


def commands() -> Iterator[Figure]:
    """Whole commands from start to exit: the median of five."""
    yield _whole(0.3, "--help")
    yield _whole(0.3, "roll", "K20+5@10")
    for example in gunbai.bundled_examples():
        yield _whole(2, "sim", example)
    for example in ADVISED:
        yield _whole(1, "advise", example)
    yield _whole(3, "balance", "goblin-camp")
    with tempfile.TemporaryDirectory() as folder:
        crowd = _crowd_file(folder, "sword-world", 10)
        yield _whole(6, "balance", str(crowd))._replace(name="gunbai balance, at 40 v 60")


def adventures() -> Iterator[Figure]:
    """Each bundled adventure beside its fights played apart, as a whole command, and in memory."""
    for name in gunbai.bundled_adventures():
        adventure = gunbai.load(name)
        ratio, actions = sorted(_beside_its_fights(adventure, seed) for seed in range(REPEATS))[REPEATS // 2]
        value = f"{ratio:.2f} times, for {actions:.2f} times the actions"
        yield Figure(f"{name} / its fights apart", value, "at most 1.3", ratio <= 1.3)
        yield _whole(3, "sim", name)
    yield from _peaks("misty-pass", "runs", MILLION // 100, MILLION // 2)


def _beside_its_fights(adventure: gunbai.Encounter, seed: int) -> tuple[float, float]:
    """In processor time on one core, and in actions. Apart, each fight is played as often as it was in it."""
    began = process_time()
    whole = gunbai.simulate(adventure, MILLION // 500, seed=seed)
    between = process_time()
    assert isinstance(whole, gunbai.AdventureForecast)
    fights = [scene.fight for scene in whole.scenes if scene.fight is not None]
    actions = sum(gunbai.simulate(one.encounter, one.fights, seed=seed).tally.actions for one in fights)
    return (between - began) / (process_time() - between), whole.tally.actions / actions


def large() -> Iterator[Figure]:
    """Whole commands at 4 v 6, 40 v 60 and 200 v 300, once each."""
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            files = [_crowd_file(folder, game, times) for times in CROWDS]
            for command in ON_ANY_FILE:
                value = ", ".join(f"{_seconds(command, file):.1f}" for file in files)
                yield Figure(f"{game}, {command}", f"{value} s")


def _crowd_file(folder: str, game: str, times: int) -> Path:
    file = Path(folder, f"{game}-{times}.yaml")
    file.write_text(json.dumps(crowd_data(game, "smart", times)), encoding="utf-8")
    return file


def _seconds(*arguments: str | Path) -> float:
    began = perf_counter()
    _output(*GUNBAI, *arguments)
    return perf_counter() - began


def _whole(most: float, *arguments: str) -> Figure:
    seconds = median(_seconds(*arguments) for _ in range(REPEATS))
    return Figure(" ".join(["gunbai", *arguments]), f"{seconds:.2f} s", f"under {most} s", seconds < most)


def memory() -> Iterator[Figure]:
    """The peak resident size of the largest process of `gunbai sim wolves`."""
    yield from _peaks("wolves", "fights", MILLION // 100, MILLION * 10)


def _peaks(example: str, unit: str, few: int, many: int) -> Iterator[Figure]:
    if sys.platform == "win32":
        yield Figure("skipped", "not measured on Windows")
        return
    small, large = (
        int(_output(sys.executable, "-c", PEAK_OF_COMMAND, *GUNBAI, "sim", example, "-n", str(fights))) / 1e6
        for fights in (few, many)
    )
    yield Figure(f"{few:,} {unit}", f"{small:.0f} MB", "under 150 MB", small < 150)
    target = "under 150 MB, and within 10% of that"
    yield Figure(f"{many:,} {unit}", f"{large:.0f} MB", target, large < min(150, 1.1 * small))
