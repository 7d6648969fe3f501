import pytest

from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

CHARGES = order("Ann", "charge")
COUNTERS = order("Orc", "counter")


def spearman(name="Ann", weight=10, **more):
    """A long spear in both hands: attack 4, and key 15 at the usual weight."""
    return character(name, strength=14, weapons=[weapon("long spear", weight)], **more)


def test_a_charge_strikes_last_with_10_more_on_the_key():
    scene = Scene(spearman(), monster(agility=1), distance=20)
    log = scene.play(CHARGES, dice=[6, 7])
    assert log.index("Orc: wait") < log.index("Ann: charge towards Orc")
    assert "key 15 +10 (charge) = 25" in log
    assert scene.lost("Orc") == 6 + 4
    assert "(key 15," in scene.play(order("Ann", "attack"), dice=[6, 7])


@pytest.mark.parametrize("distance", ["4.2", 36])
def test_a_charge_runs_from_twice_the_weapons_length_to_a_full_move(distance):
    scene = Scene(spearman(weight=14), monster(), distance=distance)
    scene.play(CHARGES, dice=[5])
    assert scene.engaged("Ann") == ["Orc"]


@pytest.mark.parametrize(
    ("distance", "refusal"),
    [
        ("4.19", "a charge (突撃) needs 4.2 m; Orc is 4.19 m away"),
        ("36.01", "a charge (突撃) covers 36 m at most; Orc is 36.01 m away"),
        (0, "Ann is engaged with Orc, and must withdraw first"),
    ],
)
def test_a_charge_is_refused_outside_its_distances(distance, refusal):
    assert Scene(spearman(weight=14), monster(), distance=distance).refuses("Ann", "charge") == refusal


def test_a_thrusting_pole_weapon_charges():
    scene = Scene(character(weapons=[weapon("halberd")]), monster(), distance=10)
    assert "+10 (charge) = 25" in scene.play(CHARGES, dice=[7, 7])


def test_other_weapons_and_other_strokes_do_not_charge():
    needs = "a charge (突撃) needs a spear, a thrusting pole weapon or a lance on horseback"
    assert Scene(character(), monster(), distance=10).refuses("Ann", "charge") == needs
    halberdier = character(weapons=[weapon("halberd")])
    assert Scene(halberdier, monster(), distance=10).refuses("Ann", "charge", mode="cut") == needs


def test_a_charge_names_no_other_place():
    assert "runs straight" in Scene(spearman(), monster(), distance=10).refuses("Ann", "charge", to=[5, 5])


def test_a_missile_on_the_way_is_evaded_at_minus_4():
    scene = Scene(spearman(), monster(agility=20, attacks=[attack(range=30)]), distance=20)
    assert "2D[9]+4 -4 (charge) = 9: hit" in scene.play(CHARGES, order("Orc", "shoot"), dice=[9, 7, 5])


@pytest.mark.parametrize("charge_dice", [[5], [6, 7]])
def test_the_target_counterattacks_after_a_hit_or_a_miss_against_minus_4(charge_dice):
    scene = Scene(spearman(), monster(), distance=20)
    log = scene.play(CHARGES, COUNTERS, dice=[*charge_dice, 9, 7])
    assert "Orc: counterattack Ann with claw → attack points 10 vs 2D[9]+4 -4 (charge) = 9: hit" in log


def test_a_faster_target_cannot_strike_first_and_one_felled_does_not_counterattack():
    scene = Scene(spearman(), monster(agility=20, life=10), distance=20)
    assert "Orc falls" in scene.play(CHARGES, order("Orc", "attack"), dice=[6, 7])


def test_a_counterattack_ends_full_defence():
    scene = Scene(spearman(), monster(), distance=20)
    assert "vs 10: hit" in scene.play(CHARGES, order("Orc", "defend"), COUNTERS, dice=[6, 7, 10])


def test_a_counterattack_leaves_the_penalty_of_full_resistance():
    scene = Scene(spearman(), monster(), distance=20)
    log = scene.play(CHARGES, order("Orc", "resist"), COUNTERS, dice=[3, 7, 10])
    assert "vs 10 -4 (full resistance) = 6: hit" in log


def test_only_the_charger_can_be_counterattacked():
    scene = Scene([spearman(), character("Bob")], monster(), distance=20)
    scene.until("Orc", CHARGES)
    assert scene.refuses("Orc", "counter", target="Bob") == "no charge comes from Bob"


def test_a_charger_caught_by_another_foe_loses_the_charge():
    scene = Scene(spearman(), [monster(), monster("Wolf", position=[0, 6])], distance=20)
    log = scene.play(order("Ann", "charge", target="Orc"), order("Wolf", "attack"), dice=[10])
    assert "lost: Ann is engaged with Wolf" in log


def test_a_target_cannot_spoil_a_charge_by_stepping_in():
    scene = Scene(spearman(), monster(), distance=8)
    assert "+10 (charge)" in scene.play(CHARGES, order("Orc", "move", target="Ann"), dice=[6, 7])


@pytest.mark.parametrize("answer", ["charge", "counter"])
def test_of_two_spears_the_heavier_strikes_first(answer):
    scene = Scene(spearman(agility=17, life=1), spearman("Bob", 11), distance=20)
    log = scene.play(CHARGES, order("Bob", answer), dice=[7, 10, 7, 7, 12])
    assert "key 16 +10 (charge) = 26" in log
    assert (scene.stands("Ann"), scene.lost("Bob")) == (False, 0)


def test_equal_spears_strike_together():
    scene = Scene(spearman(life=1), spearman("Bob", life=1), distance=20)
    assert "a draw" in scene.play(CHARGES, order("Bob", "charge"), dice=[7, 10, 7, 7, 12] * 2)


def test_a_charge_that_is_stopped_on_the_way_names_who_stopped_it():
    spearman = character(weapons=[weapon("long spear")], position=[0, 0])
    scene = Scene(spearman, [monster(position=[20, 0]), monster("Urk", position=[6, 6])])
    log = scene.play(order("Ann", "charge", target="Orc"), order("Urk", "move", to=[6, 0]))
    assert "lost: Urk is in the way" in log
