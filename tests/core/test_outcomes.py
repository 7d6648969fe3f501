"""How a fight's ending is classed, in both games."""

from pathlib import Path

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.core.fight import Fate, Outcome
from tests.endings import GAMES, ending

CASES = Path(__file__).parent.parent / "cases"


def test_a_thief_who_outruns_a_goblin_escapes_and_is_not_wiped_out(cli):
    # Agility 20 acts before the goblin, 30 m off, and no slower foe can give chase.
    result = cli("sim", CASES / "escape.yaml", "-n", 50, "--json", "--show", "escape").json
    assert result["outcomes"] == {"party": 0, "enemies": 0, "escaped": 50, "draw": 0}
    assert result["shown"]["lines"][-1] == "The party escapes in round 1."


def played(encounter):
    referee = gunbai.Referee(encounter, seed=1)
    referee.play_out()
    return referee


MIXED = [
    (["falls", "falls"], Fate.FELLED),
    (["falls", "held"], Fate.HELD),
    (["held", "surrenders", "falls"], Fate.SURRENDERED),
    (["surrenders", "flees", "held"], Fate.FLED),
    (["flees", "surrenders", "falls"], Fate.FLED),
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("party", "fate"), MIXED)
def test_a_beaten_party_has_escaped_only_if_one_of_it_got_away(game, party, fate):
    referee = played(ending(game, party, ["stays"]))
    assert referee.fight.fate_of_side(Side.PARTY) is fate
    assert referee.fight.outcome is (Outcome.ESCAPED if fate is Fate.FLED else Outcome.ENEMIES)
    assert ("The party escapes" in referee.narrate()[-1]) is (fate is Fate.FLED)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("enemies", "fate"), MIXED)
def test_the_party_wins_however_the_foes_are_beaten(game, enemies, fate):
    fight = played(ending(game, ["stays", "flees"], enemies)).fight
    assert (fight.outcome, fight.fate_of_side(Side.ENEMIES)) == (Outcome.PARTY, fate)


def test_both_sides_running_at_once_is_a_draw():
    assert played(ending("sword-world", ["flees"], ["flees"])).fight.outcome is Outcome.DRAW
