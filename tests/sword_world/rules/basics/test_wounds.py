import pytest

from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster

ANN_STRIKES = order("Ann", "attack")
ORC_STRIKES = order("Orc", "attack")
BARE_HIT = [3, 2]  # she fails to evade, and nothing is subtracted


def felled_by(damage, *death_dice):
    scene = Scene(character(skills={"fighter": 3}), monster(attacks=[attack(damage=damage)]))
    return scene, scene.play(ORC_STRIKES, dice=[*BARE_HIT, *death_dice])


def test_one_falls_at_0_life_and_not_at_1():
    assert felled_by(11)[0].stands("Ann")
    scene, log = felled_by(12, 7)
    assert not scene.stands("Ann")
    assert "Ann falls" in log


@pytest.mark.parametrize(("roll", "dies"), [(5, True), (6, False)])
def test_the_books_death_check_with_resistance_5_at_minus_4_lives_on_6(roll, dies):
    scene, log = felled_by(16, roll)
    assert scene["Ann"].dead == dies
    assert f"2D[{roll}]+5 -4 (life below 0) = {roll + 1} vs 7" in log


def test_double_ones_always_die_and_double_sixes_always_live():
    assert felled_by(12, 2)[0]["Ann"].dead
    assert not felled_by(99, 12)[0]["Ann"].dead


@pytest.mark.parametrize(("life", "dies"), [(4, False), (3, True)])
def test_a_monster_lives_without_a_roll_while_its_resistance_less_the_excess_reaches_7(life, dies):
    scene = Scene(character(), monster(life=life))
    scene.play(ANN_STRIKES, dice=[6, 7])
    assert scene["Orc"].dead == dies


def test_each_wound_in_the_step_that_fells_forces_a_new_death_check():
    scene = Scene(character(life=6), [monster(), monster("Ogre")])
    scene.play(ORC_STRIKES, order("Ogre", "attack"), dice=[*BARE_HIT, 6, *BARE_HIT, 11])
    assert (scene["Ann"].life, scene["Ann"].dead) == (-10, True)


def test_a_blow_that_does_no_damage_to_the_fallen_forces_none():
    scene = Scene(character(life=6), [monster(), monster("Ogre", attacks=[attack(damage=2)])])
    scene.play(ORC_STRIKES, order("Ogre", "attack"), dice=[*BARE_HIT, 6, 3, 7])
    assert not scene["Ann"].dead
