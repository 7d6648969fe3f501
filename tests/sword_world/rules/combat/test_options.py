from itertools import combinations

import pytest

from gunbai.sword_world.state.terms import OPTION_NAMES
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ORC_STRIKES = order("Orc", "attack", target="Ann")
SWEEPER = character(weapons=[weapon("bastard sword", hands=2)])
VENOMOUS = monster(attacks=[attack(poison={"toxicity": 14})])


def swing(*options, **words):
    return order("Ann", "attack", options=list(options), **words)


def orcs(count):
    return [monster(f"Orc{number}") for number in range(1, count + 1)]


def paired(first=5, second=5, **more):
    return character(weapons=[weapon("short sword", first), weapon("rapier", second, carried="hand")], **more)


def test_full_defence_adds_2_to_evasion_for_the_round_against_faster_foes_too():
    scene = Scene(character(), monster(agility=20))
    assert "2D[4]+4 +2 (full defence) = 10: miss" in scene.play(order("Ann", "defend"), ORC_STRIKES, dice=[4])
    scene.play(order("Ann", "defend"), ORC_STRIKES, dice=[3, 7])
    scene.play(ORC_STRIKES, dice=[5, 7])
    assert scene.lost("Ann") == 8


def test_full_defence_allows_a_normal_move():
    scene = Scene(character(), monster(), distance=10)
    scene.play(order("Ann", "defend", to=[-12, 0]))
    assert scene.place("Ann") == (-12, 0)


def test_full_resistance_adds_4_to_life_resistance_and_takes_4_from_evasion():
    log = Scene(character(), VENOMOUS).play(order("Ann", "resist"), ORC_STRIKES, dice=[9, 7, 6])
    assert "2D[9]+4 -4 (full resistance) = 9: hit" in log
    assert "2D[6]+4 +4 (full resistance) = 14 vs 14: passed" in log


def test_full_resistance_adds_4_to_mind_resistance():
    shaman = monster(magic=[{"school": "spirit", "level": 1, "power": 7}])
    log = Scene(character(), shaman).play(order("Ann", "resist"), order("Orc", "cast", "スネア"), dice=[6])
    assert "14 vs 2D[6]+4 +4 (full resistance) = 14: resisted" in log


def test_full_resistance_is_void_against_an_unexpected_quarter_but_its_penalty_stays():
    scene = Scene(character(), [VENOMOUS, monster("Shaman")])
    log = scene.play(order("Ann", "resist", target="Shaman"), ORC_STRIKES, dice=[9, 7, 6])
    assert "-4 (full resistance)" in log
    assert "2D[6]+4 = 10 vs 14: failed" in log


def test_full_resistance_does_not_help_the_death_check():
    scene = Scene(character(), monster(attacks=[attack(damage=16)]))
    scene.play(order("Ann", "resist"), ORC_STRIKES, dice=[9, 2, 6])
    assert scene["Ann"].dead


def test_full_resistance_needs_someone_to_expect():
    scene = Scene(character(), monster(conditions=["hidden"]), distance=10)
    assert "needs a quarter from which magic is expected" in scene.refuses("Ann", "resist")


@pytest.mark.parametrize(("roll", "dies"), [(2, True), (3, False)])
def test_one_felled_by_a_held_back_blow_dies_only_on_double_ones(roll, dies):
    scene = Scene(character(weapons=[weapon("light mace")]), character("Bob", life=1))
    assert "the blow was held back" in scene.play(swing("hold-back"), dice=[8, 7, 11, 2, roll])
    assert (scene["Bob"].life, scene["Bob"].dead) == (1 - 7 - 4, dies)


@pytest.mark.parametrize("name", ["light mace", "club", "quarterstaff"])
def test_a_monster_felled_by_a_held_back_blow_always_lives(name):
    scene = Scene(character(weapons=[weapon(name)]), monster(life=1))
    scene.play(swing("hold-back"), dice=[6, 11])
    assert (scene.stands("Orc"), scene["Orc"].dead) == (False, False)


@pytest.mark.parametrize("weapons", [[weapon()], [weapon("light flail")], []])
def test_only_a_mace_a_club_or_a_staff_holds_back(weapons):
    refusal = Scene(character(weapons=weapons), monster()).refuses("Ann", "attack", options="hold-back")
    assert "needs a mace, a club or a staff" in refusal


def test_a_thrown_club_cannot_hold_back():
    scene = Scene(character(weapons=[weapon("club")]), monster(), distance=10)
    assert (
        scene.refuses("Ann", "shoot", options="hold-back") == "“shoot” cannot be combined with holding back"
    )


def test_a_power_attack_adds_2_damage():
    scene = Scene(character(), monster())
    assert "+2 (power attack for damage)" in scene.play(swing("power-damage"), dice=[6, 9])
    assert scene.lost("Orc") == 5 + 4 + 2


def test_a_power_attack_lowers_the_critical_value_of_every_strike_roll():
    scene = Scene(character(), monster())
    assert "critical 10 -1 (power attack for criticals) = 9" in scene.play(
        swing("power-critical"), dice=[6, 9, 9, 8]
    )
    assert scene.lost("Orc") == 5 + 5 + 4 + 4


@pytest.mark.parametrize("option", ["power-damage", "power-critical"])
def test_either_power_attack_costs_4_evasion_against_faster_foes_too(option):
    scene = Scene(character(), monster(agility=20))
    assert "2D[9]+4 -4 (power attack) = 9: hit" in scene.play(swing(option), ORC_STRIKES, dice=[9, 7, 5])


def test_a_missile_makes_no_power_attack():
    scene = Scene(character(weapons=[weapon("short bow", 5)]), monster(), distance=10)
    assert "a missile cannot make a power attack" in scene.refuses("Ann", "shoot", options="power-damage")


def test_a_monster_may_add_damage_but_has_no_critical_value_to_lower():
    scene = Scene(character(), monster())
    assert "no critical value to lower" in scene.refuses("Orc", "attack", options="power-critical")
    scene.play(order("Orc", "attack", options="power-damage"), order("Ann", "attack"), dice=[3, 7, 5, 7])
    assert (scene.lost("Ann"), scene.lost("Orc")) == (8 + 2 - 2 - 2, 7)


def test_a_sweep_strikes_everyone_in_front_at_a_point_for_each():
    scene = Scene(SWEEPER, orcs(3))
    assert scene.play(swing("sweep"), dice=[9, 7, 8, 9, 3]).count("-3 (sweep)") == 3
    assert [scene.lost(f"Orc{number}") for number in (1, 2, 3)] == [4 + 4, 0, 1 + 4]


@pytest.mark.parametrize("picked", [{"target": ["Orc2", "Orc3"]}, {"target": "first", "targets": 2}])
def test_a_sweep_takes_everyone_in_front_whomever_it_names(picked):
    scene = Scene(SWEEPER, orcs(3))
    assert scene.play(swing("sweep", **picked), dice=[2, 2, 2]).count("-3 (sweep)") == 3


def test_a_sweep_does_not_count_one_who_gets_away_under_cover():
    scene = Scene(SWEEPER, orcs(3))
    assert scene.play(swing("sweep"), order("Orc3", "withdraw"), dice=[7, 7]).count("-2 (sweep)") == 2


def test_a_sweep_needs_two_foes():
    assert "two or more foes" in Scene(SWEEPER, monster()).refuses("Ann", "attack", options="sweep")


@pytest.mark.parametrize("held", [weapon("bastard sword", hands=1), weapon("pike"), weapon("quarterstaff")])
def test_a_sweep_needs_a_cutting_weapon_in_both_hands(held):
    refusal = Scene(character(weapons=[held]), orcs(2)).refuses("Ann", "attack", options="sweep")
    assert "needs a cutting weapon in both hands" in refusal


def test_a_pole_weapon_sweeps_by_cutting():
    scene = Scene(character(weapons=[weapon("halberd")]), orcs(2))
    assert "key 20, critical 11" in scene.play(swing("sweep"), dice=[8, 7, 7])


@pytest.mark.parametrize(("handedness", "off_hand_needs"), [("right", 10), ("left", 10), ("both", 8)])
def test_two_weapons_strike_at_minus_2_and_minus_4_or_both_at_minus_2(handedness, off_hand_needs):
    scene = Scene(paired(handedness=handedness), monster())
    assert "-2 (two weapons)" in scene.play(swing("two-weapons"), dice=[7, off_hand_needs - 1])
    scene.play(swing("two-weapons"), dice=[8, 7, off_hand_needs, 7])
    assert scene.lost("Orc") == 2 * (2 + 4)


def test_two_weapons_may_take_two_targets_and_no_more():
    scene = Scene(paired(), orcs(3))
    three = ["Orc1", "Orc2", "Orc3"]
    assert "at most 2 target(s)" in scene.refuses("Ann", "attack", options="two-weapons", target=three)
    assert "rapier at Orc3" in scene.play(swing("two-weapons", target=["Orc1", "Orc3"]), dice=[8, 7, 10, 8])
    assert [scene.lost(name) for name in three] == [6, 0, 7]


def test_two_weapons_need_one_in_each_hand():
    refusal = Scene(character(), monster()).refuses("Ann", "attack", options="two-weapons")
    assert "needs a weapon in each" in refusal


@pytest.mark.parametrize(
    ("limit", "weights", "allowed"),
    [("both", (7, 7), True), ("both", (8, 7), False), ("one", (13, 7), True), ("one", (8, 8), False)],
)
def test_paired_weapons_are_within_half_the_strength_rounded_up(limit, weights, allowed):
    scene = Scene(paired(*weights, strength=13), monster(), rules={"two_weapon_limit": limit})
    if allowed:
        assert scene.play(swing("two-weapons"), dice=[3, 3]).count("miss") == 2
    else:
        assert "a strength of 7 at most" in scene.refuses("Ann", "attack", options="two-weapons")


def test_only_power_with_a_sweep_or_an_aim_and_holding_back_with_an_aim_combine():
    aims = ["aim-head", "aim-arm", "aim-leg", "aim-weapon"]
    allowed = [{power, other} for power in ("power-damage", "power-critical") for other in ["sweep", *aims]]
    allowed += [{"hold-back", aim} for aim in aims]
    scene = Scene(character(), monster())
    scene.until("Ann")
    for options in [*combinations(OPTION_NAMES.values(), 2), *combinations(OPTION_NAMES.values(), 3)]:
        refusal = scene.why_not(scene.game.choice(scene.fight, {"do": "attack", "options": list(options)}))
        assert ("cannot be combined" not in (refusal or "")) == (set(options) in allowed)
