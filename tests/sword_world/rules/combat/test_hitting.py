import pytest

from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ANN_STRIKES = order("Ann", "attack")
ORC_STRIKES = order("Orc", "attack")
MONSTERS_ROLL = {"monsters_roll": True}


def test_a_character_hits_a_monster_on_a_tie():
    scene = Scene(character(), monster())
    assert "2D[5]+4 = 9 vs 10: miss" in scene.play(ANN_STRIKES, dice=[5])
    assert "2D[6]+4 = 10 vs 10: hit" in scene.play(ANN_STRIKES, dice=[6, 7])


def test_a_character_evades_a_monster_on_a_tie():
    scene = Scene(character(), monster())
    assert "10 vs 2D[6]+4 = 10: miss" in scene.play(ORC_STRIKES, dice=[6])
    assert "10 vs 2D[5]+4 = 9: hit" in scene.play(ORC_STRIKES, dice=[5, 7])


def test_double_sixes_always_succeed_and_add_no_damage():
    scene = Scene(character(), monster(evasion=30, attacks=[attack(accuracy=30)]))
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[12, 7, 12])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (3 + 4, 0)


def test_double_ones_always_fail():
    scene = Scene(character(), monster(evasion=0, attacks=[attack(accuracy=0)]))
    assert "miss (automatic)" in scene.play(ANN_STRIKES, ORC_STRIKES, dice=[2, 2, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (0, 8 - 2 - 2)


@pytest.mark.parametrize(
    ("level", "dice", "hits"),
    [
        (2, [7, 7], False),
        (2, [8, 7], True),
        (10, [2], False),  # and there is no evasion roll
        (10, [12, 12], False),
        (0, [12, 11], True),
        (0, [3, 2], True),
    ],
)
def test_between_characters_both_roll_and_a_tie_is_evaded(level, dice, hits):
    scene = Scene(character(skills={"fighter": level}), character("Bob"))
    scene.play(ANN_STRIKES, dice=dice + [7, 3] * hits)
    assert (scene.lost("Bob") > 0) == hits


@pytest.mark.parametrize(
    ("accuracy", "roll", "hits"), [(10, 6, False), (10, 7, True), (15, 2, True), (4, 12, False)]
)
def test_between_monsters_the_attacker_rolls_and_nothing_is_automatic(accuracy, roll, hits):
    scene = Scene(monster("Dog", attacks=[attack(accuracy=accuracy)]), monster())
    scene.play(order("Dog", "attack"), dice=[roll] + [7] * hits)
    assert scene.lost("Orc") == 8 * hits


def test_where_monsters_roll_the_character_still_wins_ties():
    scene = Scene(character(), monster(), rules=MONSTERS_ROLL)
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6, 7, 7, 7, 6])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 0)
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6, 8, 8, 6, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


def test_where_monsters_roll_their_doubles_are_not_automatic():
    scene = Scene(character(), monster(attacks=[attack(accuracy=20)]), rules=MONSTERS_ROLL)
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[11, 12, 7, 2, 7, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


def test_the_unskilled_roll_bare_dice_but_a_shield_still_counts():
    scene = Scene(character(skills={}, shield="small"), monster())
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[9, 9])
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[10, 7, 8, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (3, 8 - 2)


@pytest.mark.parametrize(
    ("situation", "penalty"),
    [("prone", 2), ("blind", 4), ("half-blind", 2), ("bad-footing", 2), ("in-water", 2), ("under-water", 4)],
)
def test_a_situation_hinders_attack_and_evasion(situation, penalty):
    scene = Scene(character(conditions=[situation]), monster())
    log = scene.play(ANN_STRIKES, ORC_STRIKES, dice=[5 + penalty, 6 + penalty])
    assert log.count(f"-{penalty} ({situation.replace('-', ' ')})") == 2
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6 + penalty, 7, 5 + penalty, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


def test_a_monster_takes_modifiers_on_its_fixed_values():
    scene = Scene(character(), monster(conditions=["prone"]))
    assert scene.play(ANN_STRIKES, ORC_STRIKES, dice=[4, 7, 4]).count("10 -2 (prone) = 8") == 2


@pytest.mark.parametrize("situation", ["airborne", "keen-sensed"])
def test_a_flying_or_keen_target_is_harder_to_hit_by_two(situation):
    scene = Scene(character(), monster(conditions=[situation]))
    assert "-2 (hard to hit) = 9 vs 10: miss" in scene.play(ANN_STRIKES, dice=[7])


def test_a_sleeping_monster_is_hit_on_all_but_double_ones_with_a_critical_value_one_lower():
    scene = Scene(character(), [monster(evasion=30, conditions=["asleep"]), monster("Guard")])
    scene.play(ANN_STRIKES, dice=[2])
    scene.play(ANN_STRIKES, dice=[3, 9, 3])
    assert scene.lost("Orc") == 5 + 1 + 4


def test_a_power_attack_replaces_the_sleepers_lower_critical_value():
    scene = Scene(character(), [monster(conditions=["asleep"]), monster("Guard")])
    scene.play(order("Ann", "attack", options="power-critical"), dice=[3, 8])
    assert scene.lost("Orc") == 4 + 4


def test_a_sleeping_character_is_hit_without_a_roll_and_wakes():
    scene = Scene([character(conditions=["asleep"]), character("Bob")], monster())
    scene.play(ORC_STRIKES, dice=[7])
    scene.play(ORC_STRIKES, dice=[6])
    assert scene.lost("Ann") == 4


def test_a_shotel_ignores_the_shield():
    scene = Scene(character(weapons=[weapon("shotel")]), character("Bob", shield="small"))
    assert "-1 (shield ignored) = 11: hit" in scene.play(ANN_STRIKES, dice=[9, 7, 7, 7])
