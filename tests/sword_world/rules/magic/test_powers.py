"""Monsters' powers: those that need a rest or a lucky die, gazes, drains, and what a blow sets off."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import bears, cast, far, mage, orc
from tests.sword_world.scene import Scene, attack, character, weapon

ANN_STRIKES = order("Ann", "attack", target="Orc")
ORC_STRIKES = order("Orc", "attack", target="Ann")
STONE = {"effect": {"conditions": "petrified"}, "rounds": "until-dispelled", "element": "gaze"}
GAZE = {"name": "Gaze", "range": 10, "target_number": 11, **STONE}
FACE = [{"name": "Face", "triggers": {"when": "met", "kind": "effect", "target_number": 11, **STONE}}]


def against(dice=(), ann=None, **more):
    return Scene(
        [ann or character(life=30), character("Bo", position=[-300, 0], conditions="blind")],
        [orc(**more), far()],
        dice,
    )


def test_a_power_that_needs_a_rest_is_ready_so_many_rounds_later():
    scene = against(powers=GAZE | {"every": 3})
    scene.play(cast("Gaze", "Ann", who="Orc"), dice=[7])
    for _ in range(2):
        assert "not ready" in scene.refuses("Orc", "cast", "Gaze", target="Ann")
        scene.play()
    scene.play(cast("Gaze", "Ann", who="Orc"), dice=[6])
    assert scene.has("Ann", terms.PETRIFIED)


def test_a_power_that_comes_by_chance_is_rolled_for_as_each_round_begins():
    scene = against([3], powers=GAZE | {"chance": 2})
    assert "not ready" in scene.refuses("Orc", "cast", "Gaze", target="Ann")
    scene.play(dice=[2])
    scene.play(cast("Gaze", "Ann", who="Orc"), dice=[6, 6])
    assert scene.has("Ann", terms.PETRIFIED)


def test_a_gaze_is_lost_on_the_blind():
    scene = against(ann=character(conditions="blind"), powers=GAZE)
    assert "no effect on Ann" in scene.play(cast("Gaze", "Ann", who="Orc"))


@pytest.mark.parametrize(("roll", "stands"), [(7, True), (6, False)])
def test_a_dreadful_face_is_resisted_once_by_each_foe_who_can_see(roll, stands):
    scene = against([roll], traits=FACE)
    scene.play()
    assert (scene.stands("Ann"), scene.stands("Bo")) == (stands, True)


def test_a_breath_with_its_own_bonus_is_resisted_at_its_target_number():
    scene = against(breath={"cone": 20, "key": 20, "bonus": 10, "target_number": 13})
    scene.play(cast("breath", "Ann", who="Orc"), dice=[8, 7])
    assert scene.lost("Ann") == 5 + 10 - 2
    scene.play(cast("breath", "Ann", who="Orc"), dice=[9, 7])
    assert scene.lost("Ann") == 13 + 3 + 10 - 2


@pytest.mark.parametrize(
    ("mind", "traits", "dead"), [(12, "undead", False), (5, "undead", True), (5, [], False)]
)
def test_a_drain_takes_mind_with_each_hit_and_the_undead_kill_by_it(mind, traits, dead):
    claw = attack(on_hit={"kind": "mind-damage", "key": 10, "bonus": 4})
    scene = against(ann=character(life=30, current_mind=mind), attacks=[claw], traits=traits)
    scene.play(ORC_STRIKES, dice=[2, 7, 7])
    assert (scene["Ann"].mind, scene["Ann"].dead) == (mind - (3 + 4 - 2), dead)


@pytest.mark.parametrize(("roll", "stone"), [(9, False), (8, True)])
def test_a_rider_may_be_resisted_by_life(roll, stone):
    beak = attack(on_hit={"effect": {"conditions": "petrified"}, "target_number": 11, "resisted_by": "life"})
    scene = against(ann=character(life=30, life_resistance=2), attacks=[beak])
    scene.play(ORC_STRIKES, dice=[2, 7, roll])
    assert scene.has("Ann", terms.PETRIFIED) == stone


def test_a_capture_holds_without_squeezing_until_strength_reaches_the_attack_points():
    scene = against(attacks=[attack(accuracy=12, traits=["captures", "harmless"])])
    scene.play(ORC_STRIKES, dice=[3])
    scene.play(order("Ann", "escape"), dice=[7])
    assert (scene.has("Ann", terms.SEIZED), scene.lost("Ann")) == (True, 0)
    scene.play(order("Ann", "escape"), dice=[8])
    assert bears(scene, "Ann") == []


def test_what_lasts_while_a_hold_does_ends_with_it():
    sucking = {"lasts_while": "hold", "triggers": {"when": "round-end", "kind": "damage", "points": 2}}
    scene = against(attacks=[attack(traits=["captures", "harmless"], on_hit={"effect": sucking})])
    scene.play(ORC_STRIKES, dice=[3])
    scene.play(order("Ann", "escape"), dice=[12])
    assert (scene.lost("Ann"), bears(scene, "Ann")) == (2, [])


def test_each_further_web_is_harder_to_break():
    web = {"name": "Web", "range": 9, "target_number": 11, "effect": {"conditions": "stuck", "tightens": 2}}
    scene = against(powers=web)
    for _ in range(2):
        scene.play(cast("Web", "Ann", who="Orc"), dice=[3])
    scene.play(order("Ann", "escape"), dice=[8])
    assert scene.has("Ann", terms.STUCK)
    scene.play(order("Ann", "escape"), dice=[9])
    assert bears(scene, "Ann") == []


NECK = {"lost_blows": 1, "stacks": True, "halted_by": "fire"}
SEVERED = {"when": "struck", "by": "blade", "at_least": 7, "to": "self", "kind": "effect", "rounds": 3}
HYDRA = {"attacks": [attack()] * 3, "traits": [{"name": "Necks", "triggers": SEVERED | {"effect": NECK}}]}


def heads(scene):
    return len(scene["Orc"].numbers.usual_attacks)


@pytest.mark.parametrize(
    ("name", "roll", "left"), [("broadsword", 7, 2), ("broadsword", 5, 3), ("heavy mace", 7, 3)]
)
def test_a_trigger_may_need_a_blade_and_a_deep_wound(name, roll, left):
    scene = against(ann=character(weapons=[weapon(name)]), **HYDRA)
    scene.play(ANN_STRIKES, dice=[7, roll])
    assert heads(scene) == left


@pytest.mark.parametrize(("spell", "left"), [("Fire Bolt", 2), ("Energy Bolt", 3)])
def test_what_is_lost_grows_back_unless_it_is_seared_by_the_next_round(spell, left):
    scene = Scene([character(), mage()], orc(**HYDRA, life=90))
    scene.play(ANN_STRIKES, dice=[7, 7])
    scene.play(cast(spell, "Orc"), dice=[7, 7])
    for _ in range(3):
        scene.play()
    assert heads(scene) == left


@pytest.mark.parametrize(
    ("trait", "dice", "by_sword", "by_spell"),
    [("weapon-proof", [7, 7, 7], 0, 8), ("bodiless", [7], 0, 0), ("critical-proof", [7, 7, 7, 12], 7 + 4, 8)],
)
def test_what_weapons_or_all_force_cannot_hurt(trait, dice, by_sword, by_spell):
    scene = Scene([character(), mage()], orc(traits=trait))
    scene.play(cast("Energy Bolt", "Orc"), ANN_STRIKES, dice=dice)
    assert scene.lost("Orc") == by_sword + by_spell
