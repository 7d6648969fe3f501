"""The script that tunes the weights of `smart`."""

from json import dumps

import pytest

from scripts import tune_tactics
from tests.wizards_garden.scene import attack, monster, spell, wizard

GARDEN = "wizards-garden"


def test_weights_that_play_worse_score_below_the_present_ones():
    # Anything that it casts in place of its bolt loses the race.
    ann = wizard(
        techniques={"create": 5},
        weapons=[{"name": "bow", "impact": 1}],
        spells=[spell(impact=5), spell("charm", "blessing", 2, aids="weapons")],
    )
    foe = monster(durability=16, evasion=3, attacks=[[attack(accuracy=9, impact=3)]])
    race = dumps({"game": GARDEN, "identify": "known", "party": [ann], "enemies": [foe]})
    present = tune_tactics.present_weights(GARDEN)
    worse = present | {"blessing": 1000.0}
    assert tune_tactics.edge(GARDEN, worse, present, race, 1) < -0.2
    scores = tune_tactics.tournament(GARDEN, [present, worse] * 40, race, 1)
    assert sum(scores[1::2]) < -4 < 4 < sum(scores[::2])


def test_tuned_weights_replace_the_defaults_and_keep_the_comments():
    source = "class Weights:\n    hold: float = 1.6  # why\n    holder: float = 2.0\n"
    assert tune_tactics.with_defaults(source, {"hold": 0.5}) == source.replace("1.6", "0.5")
    with pytest.raises(ValueError, match="ward"):
        tune_tactics.with_defaults(source, {"ward": 1.0})
