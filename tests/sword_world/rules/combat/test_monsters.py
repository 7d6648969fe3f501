"""What monsters can do, and what they are proof against."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import cast, far, mage, orc
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ANN_STRIKES = order("Ann", "attack", target="Orc")
ORC_STRIKES = order("Orc", "attack", target="Ann")
BITE, CLAW = attack("bite", 10, 8), attack("claw", 12, 10)
HUG = attack("hug", 11, 7, traits="strangles")


def against(*attacks, **more):
    return Scene(
        [character(life=30, life_resistance=4), character("Bo")], monster(attacks=list(attacks), **more)
    )


def test_every_attack_of_a_line_strikes_with_its_own_numbers():
    scene = against(BITE, CLAW)
    scene.play(ORC_STRIKES, dice=[6, 7, 7])
    assert scene.lost("Ann") == 10 - 2 - 2


def test_a_line_may_be_split_among_engaged_foes_but_no_wider_than_it_has_attacks():
    scene = against(BITE, CLAW)
    assert "at most 2" in scene.refuses("Orc", "attack", target=["Ann", "Bo", "Ann"])
    scene.play(order("Orc", "attack", target=["Ann", "Bo"]), dice=[5, 7, 5, 7])
    assert (scene.lost("Ann"), scene.lost("Bo")) == (4, 6)


@pytest.mark.parametrize(("words", "damage"), [({}, 4), ({"using": "claw"}, 6), ({"line": 2}, 6)])
def test_of_alternative_lines_only_one_strikes(words, damage):
    scene = against([BITE], [CLAW])
    scene.play(order("Orc", "attack", target="Ann", **words), dice=[5, 7])
    assert scene.lost("Ann") == damage


def test_a_line_that_the_monster_lacks_is_refused():
    scene = against([BITE], [CLAW])
    assert "Orc" in scene.refuses("Orc", "attack", target="Ann", line=3)


def test_an_attack_with_a_range_is_a_missile():
    scene = Scene(character(), monster(attacks=[attack("spine", range=15)]), distance=15)
    scene.play(order("Orc", "shoot", target="Ann"), dice=[5, 7])
    assert scene.lost("Ann") == 4


PARALYSIS = {"toxicity": 10, "effect": {"conditions": "paralyzed"}}


@pytest.mark.parametrize(("roll", "paralysed"), [(6, False), (5, True)])
def test_poison_is_resisted_by_reaching_its_toxicity(roll, paralysed):
    scene = against(attack(damage=5, poison=PARALYSIS))
    scene.play(ORC_STRIKES, dice=[5, 7, roll])
    assert (scene.lost("Ann"), scene.has("Ann", terms.PARALYZED)) == (1, paralysed)


def test_poison_needs_a_wound():
    scene = against(attack(damage=4, poison=PARALYSIS))
    scene.play(ORC_STRIKES, dice=[5, 7])
    assert (scene.lost("Ann"), scene["Ann"].effects) == (0, ())


@pytest.mark.parametrize("name", ["ghoul", "imp"])
def test_a_slow_poison_paralyses_as_the_next_round_ends_however_many_doses_follow(name):
    scene = Scene([character(life=60, life_resistance=4), character("Bo")], {"monster": name, "name": "Orc"})
    misses = [12, 12] if name == "ghoul" else []
    scene.play(ORC_STRIKES, dice=[2, 2, 5, *misses])
    assert not scene.has("Ann", terms.PARALYZED)
    scene.play(ORC_STRIKES, ANN_STRIKES, dice=[2, 2, *misses, 2])
    assert scene.has("Ann", terms.PARALYZED)


def test_a_slow_poison_that_is_cured_in_time_does_nothing():
    healer = character("Bo", skills={"priest": 3})
    scene = Scene([character(), healer], monster(attacks=[attack(poison=PARALYSIS | {"delay": 1})]))
    scene.play(ORC_STRIKES, dice=[2, 7, 3])
    assert "total 10 vs 10" in scene.play(order("Bo", "cast", "Cure Poison", target="Ann"), dice=[5])
    assert scene["Ann"].effects == ()


@pytest.mark.parametrize(
    ("proof", "cloud", "sleep"),
    [
        ({}, True, True),
        ({"traits": "sleepless"}, False, False),
        ({"notes": "不眠"}, False, False),
        ({"traits": "undead"}, False, False),
        ({"immune_to": "poison"}, False, True),
        ({"notes": "毒、病気に冒されない"}, False, True),
    ],
)
def test_the_sleepless_never_sleep_and_the_poison_proof_not_in_a_cloud(proof, cloud, sleep):
    for spell, metres, sleeps in (("Sleep Cloud", 20, cloud), ("Sleep", 2, sleep)):
        scene = Scene(mage(position=[0, 0]), [orc(position=[metres, 0], **proof), far()])
        scene.play(cast(spell, "Orc"), dice=[12] if sleeps else [])
        assert scene.has("Orc", terms.ASLEEP) == sleeps


def test_no_poison_puts_the_sleepless_to_sleep():
    dart = attack(poison={"toxicity": 30, "effect": {"conditions": "asleep"}})
    scene = Scene(monster("Ann", attacks=[dart]), monster(traits="sleepless"))
    assert "no effect on Orc" in scene.play(ANN_STRIKES, dice=[12, 7])


def test_the_paralysed_neither_act_nor_evade():
    scene = against(attack(poison=PARALYSIS), agility=20)
    scene.play(ORC_STRIKES, ANN_STRIKES, dice=[5, 7, 5])
    scene.play(ORC_STRIKES, dice=[7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (0, 4 + 4)


@pytest.mark.parametrize(
    ("resist", "dice", "force"),
    [
        (None, [5, 7], 5 + 3),
        (None, [5, 12, 7], 10 + 5 + 3),
        (None, [6, 12], 7 + 3),
        ("negates", [6], 2),
    ],
    ids=["key 20", "a critical", "resisted: key 10 and no critical", "resisted outright"],
)
def test_a_poison_may_roll_damage_which_only_the_level_reduces(resist, dice, force):
    scene = against(attack(poison={"toxicity": 10, "key": 20, "bonus": 3, "resist": resist}))
    scene.play(ORC_STRIKES, dice=[5, 7, *dice])
    assert scene.lost("Ann") == 4 + force - 2


def test_a_poison_may_wear_off():
    scene = against(attack(poison={"toxicity": 10, "rounds": 2, "effect": {"attack": -1}}))
    scene.play(ORC_STRIKES, dice=[5, 7, 5])
    scene.play()
    scene.play(ANN_STRIKES, dice=[6])
    scene.play(ANN_STRIKES, dice=[6, 7])
    assert scene.lost("Orc") == 7


@pytest.mark.parametrize(
    ("victim", "poisoned"),
    [
        ({"life_resistance": 11}, False),
        ({"life_resistance": 10}, True),
        ({"life_resistance": 9, "immune_to": "poison"}, False),
    ],
)
def test_a_monster_resists_poison_with_a_fixed_value_above_the_toxicity(victim, poisoned):
    scene = Scene(monster("Ann", **victim), monster(attacks=[attack(poison={"toxicity": 10})]))
    scene.play(ORC_STRIKES, dice=[7, 7])
    assert scene.has("Ann", terms.POISONED) == poisoned


def hugged():
    scene = against([BITE, HUG], [CLAW])
    scene.play(ORC_STRIKES, dice=[6, 6, 7])
    assert scene.lost("Ann") == 3
    return scene


def test_the_strangled_can_only_try_to_break_free():
    assert "break free" in hugged().refuses("Ann", "attack", target="Orc")


def test_one_who_fails_to_break_free_evades_at_minus_four_and_is_squeezed_as_the_round_ends():
    scene = hugged()
    scene.play(order("Ann", "escape"), ORC_STRIKES, dice=[6, 9, 7, 9])
    assert scene.lost("Ann") == 3 + 4 + (7 - 3 - 2)


def test_breaking_free_takes_level_and_strength_against_the_attack_points():
    scene = hugged()
    scene.play(order("Ann", "escape"), dice=[7])
    assert (scene.has("Ann", terms.SEIZED), scene.lost("Ann")) == (False, 3)


def test_a_monster_lets_go_to_use_another_line():
    scene = hugged()
    scene.play(order("Orc", "attack", "claw", target="Bo"), dice=[12])
    assert not scene.has("Ann", terms.SEIZED)


def test_a_monster_whose_only_attack_holds_a_victim_strikes_nobody_else():
    scene = against([HUG])
    scene.play(ORC_STRIKES, dice=[6, 7])
    scene.play(order("Orc", "attack", target="Bo"), dice=[7])
    assert (scene.has("Ann", terms.SEIZED), scene.lost("Bo")) == (True, 0)


def test_a_monster_lets_go_when_it_falls():
    scene = Scene([character(), character("Bo")], [monster(attacks=[HUG], life=1), monster("Urk")])
    scene.play(ORC_STRIKES, dice=[6, 7])
    scene.play(order("Bo", "attack", target="Orc"), dice=[3, 6, 7])
    assert not scene.has("Ann", terms.SEIZED)


@pytest.mark.parametrize(("dice", "orc", "ann"), [([3, 6, 7], 7, 0), ([4], 0, 0), ([6, 7, 7], 0, 7 - 2 - 2)])
def test_a_rescuer_finds_the_monster_on_1_to_3_nobody_on_4_or_5_and_its_victim_on_6(dice, orc, ann):
    scene = hugged()
    scene.play(order("Bo", "attack", target="Orc"), dice=[*dice, 12])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (orc, 3 + ann + (7 - 4 - 2))


@pytest.mark.parametrize(
    ("attacker", "hurts"), [({"level": 2}, False), ({"level": 3}, True), ({"traits": "通常武器無効"}, True)]
)
def test_a_monster_of_a_higher_level_or_the_same_proof_hurts_one_proof_against_normal_weapons(
    attacker, hurts
):
    scene = Scene(monster("Ann", **attacker), monster(traits="normal-weapon-proof"))
    scene.play(ANN_STRIKES, dice=[7, 7] if hurts else [7])
    assert scene.lost("Orc") == (8 if hurts else 0)


def test_a_breath_is_a_damage_spell_that_costs_nothing():
    breath = {"range": 10, "radius": 3, "key": 20, "power": 5, "element": "fire"}
    scene = Scene([character(), character("Bo")], monster(breath=breath, mind="-"), distance=10)
    assert "cannot be expanded" in scene.refuses("Orc", "breathe", "breath", target="Ann", expand={"area": 2})
    scene.play(order("Orc", "breathe", "ブレス", target="Ann"), dice=[8, 7, 7, 7])
    assert (scene.lost("Ann"), scene.lost("Bo")) == (3 + 5 - 2, 5 + 5 - 2)


@pytest.mark.parametrize(
    ("make", "dice", "damage"),
    [({}, [6], 0), ({"silver": True}, [6, 8], 8), ({"magic": 1}, [5, 8], 9), ({"mithril": True}, [6, 8], 9)],
)
def test_only_silver_and_magic_hurt_one_proof_against_normal_weapons(make, dice, damage):
    scene = Scene(character(weapons=[weapon(**make)]), monster(traits="normal-weapon-proof"))
    scene.play(ANN_STRIKES, dice=dice)
    assert scene.lost("Orc") == damage


@pytest.mark.parametrize(
    ("name", "dice", "damage"), [("broadsword", [6, 12], 11), ("light mace", [6, 12, 3], 13)]
)
def test_blades_cannot_critical_against_the_blade_proof(name, dice, damage):
    scene = Scene(character(weapons=[weapon(name)]), monster(traits="blade-proof"))
    scene.play(ANN_STRIKES, dice=dice)
    assert scene.lost("Orc") == damage


def test_regeneration_comes_as_each_round_ends_up_to_full_life():
    scene = against(BITE, regeneration=4)
    scene.play(ANN_STRIKES, dice=[6, 7])
    assert scene.lost("Orc") == 3
    scene.play()
    assert scene.lost("Orc") == 0


def test_the_fallen_do_not_regenerate():
    scene = Scene(character(), [monster(life=7, regeneration=4), monster("Urk")])
    scene.play(ANN_STRIKES, dice=[6, 7])
    assert scene["Orc"].life == 0


@pytest.mark.parametrize(("conditions", "x"), [([], 12), (["airborne"], -90)])
def test_a_flier_moves_at_its_air_speed_only_while_airborne(conditions, x):
    griffon = {"monster": "griffon", "name": "Orc", "position": [30, 0], "conditions": conditions}
    scene = Scene(character(position=[0, 50]), griffon)
    assert "can reach" in scene.refuses("Orc", "move", to=[x - 1, 0])
    scene.play(order("Orc", "move", to=[x, 0]))
    assert scene.place("Orc") == (x, 0)


def test_a_blow_of_a_line_whose_own_target_has_fallen_is_told_as_lost():
    foes = [monster(attacks=[BITE, CLAW]), monster("Quick", agility=30, attacks=[attack(damage=30)])]
    scene = Scene([character(), character("Bo")], foes)
    log = scene.play(
        order("Quick", "attack", target="Bo"),
        order("Orc", "attack", target=["Ann", "Bo"]),
        dice=[3, 7, 7, 12],
    )
    assert "| claw at Bo → lost: Bo is out of the fight" in log
