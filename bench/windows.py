"""The Windows zip under Wine, beside this install. docs/figures.md explains the lines.

Run `uv run --no-editable bench/windows.py ZIP`.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

sys.path.insert(0, str(Path(__file__).parent.parent))

from bench.figure import Figure
from scripts.windows.wine import fresh_windows
from tests.windows.computer import Computer

FIGHTS = {"bench-melee": 50_000, "goblin-camp": 3_000, "rogue-wizard": 3_000}
TURNS = 5
BEST_SECONDS = """
import sys, time, timeit, gunbai
encounter, fights = gunbai.load(sys.argv[1]), int(sys.argv[2])
timer = timeit.Timer(lambda: gunbai.simulate(encounter, fights, seed=1), timer=time.process_time)
print(min(timer.repeat(3, 1)))
"""


def engine(windows: Computer) -> Iterator[Figure]:
    for example, fights in FIGHTS.items():
        here = [sys.executable, "-c", BEST_SECONDS, example, str(fights)]
        # In turns, so that a busy moment on the machine slows both.
        turns = [(subprocess.check_output(here), windows.python(*here[2:]).stdout) for _ in range(TURNS)]
        linux, wine = (fights / min(map(float, side)) for side in zip(*turns, strict=True))
        value = f"{wine / linux:.2f} times: {wine:,.0f} / {linux:,.0f} fights a second"
        yield Figure(f"{example}, Windows / Linux", value, "at least 0.8", wine >= 0.8 * linux)


def double_click(windows: Computer) -> Iterator[Figure]:
    laps = []
    for _ in range(TURNS):
        laps.append([*_time_double_click(windows), _time_double_click(windows)[1]])
        windows.tidy_up()
    names = ("double-click to browser", "double-click to page", "a second one, to page")
    for name, times in zip(names, zip(*laps, strict=True), strict=True):
        value = f"median {median(times):.1f} s, best {min(times):.1f} s"
        yield Figure(name, value, "median under 5 s", median(times) < 5)


def _time_double_click(windows: Computer) -> tuple[float, float]:
    """The seconds until the browser has its link, and until the server has sent that page."""
    began = perf_counter()
    _window, link = windows.double_click()
    handed_over = perf_counter()
    build_opener(ProxyHandler({}), HTTPCookieProcessor).open(link).read()
    return handed_over - began, perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path, metavar="ZIP", help="as scripts/windows_zip.py wrote it")
    archive = parser.parse_args().zip
    megabytes = archive.stat().st_size / 1e6
    print(Figure("the zip", f"{megabytes:.1f} MB", "under 60 MB", megabytes < 60))
    with fresh_windows() as environment:
        windows = Computer(environment, archive)
        for part in (double_click, engine):
            for figure in part(windows):
                print(figure, flush=True)


if __name__ == "__main__":
    main()
