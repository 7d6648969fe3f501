"""Seeded, ordinary encounters of both games, and how to make them close.

    uv run --no-editable python -m bench.close_encounters GAME COUNT [--judging] [--released] > FILE

writes one encounter's data a line, as JSON. With `--released` they use only what version 0.1 can load.
"""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random

import gunbai
from bench import garden_staging, sword_world_staging
from bench.staging import Data, Staging

GAMES = {"sword-world": sword_world_staging, "wizards-garden": garden_staging}

# Whatever is tuned on the first is judged on the second.
TUNING_SEEDS = range(1_000_000)
JUDGING_SEEDS = range(1_000_000, 2_000_000)

CLOSE = (0.25, 0.75)
GLANCE = 8  # fights, which are enough to see that an encounter is one-sided
SAMPLE = 40
MOST_TRIES = 7
STEP = 1.5


def ordinary(game: str, seed: int, *, released: bool = False) -> Data:
    """An encounter's data, with foes at a guess of an even match. No fight is played."""
    return _staging(game, seed, released).at(1)


def win_rate(data: Data, seed: int) -> float:
    """The party's, on a short sample."""
    encounter = gunbai.from_data(data)
    wins = gunbai.simulate(encounter, GLANCE, seed=2 * seed).tally.wins.fights
    if wins in (0, GLANCE):
        return wins / GLANCE
    return (wins + gunbai.simulate(encounter, SAMPLE - GLANCE, seed=2 * seed + 1).tally.wins.fights) / SAMPLE


def close(
    game: str, seed: int, *, released: bool = False, rate: Callable[[Data, int], float] = win_rate
) -> Data | None:
    """The seed's party, against as much of its band of foes as makes the fight close. None if nothing does.

    The foes depend on the engine and its tactics, through `rate`.
    """
    staging = _staging(game, seed, released)
    strength, too_weak, too_strong = 1.0, 0.0, 0.0
    rates: dict[str, float] = {}
    for _try in range(MOST_TRIES):
        data = staging.at(strength)
        foes = repr(data["enemies"])
        if foes not in rates:
            rates[foes] = rate(data, seed)
        if rates[foes] > CLOSE[1]:
            too_weak = strength
        elif rates[foes] < CLOSE[0]:
            too_strong = strength
        else:
            return data
        if too_weak and too_strong:
            strength = (too_weak * too_strong) ** 0.5
        else:
            strength = too_weak * STEP or too_strong / STEP
    return None


def close_encounters(game: str, seeds: Iterable[int], *, released: bool = False) -> Iterator[Data]:
    """Those of the `seeds` that can be made close. Each has its seed in its title."""
    return (data for seed in seeds if (data := close(game, seed, released=released)) is not None)


def with_another_foe(data: Data, seed: int) -> Data:
    """One more of a kind that is there, or a weak beast, anywhere in the file."""
    random = Random(f"another {seed}")
    enemies = list(data["enemies"])
    beast = {"monster": "dog" if data["game"] == "sword-world" else "Wolf"}
    enemies.insert(random.randint(0, len(enemies)), random.choice([*enemies, beast]) | {"count": 1})
    return data | {"enemies": enemies}


def with_a_stronger_foe(data: Data, seed: int) -> Data:
    """One entry has one number raised."""
    random = Random(f"stronger {seed}")
    enemies = list(data["enemies"])
    place = random.randrange(len(enemies))
    enemies[place] = GAMES[data["game"]].strengthened(random, enemies[place])
    return data | {"enemies": enemies}


def _staging(game: str, seed: int, released: bool) -> Staging:
    staging: Staging = GAMES[game].stage(Random(f"{game} {seed}"), released)
    staging.setting["title"] = f"{game} {seed}"
    return staging


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("count", type=int)
    parser.add_argument("--judging", action="store_true", help="from the seeds that tuning never sees")
    parser.add_argument("--released", action="store_true", help="only what version 0.1 can load")
    options = parser.parse_args()
    seeds = JUDGING_SEEDS if options.judging else TUNING_SEEDS
    for data in islice(close_encounters(options.game, seeds, released=options.released), options.count):
        print(json.dumps(data, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
