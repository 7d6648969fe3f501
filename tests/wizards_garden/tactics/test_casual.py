import pytest

from tests.wizards_garden.scene import Scene, monster, spell, wizard

SPELLS = [spell("shell", "ward", 9, stops="physical"), spell(), spell("heal", "healing")]


@pytest.mark.parametrize(("life", "expected"), [(4, "Ann casts heal → Bo"), (5, "Ann casts bolt → Beast")])
def test_it_heals_one_who_is_below_half_and_otherwise_casts_for_damage(life, expected):
    party = [wizard(spells=SPELLS, tactic="casual"), wizard("Bo", current_durability=life)]
    lines = Scene(party, monster(), band="middle", tactic=[{"do": "pass"}]).follow_tactics()
    assert any(line.startswith(expected) for line in lines)
