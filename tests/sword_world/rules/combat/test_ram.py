import pytest

from gunbai.sword_world.state.terms import PRONE
from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster, weapon

RAMS = order("Ann", "ram")


def test_a_ram_strikes_on_key_0_with_critical_12_and_extra_damage():
    scene = Scene(character(), monster(defense=1))
    assert "(key 0, critical 12)" in scene.play(RAMS, dice=[6, 12, 11, 3, 11])
    assert scene.lost("Orc") == 4 + 4 + 4 - 1


@pytest.mark.parametrize(("roll", "falls"), [(6, False), (7, True)])
def test_the_rammer_must_beat_a_monsters_life_resistance_less_7(roll, falls):
    scene = Scene(character(), monster())
    assert "contest to knock down" in scene.play(RAMS, dice=[6, 7, roll, 7])
    assert scene.has("Orc", PRONE) == falls


@pytest.mark.parametrize("abilities", [{"life": 18}, {"strength": 18}])
@pytest.mark.parametrize(("roll", "falls"), [(8, False), (9, True)])
def test_a_character_resists_with_the_higher_of_strength_and_life(abilities, roll, falls):
    scene = Scene(character(), character("Bob", **abilities))
    scene.play(RAMS, dice=[8, 7, 7, 7, roll, 7])
    assert scene.has("Bob", PRONE) == falls


def test_the_contest_follows_a_hit_that_does_no_damage_but_not_a_miss():
    scene = Scene(character(), monster(defense=20))
    scene.play(RAMS, dice=[5])
    scene.play(RAMS, dice=[6, 7, 7, 7])
    assert scene.has("Orc", PRONE)


@pytest.mark.parametrize("body", [{"body": "beast"}, {"traits": ["giant"]}])
def test_only_a_biped_that_is_no_giant_can_be_knocked_down(body):
    assert "Orc cannot be knocked down" in Scene(character(), monster(**body)).play(RAMS, dice=[6, 7])


def test_a_ram_needs_the_fighter_skill():
    scene = Scene(character(skills={"thief": 3}, weapons=[]), monster())
    assert scene.refuses("Ann", "ram") == "a ram (体当たり) needs the fighter skill"


def test_a_better_thief_rams_as_a_fighter():
    scene = Scene(character(skills={"thief": 5, "fighter": 1}, weapons=[weapon("dagger", 3)]), monster())
    assert "2D[6]+3 = 9 vs 10: miss" in scene.play(RAMS, dice=[6])


def test_a_ram_combines_only_with_a_power_attack():
    scene = Scene(character(), monster(body="beast"))
    assert scene.refuses("Ann", "ram", options="aim-leg") == "“ram” cannot be combined with aiming at the leg"
    scene.play(order("Ann", "ram", options="power-damage"), dice=[6, 7])
    assert scene.lost("Orc") == 2 + 4 + 2


TRIPS = order("Ann", "attack", "halberd", mode="trip")


@pytest.mark.parametrize(("roll", "falls"), [(7, False), (6, True)])
def test_a_pole_weapons_trip_is_avoided_with_level_and_dexterity_against_the_attack_total(roll, falls):
    scene = Scene(character(weapons=[weapon("halberd")]), character("Bob", dexterity=18))
    assert f"2D[{roll}]+5 = {roll + 5} vs 12" in scene.play(TRIPS, dice=[8, 7, 12, 7, roll])
    assert (scene.lost("Bob"), scene.has("Bob", PRONE)) == (4 + 4 - 2 - 2, falls)


@pytest.mark.parametrize(("roll", "falls"), [(8, False), (7, True)])
def test_a_monster_avoids_a_trip_with_its_evasion_points_less_7(roll, falls):
    scene = Scene(character(weapons=[weapon("halberd")]), monster(evasion=11, life_resistance=20))
    scene.play(TRIPS, dice=[8, 7, roll])
    assert scene.has("Orc", PRONE) == falls


def test_a_giant_cannot_be_tripped():
    scene = Scene(character(weapons=[weapon("halberd")]), monster(traits="giant"))
    assert "Orc cannot be knocked down" in scene.play(TRIPS, dice=[8, 7])
