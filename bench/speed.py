"""Fights a second on one core, beside the same fight hand-coded in C, in one run.

Run `uv run --no-editable bench/speed.py`. It needs a C compiler, as `cc` or in `$CC`.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import gunbai

LIMIT_SOURCE = Path(__file__).with_name("limit.c")
LIMIT_FIGHTS = 1_000_000
FIGHTS = 100_000 if gunbai.COMPILED else 3_000
REPEATS = 5


def measure(*command: str | Path) -> dict[str, float]:
    result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    wins = result.get("outcomes", result)["party"]
    return {"speed": result["fights"] / result["seconds"], "win": wins / result["fights"]}


def main() -> None:
    sim = ("-m", "gunbai", "sim", "bench-melee", "-n", str(FIGHTS), "--seed", "1", "--jobs", "1", "--json")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "limit")
        subprocess.run([os.environ.get("CC", "cc"), "-O2", LIMIT_SOURCE, "-o", program], check=True)
        # In turns, so that a busy moment on the machine slows both.
        runs = [(measure(program, str(LIMIT_FIGHTS)), measure(sys.executable, *sim)) for _ in range(REPEATS)]
    limit, ours = (max(side, key=lambda run: run["speed"]) for side in zip(*runs, strict=True))
    print(f"bench-melee on one core, best of {REPEATS}")
    for name, run in (("limit.c", limit), ("gunbai" if gunbai.COMPILED else "gunbai, interpreted", ours)):
        print(f"{name:20}{run['speed']:>12,.0f} fights/s   the party wins {run['win']:.1%}")
    print(f"gunbai runs at 1/{limit['speed'] / ours['speed']:.1f} of the limit")


if __name__ == "__main__":
    main()
