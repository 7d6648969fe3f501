import pytest

from gunbai.sword_world.rules.basics.rating import rating
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ANN_STRIKES = order("Ann", "attack")
ORC_STRIKES = order("Orc", "attack")
LEATHER = {"class": "soft-leather", "strength": 7}


def damage_to_orc(ann, *strike_dice, orc=None, **more):
    scene = Scene(ann, orc or monster(), **more)
    scene.play(ANN_STRIKES, dice=[12, *strike_dice])
    return scene.lost("Orc")


def novice(key, **more):
    """With no extra damage, so that the table's total stands alone."""
    return character(strength=30, skills={}, weapons=[weapon(strength=key, **more)])


@pytest.mark.parametrize(("dice", "total"), [([10, 12, 6], 18), ([10, 12, 2], 14)])
def test_the_books_critical_chains_on_key_14(dice, total):
    assert damage_to_orc(novice(14), *dice) == total


def test_the_books_blow_on_key_20_against_armor():
    ann = character(strength=20, weapons=[weapon(strength=20)])
    scene = Scene(ann, character("Bob", life=20, armor=LEATHER))
    scene.play(ANN_STRIKES, dice=[8, 7, 11, 9, 7])
    assert scene.lost("Bob") == 16


@pytest.mark.parametrize(("roll", "damage"), [(3, 5), (12, 0), (2, 7)])
def test_the_books_strike_points_against_armor_where_double_ones_cancel_damage_reduction(roll, damage):
    scene = Scene(character(armor=LEATHER), monster(attacks=[attack(damage=7)]))
    scene.play(ORC_STRIKES, dice=[5, roll])
    assert scene.lost("Ann") == damage


def test_double_ones_on_the_armor_roll_cancel_magic_armor_too():
    scene = Scene(character(armor=LEATHER | {"magic": 2}), monster())
    assert "nothing is subtracted" in scene.play(ORC_STRIKES, dice=[3, 2])
    assert scene.lost("Ann") == 8


def test_double_ones_on_the_first_strike_roll_cancel_extra_damage():
    assert damage_to_orc(character(), 2) == 0


def test_defense_is_subtracted_down_to_nothing():
    assert [damage_to_orc(character(), 7, orc=monster(defense=points)) for points in (6, 7, 9)] == [1, 0, 0]


def test_a_thief_criticals_on_9_and_a_fighter_on_10():
    assert damage_to_orc(character(), 9) == 5 + 4
    assert damage_to_orc(character(strength=20, skills={"thief": 1}), 9, 3) == 5 + 1 + 4


def test_a_blade_criticals_one_higher_against_metal_armor():
    scene = Scene(character(), character("Bob", armor={"class": "ring-mail", "strength": 10}))
    assert "critical 10 +1 (metal armour) = 11" in scene.play(ANN_STRIKES, dice=[8, 7, 10, 7])
    assert scene.lost("Bob") == 5 + 4 - 3 - 2


def test_without_weapon_modifiers_a_mace_is_like_any_weapon():
    ann = character(weapons=[weapon("light mace")])
    assert damage_to_orc(ann, 10) == 6 + 4  # key 15, critical 12
    assert damage_to_orc(ann, 10, 3, rules={"weapon_modifiers": False}) == 5 + 1 + 4


def test_no_critical_value_is_below_3():
    scene = Scene(novice(10, critical=3), monster())
    scene.play(order("Ann", "attack", options="power-critical"), dice=[12, 3, 3, 2])
    assert scene.lost("Orc") == 1 + 1


@pytest.mark.parametrize(("roll", "defense", "damage"), [(7, 3, 5), (7, 20, 1), (2, 20, 8)])
def test_between_monsters_a_point_always_gets_through_and_double_ones_let_it_all(roll, defense, damage):
    scene = Scene(monster("Dog"), monster(defense=defense))
    scene.play(order("Dog", "attack"), dice=[7, roll])
    assert scene.lost("Orc") == damage


@pytest.mark.parametrize("key", [-40, -10, -1])
def test_a_key_below_0_reads_row_0(key):
    assert [rating(key, roll) for roll in range(3, 13)] == [0, 0, 0, 1, 2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize("key", [51, 60, 101, 300])
def test_a_key_above_50_reads_row_50(key):
    assert [rating(key, roll) for roll in range(3, 13)] == [4, 6, 8, 10, 10, 12, 12, 13, 15, 15]


def test_a_charge_that_pushes_the_key_past_50_says_which_row_it_reads():
    ann = character(strength=42, skills={}, weapons=[weapon("pike", 42)])
    scene = Scene(ann, monster(), distance=20)
    assert "key 47 +10 (charge) = 57, read as 50" in scene.play(order("Ann", "charge"), dice=[12, 9])
    assert scene.lost("Orc") == 12


def test_the_first_edition_gives_10_for_double_sixes_on_keys_31_to_33():
    assert [rating(key, 12) for key in (31, 32, 33)] == [10, 10, 10]
