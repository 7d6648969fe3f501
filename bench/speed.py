"""Every target of speed and memory, and whether it is met. docs/figures.md explains the lines.

Run `uv run --no-editable bench/speed.py [PART ...]`.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent))

import gunbai
from bench import commands, engine
from bench.figure import Figure


def odds() -> Iterator[Figure]:
    """One attack's exact odds, beside icepool."""
    from bench.odds import measure

    times = measure()
    value = f"{times.gunbai * 1000:.2f} ms, icepool {times.icepool * 1000:.1f} ms: {times.ratio:.1f} times"
    met = times.gunbai < 0.005 and times.ratio >= 2
    yield Figure("one attack", value, "under 5 ms, and twice as fast", met)


def dice() -> Iterator[Figure]:
    """Dice commands a second, beside d20."""
    from bench.dice import measure

    for kind, speeds in measure().items():
        value = f"{speeds.gunbai:,.0f}, d20 {speeds.d20:,.0f}: {speeds.ratio:.1f} times"
        yield Figure(f"{kind} commands", value, "at least twice as fast", speeds.ratio >= 2)


def web() -> Iterator[Figure]:
    """From a click in Chromium until its result is drawn, with 30 combatants and 1,000 lines of log."""
    from bench.table import measure

    return _in_chromium(measure)


def seats() -> Iterator[Figure]:
    """From a player's tap until the GM's screen has drawn it, in the same fight, with 20 pages open."""
    from bench.seats import measure

    return _in_chromium(measure)


def _in_chromium(measure: Callable[[], dict[str, list[float]]]) -> Iterator[Figure]:
    from bench.table import GOAL_MS
    from tests.web.served import CHROMIUM

    if CHROMIUM is None:
        yield Figure("skipped", "Chromium is not on the PATH")
        return
    for kind, times in measure().items():
        value = f"median {median(times):.0f} ms, slowest of {len(times)} {max(times):.0f} ms"
        yield Figure(kind, value, f"median under {GOAL_MS} ms", median(times) < GOAL_MS)


PARTS = {
    part.__name__: part
    for part in (
        commands.limit,
        commands.workers,
        engine.actions,
        engine.crowds,
        commands.commands,
        commands.adventures,
        commands.large,
        commands.memory,
        odds,
        dice,
        web,
        seats,
        engine.tactics,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; the default is all")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; the parts are {', '.join(PARTS)}")
    engine_kind = "compiled" if gunbai.COMPILED else "interpreted: add --no-editable to meet the targets"
    print(f"gunbai {gunbai.__version__}, {engine_kind}")
    verdicts = []
    for name in names:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        for figure in PARTS[name]():
            print(figure, flush=True)
            if figure.target:
                verdicts.append(figure.met)
    print(f"\n{sum(verdicts)} of {len(verdicts)} targets met")


if __name__ == "__main__":
    main()
