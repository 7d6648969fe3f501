"""Random encounters in a row: whatever one fight leaves behind, the next must be able to start from."""

import os
from contextlib import suppress
from random import Random

import pytest

import gunbai
from gunbai.core import codec
from tests.sword_world import random_encounters as sword_world
from tests.wizards_garden import random_encounters as garden

ADVENTURES = int(os.environ.get("GUNBAI_RANDOM_ADVENTURES", "2"))
MAKERS = (sword_world.encounter, sword_world.of_conjurers, garden.with_abilities)
RUNS = 3


def random_adventure(random, make):
    while True:
        first, *others = (make(random) for _fight in range(3))
        scenes = [one | {"chance": random.choice([1, 1, "1/2"])} for one in (first, *others)]
        scenes.insert(
            random.randint(0, 3), {"rest": random.choice(["5 minutes", "2 hours", "6 hours", "3 days"])}
        )
        with suppress(gunbai.BadInput):  # a scene may name somebody of its own party
            party = first["party"] + [one | {"name": f"Extra{n}"} for n, one in enumerate(others[0]["party"])]
            return gunbai.from_data({"game": first["game"], "party": party, "scenes": scenes})


@pytest.mark.parametrize("make", MAKERS, ids=lambda make: make.__name__)
@pytest.mark.parametrize("seed", range(ADVENTURES))
def test_runs_are_told_as_they_were_counted_and_the_dead_stay_dead(make, seed):
    adventure = random_adventure(Random(seed), make)
    forecast = gunbai.simulate(adventure, RUNS, seed=seed)
    told = [forecast.replay(number + 1).as_json() for number in range(RUNS)]
    for member, counted in enumerate(forecast.combatants):
        states = [
            [*(scene["entering"][member] for scene in run["scenes"]), run["party"][member]] for run in told
        ]
        assert counted.dies.count == sum(run[-1]["dead"] for run in states)
        assert counted.life_left * RUNS == pytest.approx(
            sum(max(0, run[-1]["life"]) for run in states if not run[-1]["dead"])
        )
        for run in states:
            assert [one["dead"] for one in run] == sorted(one["dead"] for one in run)
            assert all(
                one["life"] <= counted.max_life and 0 <= one["mind"] <= counted.max_mind for one in run
            )
    assert codec.dumps(codec.loads(codec.dumps(adventure.itinerary()))) == codec.dumps(adventure.itinerary())
