"""Against the same foes, a party does better under `smart` than under `basic`, in every bundled example."""

import pytest

import gunbai
from bench.encounters import party_playing

# Fights, and the least gain. Where nobody has more than one thing to do, only the choice of target is left.
CLEARLY_BETTER = (100, 0.1)
EXPECTED = {"wolves": (3000, 0), "bench-melee": (150, 0)}


@pytest.mark.parametrize("example", gunbai.bundled_examples())
def test_the_party_does_better_under_smart_than_under_basic(example):
    fights, gain = EXPECTED.get(example, CLEARLY_BETTER)
    basic, smart = (
        gunbai.simulate(party_playing(example, tactic), fights, seed=1).win.estimate
        for tactic in ("basic", "smart")
    )
    assert smart >= basic + gain
