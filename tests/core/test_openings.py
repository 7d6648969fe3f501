"""A batch keeps each way that a fight opens. Its fights must be those that are played move by move."""

from random import Random

import pytest

import gunbai
from gunbai.analysis.batches import Batches
from gunbai.core import codec
from gunbai.core.dice import SeededDice
from tests.sword_world import random_encounters
from tests.sword_world.scene import character, encounter, monster

FIGHTS = 8


def check_tallies(data):
    start = gunbai.from_data(data).opening
    batches = Batches(start)
    fights = min(FIGHTS, batches.block)
    batched, plain = batches.new_tally(), batches.new_tally()
    assert batches.of(1, 0, fights, batched).play(10_000)
    fight = start.copy(SeededDice(1, 0))
    for number in range(fights):
        fight.restore(start)
        fight.play_out()
        plain.record(fight, number)
    assert codec.dumps(batched) == codec.dumps(plain)


@pytest.mark.parametrize("seed", range(20))
def test_in_random_encounters(seed):
    rolls = {"tactic": "smart", "monster_check": True, "surprise": "roll"}
    check_tallies(random_encounters.encounter(Random(seed)) | rolls)


def test_where_a_rule_picks_its_first_target_by_a_die():
    orc = monster(tactic=[{"do": "attack", "target": "random"}, "smart"])
    check_tallies(encounter([character(), character("Bo")], [orc], distance=5).data)
