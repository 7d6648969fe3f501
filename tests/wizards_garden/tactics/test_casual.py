import pytest

from tests.wizards_garden.scene import Scene, monster, spell, wizard

SPELLS = [spell("shell", "ward", 9, stops="physical"), spell(), spell("heal", "healing")]


@pytest.mark.parametrize(("life", "expected"), [(4, "Ann casts heal → Bo"), (5, "Ann casts bolt → Beast")])
def test_it_heals_one_who_is_below_half_and_otherwise_casts_for_damage(life, expected):
    party = [wizard(spells=SPELLS, tactic="casual"), wizard("Bo", current_durability=life)]
    lines = Scene(party, monster(), band="middle", tactic=[{"do": "pass"}]).follow_tactics()
    assert any(line.startswith(expected) for line in lines)


def test_a_healer_with_no_weapon_does_not_go_in_to_punch():
    party = [wizard(spells=[spell("heal", "healing")], tactic="casual"), wizard("Bo")]
    lines = Scene(party, monster(), band="long", tactic=[{"do": "pass"}]).follow_tactics()
    assert not any("Ann moves to near" in line or "Ann attacks" in line for line in lines)
