import pytest

from gunbai.sword_world.state.terms import PRONE
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ARMED_ORC = monster(attacks=[attack("club", weapon=True)])
THREE_DAMAGE = [7, 7]  # table 3 + extra 4, less armour 2 and reduction 2
TWO_HANDED = [weapon("bastard sword", hands=2)]


def aim(part, **words):
    return order("Ann", "attack", options=f"aim-{part}", **words)


def duel(**bob):
    return Scene(character(agility=13), [character("Bob", **bob), monster(rank="back")])


@pytest.mark.parametrize(("part", "penalty"), [("head", 4), ("arm", 2), ("leg", 2), ("weapon", 2)])
def test_aiming_costs_4_for_the_head_and_2_for_the_rest(part, penalty):
    log = Scene(character(), ARMED_ORC).play(aim(part), dice=[5 + penalty])
    assert f"-{penalty} (aiming at the {part}) = 9 vs 10: miss" in log


def test_a_head_hit_is_resisted_against_10_less_the_damage():
    scene = duel()
    assert "2D[9]+4 -3 (damage) = 10 vs 10: passed" in scene.play(aim("head"), dice=[11, 6, *THREE_DAMAGE, 9])
    assert (scene.stands("Bob"), scene.lost("Bob")) == (True, 3)


def test_a_head_hit_knocks_out_for_2d_x_10_minutes_with_no_death_check():
    scene = duel()
    assert "knocked out for 20 minutes" in scene.play(aim("head"), dice=[11, 6, *THREE_DAMAGE, 8, 2])
    for _ in range(20 * 6):
        assert not scene.stands("Bob")
        scene.play()
    assert scene.stands("Bob")
    assert scene.has("Bob", PRONE)


def test_the_mind_immune_are_never_knocked_out():
    scene = Scene(character(), monster(traits=["mind-immune"]))
    scene.play(aim("head"), dice=[10, 7])
    assert (scene.stands("Orc"), scene.lost("Orc")) == (True, 7)


@pytest.mark.parametrize(("roll", "falls"), [(9, False), (8, True)])
def test_a_leg_hit_knocks_down(roll, falls):
    scene = duel()
    scene.play(aim("leg"), dice=[10, 7, *THREE_DAMAGE, roll])
    assert scene.has("Bob", PRONE) == falls


@pytest.mark.parametrize(("resistance", "falls"), [(18, False), (17, True)])
def test_a_monster_holds_without_a_roll_if_its_resistance_less_the_damage_exceeds_10(resistance, falls):
    scene = Scene(character(), monster(life_resistance=resistance))
    scene.play(aim("leg"), dice=[8, 7])
    assert scene.has("Orc", PRONE) == falls


def test_a_hit_that_does_no_damage_has_no_effect():
    scene = Scene(character(), monster(defense=7, life_resistance=5))
    scene.play(aim("leg"), dice=[8, 7])
    assert not scene.has("Orc", PRONE)


@pytest.mark.parametrize(
    ("words", "roll", "dropped"),
    [({}, 9, []), ({}, 8, ["broadsword"]), ({"mode": "off-hand"}, 8, ["small-shield"])],
)
def test_an_arm_hit_drops_what_that_one_hand_holds(words, roll, dropped):
    scene = duel(shield="small")
    scene.play(aim("arm", **words), dice=[11, 7, *THREE_DAMAGE, roll])
    assert scene.on_ground() == dropped


def test_an_arm_hit_cannot_drop_a_two_handed_weapon():
    assert duel(weapons=TWO_HANDED).refuses("Ann", "attack", options="aim-arm") == (
        "Bob holds nothing in that hand alone"
    )


def test_one_disarmed_before_their_turn_loses_the_attack():
    log = duel().play(aim("arm"), order("Bob", "attack"), dice=[10, 7, *THREE_DAMAGE, 8])
    assert "lost: broadsword is not in Bob's hand" in log


def test_one_disarmed_at_their_own_step_still_strikes():
    log = duel(agility=13).play(aim("arm"), order("Bob", "attack"), dice=[10, 7, *THREE_DAMAGE, 8, 2])
    assert "Bob: attack Ann with broadsword → hit roll" in log


@pytest.mark.parametrize(
    ("weapons", "roll", "keeps"),
    [([weapon()], 11, True), ([weapon()], 10, False), (TWO_HANDED, 9, True), (TWO_HANDED, 8, False)],
)
def test_a_weapon_is_kept_with_level_and_strength_less_the_force_and_2_more_in_both_hands(
    weapons, roll, keeps
):
    scene = duel(weapons=weapons, armor="hard-leather")
    assert "a force of 5 on the weapon" in scene.play(aim("weapon"), dice=[10, 7, 7, roll])
    assert (bool(scene.in_hand("Bob")), scene.lost("Bob")) == (keeps, 0)


def test_a_blow_to_the_weapon_never_criticals_and_one_without_force_needs_no_roll():
    scene = Scene(character(), ARMED_ORC | {"level": 11})
    assert "a force of 0" in scene.play(aim("weapon"), dice=[8, 12])


def test_a_disarmed_monster_loses_the_attacks_that_need_its_weapon():
    scene = Scene(character(), monster(attacks=[attack("club", weapon=True), attack("bite")]))
    log = scene.play(aim("weapon"), order("Orc", "attack"), dice=[8, 7, 11, 6])
    assert "2D[11]+3 -5 (force of the blow) = 9 vs 10: failed" in log
    assert "Orc: attack Ann with bite" in log


def test_a_natural_weapon_cannot_be_struck_away():
    assert (
        Scene(character(), monster()).refuses("Ann", "attack", options="aim-weapon") == "Orc holds no weapon"
    )


def test_aiming_needs_a_humanoid():
    assert "needs a humanoid" in Scene(character(), monster(body="beast")).refuses(
        "Ann", "attack", options="aim-leg"
    )
