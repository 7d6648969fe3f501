from random import Random

import pytest

import gunbai
from gunbai.core.events import FightEnded
from gunbai.sword_world.state.events import StepEnded
from tests.sword_world import random_encounters as sword_world
from tests.wizards_garden import random_encounters as wizards_garden

ARRIVES = 5


def events_before_the_wave(data, seed):
    referee = gunbai.Referee(gunbai.from_data(data), seed=seed)
    while not referee.over and referee.fight.round < ARRIVES - 1:
        referee.step()
    return [event for event in referee.events if not isinstance(event, FightEnded | StepEnded)]


@pytest.mark.parametrize("make", [sword_world.encounter, wizards_garden.with_abilities])
@pytest.mark.parametrize("seed", range(20))
def test_until_they_come_the_fight_goes_as_if_nobody_were_due(make, seed):
    random = Random(seed)
    data = make(random)
    wave = [one | {"name": "Late", "arrives": ARRIVES} for one in make(random)["enemies"]]
    alone = events_before_the_wave(data, seed)
    awaited = events_before_the_wave(data | {"enemies": data["enemies"] + wave}, seed)
    assert awaited[: len(alone)] == alone
