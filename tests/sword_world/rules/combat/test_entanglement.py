import pytest

from gunbai.sword_world.state.terms import ENTANGLED, PRONE
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ESCAPES = order("Ann", "escape")


def caught(**ann):
    scene = Scene(character(**ann), monster(attacks=[attack("tail", 12, 0, traits=["entangles"])]))
    scene.play(order("Orc", "attack"), dice=[3, 7, 3])
    return scene


@pytest.mark.parametrize(("roll", "tangled"), [(7, False), (6, True)])
def test_it_is_avoided_with_level_and_agility_against_a_monsters_attack_points(roll, tangled):
    scene = Scene(character(agility=18), monster(attacks=[attack("tail", 12, 0, traits=["entangles"])]))
    assert f"2D[{roll}]+5 = {roll + 5} vs 12" in scene.play(order("Orc", "attack"), dice=[3, 7, roll])
    assert (scene.has("Ann", ENTANGLED), scene.has("Ann", PRONE)) == (tangled, tangled)


def test_a_whip_wounds_and_sets_its_hit_rolls_total_as_the_target_number():
    scene = Scene(character(weapons=[weapon("whip", 5)]), monster())
    assert "entangled, 13 to break free" in scene.play(order("Ann", "attack"), dice=[11, 7, 9])
    assert (scene.lost("Orc"), scene.in_hand("Ann")) == (2 + 4, [])
    assert scene.refuses("Ann", "pick-up") == "whip is still wound round its victim"


@pytest.mark.parametrize("held", [weapon("net", 7), weapon("bola", 3)])
def test_a_net_or_a_bola_entangles_without_damage(held):
    scene = Scene(character(weapons=[held]), monster(), distance=5)
    scene.play(order("Ann", "shoot"), dice=[8, 6])
    assert (scene.has("Orc", ENTANGLED), scene.lost("Orc"), scene.on_ground()) == (True, 0, [held["name"]])


def test_its_minus_4_to_evasion_replaces_prones():
    assert "2D[11]+4 -4 (entangled) = 11" in caught().play(order("Orc", "attack"), dice=[11, 7, 12])


def test_the_entangled_can_neither_stand_nor_withdraw():
    scene = caught()
    assert {scene.refuses("Ann", do) for do in ("stand", "withdraw")} == {"Ann cannot move"}


def test_it_is_escaped_with_level_and_strength_and_each_round_of_trying_takes_1_off():
    scene = caught(strength=18)
    assert "2D[5]+5 = 10 vs 12: failed" in scene.play(ESCAPES, dice=[5])
    scene.play()
    assert "2D[5]+5 = 10 vs 11: failed" in scene.play(ESCAPES, dice=[5])
    assert "2D[5]+5 = 10 vs 10: passed" in scene.play(ESCAPES, dice=[5])
    assert (scene.has("Ann", ENTANGLED), scene.has("Ann", PRONE)) == (False, True)
    assert scene.on_ground() == ["broadsword"]


def test_a_net_is_also_used_in_melee():
    scene = Scene(character(weapons=[weapon("net", 7)]), monster())
    assert "2D[8]+2 = 10 vs 10: hit" in scene.play(order("Ann", "attack"), dice=[8, 6])
    assert (scene.has("Orc", ENTANGLED), scene.lost("Orc"), scene.on_ground()) == (True, 0, ["net"])
