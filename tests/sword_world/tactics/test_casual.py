import pytest

from tests.sword_world.scene import Scene, character, monster

SORCERER = {"skills": {"sorcerer": 3}, "weapons": [{"name": "mage's staff", "strength": 10}], "mind": 18}


def chosen(ann, allies=(), foes=None, distance=10):
    scene = Scene([character(tactic="casual", **ann), *allies], foes or monster(), distance=distance)
    scene.until("Ann")
    return scene.describe(scene.fight.tactic_choice())


def test_a_fighter_makes_a_plain_attack_on_the_nearest():
    foes = [monster(position=[9, 0]), monster("Imp", position=[4, 0])]
    assert chosen({"position": [0, 0]}, foes=foes) == "attack Imp with broadsword"


@pytest.mark.parametrize(("life", "heals"), [(5, True), (6, False)])
def test_a_priest_heals_one_who_is_below_half(life, heals):
    label = chosen({"skills": {"priest": 1, "fighter": 1}}, [character("Bob", current_life=life)])
    assert ("Cure Wounds" in label and "Bob" in label) == heals


def test_a_sorcerer_casts_the_strongest_damage_that_spares_its_allies():
    ann, orc = SORCERER | {"position": [0, 0]}, monster(position=[9, 0])
    assert "Lightning" in chosen(ann, foes=orc)
    assert "Energy Bolt" in chosen(ann, [character("Bob", position=[5, 0])], orc)


def test_a_sorcerer_walks_into_range_and_does_not_cast_until_it_faints():
    assert chosen(SORCERER, distance=60).startswith("close with Orc")
    assert chosen(SORCERER | {"current_mind": 2}).startswith("attack Orc")


def test_a_spent_sorcerer_leaves_the_melee_to_a_fighter():
    assert chosen(SORCERER | {"current_mind": 2}, [character("Bob")]).startswith("wait")
