import pytest

from gunbai.sword_world.state.terms import PRONE
from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster, weapon

ORC_STRIKES = order("Orc", "attack")


def bearer(shield="small", **more):
    return character(**{"strength": 13, "shield": shield, **more})


@pytest.mark.parametrize(
    ("shield", "name", "base", "key", "table"),
    [
        ("small", "small shield", 4, 1, 2),
        ("large", "large shield", 3, 13, 4),
        ({"class": "large", "magic": 1}, "large shield", 4, 13, 4),
    ],
)
def test_a_shield_strikes_from_the_off_hand_on_its_strength_with_critical_12(shield, name, base, key, table):
    scene = Scene(bearer(shield), monster())
    log = scene.play(order("Ann", "attack", name), dice=[9, 7])
    assert f"2D[9]+{base} -2 (off hand)" in log
    assert f"(key {key}, critical 12)" in log
    assert scene.lost("Orc") == table + 4


def test_a_shield_that_strikes_does_not_guard_in_that_round_even_against_a_faster_foe():
    scene = Scene(bearer("large"), monster(agility=20))
    log = scene.play(order("Ann", "attack", "large shield"), ORC_STRIKES, dice=[6, 3])
    assert "2D[6]+6 -2 (striking with the shield) = 10" in log
    assert "2D[6]+6 = 12" in scene.play(order("Ann", "attack"), ORC_STRIKES, dice=[6, 3])


def test_a_shotel_takes_nothing_more_from_a_shield_that_strikes():
    scene = Scene(bearer(), character("Bob", weapons=[weapon("shotel")], agility=13))
    log = scene.play(order("Ann", "attack", "small shield"), order("Bob", "attack"), dice=[3, 9, 2])
    assert "2D[9]+5 -1 (striking with the shield) = 13" in log


def test_a_weapon_and_a_shield_strike_together_at_minus_2_and_minus_4():
    scene = Scene(bearer(weapons=[weapon("short sword", 5)]), monster())
    log = scene.play(order("Ann", "attack", options="two-weapons"), ORC_STRIKES, dice=[7, 9, 6])
    assert log.count("= 9 vs 10: miss") == 2
    assert "-1 (striking with the shield)" in log


def test_a_ram_behind_a_shield_has_its_key_and_no_off_hand_penalty():
    scene = Scene(bearer("large"), monster())
    log = scene.play(order("Ann", "ram", "large shield"), dice=[7, 7, 7, 7])
    assert "ram Orc with large shield → hit roll 2D[7]+3 = 10 vs 10: hit" in log
    assert (scene.lost("Orc"), scene.has("Orc", PRONE)) == (4 + 4, True)


def test_a_shield_on_the_back_rams_nobody():
    scene = Scene(bearer({"class": "small", "carried": "back"}), monster())
    assert scene.refuses("Ann", "ram", "small shield") == "small shield is not in Ann's hand"
